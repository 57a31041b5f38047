"""Learn Pay Day's chance of winning from self-play, and write its weights. Needs NumPy.

    python scripts/train_payday.py --games 300

Tables have every size, and one to three months. One game in four begins with some seats at `random`
or `easy`, and counts from the moment that `normal` and `hard` take over.

The mean of a seat's final money is fitted by least-squares temporal differences, and its variance
in the same way from the squares of those differences. The variance is then scaled so that the real
winners are likeliest. Seeds stay below 1,000,000, which leaves the rest for measuring.
"""

from math import log
from pathlib import Path
from random import Random
from typing import Final, NamedTuple, TypeAlias

import click
import msgspec
import numpy as np
from numpy.typing import NDArray
from selfplay.seeds import FIRST_MEASURING_SEED

from core.flow import Over
from core.game import Level
from core.payday import GAME, chances
from core.payday.chances import Fortune, Model, chances_of_most
from core.payday.chances.features import Gains, Risks, features_of
from core.referee import Referee
from core.simulate import bot_seed, next_input

Array: TypeAlias = NDArray[np.float64]

WEIGHTS: Final = Path(chances.__file__).with_name("weights.json")
SAMPLED: Final = 0.1
"""The share of a game's states that are learnt from."""
MEMORY: Final = 0.8
"""The λ of the temporal differences, for each of those states."""


class Course(NamedTuple):
    """One game. Each array is by moment, and then by seat."""

    money: Array
    gains: Array
    risks: Array
    winners: tuple[int, ...]


def play(version: int, seed: int) -> Course:
    game, random = GAME.versions[version], Random(f"training {seed}")
    players, months = random.choice(game.players), random.choice((1, 1, 2, 2, 2, 3))
    referee = Referee(game.start(players, {"months": months}), seed)
    openers = [game.bot(random.choice(list(Level)), seed + seat) for seat in range(players)]
    for _ in range(random.randrange(30 * players * months) if seed % 4 == 0 else 0):
        if not isinstance(referee.state.awaiting(), Over):
            referee.apply(next_input(referee, openers))
    levels = random.choices((Level.NORMAL, Level.HARD), (3, 1), k=players)
    bots = [game.bot(level, bot_seed(seed, seat)) for seat, level in enumerate(levels)]
    tables = []
    while not isinstance(awaited := referee.state.awaiting(), Over):
        if random.random() < SAMPLED:
            tables.append(referee.state.table)
        referee.apply(next_input(referee, bots))
    tables.append(referee.state.table)
    seen = [[features_of(table, seat) for seat in range(players)] for table in tables]
    money, gains, risks = (
        np.array([[seat[part] for seat in moment] for moment in seen], float) for part in range(3)
    )
    return Course(money, gains, risks, awaited.result.winners)


def fit_sums(features: list[Array], rewards: list[Array]) -> Array:
    """The weights by which a moment's features best give the sum of the rewards after it."""
    size = features[0].shape[-1]
    matrix, vector = np.eye(size), np.zeros(size)
    for course, reward in zip(features, rewards, strict=True):
        traces = course[:-1].copy()
        for moment in range(1, len(traces)):
            traces[moment] += MEMORY * traces[moment - 1]
        matrix += np.einsum("msi,msj->ij", traces, course[:-1] - course[1:])
        vector += np.einsum("msi,ms->i", traces, reward)
    return np.asarray(np.linalg.solve(matrix, vector), np.float64)


def surprise(courses: list[Course], gains: Array, risks: Array) -> float:
    """The mean log loss on the winners, over a few moments of each game."""
    losses = []
    for course in courses:
        means = course.money + course.gains @ gains
        deviations = np.sqrt(np.maximum(course.risks @ risks, 1))
        for moment in range(len(means) - 2, -1, -8):
            odds = chances_of_most(list(map(Fortune, means[moment], deviations[moment])))
            losses.append(-log(max(odds[course.winners[0]], 1e-4)))
    return float(np.mean(losses))


def fit(courses: list[Course]) -> Model:
    gains = fit_sums([c.gains for c in courses], [np.diff(c.money, axis=0) for c in courses])
    swings = [np.diff(c.money + c.gains @ gains, axis=0) ** 2 for c in courses]
    # A risk with a negative weight could make some position look certain, so it is left out.
    kept = np.ones(len(Risks._fields))
    while (risks := fit_sums([c.risks * kept for c in courses], swings)).min() < 0:
        kept[risks.argmin()] = 0
    losses = {scale: surprise(courses, gains, scale * risks) for scale in (0.8, 1, 1.2, 1.4, 1.7)}
    scale = min(losses, key=losses.__getitem__)
    click.echo(f"variance scaled by {scale}, log loss {losses[scale]:.3f}")
    return Model(named(Gains._fields, gains), named(Risks._fields, scale * risks))


def named(names: tuple[str, ...], weights: Array) -> dict[str, float]:
    return {name: float(f"{weight:.4g}") for name, weight in zip(names, weights, strict=True)}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(50, FIRST_MEASURING_SEED), default=300)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS)
def train(games: int, out: Path) -> None:
    models = {
        version: fit([play(version, seed) for seed in range(games)]) for version in GAME.versions
    }
    out.write_bytes(msgspec.json.format(msgspec.json.encode(models)) + b"\n")


if __name__ == "__main__":
    train()
