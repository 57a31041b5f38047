"""Playing scripted moves and draws from a position."""

from collections import deque
from typing import Final

from core.documents import Fields
from core.flow import PASS, Answers, Chance, Decision, Input, Outcome, Over, Play, Window
from core.game import Event, Json, Scene
from core.pandemic.components import EPIDEMIC, Role, Rules
from core.pandemic.reasons import Impossible, Malformed
from core.pandemic.rules import chance
from core.pandemic.scenarios import loading
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase
from core.pandemic.world import CITIES
from core.refusal import BadScenario, IllegalMove, MalformedMove
from core.script import naming, seat_and_move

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
    fields = Fields(scenario, ("game", "rules", "position", "moves", *_DRAWS))
    fields.name("game", ["pandemic"], "pandemic")
    rules = Rules(fields.name("rules", tuple(Rules))) if "rules" in fields else None
    state = PandemicState(loading.read(fields.value("position"), rules))
    script = deque(fields.texts("moves"))
    draws = {field: deque(fields.names(field, names)) for field, names in _DRAWS.items()}

    happened: list[Event] = list(state.board.events)
    while script or not isinstance(state.awaiting(), Decision | Over):
        given: Input
        match awaited := state.awaiting():
            case Chance():
                field = _DRAWN_FROM.get(awaited.occasion, "infection_draws")
                given = _next_draw(state, draws[field], field)
            case Window():
                given = _answers(state, awaited, script)
            case _:
                given = _declare(state, script.popleft())
        state, events = state.apply(given)
        happened += events
    return Scene(state, {}, tuple(happened))


def _next_draw(state: PandemicState, draws: deque[str], field: str) -> Outcome:
    if not draws:
        raise BadScenario(Impossible.MISSING_DRAW, field=field)
    card, outcomes = draws.popleft(), chance.outcomes(state.board)
    if card not in outcomes:
        raise BadScenario(Impossible.IMPOSSIBLE_DRAW, field=field, card=card)
    return Outcome(outcomes.index(card))


def _answers(state: PandemicState, window: Window, script: deque[str]) -> Answers:
    """Everyone passes, but for the next scripted move if it is legal here."""
    answers = {seat: Play(seat, PASS) for seat in window.seats}
    if script:
        try:
            scripted = _declare(state, script[0])
        except IllegalMove:
            pass
        else:
            answers[scripted.seat] = scripted
            script.popleft()
    return Answers(tuple(answers.values()))


def _declare(state: PandemicState, line: str) -> Play:
    with naming(line):
        if (scripted := seat_and_move(line)) is None:
            raise MalformedMove(Malformed.WRONG_FORM, form="SEAT: MOVE")
        return state.declare(*scripted, {})
