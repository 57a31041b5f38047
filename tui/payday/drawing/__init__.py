"""The parts of the board, each a function from what is shown and a size to lines."""
