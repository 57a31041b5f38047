"""The pages of the history and the league."""
