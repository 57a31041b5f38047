"""Working through the records and parcels that are yet to be checked.

A Pay Day record takes a good part of a second. In a thread, that work would compete with a game
in play for the interpreter, so at a table it runs as this module, in a process of low priority.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import Final

from net.league.introductions import Person
from net.league.standings import League
from net.league.store import inbox
from net.league.store.archive import Archive

_NICENESS: Final = 10
_POLL_SECONDS: Final = 0.05


@dataclass(frozen=True, slots=True)
class Reading:
    """What an archive holds at present."""

    league: League
    backlog: int
    """How many records and parcels are yet to be checked, and so are not in the league."""
    unsound: Collection[Path]


def read(archive: Archive, you: Person | None, hidden: Collection[Person]) -> Reading:
    contents = archive.contents()
    backlog = len(contents.unchecked) + len(inbox.waiting(archive))
    return Reading(League(contents.games, you, hidden), backlog, contents.unsound)


def glance(archive: Archive, you: Person | None, hidden: Collection[Person]) -> League:
    """From the index alone, which is quicker, but may be behind the files."""
    return League((each.game for each in archive.index.read().values() if each.game), you, hidden)


def catch_up(archive: Archive, you: Person | None, hidden: Collection[Person]) -> Iterator[int]:
    """Check one at a time, each after yielding how many are left. It can be dropped at any time."""
    records, parcels = archive.contents().unchecked, list(inbox.waiting(archive))
    for done, record in enumerate(records):
        yield len(records) + len(parcels) - done
        archive.check(record)
    if parcels:
        league = read(archive, you, hidden).league
        for done, parcel in enumerate(parcels):
            yield len(parcels) - done
            inbox.take_in(archive, parcel, league)
        inbox.make_room(archive, read(archive, you, hidden).league)


async def catch_up_apart(archive: Archive, you: Person | None, hidden: Collection[Person]) -> None:
    """If no process can be started, the backlog waits for the history or the league to open."""
    job = pickle.dumps((archive.own, archive.league, dict(archive.games), you, tuple(hidden)))
    try:
        process = _start()
    except OSError:
        return
    # Not one of the loop's threads: on the way out it waits for those, and a pipe may never end.
    Thread(target=process.communicate, args=(job,), daemon=True).start()
    try:
        while process.poll() is None:  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
    finally:
        process.kill()


def _start() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, process.pid, max(own, _NICENESS))
    return process


if __name__ == "__main__":
    own_folder, league_folder, games, person, hidden_people = pickle.load(sys.stdin.buffer)
    for left in catch_up(Archive(own_folder, league_folder, games), person, hidden_people):
        print(left, flush=True)  # This fails once the parent has gone, which ends the work.
