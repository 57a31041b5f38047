"""The finished games on a laptop's disk. The records and introductions are the truth.

    games/NAME.roomizi, NAME.people             played or watched here
    league/fetched/HEAD.roomizi, HEAD.people    other people's
    league/index.sqlite3                        what checking them found

Every method reads the disk, and `check` is slow, so none belongs on the event loop.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

from core.game import Games
from net.keys import Hash
from net.league import introductions
from net.league.introductions import Introductions
from net.league.past import PastGame, past_game
from net.league.store.files import remove, write_whole
from net.league.store.index import Finding, Index, Stamp
from net.league.summary import Summary, summarise
from net.saved.skimming import ends_in_a_seal
from net.storage import RECORD_SUFFIX, delete_files_of, read_file
from net.trouble import Trouble
from net.wire import encode

PEOPLE_SUFFIX: Final = ".people"


@dataclass(frozen=True, slots=True)
class Contents:
    games: list[PastGame]
    unchecked: list[Path]
    """Sealed records that are new to the index, the latest first."""
    unsound: list[Path]


class Archive:
    def __init__(self, own: Path, league: Path, games: Games) -> None:
        self.own, self.league, self.games = own, league, games
        self.fetched = league / "fetched"
        self.index = Index(league / "index.sqlite3", games)

    def contents(self) -> Contents:
        findings = self.index.read()
        games, unchecked, unsound = [], [], []
        for folder in (self.own, self.fetched):
            stamps, prefix = dict(_stamps(folder)), self._prefix(folder)
            for name, stamp in stamps.items():
                if not name.endswith(RECORD_SUFFIX):
                    continue
                people = stamps.get(name.removesuffix(RECORD_SUFFIX) + PEOPLE_SUFFIX)
                found = findings.pop(prefix + name, None)
                if found is None or found.record != stamp or found.introductions != people:
                    unchecked.append((stamp[1], folder / name))
                elif found.game:
                    games.append(found.game)
                elif found.rules != self._rules:
                    unchecked.append((stamp[1], folder / name))
                else:
                    unsound.append(folder / name)
        self.index.forget(findings)
        sealed = [path for _, path in sorted(unchecked, reverse=True) if ends_in_a_seal(path)]
        return Contents(games, sealed, unsound)

    def check(self, record: Path, summary: Summary | None = None) -> PastGame | None:
        """Verify a record, unless it has been or its summary is given, and index it."""
        stamp, people = _stamp(record), _stamp(record.with_suffix(PEOPLE_SUFFIX))
        if stamp is None:
            return None
        name, game = self.name(record), None
        if (old := self.index.get(name)) and old.record == stamp and old.game:
            summary = old.game.summary
        with suppress(Trouble):
            summary = summary or summarise(read_file(record), self.games)
            game = past_game(
                summary,
                read_introductions(record),
                record.name,
                own=record.parent == self.own,
                date=max(0, stamp[1] // 10**9),
                size=stamp[0] + (people[0] if people else 0),
            )
        if game is None and record.parent == self.fetched:
            remove(record, record.with_suffix(PEOPLE_SUFFIX))  # It can be fetched again.
        else:
            self.index.put([(name, Finding(stamp, people, game, 0 if game else self._rules))])
        return game

    @cached_property
    def _rules(self) -> int:
        """Asked for only when needed, since it loads every game."""
        known = sorted((name, sorted(game.versions)) for name, game in self.games.items())
        return zlib.crc32(encode(known))

    def path(self, game: PastGame) -> Path:
        return (self.own if game.own else self.fetched) / game.file

    def place_for(self, head: Hash) -> Path:
        """Made of the head alone: no one's text becomes a file name."""
        return self.fetched / f"{head.hex()}{RECORD_SUFFIX}"

    def delete(self, record: Path) -> None:
        """With all that lies beside it. Raises `Trouble`, as when its table is still open."""
        delete_files_of(record, (p for p in record.parent.glob("*") if p.stem == record.stem))

    def name(self, record: Path) -> str:
        """In the index, which stays true if the folders are moved."""
        return self._prefix(record.parent) + record.name

    def _prefix(self, folder: Path) -> str:
        return "own/" if folder == self.own else "fetched/"


def read_introductions(record: Path) -> Introductions:
    try:
        return introductions.from_file(read_file(record.with_suffix(PEOPLE_SUFFIX)))
    except Trouble:
        return ()


def write_introductions(record: Path, known: Introductions) -> None:
    """Raises `Trouble`."""
    write_whole(record.with_suffix(PEOPLE_SUFFIX), introductions.to_file(known))


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _stamps(folder: Path) -> Iterator[tuple[str, Stamp]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                status = entry.stat()
            except OSError:
                continue
            # A name that is not valid Unicode is none of ours, and could not be indexed.
            if entry.name.isprintable():
                yield entry.name, (status.st_size, status.st_mtime_ns)
