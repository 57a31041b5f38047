"""Moved to `core.payday.rules.spaces`."""

from core.payday.rules.spaces import *  # noqa: F403
