"""A laptop that has finished thousands of games, without the days that playing them would take.

Every record is a link to one real record. The index gives each a summary of its own, with four
of an office's people in it, so lists and ratings have the work of that many different games.
"""

import os
import shutil
import time
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Final

from msgspec.structs import replace

from core.catalogue import GAMES
from net.league.introductions import Person
from net.league.past import PastGame
from net.league.store.archive import PEOPLE_SUFFIX, Archive
from net.league.store.index import Finding
from net.league.store.key_file import own_key
from net.league.summary import LOSS, WIN, Entrant, Pair, Summary, summarise

_KEPT: Final = Path(__file__).parents[2] / "tests" / "releases" / "1.0.0"
_LINKS_TO_A_FILE: Final = 1000
_SECONDS_APART: Final = 86_400


def fill(home: Path, count: int, names: list[str]) -> None:
    """The first name is the laptop's own. One game in four is co-operative."""
    archive, random = Archive(home / "games", home / "league", GAMES), Random(0)
    archive.own.mkdir(parents=True, exist_ok=True)
    people = {name: random.randbytes(32) for name in names}
    people[names[0]] = own_key(home / "person.key").key
    kinds = [_KEPT / kind / "finished.roomizi" for kind in ("pandemic-classic", *["payday"] * 3)]
    summaries = {kind: summarise(kind.read_bytes(), GAMES) for kind in set(kinds)}

    def findings() -> Iterator[tuple[str, Finding]]:
        for number in range(count):
            kind, record = kinds[number % len(kinds)], archive.own / f"{number}.roomizi"
            source = home / f"{kind.parent.name}-{number // _LINKS_TO_A_FILE}"
            if not source.exists():
                shutil.copy(kind, source)
            os.link(source, record)
            os.link(source, record.with_suffix(PEOPLE_SUFFIX))
            seated = [names[0], *random.sample(names[1:], 3)]
            game = _game(summaries[kind], {name: people[name] for name in seated}, random)
            date = int(time.time()) - number * _SECONDS_APART
            stamp = record.stat().st_size, record.stat().st_mtime_ns
            game = replace(game, file=record.name, date=date)
            yield archive.name(record), Finding(stamp, stamp, game)

    archive.index.put(findings())


def _game(real: Summary, people: dict[str, Person], random: Random) -> PastGame:
    seats = range(len(people))
    scores = tuple(50 * score for score in random.sample(range(-40, 120), len(seats)))
    pairs = (Pair(a, b, WIN if scores[a] > scores[b] else LOSS) for a, b in combinations(seats, 2))
    summary = replace(
        real,
        table=random.randbytes(32),
        head=random.randbytes(32),
        names=tuple(people),
        entrants=tuple(
            Entrant(random.randbytes(32), n, s, True, True) for s, n in enumerate(people)
        ),
        intact=True,
    )
    if not real.cooperative:
        winner = scores.index(max(scores))
        summary = replace(summary, winners=(winner,), scores=scores, pairs=tuple(pairs))
    elif random.random() < 0.5:
        summary = replace(summary, winners=tuple(seats), reason="cured")
    claims = tuple((person,) for person in people.values())
    return PastGame(summary, claims, True, bytes(8), "", True, 0, 0, 0)
