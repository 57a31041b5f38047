"""Every game, by name. A new game is added here."""

from typing import Final

from core import pandemic, payday
from core.game import Games

GAMES: Final[Games] = {game.name: game for game in (pandemic.GAME, payday.GAME)}
