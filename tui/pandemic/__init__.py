"""Pandemic for people: its wording, its board and its lesson."""
