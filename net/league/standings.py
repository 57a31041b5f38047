"""The league that a set of games gives. Their order makes no difference to any figure."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from net import keys
from net.keys import Hash
from net.league import ratings
from net.league.counting import Comparison, Counting, line_up
from net.league.introductions import Person
from net.league.past import PastGame
from net.league.people import People
from net.league.summary import LOSS, TIE, WIN
from net.record.formats import OptionPairs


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
        self._counting = Counting(self.games, self.people.counted)
        self.counts, self.unrated = self._counting.counts, self._counting.unrated

    def without(self, head: Hash) -> "League":
        others = (game for game in self.games if game.summary.head != head)
        return League(others, self.people.you, self.people.hidden)

    @cached_property
    def by_head(self) -> Mapping[Hash, PastGame]:
        return {game.summary.head: game for game in self.games}

    @cached_property
    def rankings(self) -> Mapping[str, Sequence[Rank]]:
        """For each game that has compared anyone, the best first."""
        contests: dict[str, list[PastGame]] = defaultdict(list)
        for game in self.games:
            if game.summary.pairs:
                contests[game.summary.terms.game].append(game)
        return {name: ranks for name in sorted(contests) if (ranks := self._rank(contests[name]))}

    def rank(self, game: str, person: Person) -> Rank | None:
        return next((each for each in self.rankings.get(game, ()) if each.person == person), None)

    def head_to_head(self, game: str, person: Person) -> Mapping[Person, HeadToHead]:
        records: dict[Person, HeadToHead] = defaultdict(HeadToHead)
        rank = self.rank(game, person)
        for past in rank.games if rank else ():
            for first, second, points in self._counting.comparisons(past):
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
        for game in filter(self._counting.is_team_game, self.games):
            played[game.summary.terms.game, game.summary.difficulty, *line_up(game)].append(game)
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

    def _rank(self, games: Sequence[PastGame]) -> list[Rank]:
        played: dict[Person, list[PastGame]] = defaultdict(list)
        beaten: list[Person] = []

        def note(game: PastGame) -> Sequence[Comparison]:
            if compared := self._counting.comparisons(game):
                beaten.extend({a if got == LOSS else b for a, b, got in compared if got != TIE})
                ones, others, _ = zip(*compared, strict=True)
                for person in {*ones, *others}:
                    played[person].append(game)
            return compared

        totals = Counter(chain.from_iterable(map(note, games)))
        wins: dict[tuple[Person, Person], float] = defaultdict(float)
        for (one, other, points), times in totals.items():
            wins[one, other] += times * points / WIN
            wins[other, one] += times * (WIN - points) / WIN
        losses, names = Counter(beaten), self.people.names
        ranks = (
            Rank(who, names[who], round(rating), played[who], len(played[who]) - losses[who])
            for who, rating in ratings.fit(wins).items()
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
