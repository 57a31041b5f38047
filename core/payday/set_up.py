"""Moved to `core.payday.rules.set_up`."""

from core.payday.rules.set_up import *  # noqa: F403
