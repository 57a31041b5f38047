"""Moved to `core.payday.rules.turn`."""

from core.payday.rules.turn import *  # noqa: F403
