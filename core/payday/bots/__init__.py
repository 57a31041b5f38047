"""Pay Day's bots. Each prices its moves in dollars, from its own seat's view alone."""

from core.game import Bot, Level
from core.payday.bots.style import STYLES
from core.payday.bots.trader import Trader
from core.payday.state import PayDayState
from core.random_bot import RandomBot


def bot_for(version: int, level: Level, seed: int) -> Bot[PayDayState]:
    """Tempers came with version 2."""
    if level is Level.RANDOM:
        return RandomBot(seed)
    return Trader(STYLES[version][level], seed, has_temper=version > 1)
