"""The commands that go to a live table, and playing at one with no screen."""
