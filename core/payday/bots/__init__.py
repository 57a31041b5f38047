"""Pay Day's bots. Each prices its moves in dollars, from its own seat's view alone."""

from core.game import Bot, Level
from core.payday.bots.style import STYLES
from core.payday.bots.trader import Trader
from core.payday.state import PayDayState
from core.random_bot import RandomBot


def bot_for(level: Level, seed: int) -> Bot[PayDayState]:
    return RandomBot(seed) if level is Level.RANDOM else Trader(STYLES[level], seed)
