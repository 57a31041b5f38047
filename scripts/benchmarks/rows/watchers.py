"""A move with 200 watchers, all on the founder's laptop, beside a move with none."""

import asyncio
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from queue import Queue
from statistics import median
from typing import Final

from benchmarks.laptop import PATIENCE_SECONDS, Habits, setup
from benchmarks.office import SPAWN, Office, take
from benchmarks.report import Row, Run, ms
from core.catalogue import GAMES
from net.audit import audit
from net.listing import Nearby
from net.notices import Finished
from net.session import Session

WATCHERS: Final = 200
MOVES: Final = 100
_PROCESSES: Final = 4
_HABITS: Final = Habits(pause=0.1)
"""Slow enough for one machine to do 200 laptops' checking, so that they keep asking for more."""


def measure(run: Run) -> Iterator[Row]:
    alone: list[float] = []
    watched: list[float] = []
    with Office() as office, ProcessPoolExecutor(_PROCESSES, SPAWN, _give_way) as gallery:
        while len(alone) < run.samples(MOVES):
            with office.table("pandemic", run.memory, _HABITS) as table:
                alone += table.play().moves()
        while len(watched) < run.samples(MOVES):
            watched += _watched_game(office, gallery, run.memory, run.samples(WATCHERS))
    what = f"Pandemic: a move with {run.samples(WATCHERS)} watchers, median"
    yield Row.within(2, what, ms(median(watched)), "with none", ms(median(alone)))


def _watched_game(
    office: Office, gallery: ProcessPoolExecutor, folder: Path, watchers: int
) -> list[float]:
    seated, groups = office.shared.Queue(), []
    with office.table("pandemic", folder, _HABITS) as table:
        for _ in range(_PROCESSES):
            count = watchers // _PROCESSES
            groups.append(gallery.submit(_watch, table.nearby, folder, count, seated))
            take(seated)
        played = table.play()
        heads = [head for group in groups for head in group.result()]
    if heads != [audit(played.diaries[0].record, GAMES).head] * watchers:
        raise RuntimeError("not every watcher saw the game to its end")
    return played.moves()


def _give_way() -> None:
    """Real watchers have processors of their own."""
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif sys.platform != "win32":
        os.nice(19)


def _watch(
    table: Nearby, folder: Path, count: int, seated: Queue[BaseException | None]
) -> list[bytes]:
    async def watch() -> list[bytes]:
        sessions: list[Session] = []
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                for _ in range(count):
                    sessions.append(session := await Session.watch(setup(folder), table))
                    async for _notice in session.notices():
                        if session.snapshot.plan:
                            break
                seated.put(None)
                return await asyncio.gather(*map(last_head, sessions))
        finally:
            await asyncio.gather(*(session.close() for session in sessions))

    try:
        return asyncio.run(watch())
    except Exception as error:
        seated.put(error)
        raise


async def last_head(session: Session) -> bytes:
    async for notice in session.notices():
        if isinstance(notice, Finished):
            return notice.head
    raise RuntimeError("a watcher lost its table")
