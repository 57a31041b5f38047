"""Timing boardgame.io, the peer of our moves. `boardgame.cjs` does the work."""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from benchmarks import installs
from benchmarks.laptop import LOOPBACK, PATIENCE_SECONDS


def times(
    count: int,
    pause: float,
    *,
    move: str = "add",
    host: str = LOOPBACK,
    laptops: Sequence[Sequence[str]] = (),
) -> list[float]:
    """The seconds that each move took to reach all four players, who move in turn from the first.

    `move` is `add` or `roll`. `laptops` holds, for each player, the command that runs a program on
    its laptop. The server is on the first, at `host`.
    """
    plan = {"count": count, "pause": pause, "move": move, "host": host, "laptops": laptops}
    modules = installs.node_modules("boardgame.io@0.50.2")
    printed = subprocess.check_output(
        ["node", Path(__file__).with_suffix(".cjs"), json.dumps(plan)],
        env=os.environ | {"NODE_PATH": str(modules), "NODE_ENV": "production"},
        timeout=PATIENCE_SECONDS,
    )
    return list(map(float, json.loads(printed)))
