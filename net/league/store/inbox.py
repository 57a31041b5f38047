"""Parcels that have arrived and wait to be checked, and the room that other people's games take.

Whatever is wrong with a parcel, it is thrown away and no one is told: whoever passed it on may
only have a bad disk, and the names in it prove nothing.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from net import keys
from net.keys import Hash
from net.league.introductions import merged
from net.league.past import PastGame, fits, past_game
from net.league.standings import League
from net.league.store import parcels
from net.league.store.archive import PEOPLE_SUFFIX, Archive, read_introductions, write_introductions
from net.league.store.files import remove, write_whole
from net.league.summary import summarise
from net.storage import read_file
from net.trouble import Trouble

INBOX_BYTES: Final = 32 * 1024 * 1024
FETCHED_BYTES: Final = 256 * 1024 * 1024 - INBOX_BYTES
_SUFFIX: Final = ".parcel"


def waiting(archive: Archive) -> dict[Path, int]:
    """Each parcel, with its size."""
    sizes = {}
    for path in sorted((archive.league / "inbox").glob("[0-9a-f]" * 64 + f"-*{_SUFFIX}")):
        with suppress(OSError):
            sizes[path] = path.stat().st_size
    return sizes


def deliver(archive: Archive, head: Hash, parcel: bytes) -> None:
    with suppress(Trouble):
        # Two players may each send a game, with different introductions.
        name = f"{head.hex()}-{keys.digest('parcel', parcel)[:4].hex()}{_SUFFIX}"
        write_whole(archive.league / "inbox" / name, parcel)


def parcel_of(archive: Archive, game: PastGame, *, with_record: bool) -> bytes:
    """Empty if the game has gone from the disk."""
    record = archive.path(game)
    try:
        label = parcels.Label(game.date, read_introductions(record))
        return parcels.pack(label, read_file(record) if with_record else b"")
    except Trouble:
        return b""


def take_in(archive: Archive, parcel: Path, league: League) -> None:
    """Check a parcel, and keep what is sound and new in it."""
    try:
        _take_in(archive, parcel, league)
    except Trouble:
        pass
    finally:
        remove(parcel)


def _take_in(archive: Archive, parcel: Path, league: League) -> None:
    label, data = parcels.unpack(read_file(parcel))
    head = bytes.fromhex(parcel.name[:64])
    known = league.by_head.get(head)
    summary = known.summary if known else summarise(data, archive.games)
    heard = tuple(each for each in label.introductions if fits(each, summary) and each.holds())
    offered = past_game(summary, heard, "", own=False, date=0, size=0)
    if summary.head != head or not offered.travels:
        return
    record = archive.path(known) if known else archive.place_for(head)
    kept = read_introductions(record)
    if (introductions := merged(kept, heard, league.people.counted)) != kept:
        write_introductions(record, introductions)
    if not known:
        write_whole(record, data, modified=min(label.date, time.time()))
    archive.check(record, summary)


def make_room(archive: Archive, league: League, limit: int = FETCHED_BYTES) -> None:
    """Drop other people's games until they fit: those that count for nothing, then the oldest."""
    others = _others(league)
    excess = sum(game.size for game in others) - limit
    for game in sorted(others, key=lambda game: (league.counts(game), game.date)):
        if excess <= 0:
            return
        record = archive.path(game)
        remove(record, record.with_suffix(PEOPLE_SUFFIX))
        excess -= game.size


def horizon(league: League, limit: int = FETCHED_BYTES) -> int:
    """The date before which a game is not worth fetching, as it would only be dropped again."""
    counting = [game for game in _others(league) if league.counts(game)]
    is_full = sum(game.size for game in counting) > 0.95 * limit
    return min(game.date for game in counting) if is_full else 0


def _others(league: League) -> Sequence[PastGame]:
    return [game for game in league.games if not (game.own or game.has(league.people.you))]
