"""Pay Day's options, and its entry in the catalogue."""

from core.documents import misspelt
from core.game import Bot, Game, Json, Level, Options, Scene
from core.payday.bots import bot_for
from core.payday.components import MONTHS, PLAYERS
from core.payday.reasons import Reason
from core.payday.scenario import stage
from core.payday.set_up import set_up
from core.payday.state import PayDayState
from core.refusal import BadOptions

_DEFAULTS: Options = {"months": 2, "minimum_repayment": False}
_OPTIONS = (*_DEFAULTS, "youngest")


class PayDay(Game[PayDayState]):
    name = "payday"
    version = 1
    players = PLAYERS

    def settle(self, players: int, options: Options) -> Options:
        if players not in PLAYERS:
            raise BadOptions(Reason.PLAYER_COUNT, least=PLAYERS[0], most=PLAYERS[-1])
        for name in options:
            if name not in _OPTIONS:
                raise BadOptions(Reason.UNKNOWN_OPTION, **misspelt(name, _OPTIONS))
        settled = {**_DEFAULTS, **options}
        if not _among(settled["months"], MONTHS):
            raise BadOptions(Reason.BAD_MONTHS, least=MONTHS[0], most=MONTHS[-1])
        if not isinstance(settled["minimum_repayment"], bool):
            raise BadOptions(Reason.BAD_SWITCH, name="minimum_repayment")
        if not _among(settled.get("youngest", 0), range(players)):
            raise BadOptions(Reason.BAD_YOUNGEST, most=players - 1)
        return settled

    def start(self, players: int, options: Options) -> PayDayState:
        match self.settle(players, options):
            case {"months": int(months), "minimum_repayment": bool(minimum), **rest}:
                youngest = rest.get("youngest")
                first = youngest if isinstance(youngest, int) else None
                return PayDayState(set_up(players, months, minimum, first))
        raise AssertionError("settled options have every default")

    def bot(self, level: Level, seed: int) -> Bot[PayDayState]:
        return bot_for(level, seed)

    def stage(self, scenario: Json) -> Scene[PayDayState]:
        return stage(scenario)


def _among(option: object, allowed: range) -> bool:
    return type(option) is int and option in allowed
