"""Introductions and results on their way between players. `meeting` is the way in."""
