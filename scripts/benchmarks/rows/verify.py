"""Checking a record, and catching up with its table, beside the cryptography that both must do."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from shutil import copytree, ignore_patterns
from statistics import median
from tempfile import mkdtemp
from time import perf_counter
from typing import Final
from unittest.mock import patch

from nacl import bindings

from benchmarks.laptop import PATIENCE_SECONDS, Habits, setup
from benchmarks.office import Office
from benchmarks.report import Row, Run, ms
from benchmarks.rows.watchers import last_head
from core.catalogue import GAMES
from core.game import Options
from net import cards, shelf
from net.audit import audit
from net.listing import Nearby
from net.session import Session
from net.shelf import SavedGame

ROUNDS: Final = 5
SECONDS: Final = 10
"""Five rounds of a short record would all fall in one of a shared machine's slow spells."""
_CHECKS: Final = (
    (bindings, "crypto_sign_open"),
    *((cards, name) for name in cards.__all__ if name.startswith("verify_")),
)


@dataclass(frozen=True, slots=True)
class Times:
    steps: int
    bare: float
    verify: float
    catch_up: float


def measure(run: Run) -> Iterator[Row]:
    with Office() as office:
        pandemic = _times(office, run, "pandemic", {})
        month = _times(office, run, "payday", {"months": 1})
        year = _times(office, run, "payday", {"months": 12})
    records = {"Pandemic": pandemic, "Pay Day, 1 month": month, "Pay Day, 12 months": year}
    for title, times in records.items():
        beside = "its bare checks", ms(times.bare)
        yield Row.within(2, f"{title}: `verify` {times.steps:,} steps", ms(times.verify), *beside)
        yield Row.within(2, f"{title}: catch up as a watcher", ms(times.catch_up), *beside)
    for what, long, short in (
        ("`verify`", year.verify, month.verify),
        ("Catching up", year.catch_up, month.catch_up),
    ):
        each = ms(long / year.steps)
        yield Row.within(1, f"{what}, a step of 12 months", each, "of 1", ms(short / month.steps))


def _times(office: Office, run: Run, game: str, options: Options) -> Times:
    saved = _finished_game(office, run, game, options)
    with office.opened(saved, run.memory, Habits()) as table:
        record = saved.record
        checked, checks = audit(record, GAMES), _checks_in(record)
        if len(checks) < checked.steps:
            raise RuntimeError("every step is signed, so some checks have gone uncounted")
        rounds: list[tuple[float, float, float]] = []
        while len(rounds) < run.samples(ROUNDS) or sum(map(sum, rounds)) < run.samples(SECONDS):
            bare = _timed(lambda: [check() for check in checks])
            whole = _timed(lambda: audit(record, GAMES))
            caught_up = asyncio.run(_catch_up(table.nearby, run.memory, checked.head))
            rounds.append((bare, whole, caught_up))
    return Times(checked.steps, *map(median, zip(*rounds, strict=True)))


def _finished_game(office: Office, run: Run, game: str, options: Options) -> SavedGame:
    """It is played once in a run, so a release that is measured first shares it with this one."""
    kept = run.memory / "-".join(map(str, ("verify", game, *options.values())))
    if not kept.exists():
        with office.table(game, run.memory, Habits(), options) as table:
            # While the table is open, since a finished game's keys are deleted as it closes.
            copytree(table.play().diaries[0].record.parent, kept, ignore=ignore_patterns("*.lock"))
    (saved,) = shelf.finished(copytree(kept, Path(mkdtemp(dir=run.memory), "games")))
    return saved


def _checks_in(record: Path) -> list[Callable[[], object]]:
    """Each signature and proof check that verifying makes, ready to be made again by itself."""
    with ExitStack() as stack:
        originals = [getattr(module, name) for module, name in _CHECKS]
        spies = [
            stack.enter_context(patch.object(module, name, wraps=original))
            for (module, name), original in zip(_CHECKS, originals, strict=True)
        ]
        audit(record, GAMES)
    return [
        partial(original, *call.args, **call.kwargs)
        for original, spy in zip(originals, spies, strict=True)
        for call in spy.call_args_list
    ]


def _timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


async def _catch_up(table: Nearby, folder: Path, head: bytes) -> float:
    began = perf_counter()
    session = await Session.watch(setup(folder), table)
    try:
        if await asyncio.wait_for(last_head(session), PATIENCE_SECONDS) != head:
            raise RuntimeError("the watcher ended on another head")
        return perf_counter() - began
    finally:
        await session.close()
