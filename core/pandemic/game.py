"""Pandemic's entry in the catalogue."""

from collections.abc import Sequence

from core.game import Bot, Game, Json, Level, Options, Scene
from core.pandemic.bots.planner import EFFORTS, Planner
from core.pandemic.bots.team_player import TeamPlayer
from core.pandemic.chances import chance
from core.pandemic.components import PLAYERS
from core.pandemic.options import read
from core.pandemic.rules import set_up
from core.pandemic.scenarios import dealer
from core.pandemic.state import PandemicState
from core.random_bot import RandomBot


class Pandemic(Game[PandemicState]):
    name = "pandemic"
    version = 1
    players = PLAYERS
    cooperative = True
    difficulty = ("rules", "epidemics")

    def settle(self, players: int, options: Options) -> Options:
        return read(players, options).as_options()

    def start(self, players: int, options: Options) -> PandemicState:
        choices = read(players, options)
        roles = [*choices.roles, *[None] * (players - len(choices.roles))]
        return PandemicState(set_up.lay_out(choices.rules, choices.epidemics, roles))

    def bot(self, level: Level, seed: int) -> Bot[PandemicState]:
        if level is Level.RANDOM:
            return RandomBot(seed)
        return TeamPlayer(Planner(EFFORTS[level], seed))

    def chances(self, state: PandemicState) -> Sequence[float]:
        return (chance(state.board),) * len(state.board.players)

    def stage(self, scenario: Json) -> Scene[PandemicState]:
        return dealer.stage(scenario)
