"""The league that a set of games gives. Their order makes no difference to any figure."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import TypeAlias

from net import keys
from net.keys import Hash
from net.league import ratings
from net.league.introductions import Person
from net.league.past import PastGame
from net.league.people import People
from net.league.summary import LOSS, TIE, WIN
from net.record.formats import OptionPairs

Comparisons: TypeAlias = dict[tuple[Person, Person], int]
"""For two people, the lesser key first, that one's points."""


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


@dataclass(frozen=True, slots=True)
class Rank:
    person: Person
    name: str
    rating: int
    games: Sequence[PastGame]
    wins: int
    """The games in which no person did better."""

    @property
    def fingerprint(self) -> str:
        return keys.fingerprint(self.person)

    @property
    def provisional(self) -> bool:
        return len(self.games) < ratings.PROVISIONAL_GAMES


@dataclass(slots=True)
class HeadToHead:
    wins: int = 0
    ties: int = 0
    losses: int = 0
    games: list[PastGame] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Team:
    game: str
    difficulty: OptionPairs
    people: tuple[Person, ...]
    names: tuple[str, ...]
    """Of the people, and then of any who played on a 1.0.0 laptop."""
    games: Sequence[PastGame]
    wins: int


class League:
    def __init__(
        self, games: Iterable[PastGame], you: Person | None, hidden: Collection[Person] = ()
    ) -> None:
        self.games = newest_first(games)
        self.people = People(self.games, you, hidden)
        self._compared: dict[Hash, Comparisons] = {}
        """By head, for the games that compare anyone."""
        self._team_games: set[Hash] = set()
        tables: dict[Hash, list[PastGame]] = defaultdict(list)
        for game in self.games:
            tables[game.summary.table].append(game)
        for endings in tables.values():
            endings.sort(key=lambda game: game.summary.head)
            if endings[0].summary.cooperative:
                self._add_team_game(endings)
            else:
                self._add_comparisons(endings)

    def without(self, head: Hash) -> "League":
        others = (game for game in self.games if game.summary.head != head)
        return League(others, self.people.you, self.people.hidden)

    @cached_property
    def by_head(self) -> Mapping[Hash, PastGame]:
        return {game.summary.head: game for game in self.games}

    @cached_property
    def rankings(self) -> Mapping[str, Sequence[Rank]]:
        """For each game with opponents, the best first."""
        rated: dict[str, list[PastGame]] = defaultdict(list)
        for game in self.games:
            if game.summary.head in self._compared:
                rated[game.summary.terms.game].append(game)
        return {name: self._ranking(rated[name]) for name in sorted(rated)}

    def rank(self, game: str, person: Person) -> Rank | None:
        return next((each for each in self.rankings.get(game, ()) if each.person == person), None)

    def head_to_head(self, game: str, person: Person) -> Mapping[Person, HeadToHead]:
        records: dict[Person, HeadToHead] = defaultdict(HeadToHead)
        rank = self.rank(game, person)
        for past in rank.games if rank else ():
            for (first, second), points in self._compared[past.summary.head].items():
                if person in (first, second):
                    record = records[second if person == first else first]
                    own = points if person == first else WIN - points
                    record.wins += own == WIN
                    record.ties += own == TIE
                    record.losses += own == LOSS
                    record.games.append(past)
        return dict(records)

    @cached_property
    def teams(self) -> Sequence[Team]:
        """By game and difficulty, and then the most wins first."""
        played = defaultdict(list)
        for game in self.games:
            if game.summary.head in self._team_games:
                summary = game.summary
                played[summary.terms.game, summary.difficulty, *self._line_up(game)].append(game)
        teams = [
            Team(
                name,
                difficulty,
                people,
                (*sorted(self.people.names[person] for person in people), *guests),
                games,
                wins=sum(bool(game.summary.winners) for game in games),
            )
            for (name, difficulty, people, guests), games in played.items()
        ]
        return sorted(
            teams, key=lambda t: (t.game, t.difficulty, -t.wins, len(t.games), t.people, t.names)
        )

    def counts(self, game: PastGame) -> bool:
        return game.summary.head in self._compared or game.summary.head in self._team_games

    def unrated(self, game: PastGame) -> Unrated | None:
        """Why the game counts for nothing: for this laptop's person, if they played it."""
        summary, you = game.summary, game.you
        yours = set() if you is None else set(game.people[you])
        compared = self._compared.get(summary.head, {})
        if summary.head in self._team_games or any(
            you is None or yours & {*pair} for pair in compared
        ):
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
        if not any(people <= self.people.counted for people in different):
            return Unrated.NOT_COUNTED
        return Unrated.ANOTHER_ENDING

    def _add_comparisons(self, endings: Sequence[PastGame]) -> None:
        """Endings that agree on two people count once, and those that differ not at all.

        If any second ending cancelled the first, a loser would only have to sign two last moves.
        """
        first_said: dict[tuple[Person, Person], tuple[Hash, int]] = {}
        disputed = set()
        for game in endings:
            for pair, points in self._comparisons(game):
                if first_said.setdefault(pair, (game.summary.head, points))[1] != points:
                    disputed.add(pair)
        for pair, (head, points) in first_said.items():
            if pair not in disputed:
                self._compared.setdefault(head, {})[pair] = points

    def _comparisons(self, game: PastGame) -> Iterator[tuple[tuple[Person, Person], int]]:
        """A key that several people claim loses for each of them, and wins for none."""
        counted = self.people.counted
        people = [[person for person in claims if person in counted] for claims in game.people]
        for pair in game.summary.pairs:
            ones, others, points = people[pair.first], people[pair.second], pair.points
            if (len(ones) > 1 and points != LOSS) or (len(others) > 1 and points != WIN):
                continue
            for one in ones:
                for other in others:
                    if one < other:
                        yield (one, other), points
                    elif other < one:
                        yield (other, one), WIN - points

    def _add_team_game(self, endings: Sequence[PastGame]) -> None:
        fair = [
            game
            for game in endings
            if game.summary.intact and not (game.summary.ended_early or game.summary.redrawn)
        ]
        if len({game.summary.winners for game in fair}) == 1:
            people, _ = self._line_up(fair[0])
            if len(people) > 1 and self.people.counted.issuperset(people):
                self._team_games.add(fair[0].summary.head)

    @staticmethod
    def _line_up(game: PastGame) -> tuple[tuple[Person, ...], tuple[str, ...]]:
        """The opening's people, and the names of its players who have no person."""
        people: set[Person] = set()
        guests = []
        for entrant, claims in zip(game.summary.entrants, game.people, strict=True):
            if entrant.opened and claims:
                people.update(claims)
            elif entrant.opened:
                guests.append(entrant.name)
        return tuple(sorted(people)), tuple(sorted(guests))

    def _ranking(self, games: Sequence[PastGame]) -> list[Rank]:
        totals: dict[tuple[Person, Person], float] = defaultdict(float)
        played: dict[Person, list[PastGame]] = defaultdict(list)
        wins: Counter[Person] = Counter()
        for game in games:
            unbeaten: dict[Person, bool] = {}
            for (one, other), points in self._compared[game.summary.head].items():
                totals[one, other] += points / WIN
                totals[other, one] += 1 - points / WIN
                unbeaten[one] = points != LOSS and unbeaten.get(one, True)
                unbeaten[other] = points != WIN and unbeaten.get(other, True)
            for person, won in unbeaten.items():
                played[person].append(game)
                wins[person] += won
        ranks = (
            Rank(person, self.people.names[person], round(rating), played[person], wins[person])
            for person, rating in ratings.fit(totals).items()
        )
        return sorted(ranks, key=lambda rank: (-rank.rating, -len(rank.games), rank.person))


def newest_first(games: Iterable[PastGame]) -> list[PastGame]:
    """One for each ending. Of two copies, this laptop's own, or else the one with more people."""
    found: dict[Hash, PastGame] = {}
    for game in games:
        old = found.setdefault(game.summary.head, game)
        if old is not game:
            found[game.summary.head] = max(old, game, key=_merit)
    return sorted(found.values(), key=lambda game: (game.date, game.summary.head), reverse=True)


def _merit(game: PastGame) -> tuple[bool, bool, int, bool, str]:
    return game.own, game.you is not None, sum(map(len, game.people)), not game.travels, game.file
