"""Bradley–Terry ratings. They depend on the totals alone, for no clock orders the games.

A person of strength `a` beats one of strength `b` with chance `a / (a + b)`. As a weak prior,
everyone has won one game and lost one against a stranger of strength 1, whose rating is 1500.
"""

from collections.abc import Callable, Mapping
from math import log, log1p, tanh
from typing import Final, TypeAlias

from net.league.introductions import Person

START: Final = 1500
PROVISIONAL_GAMES: Final = 5
"""A rating that rests on fewer is provisional."""

_POINTS_FOR_TENFOLD: Final = 400
_MOST_STEPS: Final = 200
_TOLERANCE: Final = 1e-8
"""In games, between those that someone has won and those expected of them."""

_Vector: TypeAlias = list[float]
"""A number for each person."""


def fit(wins: Mapping[tuple[Person, Person], float]) -> dict[Person, float]:
    """From how often each person has beaten each other, with a tie as half a win for both.

    It is Newton's method on the logarithms of the strengths. Improving one person at a time would
    barely move a group who play mostly among themselves.
    """
    people = sorted({person for pair in wins for person in pair})
    place = {person: number for number, person in enumerate(people)}
    # In a fixed order, so that every laptop rounds alike.
    results = [
        (place[one], place[other], wins.get((one, other), 0), wins.get((other, one), 0))
        for one, other in sorted({(min(pair), max(pair)) for pair in wins})
    ]
    levels = [0.0] * len(people)
    for _ in range(_MOST_STEPS):
        surprises, curvature = _derivatives(levels, results)
        if all(abs(each) < _TOLERANCE for each in surprises):
            break
        step = _solve(curvature, surprises)
        # Shortened so, a step cannot overshoot, however the chances change along it.
        reach = 2 * max(map(abs, step))
        levels = _moved(levels, step, log1p(reach) / reach)
    return {
        person: START + _POINTS_FOR_TENFOLD * level / log(10)
        for person, level in zip(people, levels, strict=True)
    }


def _derivatives(
    levels: _Vector, results: list[tuple[int, int, float, float]]
) -> tuple[_Vector, Callable[[_Vector], _Vector]]:
    """Each person's wins beyond those expected, and how much of that a step would take away."""
    chances = list(map(_chance, levels))
    surprises = [1 - 2 * chance for chance in chances]
    links = []
    for one, other, won, lost in results:
        chance = _chance(levels[one] - levels[other])
        surprise = won - (won + lost) * chance
        surprises[one] += surprise
        surprises[other] -= surprise
        links.append((one, other, (won + lost) * chance * (1 - chance)))

    def curvature(step: _Vector) -> _Vector:
        taken = [2 * p * (1 - p) * move for p, move in zip(chances, step, strict=True)]
        for one, other, weight in links:
            pull = weight * (step[one] - step[other])
            taken[one] += pull
            taken[other] -= pull
        return taken

    return surprises, curvature


def _solve(matrix: Callable[[_Vector], _Vector], target: _Vector) -> _Vector:
    """By conjugate gradients, whose cost grows with the pairs who have met."""
    found, rest, direction = [0.0] * len(target), target, target
    error = first_error = _dot(rest, rest)
    for _ in range(4 * len(target)):
        image = matrix(direction)
        length = error / _dot(direction, image)
        found, rest = _moved(found, direction, length), _moved(rest, image, -length)
        before, error = error, _dot(rest, rest)
        if error < 1e-8 * first_error:
            break
        direction = _moved(rest, direction, error / before)
    return found


def _chance(lead: float) -> float:
    return (1 + tanh(lead / 2)) / 2


def _dot(one: _Vector, other: _Vector) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _moved(start: _Vector, direction: _Vector, length: float) -> _Vector:
    return [a + length * b for a, b in zip(start, direction, strict=True)]
