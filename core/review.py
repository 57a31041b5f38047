"""How each seat's chance of winning went through a game, and why.

The game's estimates suppose that bots play on. So wherever someone did what a bot would not have,
the game forks, and the difference between the two positions is the choice. The rest is the draw:

    chance after a turn = chance before it + choice + draw
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import count, pairwise
from operator import sub
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

from core.flow import Answers, Decision, Play, Seat, Secrets
from core.game import Bot, Event, Game, State, View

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

    @property
    def plays(self) -> Sequence[Play]: ...


class Course(NamedTuple):
    """Some moves, and where they lead before anything more is drawn."""

    moves: SeatMoves
    state: State


class Fork(NamedTuple):
    played: Course
    advised: Course
    """What a bot would have done, knowing no more than the player did."""
    is_plan: bool = False
    """Whether both are plans for the turn's actions, from its start."""


class Analyst(ABC):
    """What a review must know of one game, besides its chances."""

    @abstractmethod
    def whose_turn(self, event: Event) -> Seat | None:
        """The seat whose turn begins with this event, if one does."""

    @abstractmethod
    def forks(self, turn: Sequence[Step]) -> Iterator[Fork]:
        """The choices that can be judged. `turn` opens with the step in which it began."""


def second_opinion(bot: Bot[Any], before: State, step: Step, secrets: Secrets) -> Iterator[Fork]:
    """The fork at one step, if the bot would have played it otherwise."""

    def course(plays: Sequence[Play]) -> Course:
        given = plays[0] if isinstance(before.awaiting(), Decision) else Answers(tuple(plays))
        return Course(tuple((play.seat, play.move) for play in plays), before.apply(given)[0])

    views = (View(before, play.seat, secrets) for play in step.plays)
    advised = [view.declare(bot.advise(view).move) for view in views]
    if [play.move for play in advised] != [play.move for play in step.plays]:
        yield Fork(course(step.plays), course(advised))


@dataclass(frozen=True, slots=True)
class Alternative:
    """A bot's plan for a turn, beside the one that was played."""

    moves: SeatMoves
    played: SeatMoves
    gain: float
    """How much more chance it leaves the mover."""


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
        steps, mover = self._steps[start : end + 1], self._movers[start]
        chances = self._game.chances
        before, after = chances(steps[0].state), chances(steps[-1].state)
        choices, alternative = [0.0] * len(before), None
        for played, advised, is_plan in self._analyst.forks(steps):
            lost = list(map(sub, chances(advised.state), chances(played.state)))
            choices = list(map(sub, choices, lost))
            if is_plan:
                alternative = Alternative(advised.moves, played.moves, lost[mover])
        swings = tuple(map(Swing, count(), before, after, choices))
        self.turns.append(Turn(len(self.turns) + 1, mover, start, end, swings, alternative))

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
