"""The log, and the board's parts: each a function from what is shown and a size to lines."""
