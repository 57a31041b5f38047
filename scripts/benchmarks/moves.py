"""A move beside boardgame.io's, on a memory disk and a real one, and a roll beside a move."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Final

from benchmarks import installs
from benchmarks.laptop import PATIENCE_SECONDS, Habits
from benchmarks.office import Office
from benchmarks.report import TITLES, Row, Run, ms, percentile

MOVES: Final = 1000
MOVES_ON_DISK: Final = 300
PAUSE_SECONDS: Final = 0.01
_ENTRY_BYTES: Final = 256


def measure(run: Run) -> Iterator[Row]:
    theirs = _boardgame_io(run.samples(MOVES))
    their_median, their_tail = median(theirs), percentile(theirs, 99)
    with Office() as office:
        for game, title in TITLES.items():
            moves, rolls = _play(office, game, run.memory, run.samples(MOVES))
            move, tail = ms(median(moves)), ms(percentile(moves, 99))
            yield Row.within(1, f"{title}: a move, median", move, "boardgame.io", ms(their_median))
            yield Row.within(1, f"{title}: a move, 99th", tail, "boardgame.io", ms(their_tail))
            yield Row.within(2.5, f"{title}: a roll, median", ms(median(rolls)), "our move", move)

            moves, _ = _play(office, game, run.disk, run.samples(MOVES_ON_DISK))
            sync = median(_syncs(run.disk / "bare", run.samples(MOVES_ON_DISK)))
            yield Row.within(
                1,
                f"{title}: a move on a real disk, median",
                ms(median(moves)),
                f"boardgame.io and one `fsync` of {ms(sync)}",
                ms(their_median + sync),
            )


def _play(office: Office, game: str, folder: Path, count: int) -> tuple[list[float], list[float]]:
    """Whole games, until they have had so many moves."""
    moves: list[float] = []
    rolls: list[float] = []
    while len(moves) < count:
        with office.table(game, folder, Habits(PAUSE_SECONDS)) as table:
            played = table.play()
        moves += played.moves()
        rolls += played.rolls()
    return moves, rolls


def _boardgame_io(count: int) -> list[float]:
    modules = installs.node_modules("boardgame.io@0.50.2")
    script = Path(__file__).with_name("boardgame.cjs")
    printed = subprocess.check_output(
        ["node", script, str(count), str(PAUSE_SECONDS * 1000)],
        env=os.environ | {"NODE_PATH": str(modules), "NODE_ENV": "production"},
        timeout=PATIENCE_SECONDS,
    )
    return list(map(float, json.loads(printed)))


def _syncs(path: Path, count: int) -> Iterator[float]:
    with path.open("ab", buffering=0) as file:
        for _ in range(count):
            time.sleep(PAUSE_SECONDS)
            file.write(bytes(_ENTRY_BYTES))
            began = time.perf_counter()
            os.fsync(file.fileno())
            yield time.perf_counter() - began
