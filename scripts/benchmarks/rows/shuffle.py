"""Four peers shuffle both of Pay Day's secret decks, and their event loops keep turning."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import Final

from benchmarks.laptop import Habits, Step
from benchmarks.office import Office
from benchmarks.report import Row, Run, ms
from core.flow import Shuffle

TABLES: Final = 7


def measure(run: Run) -> Iterator[Row]:
    times: list[float] = []
    stalls: list[float] = []
    with Office() as office:
        for _ in range(run.samples(TABLES)):
            habits = Habits(stop=_shuffled, takes_pulse=True)
            with office.table("payday", run.memory, habits) as table:
                played = table.play()
            steps = played.diaries[0].steps
            turns = [n for n, step in enumerate(steps) if isinstance(step.awaited, Shuffle)]
            began = min(diary.steps[turns[0]].applied for diary in played.diaries)
            times.append(played.applied(turns[-1] + 1) - began)
            stalls += (diary.longest_stall for diary in played.diaries)
    yield Row.under(ms(1.5), "Four peers shuffle both decks, median", ms(median(times)))
    yield Row.under(ms(0.05), "The longest stall of an event loop meanwhile", ms(max(stalls)))


def _shuffled(steps: list[Step]) -> bool:
    shuffling = (isinstance(step.awaited, Shuffle) for step in steps)
    return (True, False) in pairwise(shuffling)
