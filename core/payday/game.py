"""Pay Day's entry in the catalogue."""

from core.game import Bot, Game, Json, Level, Options, Scene
from core.payday.bots import bot_for
from core.payday.components import PLAYERS
from core.payday.options import read
from core.payday.rules.set_up import set_up
from core.payday.scenarios.dealer import stage
from core.payday.state import PayDayState


class PayDay(Game[PayDayState]):
    name = "payday"
    version = 1
    players = PLAYERS

    def settle(self, players: int, options: Options) -> Options:
        return read(players, options).as_options()

    def start(self, players: int, options: Options) -> PayDayState:
        return PayDayState(set_up(players, read(players, options)))

    def bot(self, level: Level, seed: int) -> Bot[PayDayState]:
        return bot_for(level, seed)

    def stage(self, scenario: Json) -> Scene[PayDayState]:
        return stage(scenario)
