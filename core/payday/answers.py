"""Moved to `core.payday.rules.answers`."""

from core.payday.rules.answers import *  # noqa: F403
