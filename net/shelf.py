"""The games that a laptop keeps. Listing them checks no signatures, so it is quick."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain
from pathlib import Path
from typing import Final

from core.game import Games
from net import keys
from net.record import file
from net.saved.copies import OWN_NAME, Copies, copies_of, games_in, merge, name_for
from net.saved.skimming import Skimmed, ends_in_a_seal, skim
from net.saved.sweeping import had_a_seat, is_resumable
from net.storage import JOURNAL_SUFFIX, RECORD_SUFFIX, Files, delete_files_of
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
_RECENT_RECORDS: Final = 20
"""How many are looked at for a game whose keys have gone."""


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
    files = Files(folder / f"{name_for(table, key)}{RECORD_SUFFIX}")
    try:
        return files, files.begin(identity)
    except Trouble:
        files.close(forget_keys=True)
        raise


def take_down(saved: SavedGame, games: Games) -> tuple[Files, journal.Memory, file.Record]:
    """Lock a game and read it. What is missing or damaged can be fetched from the others."""
    copies = copies_of(saved.record)
    files = Files(copies.record)
    try:
        memory, record = merge(copies, files, games)
        if memory.identity.game not in games:
            raise Trouble(Why.UNKNOWN_GAME, game=memory.identity.game)
        if record.fault and record.fault.reason not in _MENDABLE:
            raise record.fault
    except Trouble:
        files.close()
        raise
    return files, memory, record


def unfinished(folder: Path) -> list[SavedGame]:
    """Those in which this laptop has had a seat, latest first, but those that began before any.

    Recent ones whose keys have gone come last of all. To resume one says so.
    """
    found = list(games_in(folder))
    games = filter(None, (_resumable(copies) for copies in found if is_resumable(copies)))
    keyless = _without_keys(folder, {record for copies in found for record in copies.records()})
    return [*sorted(games, key=lambda g: (not g.record.exists(), -g.modified)), *keyless]


def left_at(folder: Path, table: bytes) -> SavedGame | None:
    """The game with which to return to a table, rather than come to it as a stranger."""
    free = (game for game in unfinished(folder) if game.id == table and not game.open_elsewhere)
    return next((game for game in free if game.record.with_suffix(JOURNAL_SUFFIX).exists()), None)


def finished(folder: Path) -> list[SavedGame]:
    games: dict[str, SavedGame] = {}
    for record in sorted(folder.glob(f"*{RECORD_SUFFIX}"), key=lambda path: len(path.name)):
        if (skimmed := skim(record)) and skimmed.sealed:
            named = OWN_NAME.match(record.name)
            games.setdefault(named[0] if named else record.name, _saved(skimmed, record))
    return sorted(games.values(), key=lambda game: -game.modified)


def delete(saved: SavedGame) -> None:
    copies = copies_of(saved.record)
    beside = saved.record.parent.glob(f"{saved.record.stem}.*")
    delete_files_of(copies.record, chain(beside, copies.journals, copies.records()))


def _saved(skimmed: Skimmed, record: Path) -> SavedGame:
    terms, chairs = skimmed.proposal.terms, skimmed.proposal.chairs
    people = tuple(chair.name for chair in chairs if chair.name)
    steps, modified = skimmed.steps, skimmed.modified
    return SavedGame(skimmed.id, terms.title, terms.game, people, steps, modified, record, False)


def _resumable(copies: Copies) -> SavedGame | None:
    skimmed = max(filter(None, map(skim, copies.records())), key=lambda s: s.steps, default=None)
    longest = _saved(skimmed, copies.record) if skimmed else None
    if copies.memory is None:
        return longest  # Resuming it will say what is wrong with its keys.
    identity = copies.memory.identity
    people, steps = (longest.people, longest.steps) if longest else ((identity.name,), 0)
    modified = max(map(_modified, (*copies.journals, *copies.records())))
    busy = _is_open(copies.record)
    return SavedGame(
        identity.table, identity.title, identity.game, people, steps, modified, copies.record, busy
    )


def _without_keys(folder: Path, with_keys: Iterable[Path]) -> Iterator[SavedGame]:
    records = set(folder.glob(f"*{RECORD_SUFFIX}")).difference(with_keys)
    for record in nlargest(_RECENT_RECORDS, records, key=_modified):
        own = OWN_NAME.fullmatch(record.stem) and not ends_in_a_seal(record) and had_a_seat(record)
        if own and (skimmed := skim(record)) and not skimmed.sealed:
            yield _saved(skimmed, record)


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _is_open(record: Path) -> bool:
    try:
        Files(record).close()
    except Trouble as trouble:
        return trouble.reason is Why.OPEN_ELSEWHERE
    return False
