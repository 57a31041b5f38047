"""Playing a scenario's moves, each written as `SEAT: move`, against its scripted draws."""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final, Generic

from core.documents import Fields, visible
from core.flow import PASS, Answers, CardStep, Chance, Decision, Input, Over, Play, Seat, Window
from core.game import Event, StateT
from core.refusal import IllegalMove, Refusal

_QUOTED_CHARACTERS: Final = 100
"""Room for the longest move."""


def seat_and_move(line: str) -> tuple[Seat, str] | None:
    found = re.fullmatch(r"\s*(\d)\s*:(.*)", visible(line), re.DOTALL)
    return (int(found[1]), found[2]) if found else None


@contextmanager
def naming(line: str) -> Iterator[None]:
    """A refusal gains the line as its `scripted` detail."""
    try:
        yield
    except Refusal as refusal:
        refusal.details["scripted"] = line[:_QUOTED_CHARACTERS]
        raise


def rules_version(fields: Fields, known: Collection[int], default: int = 1) -> int:
    """A file that names no version is as old as the first, and keeps its meaning."""
    return fields.integer("rules_version", default, low=min(known), high=max(known))


class Dealer(ABC, Generic[StateT]):
    """Plays a script. Each game's own dealer reads the moves and supplies the draws."""

    one_play_a_window = False
    """Otherwise consecutive lines of different seats answer the same window."""

    def __init__(self, state: StateT) -> None:
        self.state = state

    @abstractmethod
    def declare(self, line: str) -> Play:
        """The line's play in the present state. Raises a `Refusal`."""

    @abstractmethod
    def draw(self, awaited: Chance | CardStep) -> Input:
        """What the scenario says comes up. Raises `BadScenario`."""

    def play(self, lines: Iterable[str]) -> list[Event]:
        """Go on to the first decision after the last line, or to the end of the game."""
        script, happened = deque(lines), list[Event]()
        while (given := self._next_input(script)) is not None:
            self.state, events = self.state.apply(given)
            happened += events
        return happened

    def _next_input(self, script: deque[str]) -> Input | None:
        match awaited := self.state.awaiting():
            case Decision() | Over():
                return self._take(script) if script else None
            case Window(seats):
                return self._answers(seats, script)
            case _:
                return self.draw(awaited)

    def _take(self, script: deque[str]) -> Play:
        with naming(script[0]):
            play = self.declare(script[0])
        script.popleft()
        return play

    def _answers(self, seats: tuple[Seat, ...], script: deque[str]) -> Answers:
        """Everyone passes, but for the next scripted moves if they are legal here."""
        plays: dict[Seat, Play] = {}
        with suppress(IllegalMove):
            while script and not (plays and self.one_play_a_window):
                if (scripted := seat_and_move(script[0])) and scripted[0] in plays:
                    break
                play = self._take(script)
                plays[play.seat] = play
        return Answers(tuple(plays.get(seat, Play(seat, PASS)) for seat in seats))
