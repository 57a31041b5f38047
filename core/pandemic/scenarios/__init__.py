"""Reading a position, and playing scripted moves and draws from it."""
