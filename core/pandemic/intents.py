"""Moved to `core.pandemic.bots.intents`."""

from core.pandemic.bots.intents import *  # noqa: F403
