"""Suggested moves on their way from a player to every board: one a line, each `SEAT: move`."""

import re
from collections.abc import Callable, Sequence
from time import monotonic
from typing import ClassVar, Final

from core.flow import Seat
from tui.app.board import SeatMove, Suggestion

MOST_MOVES: Final = 24
_LINE: Final = re.compile(r"([0-9]): ([ -~]{1,120})")


def spell(moves: Sequence[SeatMove]) -> str:
    return "\n".join(f"{seat}: {move}" for seat, move in moves)


def read(text: str, seats: int) -> tuple[SeatMove, ...] | None:
    """None unless it is short, and every line names a seat at this table."""
    found = [_LINE.fullmatch(line) for line in text.splitlines()]
    moves = tuple((int(line[1]), line[2]) for line in found if line and int(line[1]) < seats)
    return moves if len(moves) == len(found) <= MOST_MOVES else None


class Suggestions:
    """Each player's latest. Checking one takes work, so those that come too fast are skipped."""

    SECONDS_APART: ClassVar[float] = 0.5

    def __init__(self) -> None:
        self._standing: dict[Seat, Suggestion] = {}
        self._unchecked: dict[Seat, Suggestion] = {}
        self._checked_at: dict[Seat, float] = {}

    @property
    def standing(self) -> tuple[Suggestion, ...]:
        return tuple(self._standing.values())

    def hear(self, suggestion: Suggestion) -> None:
        self._unchecked[suggestion.author] = suggestion
        if not suggestion.moves:
            self.forget(suggestion.author)

    def forget(self, author: Seat) -> None:
        self._standing.pop(author, None)
        self._unchecked.pop(author, None)

    def check(self, step: int, accepts: Callable[[Suggestion], bool]) -> None:
        """Offer those that are due to a board that has reached this step."""
        for author, suggestion in list(self._unchecked.items()):
            last = self._checked_at.get(author)
            if suggestion.step <= step and not (last and monotonic() < last + self.SECONDS_APART):
                self._checked_at[author] = monotonic()
                self.forget(author)
                if accepts(suggestion):
                    self._standing[author] = suggestion
