"""Pay Day's entry in the catalogue."""

from collections.abc import Sequence

from core.game import Bot, Game, Json, Level, Options, Scene
from core.payday.bots import bot_for
from core.payday.bots.style import STYLES
from core.payday.bots.trader import Trader
from core.payday.chances import chances
from core.payday.components import PLAYERS
from core.payday.options import read
from core.payday.rules.set_up import set_up
from core.payday.scenarios.dealer import stage
from core.payday.state import PayDayState
from core.payday.versions import VERSIONS


class PayDay(Game[PayDayState]):
    name = "payday"
    players = PLAYERS

    def __init__(self, version: int) -> None:
        self.version = version
        self.earlier = [PayDay(older) for older in VERSIONS if older < version]

    def settle(self, players: int, options: Options) -> Options:
        return read(players, options).as_options()

    def start(self, players: int, options: Options) -> PayDayState:
        return PayDayState(set_up(VERSIONS[self.version], players, read(players, options)))

    def bot(self, level: Level, seed: int) -> Bot[PayDayState]:
        return bot_for(self.version, level, seed)

    def adviser(self, seed: int) -> Bot[PayDayState]:
        return Trader(STYLES[self.version][Level.NORMAL], seed)

    def scores(self, state: PayDayState) -> Sequence[int]:
        return [player.money for player in state.table.players]

    def chances(self, state: PayDayState) -> Sequence[float]:
        return chances(state)

    def stage(self, scenario: Json) -> Scene[PayDayState]:
        """By the version that the scenario names, whichever this one is."""
        return stage(scenario)
