"""Moved to `core.payday.rules.settlement`."""

from core.payday.rules.settlement import *  # noqa: F403
