"""People, and games of theirs: real records from the simulator, and made-up summaries."""

import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from net import keys
from net.league.introductions import introduce
from net.league.past import PastGame
from net.league.store import checker
from net.league.store.archive import Archive, write_introductions
from net.league.store.index import Finding
from net.league.store.key_file import line_for
from net.league.summary import LOSS, TIE, WIN, Entrant, Pair, Summary
from net.record.formats import Terms
from tests.simulator.office import GAMES
from tests.simulator.scenes import finish, seated

OPTIONS = {"payday": (("months", 2),), "pandemic": (("epidemics", 4), ("rules", "classic"))}


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).digest()


@cache
def signer(name):
    return keys.Signer(digest(name.lower()))


def become(name, key_file):
    """Give a laptop that person's key."""
    key_file.parent.mkdir(parents=True, exist_ok=True)
    key_file.write_text(line_for(digest(name.lower())))


def person(name):
    return signer(name).key


@dataclass(frozen=True)
class Played:
    """A real game, whose players go by the names "0", "1" and so on."""

    record: bytes
    head: bytes
    signers: tuple

    @classmethod
    def at(cls, office, keeper=0):
        laptop = office.laptops[keeper]
        return cls(laptop.record.data, laptop.tip.head, tuple(x.signer for x in office.laptops))

    def introduction(self, place, who, shares=True):
        table, own = keys.table_id(self.signers[0].key), self.signers[place]
        return introduce(signer(who), table, own.key, own.sign, str(place), shares=shares)

    def introductions(self, *people):
        return tuple(self.introduction(place, who) for place, who in enumerate(people) if who)

    def keep(self, archive, *people, place=0):
        """As the laptop in that place would have left it."""
        code = keys.fingerprint(self.signers[place].key)
        path = archive.own / f"{self.head.hex()[:12]}-{code}.roomizi"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.record)
        if people:
            write_introductions(path, self.introductions(*people))
        return path


@cache
def played(seed=0, people=2, **plan):
    office = seated(people, seed=seed, **plan)
    finish(office)
    return Played.at(office)


def archive_in(home, games=GAMES):
    return Archive(home / "games", home / "league", games)


def caught_up(archive, who="sara"):
    list(checker.catch_up(archive, person(who), ()))
    return checker.read(archive, person(who), ())


def made_up(number, *places, table=None, game="payday", won=None, travels=True, you=None, **more):
    """A game whose people finished in this order. Those in one string, as "a=b", tied.

    With `won`, they were one team. A name in brackets has no person.
    """
    order = [(name, rank) for rank, tied in enumerate(places) for name in tied.split("=")]
    names = [name for name, _ in order]
    pairs = tuple(
        Pair(
            i, j, TIE if order[i][1] == order[j][1] else WIN if order[i][1] < order[j][1] else LOSS
        )
        for i, j in combinations(range(len(order)), 2)
    )
    winners = [seat for seat, (_, rank) in enumerate(order) if (not rank if won is None else won)]
    fields = {
        "id": digest("id", number)[:16],
        "table": digest("table", number if table is None else table),
        "head": digest("head", number),
        "terms": Terms(f"Lunch {number}", game, 1, OPTIONS[game], False, not travels),
        "names": tuple(names),
        "entrants": tuple(
            Entrant(digest(number, name), name, seat, True, True) for seat, name in enumerate(names)
        ),
        "winners": tuple(winners),
        "reason": "richest" if won is None else "cured",
        "scores": (),
        "cooperative": won is not None,
        "difficulty": (),
        "ended_early": False,
        "redrawn": False,
        "intact": True,
        "pairs": pairs if won is None else (),
    }
    people = tuple(() if name.startswith("(") else (person(name),) for name in names)
    summary, place = Summary(**fields | more), names.index(you) if you else None
    return PastGame(
        summary,
        people,
        travels,
        digest(people)[:8],
        f"{number}.roomizi",
        bool(you),
        place,
        number,
        1000,
    )


def shelve(archive, *games):
    """Put made-up games in the index, as if their records had been checked."""
    for game in games:
        path = archive.path(game)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"")
        stamp = 0, path.stat().st_mtime_ns
        archive.index.put([(archive.name(path), Finding(stamp, None, game))])
