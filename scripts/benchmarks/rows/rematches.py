"""How much the app's memory grows over fifty rematches, each a whole game on the screen."""

from collections.abc import Iterator
from statistics import linear_regression
from typing import Final

from benchmarks.report import Figure, Row, Run
from benchmarks.terminal import Terminal

REMATCHES: Final = 50
_LIMIT: Final = Figure(50, " KiB")
_GAME: Final = ("new", "pandemic", "--players", "2", "--bots", "1", "--autoplay", "--private")


def measure(run: Run) -> Iterator[Row]:
    sizes = []
    quickly = ("--level", "random", "--pace", "0.02")
    with Terminal.roomizi(run.memory, *_GAME, *quickly, animation=False) as app:
        for _ in range(1 + run.samples(REMATCHES)):
            app.expect("Rematch")
            app.frames(quiet=0.5)
            sizes.append(app.resident_bytes / 2**10)
            app.forget()
            app.press("r", quiet=0)
    # The first games load code and start threads.
    later = sizes[len(sizes) // 5 :]
    growth = Figure(linear_regression(range(len(later)), later).slope, _LIMIT.unit)
    yield Row.under(_LIMIT, f"Memory gained with each of {len(sizes) - 1} rematches", growth)
