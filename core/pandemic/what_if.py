"""Trying moves on a copy of the game, on into later turns as if nothing were drawn."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from core.documents import Flaw
from core.flow import Seat
from core.pandemic.notation import read_line
from core.pandemic.rules import playing, turn
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import SET_UP, Phase, Tabletop
from core.refusal import MalformedMove
from core.script import naming

Line: TypeAlias = tuple[Seat, str]
"""A move, and who makes it."""

MOST_LINES: Final = 48
_LONGEST_LINE: Final = 100


def begin(state: PandemicState) -> PandemicState:
    """Where a what-if starts: at this turn's actions, or at the next turn's if those are over."""
    board = state.board
    if board.ending or board.phase in SET_UP:
        return state
    if board.phase is Phase.ACTIONS and not board.forecast and board.raised_hand is None:
        return state
    return _with_nothing_drawn(board.copy())


def play(state: PandemicState, seat: Seat, move: str) -> PandemicState:
    """The state after a move, at its usual cost. Raises a `Refusal`."""
    state = begin(state)
    move = state.declare(seat, move, {}).move
    return _with_nothing_drawn(playing.decide(state.board, seat, move))


def follow(state: PandemicState, lines: Iterable[Line]) -> list[PandemicState]:
    """The state after each move. A `Refusal` names the first that fails as `scripted`."""
    states = []
    for seat, move in lines:
        with naming(f"{seat}: {move}"):
            state = play(state, seat, move)
        states.append(state)
    return states


def read(suggestion: str) -> list[Line]:
    """The moves of a received suggestion, in their standard spelling. Raises `MalformedMove`."""
    lines = [line for line in suggestion.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise MalformedMove(Flaw.OUT_OF_RANGE, field="moves", low=0, high=MOST_LINES)
    if any(len(line) > _LONGEST_LINE for line in lines):
        raise MalformedMove(Flaw.TOO_COMPLEX)
    return [read_line(line) for line in lines]


def _with_nothing_drawn(board: Tabletop) -> PandemicState:
    board.raised_hand = None
    if board.forecast:
        board.infection_deck = (*filter(None, [board.forecast.cards]), *board.infection_deck)
        board.forecast = None
    if board.phase not in (Phase.ACTIONS, Phase.OVER):
        board.draws_left = board.epidemics_pending = 0
        if board.over_limit() is None:
            turn.begin(board, (board.turn + 1) % len(board.players))
        else:
            board.phase = Phase.DISCARD
    return PandemicState(board)
