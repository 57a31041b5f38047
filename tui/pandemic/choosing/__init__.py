"""From a key to a move: what the viewer may do, and the questions that narrow it down."""
