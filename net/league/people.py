"""Whom a laptop knows, and whom it counts. Anyone can make keys, so a key alone is no one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import product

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
        partners: dict[Person, set[Person]] = defaultdict(set)
        for game in reversed(games):
            # Only those who finished together, or were compared, have played with each other.
            # Whoever votes a player out can seat any number of made-up people afterwards.
            finishers = []
            for entrant, claims in zip(game.summary.entrants, game.people, strict=True):
                for person in claims:
                    self.names[person] = entrant.name
                    if entrant.stayed:
                        finishers.append(person)
            for person in finishers:
                partners[person].update(finishers)
            for pair in () if game.summary.intact else game.summary.pairs:
                for one, other in product(game.people[pair.first], game.people[pair.second]):
                    partners[one].add(other)
                    partners[other].add(one)

        self.colleagues = frozenset(partners[you] - {you} - self.hidden if you else ())
        counted = {you, *self.colleagues} if you else set()
        while vouched := {
            person
            for person in partners.keys() - counted - self.hidden
            if len(partners[person] & counted) >= 2
        }:
            counted |= vouched
        self.counted = frozenset(counted)
