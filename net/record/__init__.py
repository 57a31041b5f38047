"""What a record is, and how anyone checks one. Nothing here holds a key or knows who is asking."""
