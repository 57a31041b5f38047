"""The screens that show a board: a live table, a lesson and a replay."""
