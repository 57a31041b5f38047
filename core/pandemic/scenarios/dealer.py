"""Playing scripted moves and draws from a position."""

from collections import deque
from typing import Final

from core.documents import Fields
from core.flow import CardStep, Chance, Outcome, Play
from core.game import Json, Scene
from core.pandemic.components import EPIDEMIC, Role, Rules
from core.pandemic.notation import read_line
from core.pandemic.reasons import Impossible
from core.pandemic.rules import chance
from core.pandemic.scenarios import loading
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase
from core.pandemic.world import CITIES
from core.refusal import BadScenario
from core.script import Dealer, rules_version

_DRAWS: Final = {
    "player_draws": (*loading.CARD_NAMES, EPIDEMIC),
    "infection_draws": CITIES,
    "set_up_draws": (*Role, "0", "1", "2", "3"),
}
"""The lists of draws, with the names that each may hold."""

_DRAWN_FROM: Final[dict[str, str]] = {
    Phase.DRAW: "player_draws",
    Phase.DEAL: "player_draws",
    Phase.ROLES: "set_up_draws",
    Phase.FIRST_PLAYER: "set_up_draws",
}


def stage(scenario: Json) -> Scene[PandemicState]:
    fields = Fields(scenario, ("game", "rules_version", "rules", "position", "moves", *_DRAWS))
    fields.name("game", ["pandemic"], "pandemic")
    rules_version(fields, known=(1,))
    rules = Rules(fields.name("rules", tuple(Rules))) if "rules" in fields else None
    start = PandemicState(loading.read(fields.value("position"), rules))
    script, dealer = fields.texts("moves"), _Dealer(start, fields)
    happened = dealer.play(script)
    return Scene(dealer.state, {}, (*start.board.events, *happened))


class _Dealer(Dealer[PandemicState]):
    # A window that saw a play opens again, so `0: pass` closes one and leaves the next line be.
    one_play_a_window = True

    def __init__(self, state: PandemicState, fields: Fields) -> None:
        super().__init__(state)
        self._draws = {field: deque(fields.names(field, names)) for field, names in _DRAWS.items()}

    def declare(self, line: str) -> Play:
        return self.state.declare(*read_line(line), {})

    def draw(self, awaited: Chance | CardStep) -> Outcome:
        board = self.state.board
        field = _DRAWN_FROM.get(chance.occasion(board), "infection_draws")
        if not self._draws[field]:
            raise BadScenario(Impossible.MISSING_DRAW, field=field)
        card, outcomes = self._draws[field].popleft(), chance.outcomes(board)
        if card not in outcomes:
            raise BadScenario(Impossible.IMPOSSIBLE_DRAW, field=field, card=card)
        return Outcome(outcomes.index(card))
