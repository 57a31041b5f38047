"""What is staged for a second or two, and the end of the game."""
