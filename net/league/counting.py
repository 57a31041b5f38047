"""Which games count, and for whom, once the people behind their keys are known."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from net.keys import Hash
from net.league.introductions import Person
from net.league.past import PastGame
from net.league.summary import LOSS, WIN

Comparison: TypeAlias = tuple[Person, Person, int]
"""Two people, and the first one's points."""


class Unrated(StrEnum):
    """Why a game counts for nothing in the league."""

    ALONE = auto()
    ENDED_EARLY = auto()
    REDRAWN = auto()
    ABSENCE = auto()
    """Someone was voted out, or came late."""
    NOT_INTRODUCED = auto()
    SAME_PERSON = auto()
    NOT_COUNTED = auto()
    ANOTHER_ENDING = auto()


class Counting:
    def __init__(self, games: Sequence[PastGame], counted: frozenset[Person]) -> None:
        self._counted = counted
        self._endings: dict[Hash, list[PastGame]] = defaultdict(list)
        for game in games:
            self._endings[game.summary.table].append(game)

    def comparisons(self, game: PastGame) -> Sequence[Comparison]:
        """Endings of a table that agree on two people count once, and others not at all.

        If any second ending cancelled the first, a loser would only have to sign two last moves.
        """
        people = [claims[0] for claims in game.people if len(claims) == 1]
        is_only_ending = len(self._endings[game.summary.table]) == 1
        if is_only_ending and len(self._counted.intersection(people)) == len(game.people):
            return [(people[p.first], people[p.second], p.points) for p in game.summary.pairs]

        said: dict[tuple[Person, Person], list[tuple[Hash, int]]] = defaultdict(list)
        for ending in self._endings[game.summary.table]:
            for one, other, points in self._claimed(ending):
                said[one, other].append((ending.summary.head, points))
        return [
            (one, other, sayings[0][1])
            for (one, other), sayings in said.items()
            if len({points for _, points in sayings}) == 1 and min(sayings)[0] == game.summary.head
        ]

    def is_team_game(self, game: PastGame) -> bool:
        """Whether it is on the team board, which takes one ending of a table if all agree."""
        if not game.summary.cooperative:
            return False
        fair = [
            summary
            for summary in (ending.summary for ending in self._endings[game.summary.table])
            if summary.intact and not (summary.ended_early or summary.redrawn)
        ]
        people, _ = line_up(game)
        return (
            len({summary.winners for summary in fair}) == 1
            and min(summary.head for summary in fair) == game.summary.head
            and len(people) > 1
            and self._counted.issuperset(people)
        )

    def counts(self, game: PastGame) -> bool:
        return bool(self.comparisons(game)) or self.is_team_game(game)

    def unrated(self, game: PastGame) -> Unrated | None:
        """Why the game counts for nothing: for this laptop's person, if they played it."""
        summary, you = game.summary, game.you
        compared = {person for *two, _ in self.comparisons(game) for person in two}
        if you is not None:
            compared.intersection_update(game.people[you])
        if compared or self.is_team_game(game):
            return None
        if len(summary.entrants) == 1:
            return Unrated.ALONE
        if summary.ended_early:
            return Unrated.ENDED_EARLY
        if summary.redrawn:
            return Unrated.REDRAWN
        if summary.cooperative:
            openers = [p for e, p in zip(summary.entrants, game.people, strict=True) if e.opened]
            groups = [openers] if summary.intact and len(openers) > 1 else []
        else:
            places = [(pair.first, pair.second) for pair in summary.pairs]
            groups = [[game.people[n] for n in two] for two in places if you in (None, *two)]
        return self._flaw(groups)

    def _flaw(self, groups: Sequence[Sequence[tuple[Person, ...]]]) -> Unrated:
        """The last hurdle that any of these groups of entrants reaches."""
        if not groups:
            return Unrated.ABSENCE
        introduced = [set().union(*group) for group in groups if sum(map(bool, group)) > 1]
        if not introduced:
            return Unrated.NOT_INTRODUCED
        different = [people for people in introduced if len(people) > 1]
        if not different:
            return Unrated.SAME_PERSON
        if not any(people <= self._counted for people in different):
            return Unrated.NOT_COUNTED
        return Unrated.ANOTHER_ENDING

    def _claimed(self, game: PastGame) -> list[Comparison]:
        """The lesser key first. A key that several claim loses for each, and wins for none."""
        people = [self._counted.intersection(claims) for claims in game.people]
        return [
            (one, other, pair.points) if one < other else (other, one, WIN - pair.points)
            for pair in game.summary.pairs
            if len(people[pair.first]) == 1 or pair.points == LOSS
            if len(people[pair.second]) == 1 or pair.points == WIN
            for one in people[pair.first]
            for other in people[pair.second] - {one}
        ]


def line_up(game: PastGame) -> tuple[tuple[Person, ...], tuple[str, ...]]:
    """The opening's people, and the names of its players who have no person."""
    people: set[Person] = set()
    guests = []
    for entrant, claims in zip(game.summary.entrants, game.people, strict=True):
        if entrant.opened and claims:
            people.update(claims)
        elif entrant.opened:
            guests.append(entrant.name)
    return tuple(sorted(people)), tuple(sorted(guests))
