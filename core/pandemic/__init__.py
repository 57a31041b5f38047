"""Pandemic, in the Persian guide's rules and the boxed game's."""
