"""The table protocol, and the sockets and files that carry it. Knows no game by name."""
