"""Deleting what killed programs and watchers have left, and never a game that can be resumed."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from net import keys
from net.saved.copies import OWN_NAME, Copies, games_in
from net.saved.skimming import ends_in_a_seal, skim
from net.storage import JOURNAL_SUFFIX, RECORD_SUFFIX, delete_files_of
from net.trouble import Trouble

_GRACE_SECONDS: Final = 24 * 60 * 60
"""A script may yet want a watcher's record, and a synced folder has other laptops' live files."""


def is_resumable(copies: Copies) -> bool:
    """Keys that cannot be read may yet be mended, so they count."""
    skimmed = [found for found in map(skim, copies.records()) if found]
    if any(found.sealed for found in skimmed):
        return False
    if (memory := copies.memory) is None:
        return True
    # A guest who has signed may have missed the opening. A founder would have it.
    founder = keys.table_id(keys.Signer(memory.identity.seed).key) == memory.identity.table
    signed = memory.agreed and (skimmed or not founder)
    # A newcomer's yes may have seated it after its program ended.
    return bool(memory.began or signed or any(answer.ballot for answer in memory.answers))


def had_a_seat(record: Path) -> bool:
    """Whether the key that the file is named for played in it."""
    named, skimmed = OWN_NAME.match(record.name), skim(record)
    return bool(named and skimmed and named["fingerprint"] in skimmed.fingerprints)


def sweep(folder: Path) -> None:
    kept: set[Path] = set()
    for copies in games_in(folder):
        if is_resumable(copies):
            kept.update(copies.records(), [copies.record])
        else:
            _delete(copies.record, *copies.journals)
    for record in folder.glob(f"*{RECORD_SUFFIX}"):
        if OWN_NAME.fullmatch(record.stem) and record not in kept and _is_a_watchers(record):
            _delete(record, record, *folder.glob(f"{record.stem}.abandoned-*"))
    for path in (*folder.glob("*.lock"), *folder.glob("*.draft")):
        if OWN_NAME.fullmatch(path.stem) and not path.with_suffix(JOURNAL_SUFFIX).exists():
            _delete(path.with_suffix(RECORD_SUFFIX), path)


def _is_a_watchers(record: Path) -> bool:
    """And unfinished. One that cannot be read might be anyone's."""
    if ends_in_a_seal(record) or (skimmed := skim(record)) is None:
        return False
    return not (skimmed.sealed or had_a_seat(record))


def _delete(record: Path, *paths: Path) -> None:
    with suppress(OSError, Trouble):
        if all(time.time() - path.stat().st_mtime >= _GRACE_SECONDS for path in paths):
            delete_files_of(record, paths)
