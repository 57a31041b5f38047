"""Learn Pandemic's network from self-play, and write its weights. Needs NumPy and a C compiler.

    python scripts/train_pandemic.py

It plays a hundred games, learns from those and from earlier ones, and goes round again. `classic`
comes first, and `guide` starts from what that has learnt. Tables have every size and difficulty.
Some games begin with turns played at random, and now and then a bot tries a plan that is not its
best. The games are dealt by the C's own generator, so none is a game of `roomizi simulate`.
"""

import ctypes
import struct
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Final

import click
import msgspec
import numpy as np
from numpy.typing import NDArray
from selfplay import native
from selfplay.learner import Learner, pointer

from core.pandemic.bots import planning
from core.pandemic.components import EPIDEMICS, PLAYERS, Rules

ROUND: Final = 100
BATCH: Final = 20
STEPS_A_ROUND: Final = 80
REMEMBERED_GAMES: Final = 30_000
MEMORY: Final = 0.8
"""The λ of the temporal differences, from one position to the next. A turn has about three."""
FIRST_RATE, LAST_RATE = 1.2e-3, 2e-4
NOVICE_GAMES: Final = 10_000
"""At first no game is won, so for this many a lost game earns more for each of its cures."""
WIDTH: Final = 10
CARELESS_OPENINGS: Final = 0.06
STRAY_PERCENT: Final = 2
MOST_POSITIONS: Final = 400
"""In one game."""


class Games:
    """The positions of the latest games, in a ring."""

    def __init__(self, rules: Rules, count: int) -> None:
        self._rules, self._room, self._next = rules, 80 * count, 0
        self.entries = np.zeros((self._room + MOST_POSITIONS, 256, 2), np.int16)
        self.links = np.zeros((self._room + MOST_POSITIONS, 4), np.float32)
        self._spans: list[range] = []
        self._count = count

    def play(self, seed: int, players: int, epidemics: int, careless_turns: int = 0) -> float:
        """Returns 1 for a win and 0 for a loss, less the luck of the cards."""
        report, at = np.zeros(2, np.float32), self._next
        table = ctypes.c_uint64(seed), self._rules is Rules.GUIDE, players, epidemics
        out = pointer(self.entries[at:]), pointer(self.links[at:]), pointer(report)
        end = at + native.library().play(*table, WIDTH, careless_turns, STRAY_PERCENT, *out)
        self._spans.append(range(at, end))
        self._next = end if end < self._room else 0
        return float(report[1])

    def batch(self, random: np.random.Generator) -> NDArray[np.int64]:
        games = len(self._spans)
        picks = random.integers(max(games - self._count, games // 3), games, BATCH)
        return np.concatenate([self._spans[pick] for pick in picks])


def learn(learner: Learner, rules: Rules, count: int, random: np.random.Generator) -> bytes:
    games = Games(rules, min(count, REMEMBERED_GAMES))
    results: dict[tuple[int, int], list[float]] = defaultdict(list)
    for first in range(0, count, ROUND):
        native.load(*learner.rounded())
        novice = max(1 - first / NOVICE_GAMES, 0) if rules is Rules.CLASSIC else 0
        native.write(native.library(), "cure_merit", struct.pack("f", 0.03 + 0.2 * novice))
        for seed in range(first, first + ROUND):
            table = (2, 3, 4, 4)[seed % 4], (4, 5, 5, 6, 5)[seed % 5]
            careless = int(random.integers(1, 7)) if random.random() < CARELESS_OPENINGS else 0
            result = games.play(seed, *table, careless)
            results[table] += [] if careless else [result]
        if rules is Rules.CLASSIC:
            learner.watch(games.entries, games.batch(random))
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (first / count)
        for _ in range(min(STEPS_A_ROUND, 30 + first // 30)):
            learner.step(games.entries, games.links, games.batch(random), rate, MEMORY)
        if (first + ROUND) % 2000 == 0:
            wins = fmean(results[4, 5][-500:])
            click.echo(f"{rules}, {first + ROUND} games: {wins:.0%} won by four, 5 epidemics")
    openings = {
        players: {n: round(min(fmean(results[players, n][-500:]), 0.995), 3) for n in EPIDEMICS}
        for players in PLAYERS
    }
    return msgspec.msgpack.encode(native.as_weights(*learner.rounded(), openings))


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1000), default=64_000, help="Of `classic`.")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(planning.__file__).parent,
)
def train(games: int, out: Path) -> None:
    random = np.random.default_rng(0)
    learner = Learner(random)
    for rules, count in ((Rules.CLASSIC, games), (Rules.GUIDE, games // 8)):
        (out / f"{rules}.weights").write_bytes(learn(learner, rules, count, random))


if __name__ == "__main__":
    train()
