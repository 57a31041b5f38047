"""Moved to `core.payday.rules.lottery`."""

from core.payday.rules.lottery import *  # noqa: F403
