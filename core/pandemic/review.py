"""What a review must know of Pandemic: where turns begin, and how else one could have gone."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from core.flow import Seat
from core.game import Event, View
from core.pandemic import GAME, events
from core.pandemic.bots.planner import best_turn
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase, Tabletop
from core.review import Alternative, Analyst, SeatMoves, Step


class PandemicAnalyst(Analyst):
    def whose_turn(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, events.TurnBegan) else None

    def alternative(self, turn: Sequence[Step]) -> Alternative | None:
        """Both ways are judged where the actions end, so that neither gains by hindsight."""
        boards = _actions(turn)
        if not boards:
            return None
        board, moves = boards[0], list[tuple[Seat, str]]()
        while board.phase is Phase.ACTIONS:
            for seat, move in _next_moves(board):
                board = playing.decide(board, seat, move)
                moves.append((seat, move))
                if board.forecast:
                    return None
        return Alternative(tuple(moves), _played(boards), _chance(board) - _chance(boards[-1]))


def _next_moves(board: Tabletop) -> SeatMoves:
    """A plan stops where a hand goes over the limit, and is taken up again after the discard."""
    if (seat := board.over_limit()) is None:
        return tuple((board.turn, move) for move in best_turn(board))
    return ((seat, GAME.adviser(0).advise(View(PandemicState(board), seat, {})).move),)


def _actions(turn: Sequence[Step]) -> list[Tabletop]:
    """The boards up to the end of the actions. None if they never end, or a Forecast is played:
    the cards that it shows would count for one side of the comparison alone."""
    boards = []
    for step in turn:
        assert isinstance(step.state, PandemicState)
        if step.state.board.forecast:
            break
        boards.append(step.state.board)
        if len(boards) > 1 and any(isinstance(e, events.ActionsEnded) for e in step.events):
            return boards
    return []


def _played(boards: Sequence[Tabletop]) -> SeatMoves:
    """The mover's own moves, less those that were taken back."""
    made: list[tuple[Tabletop, str]] = []
    for before, after in pairwise(boards):
        if after.undo and after.undo.before == before:
            made.append((before, after.undo.move))
        elif made and after == made[-1][0]:
            made.pop()
    return tuple((boards[0].turn, move) for move in (*(move for _board, move in made), "end"))


def _chance(board: Tabletop) -> float:
    return GAME.chances(PandemicState(board.copy()))[0]


ANALYST: Final = PandemicAnalyst()
