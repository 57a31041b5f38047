"""The games that a laptop keeps. Listing them checks no signatures, so it is quick."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from core.game import Games
from net import keys
from net.record import file
from net.record.formats import Opening, Seal, Spoken, Voted
from net.record.opening import read_proposal
from net.storage import JOURNAL_SUFFIX, RECORD_SUFFIX, Files, read_file
from net.table import journal
from net.table.names import checked_name
from net.trouble import Trouble, Why

_MENDABLE: Final = (
    Why.RECORD_CUT,
    Why.RECORD_DAMAGED,
    Why.RECORD_LINE_ENDS,
    Why.RECORD_TRAILED,
    Why.NOT_A_RECORD,
)


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: bytes
    title: str
    game: str
    people: tuple[str, ...]
    steps: int
    modified: float
    record: Path
    open_elsewhere: bool


def begin(
    folder: Path, table: bytes | None, name: str, title: str, game: str
) -> tuple[Files, journal.Memory]:
    """A fresh key and its files, for a table of that id, or else for one that the key founds."""
    seed = os.urandom(32)
    key = keys.Signer(seed).key
    table = table or keys.table_id(key)
    identity = journal.Identity(seed, table, checked_name(name), checked_name(title), game)
    # Made of ids alone: no one's text becomes a file name.
    files = Files(folder / f"{table.hex()[:12]}-{keys.fingerprint(key)}{RECORD_SUFFIX}")
    try:
        return files, files.begin(identity)
    except Trouble:
        files.close(forget_keys=True)
        raise


def take_down(saved: SavedGame, games: Games) -> tuple[Files, journal.Memory, file.Record]:
    """Lock a game and read it. What is missing or damaged can be fetched from the others."""
    files = Files(saved.record)
    try:
        memory = files.recall()
        if memory.identity.game not in games:
            raise Trouble(Why.UNKNOWN_GAME, game=memory.identity.game)
        data = read_file(saved.record) if saved.record.exists() else b""
        record = file.read_record(data, games)
        if record.fault and record.fault.reason not in _MENDABLE:
            raise record.fault
    except Trouble:
        files.close()
        raise
    if record.chain and record.chain.tip.company.id != memory.identity.table:
        record = file.Record()
    return files, memory, record


def unfinished(folder: Path) -> list[SavedGame]:
    """Those in which this laptop has had a seat, latest first, but those that began before any."""
    records = (path.with_suffix(RECORD_SUFFIX) for path in folder.glob(f"*{JOURNAL_SUFFIX}"))
    games = (_resumable(record) for record in records)
    return sorted(filter(None, games), key=lambda g: (not g.record.exists(), -g.modified))


def left_at(folder: Path, table: bytes) -> SavedGame | None:
    """The game with which to return to a table, rather than come to it as a stranger."""
    return next((g for g in unfinished(folder) if g.id == table and not g.open_elsewhere), None)


def finished(folder: Path) -> list[SavedGame]:
    games = (_skim(record) for record in folder.glob(f"*{RECORD_SUFFIX}"))
    return sorted((game for game, sealed in games if game and sealed), key=lambda g: -g.modified)


def delete(saved: SavedGame) -> None:
    files = Files(saved.record)
    try:
        for path in saved.record.parent.glob(f"{saved.record.stem}.*"):
            if path.suffix != ".lock":
                path.unlink()
    except OSError as error:
        raise Trouble(
            Why.CANNOT_WRITE, path=str(saved.record), error=error.strerror or ""
        ) from None
    finally:
        files.close()


def _resumable(record: Path) -> SavedGame | None:
    skimmed, sealed = _skim(record)
    if sealed:
        return None
    path = record.with_suffix(JOURNAL_SUFFIX)
    try:
        memory, _ = journal.recall(read_file(path))
        modified = path.stat().st_mtime
    except (Trouble, OSError):
        return skimmed  # Resuming it will say what is wrong with its keys.
    identity = memory.identity
    # A guest who has signed may have missed the opening. A founder would have it.
    founder = keys.table_id(keys.Signer(identity.seed).key) == identity.table
    if not (memory.began or (memory.agreed and (skimmed or not founder))):
        return None
    people, steps = (skimmed.people, skimmed.steps) if skimmed else ((identity.name,), 0)
    modified = max(modified, skimmed.modified if skimmed else 0)
    busy = _is_open(record)
    return SavedGame(
        identity.table, identity.title, identity.game, people, steps, modified, record, busy
    )


def _skim(record: Path) -> tuple[SavedGame | None, bool]:
    """What a record is of, and whether it is sealed."""
    proposal, steps, sealed, modified = None, 0, False, 0.0
    with suppress(Trouble, file.Cut, OSError):
        modified = record.stat().st_mtime
        for item in map(file.read_item, file.frames(read_file(record), len(file.HEADER))):
            proposal = read_proposal(item.proposal) if isinstance(item, Opening) else proposal
            steps += isinstance(item, Spoken | Voted)
            sealed = isinstance(item, Seal)
    if proposal is None:
        return None, False
    table, terms = keys.table_id(proposal.peers[0][0]), proposal.terms
    people = tuple(chair.name for chair in proposal.chairs if chair.name)
    return SavedGame(table, terms.title, terms.game, people, steps, modified, record, False), sealed


def _is_open(record: Path) -> bool:
    try:
        Files(record).close()
    except Trouble as trouble:
        return trouble.reason is Why.OPEN_ELSEWHERE
    return False
