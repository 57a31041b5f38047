"""The rules of the games, and their bots: no clock, no ambient randomness, no display text."""
