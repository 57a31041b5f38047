"""Runs the chosen measurements. Progress goes to standard error, and Markdown to the output."""

import os
import platform
import signal
import sys
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import click
import releases

from benchmarks import beside, installs
from benchmarks.report import HEADING, Row, Run
from tui.garbage import collect_seldom

WITHOUT_A_SCREEN: Final = ("moves", "watchers", "shuffle", "playouts", "verify", "review")
IN_NAMESPACES: Final = ("wifi", "faults", "traffic")
IN_A_TERMINAL: Final = ("lobby", "keys", "memory", "rematches", "waiting", "web", "league")
ROWS: Final = WITHOUT_A_SCREEN + IN_NAMESPACES + (() if sys.platform == "win32" else IN_A_TERMINAL)
NEW_SINCE_1_0: Final = ("web", "league", "review")


@click.command(epilog=f"Rows: {', '.join(ROWS)}.")
@click.argument("rows", nargs=-1, type=click.Choice(ROWS), metavar="[ROW]...")
@click.option(
    "--memory-disk",
    type=click.Path(exists=True, file_okay=False, writable=True),
    default="/dev/shm",
    help="A folder that is held in memory. By default /dev/shm.",
)
@click.option("--trial", is_flag=True, help="Take a tenth of the samples, to see that all works.")
@click.option(
    "--beside",
    "release",
    type=click.Choice(releases.COMMITS),
    help="Also measure this release, out of git's history. No row may be a fifth worse.",
)
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    default=1,
    help="With --beside: take turns so many times, and give each row's median.",
)
def main(
    rows: tuple[str, ...], memory_disk: str, trial: bool, release: str | None, rounds: int
) -> None:
    """Measure Roomizi beside the alternatives. The status is 1 if any target is missed."""
    os.environ["ROOMIZI_INTERFACE"] = "127.0.0.1"
    collect_seldom()  # As the `roomizi` command does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that nothing is left running.
    installs.FOLDER.mkdir(exist_ok=True)
    print(_machine() + (" A trial: too few samples to quote." if trial else ""), end="\n\n")
    with (
        TemporaryDirectory(prefix="roomizi-", dir=memory_disk) as memory,
        TemporaryDirectory(prefix="records-", dir=installs.FOLDER) as disk,
    ):
        run = Run(Path(memory), Path(disk), trial)
        results = [row for name in rows or ROWS for row in _measure(name, run, release, rounds)]
    print(HEADING, *dict.fromkeys(results), sep="\n")
    sys.exit(any(row.met is False for row in results))


def _measure(name: str, run: Run, release: str | None, rounds: int) -> Iterator[Row]:
    began = time.monotonic()
    if release and name not in NEW_SINCE_1_0:
        rows = beside.compare(name, run, release, rounds)
    else:
        rows = import_module(f"benchmarks.rows.{name}").measure(run)
    for row in rows:
        print(f"  {row}", file=sys.stderr)
        yield row
    print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)


def _machine() -> str:
    processor, description = platform.processor(), Path("/proc/cpuinfo")
    for line in description.read_text().splitlines() if description.exists() else ():
        if line.startswith("model name"):
            processor = line.partition(":")[2].strip()
    load = ""
    if sys.platform != "win32":
        load = f", load {os.getloadavg()[0]:.1f} at the start"
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} cores, {system}{load}."


if __name__ == "__main__":
    main(prog_name="python scripts/bench.py")
