"""Moved to `core.pandemic.tabletop`."""

from core.pandemic.tabletop import *  # noqa: F403

Board = Tabletop  # noqa: F405
