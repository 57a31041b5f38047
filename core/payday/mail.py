"""Moved to `core.payday.rules.mail`."""

from core.payday.rules.mail import *  # noqa: F403
