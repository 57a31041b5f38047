"""Keeping a bot's place in a suggestion, while the real game goes by."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from core.flow import Decision, Seat
from core.game import View
from core.pandemic import what_if
from core.pandemic.bots.teamwork import objection_to_moves
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop


class _Part(NamedTuple):
    move: str
    expected: Tabletop
    """The board on which the suggestion makes it."""
    is_first: bool


class Following:
    """One seat's moves in a suggestion that was legal when it came."""

    def __init__(
        self, view: View[PandemicState], author: Seat, lines: Sequence[what_if.Line]
    ) -> None:
        self.author, self._seat = author, view.seat
        start = what_if.begin(view.state)
        states = [start, *what_if.follow(start, lines)]
        self._parts = deque(
            _Part(move, states[at].board, at == 0)
            for at, (seat, move) in enumerate(lines)
            if seat == view.seat
        )
        self._offered_at: object = None

    def next_move(self, view: View[PandemicState]) -> str | None:
        """The move that is due now. It stays due until the board shows that it was made."""
        board = view.state.board
        if self._offered_at not in (None, self._progress(board)):
            self._parts.popleft()
        self._offered_at = None
        if board.is_acting(self._seat) and _decides(view):
            self._drop_what_is_stale(board)
        if not self._parts or not self._is_due(self._parts[0], board):
            return None
        if self._parts[0].move not in view.legal_moves():
            return None
        self._offered_at = self._progress(board)
        return self._parts[0].move

    def _is_due(self, part: _Part, board: Tabletop) -> bool:
        expected = part.expected
        if part.is_first and board.cards_left == expected.cards_left:
            return True
        if expected.is_acting(self._seat):
            return board.is_acting(self._seat) and board.actions_left == expected.actions_left
        return board.turn == expected.turn and board.actions_left <= expected.actions_left

    def _drop_what_is_stale(self, board: Tabletop) -> None:
        """Cards have been drawn since, or teammates have strayed from the plan."""
        while self._parts and not self._is_due(self._parts[0], board):
            self._parts.popleft()
        moves = [part.move for part in self._parts]
        this_turn = moves[: moves.index("end") + 1] if "end" in moves else moves
        if objection_to_moves(board, self._seat, [(self._seat, move) for move in this_turn]):
            self._parts.clear()

    def _progress(self, board: Tabletop) -> object:
        """What each of the seat's own moves changes, and no teammate's event does."""
        _, _, hand, stored = board.players[self._seat]
        actions = board.actions_left if board.is_acting(self._seat) else None
        return hand, stored, actions, board.cards_left


def _decides(view: View[PandemicState]) -> bool:
    awaited = view.state.awaiting()
    return isinstance(awaited, Decision) and awaited.seat == view.seat
