"""Moved to `core.payday.rules.selling`."""

from core.payday.rules.selling import *  # noqa: F403
