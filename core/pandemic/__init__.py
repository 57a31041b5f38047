"""Pandemic, in the Persian guide's rules and the boxed game's."""

from typing import Final

from core.pandemic.game import Pandemic

GAME: Final = Pandemic()
