"""The most memory that the app holds during a whole game, beside a minimal Textual app."""

from collections.abc import Iterator
from typing import Final

from benchmarks.report import TITLES, Figure, Row, Run
from benchmarks.terminal import Terminal

_SAMPLE_SECONDS: Final = 0.1
_MOST_SAMPLES: Final = 3000


def measure(run: Run) -> Iterator[Row]:
    with Terminal.minimal() as app:
        app.expect("Hello")
        app.frames(quiet=0.5)
        theirs = _mebibytes(app.resident_bytes)
    for game, title in TITLES.items():
        arguments = ("new", game, "--players", "4", "--bots", "3", "--autoplay", "--pace", "0.02")
        with Terminal.roomizi(run.memory, *arguments, animation=False) as app:
            ours = _mebibytes(max(_sizes(app)))
        yield Row.within(2.5, f"{title}: memory", ours, "a minimal Textual app", theirs)


def _sizes(app: Terminal) -> Iterator[int]:
    for _ in range(_MOST_SAMPLES):
        over = app.drawn("Rematch", within=_SAMPLE_SECONDS)
        yield app.resident_bytes
        if over:
            return
    raise TimeoutError(f"the game did not end:\n{app.text}")


def _mebibytes(size: int) -> Figure:
    return Figure(size / 2**20, " MiB")
