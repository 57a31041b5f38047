"""Whom a laptop knows, and whom it counts. Anyone can make keys, so a key alone is no one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import permutations

from net.league.introductions import Person
from net.league.past import PastGame


class People:
    def __init__(
        self, games: Sequence[PastGame], you: Person | None, hidden: Collection[Person]
    ) -> None:
        """The games come newest first."""
        self.you = you
        self.hidden = frozenset(hidden) - {you}
        self.names: dict[Person, str] = {}
        """Each person's latest."""
        circles: set[tuple[tuple[Person, ...], ...]] = set()
        for game in games:
            finishers = []
            for entrant, claims in zip(game.summary.entrants, game.people, strict=True):
                for person in claims:
                    self.names.setdefault(person, entrant.name)
                if entrant.stayed:
                    finishers.append(claims)
            circles.add(tuple(finishers))
            if not game.summary.intact:
                people = game.people
                circles.update((people[p.first], people[p.second]) for p in game.summary.pairs)

        # Only those who finished together, or were compared, have played with each other.
        # Whoever votes a player out can seat any number of made-up people afterwards.
        partners: dict[Person, set[Person]] = defaultdict(set)
        for ones, others in {pair for circle in circles for pair in permutations(circle, 2)}:
            for one in ones:
                partners[one].update(other for other in others if other != one)

        self.colleagues = frozenset(partners[you] - self.hidden if you else ())
        counted = {you, *self.colleagues} if you else set()
        while vouched := {
            person
            for person in partners.keys() - counted - self.hidden
            if len(partners[person] & counted) >= 2
        }:
            counted |= vouched
        self.counted = frozenset(counted)
