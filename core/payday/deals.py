"""Moved to `core.payday.rules.deals`."""

from core.payday.rules.deals import *  # noqa: F403
