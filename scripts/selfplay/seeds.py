"""A figure is worth something only if it comes from games that the bots never learnt from."""

from typing import Final

FIRST_MEASURING_SEED: Final = 1_000_000
"""Training and tuning stay below it."""
