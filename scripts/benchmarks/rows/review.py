"""How long `roomizi review` takes over a usual game, from the command to its last line."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import Final

from benchmarks.laptop import Habits
from benchmarks.office import Office
from benchmarks.report import TITLES, Row, Run, ms
from core.game import Options

GAMES: Final = 3
_USUAL: Final[dict[str, Options]] = {
    "pandemic": {"rules": "classic", "epidemics": 4},
    "payday": {"months": 2},
}


def measure(run: Run) -> Iterator[Row]:
    with Office() as office:
        for game, options in _USUAL.items():
            records = [_played(office, run, game, options) for _ in range(run.samples(GAMES))]
            slowest = max(_seconds(record, run.memory) for record in records)
            yield Row.under(ms(10), f"{TITLES[game]}: `review`, worst", ms(slowest))


def _played(office: Office, run: Run, game: str, options: Options) -> Path:
    with office.table(game, run.memory, Habits(), options) as table:
        return table.play().diaries[0].record


def _seconds(record: Path, home: Path) -> float:
    command = [sys.executable, "-P", "-m", "tui", "review", "--json", str(record)]
    began = perf_counter()
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"ROOMIZI_HOME": str(home)}
    )
    return perf_counter() - began
