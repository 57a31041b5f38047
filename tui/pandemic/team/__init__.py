"""Playing as a team: trying moves, suggesting them, and talking to the bots."""
