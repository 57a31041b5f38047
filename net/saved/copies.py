"""One key at one table is one saved game, however many copies a sync tool has left of its files.

Neither a copy's name nor its time says which is the latest, so the game is made from them all.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from core.game import Games
from net import keys
from net.record.file import Record, framed, read_record
from net.record.formats import Accusation
from net.storage import JOURNAL_SUFFIX, RECORD_SUFFIX, Files, read_file
from net.table import journal
from net.table.effects import AppendRecord, ReplaceRecord
from net.trouble import Trouble

OWN_NAME: Final = re.compile(r"[0-9a-f]{12}-(?P<fingerprint>[0-9a-f]{8})")
"""How this program's files begin. Sync tools add to the end of a name."""


def name_for(table: keys.TableId, key: keys.Key) -> str:
    """Made of ids alone: no one's text becomes a file name."""
    return f"{table.hex()[:12]}-{keys.fingerprint(key)}"


@dataclass(frozen=True, slots=True)
class Copies:
    journals: tuple[Path, ...]
    """The first is the one that is kept, and locked."""
    memory: journal.Memory | None
    """None if no journal can be read."""

    @property
    def record(self) -> Path:
        return self.journals[0].with_suffix(RECORD_SUFFIX)

    def records(self) -> list[Path]:
        found = [path.with_suffix(RECORD_SUFFIX) for path in self.journals]
        if named := OWN_NAME.match(self.record.name):
            found += sorted(self.record.parent.glob(f"{named[0]}*{RECORD_SUFFIX}"))
        return [path for path in dict.fromkeys(found) if path.exists()]


def games_in(folder: Path) -> Iterator[Copies]:
    sound: dict[bytes, dict[Path, bytes]] = defaultdict(dict)
    damaged = []
    for path in sorted(folder.glob(f"*{JOURNAL_SUFFIX}"), key=lambda p: (len(p.name), p.name)):
        try:
            data = read_file(path)
            memory, length = journal.recall(data)
        except Trouble:
            damaged.append(path)
        else:
            sound[memory.identity.seed][path] = data[:length]
    for copies in sound.values():
        yield Copies(tuple(copies), journal.recall(journal.merged(list(copies.values())))[0])
    names = {named[0] for c in sound.values() for p in c if (named := OWN_NAME.match(p.name))}
    yield from (Copies((path,), None) for path in damaged if not path.name.startswith(tuple(names)))


def copies_of(record: Path) -> Copies:
    own = record.with_suffix(JOURNAL_SUFFIX)
    return next((c for c in games_in(record.parent) if own in c.journals), Copies((own,), None))


def merge(copies: Copies, files: Files, games: Games) -> tuple[journal.Memory, Record]:
    """Make one pair of files of them all. A record that went another way is kept aside."""
    memory = files.recall(copies.journals[1:])
    data = {path: read_file(path) for path in copies.records()}
    read = {path: read_record(content, games) for path, content in data.items()}
    ours = {
        p: r
        for p, r in read.items()
        if not r.chain or r.chain.tip.company.id == memory.identity.table
    }

    def recency(path: Path) -> tuple[bool, int, int]:
        """By the latest signature that it has a place for, since a chosen branch can be shorter."""
        chain = ours[path].chain
        standings = chain.standings if chain else []
        places = {place for each in standings for place in (each.head, each.company.branch)}
        held = (n for n, place in enumerate(memory.signed) if place in places)
        return ours[path].seal is not None, max(held, default=-1), len(standings)

    if not ours:
        return memory, Record()
    latest = max(ours, key=recency)
    if latest != copies.record:
        files.carry_out(ReplaceRecord(data[latest]))
    _gather_proofs(ours[latest], ours.values(), files)
    for path in ours.keys() - {copies.record}:
        files.put_aside(path)
    return memory, ours[latest]


def _gather_proofs(kept: Record, copies: Iterable[Record], files: Files) -> None:
    for verdict in [verdict for copy in copies for verdict in copy.verdicts.values()]:
        if kept.chain and verdict.peer not in kept.verdicts and kept.chain.convicts(verdict.proof):
            kept.verdicts[verdict.peer] = verdict
            if not kept.fault:  # One that is damaged is written afresh, with its verdicts.
                files.carry_out(AppendRecord(framed(Accusation(verdict.proof)), durable=True))
