"""The Textual app: every screen but the games' own boards."""
