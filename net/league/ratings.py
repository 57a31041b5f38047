"""Bradley–Terry ratings. They depend on the totals alone, for no clock orders the games.

A person of strength `a` beats one of strength `b` with chance `a / (a + b)`. As a weak prior,
everyone has won one game and lost one against a stranger of strength 1, whose rating is 1500.
"""

from collections.abc import Iterable, Mapping
from math import exp, log10
from typing import Final

from net.league.introductions import Person

START: Final = 1500
PROVISIONAL_GAMES: Final = 5
"""A rating that rests on fewer is provisional."""

_POINTS_FOR_TENFOLD: Final = 400
_SWEEPS: Final = 200
_TOLERANCE: Final = 1e-7


def fit(wins: Mapping[tuple[Person, Person], float]) -> dict[Person, float]:
    """From how often each person has beaten each other, with a tie as half a win for both."""
    people = sorted({person for pair in wins for person in pair})
    place = {person: number for number, person in enumerate(people)}
    rivals: list[list[tuple[int, float, float]]] = [[] for _ in people]
    # In a fixed order, so that every laptop rounds alike.
    for one, other in sorted({*wins, *((b, a) for a, b in wins)}):
        won, lost = wins.get((one, other), 0), wins.get((other, one), 0)
        rivals[place[one]].append((place[other], won, lost))

    strengths = [1.0] * len(people)
    for _ in range(_SWEEPS if people else 0):
        before = strengths.copy()
        for number, results in enumerate(rivals):
            strengths[number] = _improved(strengths[number], results, strengths)
        strengths = _centred(strengths)
        if all(abs(new / old - 1) < _TOLERANCE for new, old in zip(strengths, before, strict=True)):
            break
    return {
        person: START + _POINTS_FOR_TENFOLD * log10(strength)
        for person, strength in zip(people, strengths, strict=True)
    }


def _improved(
    own: float, results: Iterable[tuple[int, float, float]], strengths: list[float]
) -> float:
    """The likeliest strength is the one at which surprising wins balance surprising losses."""
    upsets = setbacks = 1 / (own + 1)
    for rival, won, lost in results:
        both = own + strengths[rival]
        upsets += won * strengths[rival] / both
        setbacks += lost / both
    return upsets / setbacks


def _centred(strengths: list[float]) -> list[float]:
    """A Newton step on the common scale, which only the prior fixes and sweeps barely move."""
    chances = [strength / (strength + 1) for strength in strengths]
    step = sum(0.5 - p for p in chances) / sum(p * (1 - p) for p in chances)
    return [strength * exp(max(-1, min(step, 1))) for strength in strengths]
