"""Measuring a release beside the working tree, by the same code, in a process for each."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Final

import environment

from benchmarks import installs
from benchmarks.report import Row, Run
from tui.garbage import collect_seldom

_MOST_WORSE: Final = 1.2
_TRACE: Final = 0.01


def compare(name: str, run: Run, version: str, rounds: int) -> Iterator[Row]:
    """The two take turns, the release first, and each row is the median of its rounds."""
    sources = (installs.release(version), environment.ROOT)
    taken = [[_measure(name, run, source) for source in sources] for _ in range(rounds)]
    theirs, ours = (map(_median, zip(*side, strict=True)) for side in zip(*taken, strict=True))
    for old, new in zip(theirs, ours, strict=True):
        yield new
        yield _against(new, old, version)


def _against(new: Row, old: Row, version: str) -> Row:
    # A trial can be too short for an idle app to be charged any processor time.
    ratio = max(new.ours.value, _TRACE) / max(old.ours.value, _TRACE)
    beside = f"{version}: {old.ours}"
    if new.more_is_better:
        return Row(new.what, new.ours, beside, ratio, "≥ 0.8×", ratio >= 2 - _MOST_WORSE)
    return Row(new.what, new.ours, beside, ratio, f"≤ {_MOST_WORSE}×", ratio <= _MOST_WORSE)


def _median(rounds: Sequence[Row]) -> Row:
    return sorted(rounds, key=lambda row: row.ours.value)[len(rounds) // 2]


def _measure(name: str, run: Run, source: Path) -> list[Row]:
    exchange = run.memory / "exchange"
    exchange.write_bytes(pickle.dumps(run))
    path = os.pathsep.join(map(str, (source, environment.ROOT, environment.ROOT / "scripts")))
    command = [sys.executable, "-P", "-m", __name__, name, str(exchange)]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": path}) as child:
        try:
            if child.wait():
                sys.exit(f"`{name}` could not be measured in {source}.")
        finally:
            child.terminate()
    rows: list[Row] = pickle.loads(exchange.read_bytes())
    return rows


def _serve(name: str, exchange: Path) -> None:
    collect_seldom()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    rows = import_module(f"benchmarks.rows.{name}").measure(pickle.loads(exchange.read_bytes()))
    exchange.write_bytes(pickle.dumps(list(rows)))


if __name__ == "__main__":
    _serve(sys.argv[1], Path(sys.argv[2]))
