"""Moved to `core.payday.tabletop`."""

from core.payday.tabletop import *  # noqa: F403

Table = Tabletop  # noqa: F405
Step = AgendaStep  # noqa: F405
