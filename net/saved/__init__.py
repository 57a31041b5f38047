"""The games folder as a whole: which files make one game, and which are left over."""
