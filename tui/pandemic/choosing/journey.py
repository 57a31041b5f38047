"""Moves that were chosen in one step: played one at a time, and undone as one."""

from collections import deque
from collections.abc import Sequence
from typing import Final

from core.flow import Play, Seat
from core.game import Json
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop
from core.refusal import Refusal
from tui.app.board import Host, Sight

_UNDO: Final = "undo"


class Journey:
    """It goes on only while the game stands exactly where the route expected it to."""

    def __init__(self, state: PandemicState, seat: Seat, moves: Sequence[str]) -> None:
        self._legs: deque[tuple[Json, str]] = deque()
        self._left_behind: Json | None = None
        for move in moves:
            self._legs.append((state.position(), move))
            try:
                state, _events = state.apply(Play(seat, move))
            except Refusal:
                break  # The table will turn it down too, and say why.

    def next_move(self, state: PandemicState) -> str | None:
        """None while the last move is on its way, and for good once anything else has happened."""
        if not self._legs or (position := state.position()) == self._left_behind:
            return None
        expected, move = self._legs.popleft()
        if position != expected:
            self._legs.clear()
            return None
        self._left_behind = position
        return move


class Mover:
    """Sends the viewer's moves to the table."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._journey: Journey | None = None
        self._batches: list[tuple[Tabletop, Sequence[str]]] = []
        """This turn's moves that were chosen together, each with the board before them."""

    def play(self, sight: Sight[PandemicState], seat: Seat, moves: Sequence[str]) -> None:
        board = sight.state.board
        if tuple(moves) == (_UNDO,):
            moves = [_UNDO] * self._to_undo(board)
        else:
            earlier = [batch for batch in self._batches if batch[0] != board] if board.undo else []
            # A discard is undone with the move that caused it.
            actions = [move for move in moves if not move.startswith("discard")]
            self._batches = [*earlier, (board, actions)]
        if len(moves) == 1:
            self._journey = None
            self._host.play(moves[0], seat=seat)
        else:
            self._journey = Journey(sight.state, seat, moves)
            self.go_on(sight, planned=False)

    def go_on(self, sight: Sight[PandemicState], *, planned: bool = True) -> None:
        journey = self._journey if sight.prompt else None
        if journey and (move := journey.next_move(sight.state)):
            self._host.play(move, planned=planned)

    def stop(self) -> None:
        self._journey = None

    def _to_undo(self, board: Tabletop) -> int:
        """How many moves lead back to where the last choice was made."""
        made: list[str] = []
        while board.undo:
            made.insert(0, board.undo.move)
            board = board.undo.before
            if any(start == board and moves[: len(made)] == made for start, moves in self._batches):
                return len(made)
        return 1
