"""How each seat's chance of winning went through a game, and why.

The game estimates the chances after every step. A step's change belongs to the players if they
chose it, and otherwise to the draw, so the two parts add up to the whole:

    chance at the end = chance at the start + draw + choice
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

from core.flow import PASS, Answers, Decision, Play, Seat, Window
from core.game import Event, Game, State

Chances: TypeAlias = Sequence[float]
"""One for each seat."""

SeatMoves: TypeAlias = tuple[tuple[Seat, str], ...]

MOST_TURNING_POINTS: Final = 6
MOST_BETTER_PLANS: Final = 3
CLEAR_MARGIN: Final = 0.05
"""A smaller difference between two chances may well be the estimate's own error."""
_VISIBLE: Final = 0.005


class Step(Protocol):
    """What happened, and the state that it led to."""

    @property
    def state(self) -> State: ...

    @property
    def events(self) -> Sequence[Event]: ...


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another way to play a turn, which needs no knowledge of what was drawn later."""

    moves: SeatMoves
    played: SeatMoves
    gain: float
    """How much more chance it leaves than what was played, before anything is drawn."""


class Analyst(ABC):
    """What a review must know of one game, besides its chances."""

    @abstractmethod
    def whose_turn(self, event: Event) -> Seat | None:
        """The seat whose turn begins with this event, if one does."""

    def shows_a_hidden_card(self, event: Event) -> bool:
        """The luck of such a card cannot be counted until a move brings it to light."""
        return False

    def alternative(self, turn: Sequence[Step]) -> Alternative | None:
        """The best that bots can find. `turn` opens with the step in which it began."""
        return None


class Swing(NamedTuple):
    """How one seat's chance moved."""

    seat: Seat
    before: float
    after: float
    choice: float

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def draw(self) -> float:
        return self.change - self.choice


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    """From 1."""
    mover: Seat
    start: int
    """The step in which it began."""
    end: int
    """The step in which the next began, or else the last."""
    swings: tuple[Swing, ...]
    """One for each seat."""
    alternative: Alternative | None = None

    @property
    def better(self) -> Alternative | None:
        """The alternative, if it clearly beats what was played."""
        other = self.alternative
        return other if other and other.gain >= CLEAR_MARGIN else None

    @property
    def swing(self) -> Swing:
        """The mover's, unless another seat's is clearly the greater."""
        own, greatest = self.swings[self.mover], max(self.swings, key=lambda s: abs(s.change))
        return greatest if abs(greatest.change) > abs(own.change) + CLEAR_MARGIN else own


class Analysis:
    """Of a game as far as it went. It is made a turn at a time, by `proceed`."""

    def __init__(self, game: Game[Any], analyst: Analyst, steps: Sequence[Step]) -> None:
        self._game, self._analyst, self._steps = game, analyst, steps
        self._movers = {
            index: seat
            for index, step in enumerate(steps)
            for event in step.events
            if (seat := analyst.whose_turn(event)) is not None
        }
        self._bounds = list(pairwise(sorted({*self._movers, len(steps) - 1})))
        self.turns: list[Turn] = []

    @property
    def length(self) -> int:
        """How many turns there will be."""
        return len(self._bounds)

    @property
    def complete(self) -> bool:
        return len(self.turns) == self.length

    def proceed(self) -> None:
        """Analyse the next turn."""
        start, end = self._bounds[len(self.turns)]
        steps = self._steps[start : end + 1]
        swings, alternative = self._swings(steps), self._analyst.alternative(steps)
        number, mover = len(self.turns) + 1, self._movers[start]
        self.turns.append(Turn(number, mover, start, end, swings, alternative))

    def curve(self) -> Iterator[tuple[int, Chances]]:
        """The step and the chances as each turn begins, and where the analysis ends."""
        turns = self.turns[:]
        for turn in turns:
            yield turn.start, [swing.before for swing in turn.swings]
        if turns:
            yield turns[-1].end, [swing.after for swing in turns[-1].swings]
        elif self.complete:
            yield len(self._steps) - 1, self._game.chances(self._steps[-1].state)

    def overall(self) -> list[Swing]:
        """Each seat's, from the first turn on."""
        return [
            Swing(seat, own[0].before, own[-1].after, sum(swing.choice for swing in own))
            for seat, own in enumerate(zip(*(turn.swings for turn in self.turns), strict=True))
        ]

    def turning_points(self) -> list[Turn]:
        """The turns with the best plans missed and the greatest swings, in order of play.

        In a game with no clear swing, the greatest stands alone.
        """
        gains = {turn.number: turn.better.gain for turn in self.turns if turn.better}
        chosen = set(nlargest(MOST_BETTER_PLANS, gains, key=gains.__getitem__))
        for turn in sorted(self.turns, key=lambda turn: -abs(turn.swing.change)):
            least = CLEAR_MARGIN if chosen else _VISIBLE
            if len(chosen) < MOST_TURNING_POINTS and abs(turn.swing.change) >= least:
                chosen.add(turn.number)
        return [turn for turn in self.turns if turn.number in chosen]

    def _swings(self, steps: Sequence[Step]) -> tuple[Swing, ...]:
        chances = [self._game.chances(step.state) for step in steps]
        chosen = [i for i in range(1, len(steps)) if self._was_chosen(steps[i - 1].state, steps[i])]
        return tuple(
            Swing(seat, own[0], own[-1], sum(own[i] - own[i - 1] for i in chosen))
            for seat, own in enumerate(zip(*chances, strict=True))
        )

    def _was_chosen(self, before: State, step: Step) -> bool:
        if any(map(self._analyst.shows_a_hidden_card, step.events)):
            return False
        match before.awaiting():
            case Decision():
                return True
            case Window(seats):
                # When everyone passes, the game just goes on with what was drawn.
                _state, anyway = before.apply(Answers(tuple(Play(seat, PASS) for seat in seats)))
                return tuple(step.events) != anyway
            case _:
                return False
