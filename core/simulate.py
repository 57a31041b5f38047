"""Bots against the rules alone, and what their results add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Final

from core.flow import Answers, Decision, Input, Over, Play, Result, Seat, Window
from core.game import Bot, Game, Level, Options
from core.referee import Referee

_Z_95: Final = 1.959964


@dataclass(frozen=True, slots=True)
class Playout:
    result: Result
    steps: int
    entrants: tuple[int, ...]
    """For each seat, which of the match's levels sat there."""


@dataclass(frozen=True, slots=True)
class Match:
    """Games between some bots. A seed settles everything about one of them."""

    game: Game[Any]
    options: Options
    levels: tuple[Level, ...]
    """One for each player."""
    rotate: bool = False
    """Whether the bots move one seat along with each seed, so that none always goes first."""

    def play(self, seed: int) -> Playout:
        players = len(self.levels)
        shift = seed if self.rotate else 0
        entrants = tuple((seat - shift) % players for seat in range(players))
        bots = [
            self.game.bot(self.levels[entrant], bot_seed(seed, seat))
            for seat, entrant in enumerate(entrants)
        ]
        referee = Referee(self.game.start(players, self.options), seed)
        steps = 0
        while not isinstance(awaited := referee.state.awaiting(), Over):
            referee.apply(next_input(referee, bots))
            steps += 1
        return Playout(awaited.result, steps, entrants)


def bot_seed(seed: int, seat: Seat) -> int:
    """The high bits keep each bot's generator apart from the referee's."""
    return (seat + 1) << 64 | seed


def next_input(referee: Referee[Any], bots: Sequence[Bot[Any]]) -> Input:
    """What the bots or the referee answer, in a game that is not over."""

    def choice(seat: Seat) -> Play:
        view = referee.view(seat)
        return view.declare(bots[seat].advise(view).move)

    match referee.state.awaiting():
        case Decision(seat):
            return choice(seat)
        case Window(seats):
            return Answers(tuple(map(choice, seats)))
    given = referee.automatic()
    assert given is not None
    return given


@dataclass(slots=True)
class Tally:
    """The sum of some playouts, whatever their order. A shared win counts for each winner."""

    games: int = 0
    steps: int = 0
    seat_wins: Counter[Seat] = field(default_factory=Counter)
    entrant_wins: Counter[int] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)

    def add(self, playout: Playout) -> None:
        self.games += 1
        self.steps += playout.steps
        self.seat_wins.update(playout.result.winners)
        self.entrant_wins.update(playout.entrants[seat] for seat in playout.result.winners)
        self.reasons[playout.result.reason] += 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate of winning, which holds up near 0 and 1."""
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    centre, scale = wins + _Z_95**2 / 2, games + _Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
