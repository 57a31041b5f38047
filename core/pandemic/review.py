"""What a review must know of Pandemic. A turn's actions are judged together, as one plan."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from core.flow import PASS, Seat
from core.game import Event, View
from core.pandemic import GAME, events
from core.pandemic.bots.planner import best_turn
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Phase, Tabletop
from core.review import Analyst, Course, Fork, SeatMoves, Step, second_opinion


class PandemicAnalyst(Analyst):
    def whose_turn(self, event: Event) -> Seat | None:
        return event.seat if isinstance(event, events.TurnBegan) else None

    def forks(self, turn: Sequence[Step]) -> Iterator[Fork]:
        """A Forecast shows cards, so the plan is judged only from where the last one leaves off."""
        boards = list(map(_board, turn))
        end = next((i for i, board in enumerate(boards) if board.phase is not Phase.ACTIONS), None)
        if end is None:
            return
        start = max((i + 1 for i in range(end) if boards[i].forecast), default=0)
        if advised := _advised(boards[start]):
            played = Course(_played(turn[start + 1 : end + 1]), turn[end].state)
            yield Fork(played, advised, is_plan=start == 0)
        for before, step in pairwise(turn[end:]):
            # A card that is held back would be counted again at every window that follows.
            if any(play.move != PASS for play in step.plays):
                forks = second_opinion(GAME.adviser(0), before.state, step, {})
                yield from (fork for fork in forks if not _hangs_on_a_forecast(fork))


def lasting(steps: Sequence[Step]) -> list[Step]:
    """Without the moves that were taken back, nor the discards that they forced."""
    kept: list[Step] = []
    for step in steps:
        if any(isinstance(event, events.MoveUndone) for event in step.events):
            while kept and _board(kept[-1]) != _board(step):
                kept.pop()
        else:
            kept.append(step)
    return kept


def _hangs_on_a_forecast(fork: Fork) -> bool:
    return any(_board(course).forecast for course in (fork.played, fork.advised))


def _board(step: Step | Course) -> Tabletop:
    assert isinstance(step.state, PandemicState)
    return step.state.board


def _played(steps: Sequence[Step]) -> SeatMoves:
    plays = (play for step in lasting(steps) for play in step.plays)
    return tuple((play.seat, play.move) for play in plays if play.move != PASS)


def _advised(board: Tabletop) -> Course | None:
    """None if the bot would play a Forecast, for no one can say what it would have seen."""
    moves = []
    while board.phase is Phase.ACTIONS:
        for seat, move in _next_moves(board):
            board = playing.decide(board, seat, move)
            moves.append((seat, move))
            if board.forecast:
                return None
    return Course(tuple(moves), PandemicState(board))


def _next_moves(board: Tabletop) -> SeatMoves:
    """A plan stops where a hand goes over the limit, and is taken up again after the discard."""
    if (seat := board.over_limit()) is None:
        return tuple((board.turn, move) for move in best_turn(board))
    return ((seat, GAME.adviser(0).advise(View(PandemicState(board), seat, {})).move),)


ANALYST: Final = PandemicAnalyst()
