"""Moved to `core.payday.rules.event_cards`."""

from core.payday.rules.event_cards import *  # noqa: F403
