"""A move beside boardgame.io's, on a memory disk and a real one, and a roll beside a move."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Final

from benchmarks import boardgame
from benchmarks.laptop import Habits
from benchmarks.office import Office, Played
from benchmarks.report import TITLES, Row, Run, ms, percentile

ROUNDS: Final = 8
MOVES_A_ROUND: Final = 250
MOVES_ON_DISK_A_ROUND: Final = 125
PAUSE_SECONDS: Final = 0.01
_ENTRY_BYTES: Final = 256


@dataclass(slots=True)
class Times:
    moves: list[float] = field(default_factory=list)
    rolls: list[float] = field(default_factory=list)
    on_disk: list[float] = field(default_factory=list)


def measure(run: Run) -> Iterator[Row]:
    """In rounds, so that a change in the machine's pace falls on both sides alike."""
    theirs: list[float] = []
    syncs: list[float] = []
    ours = {game: Times() for game in TITLES}
    with Office() as office:
        for done in range(1, run.samples(ROUNDS) + 1):
            theirs += boardgame.times(MOVES_A_ROUND, PAUSE_SECONDS)
            syncs += _syncs(run.disk / "bare", MOVES_ON_DISK_A_ROUND)
            for game, times in ours.items():
                while len(times.moves) < done * MOVES_A_ROUND:
                    played = _play(office, game, run.memory)
                    times.moves += played.moves()
                    times.rolls += played.rolls()
                while len(times.on_disk) < done * MOVES_ON_DISK_A_ROUND:
                    times.on_disk += _play(office, game, run.disk).moves()
    for game, title in TITLES.items():
        yield from _rows(title, ours[game], theirs, median(syncs))


def _rows(title: str, ours: Times, theirs: list[float], sync: float) -> Iterator[Row]:
    move, tail, peer = ms(median(ours.moves)), ms(percentile(ours.moves, 99)), "boardgame.io"
    yield Row.within(1, f"{title}: a move, median", move, peer, ms(median(theirs)))
    yield Row.within(1, f"{title}: a move, 99th", tail, peer, ms(percentile(theirs, 99)))
    yield Row.within(2.5, f"{title}: a roll, median", ms(median(ours.rolls)), "our move", move)
    yield Row.within(
        1,
        f"{title}: a move on a real disk, median",
        ms(median(ours.on_disk)),
        f"{peer} and one `fsync` of {ms(sync)}",
        ms(median(theirs) + sync),
    )


def _play(office: Office, game: str, folder: Path) -> Played:
    with office.table(game, folder, Habits(PAUSE_SECONDS)) as table:
        return table.play()


def _syncs(path: Path, count: int) -> Iterator[float]:
    with path.open("ab", buffering=0) as file:
        for _ in range(count):
            time.sleep(PAUSE_SECONDS)
            file.write(bytes(_ENTRY_BYTES))
            began = time.perf_counter()
            os.fsync(file.fileno())
            yield time.perf_counter() - began
