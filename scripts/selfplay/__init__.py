"""Pandemic's bots in C, for training them and for measuring them."""
