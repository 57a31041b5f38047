"""An SQLite cache of what checking each record found. It can be deleted at any time.

Each use opens it afresh, so that several terminals can share it and any of them can rebuild it.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

import msgspec

from core.game import Games
from net.league.past import PastGame
from net.league.store.files import remove
from net.wire import Packed, encode

_LAYOUT: Final = 1
"""Raise it with any change to `Finding`, or to what a summary says of a record."""
_BUSY_SECONDS: Final = 5
_DAMAGE: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

T = TypeVar("T")

Stamp: TypeAlias = tuple[int, int]
"""A file's size, and when it was last changed, in nanoseconds."""


class Finding(Packed, frozen=True, gc=False):
    record: Stamp
    introductions: Stamp | None
    game: PastGame | None
    """None for a record that does not verify."""
    rules: int = 0
    """For such a record, a digest of the rules then known: an upgrade may yet read it."""


_decode: Final = msgspec.msgpack.Decoder(Finding).decode


class Index:
    """Never raises. What cannot be stored is remembered for as long as this object lives."""

    def __init__(self, path: Path, games: Games) -> None:
        self._path = path
        self._table = f"findings_{zlib.crc32(encode((_LAYOUT, sorted(games)))):08x}"
        self._unstored: dict[str, Finding] = {}
        self._decoded: dict[str, tuple[int, Finding]] = {}
        """With their checksums. Making the objects is most of the cost of reading a large index."""

    def read(self) -> dict[str, Finding]:
        return (self._select("") if self._path.exists() else {}) | self._unstored

    def get(self, name: str) -> Finding | None:
        return self._unstored.get(name) or self._select("WHERE name = ?", name).get(name)

    def put(self, findings: Iterable[tuple[str, Finding]]) -> None:
        news = dict(findings)
        bodies = ((name, encode(finding)) for name, finding in news.items())
        rows = [(name, body, zlib.crc32(body)) for name, body in bodies]
        command = f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?, ?)"
        self._unstored |= news
        if self._use(lambda database: database.executemany(command, rows)):
            self._unstored = {n: f for n, f in self._unstored.items() if n not in news}

    def forget(self, names: Iterable[str]) -> None:
        if rows := [(name,) for name in names]:
            for (name,) in rows:
                self._unstored.pop(name, None)
                self._decoded.pop(name, None)
            command = f"DELETE FROM {self._table} WHERE name = ?"
            self._use(lambda database: database.executemany(command, rows))

    def _select(self, condition: str, *values: str) -> dict[str, Finding]:
        query = f"SELECT name, body, checksum FROM {self._table} {condition}"
        return self._use(lambda database: dict(self._sound(database.execute(query, values)))) or {}

    def _sound(self, rows: sqlite3.Cursor) -> Iterator[tuple[str, Finding]]:
        for key, body, checksum in rows:
            # SQLite does not notice a changed byte inside a value.
            if isinstance(key, bytes) and isinstance(body, bytes) and zlib.crc32(body) == checksum:
                name = key.decode(errors="replace")
                known = self._decoded.get(name)
                try:
                    if known is None or known[0] != checksum:
                        known = self._decoded[name] = checksum, _decode(body)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    continue
                yield name, known[1]

    def _use(self, action: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if the index is busy, or the disk is full or read-only."""
        for _attempt in range(2):
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with (
                    closing(sqlite3.connect(self._path, timeout=_BUSY_SECONDS)) as database,
                    database,
                ):
                    self._prepare(database)
                    return action(database)
            except (sqlite3.Error, OSError) as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                    break
                remove(self._path, Path(f"{self._path}-journal"))
        return None

    def _prepare(self, database: sqlite3.Connection) -> None:
        database.text_factory = bytes
        database.execute("PRAGMA synchronous = OFF")
        database.execute(
            f"CREATE TABLE IF NOT EXISTS {self._table}"
            " (name TEXT PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL)"
        )
