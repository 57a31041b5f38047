"""A route that was chosen in one step, and is played one move at a time."""

from collections import deque
from collections.abc import Sequence

from core.flow import Play, Seat
from core.game import Json
from core.pandemic.state import PandemicState


class Journey:
    """It goes on only while the game stands exactly where the route expected it to."""

    def __init__(self, state: PandemicState, seat: Seat, moves: Sequence[str]) -> None:
        self._legs: deque[tuple[Json, str]] = deque()
        self._left_behind: Json | None = None
        for move in moves:
            self._legs.append((state.position(), move))
            if len(self._legs) < len(moves):
                state, _events = state.apply(Play(seat, move))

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
