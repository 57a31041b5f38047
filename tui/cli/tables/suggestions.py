"""Suggested moves, as a program sends and hears them. Only Pandemic has any."""

from collections.abc import Sequence

from core.flow import Decision
from core.pandemic import what_if
from core.pandemic.state import PandemicState
from core.refusal import Refusal
from net.notices import Snapshot
from net.trouble import Trouble, Why
from tui.cli.output import Failure
from tui.text import _


def spell(moves: Sequence[str], now: Snapshot) -> str:
    """Each move goes to whoever would be choosing by then. Raises a `Refusal` if one is illegal."""
    state, lines = _state(now), []
    for move in moves:
        if not isinstance(awaited := (state := what_if.begin(state)).awaiting(), Decision):
            raise Trouble(Why.GAME_OVER if now.finished else Why.NOT_STARTED)
        lines.append(f"{awaited.seat}: {state.declare(awaited.seat, move, {}).move}")
        state = what_if.play(state, awaited.seat, move)
    return "\n".join(lines)


def can_be_played(text: str, now: Snapshot) -> bool:
    try:
        what_if.follow(_state(now), what_if.read(text))
    except (Refusal, Failure):
        return False
    return True


def _state(now: Snapshot) -> PandemicState:
    if now.moment is None:
        raise Trouble(Why.NOT_STARTED)
    if not isinstance(now.moment.state, PandemicState):
        raise Failure(_("This game has no suggestions."), "no_suggestions")
    return now.moment.state
