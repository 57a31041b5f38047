"""Moved to `core.payday.rules.decks`."""

from core.payday.rules.decks import *  # noqa: F403
