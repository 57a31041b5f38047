"""Four players' processes at one table on loopback, and the times that their diaries give."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from queue import Queue
from typing import Final, TypeVar

from benchmarks.laptop import PATIENCE_SECONDS, Diary, Habits, Line, WayIn, attend
from core.flow import Decision, Window
from core.game import Options
from net.listing import Nearby
from net.notices import Plan
from net.shelf import SavedGame

PLAYERS: Final = 4
SPAWN: Final = get_context("spawn")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Played:
    diaries: Sequence[Diary]
    """The founder's first, where that matters."""

    def applied(self, step: int) -> float:
        """When the last of the four had the step."""
        return max(diary.steps[step].applied for diary in self.diaries)

    def choices(self) -> dict[int, float]:
        """Where several players answer one window, the last answer counts."""
        return dict(sorted(choice for diary in self.diaries for choice in diary.chosen.items()))

    def moves(self, *, of_guests: bool = False) -> list[float]:
        steps = self.diaries[0].steps
        return [
            self.applied(step + 1) - chosen
            for step, chosen in self.choices().items()
            if isinstance(steps[step].awaited, Decision)
            and not (of_guests and self._is_founders(step, chosen))
        ]

    def rolls(self, *, of_guests: bool = False) -> list[float]:
        """From each choice that leads to chance, through any windows that pass by themselves."""
        steps, choices, times = self.diaries[0].steps, self.choices(), []
        for step, chosen in choices.items():
            if of_guests and self._is_founders(step, chosen):
                continue
            step += 1
            while isinstance(steps[step].awaited, Window) and step not in choices:
                step += 1
            if step + 1 < len(steps) and steps[step + 1].drew:
                times.append(self.applied(step + 1) - chosen)
        return times

    def _is_founders(self, step: int, chosen: float) -> bool:
        return self.diaries[0].chosen.get(step) == chosen


@dataclass(frozen=True, slots=True)
class Table:
    """Founded, and waiting for its other players."""

    nearby: Nearby
    _seat: Callable[[Nearby], None]
    _diaries: Queue[Diary | BaseException]

    def play(self) -> Played:
        for _ in range(PLAYERS - 1):
            self._seat(self.nearby)
        return Played([take(self._diaries) for _ in range(PLAYERS)])


class Office(ExitStack):
    """The same four processes serve one table after another."""

    def __init__(self) -> None:
        super().__init__()
        self._pool = self.enter_context(ProcessPoolExecutor(PLAYERS, SPAWN))
        self.shared = self.enter_context(SPAWN.Manager())

    def table(
        self, game: str, folder: Path, habits: Habits, options: Options | None = None
    ) -> AbstractContextManager[Table]:
        plan = Plan(game, "Benchmark", PLAYERS, options=options or {}, open=True)
        return self.opened(plan, folder, habits)

    @contextmanager
    def opened(self, first: Plan | SavedGame, folder: Path, habits: Habits) -> Iterator[Table]:
        """Its players stay until the block ends, even if their game is over."""
        line = Line(self.shared.Queue(), self.shared.Queue(), self.shared.Event())
        jobs = []

        def seat(table: WayIn) -> None:
            jobs.append(self._pool.submit(attend, table, folder, habits, line))

        try:
            seat(first)
            yield Table(take(line.founded), seat, line.diaries)
        finally:
            line.leave.set()
            wait(jobs)


def take(queue: Queue[T | BaseException]) -> T:
    item = queue.get(timeout=PATIENCE_SECONDS)
    if isinstance(item, BaseException):
        raise item
    return item
