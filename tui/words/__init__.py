"""Sentences for everything that `core` and `net` say in reasons and events."""
