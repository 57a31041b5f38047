"""One person's own wins, streaks and bests, each with the games behind it."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby, takewhile

from net.league.past import PastGame
from tui.league import words
from tui.text import _, ngettext
from tui.words.game import words_for


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: str
    games: Sequence[PastGame]


def decided(games: Sequence[PastGame]) -> list[PastGame]:
    """Those that this laptop played, and that the rules ended."""
    return [game for game in games if game.you is not None and not game.summary.ended_early]


def figures(games: Sequence[PastGame]) -> Iterator[Figure]:
    """Of decided games, newest first."""
    by_name = defaultdict(list)
    for game in games:
        by_name[game.summary.terms.game].append(game)
    for name, played in sorted(by_name.items()):
        won = words.won_of(sum(game.won for game in played), len(played))
        yield Figure(words_for(name).title(), won, played)
    streaks = [list(run) for won, run in groupby(games, lambda game: game.won) if won]
    if streaks:
        current, longest = list(takewhile(lambda game: game.won, games)), max(streaks, key=len)
        yield Figure(_("Streak now"), _wins(len(current)), current)
        yield Figure(_("Longest streak"), _wins(len(longest)), longest)
    for _name, played in sorted(by_name.items()):
        yield from _best(played)


def _wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def _best(played: Sequence[PastGame]) -> Iterator[Figure]:
    wording = words_for(played[0].summary.terms.game)
    if played[0].summary.cooperative:
        wins = (game for game in played if game.won)
        if hardest := max(wins, key=lambda game: game.summary.difficulty, default=None):
            yield Figure(_("Hardest win"), words.setup(hardest), [hardest])
    elif scored := {score: game for game in played if (score := game.score) is not None}:
        yield Figure(_("Best score"), wording.amount(max(scored)), [scored[max(scored)]])


def weeks(games: Sequence[PastGame], count: int) -> list[tuple[int, int]]:
    """Wins and games in each span of seven days, the one that ends today last."""
    now = time.time()
    today = date.fromtimestamp(now)
    won: Counter[int] = Counter()
    played: Counter[int] = Counter()
    for game in takewhile(lambda game: game.date > now - (count + 1) * 7 * 86400, games):
        ago = (today - date.fromtimestamp(min(game.date, now))).days // 7
        won[ago] += game.won
        played[ago] += 1
    return [(won[ago], played[ago]) for ago in reversed(range(count))]
