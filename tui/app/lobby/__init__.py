"""Before a game: finding a table, founding one, and waiting for it to fill."""
