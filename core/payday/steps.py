"""Moved to `core.payday.rules.steps`."""

from core.payday.rules.steps import *  # noqa: F403

Opening = EventWindow  # noqa: F405
