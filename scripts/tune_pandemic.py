"""Search for better weights for the Pandemic bots, and print them.

    python scripts/tune_pandemic.py classic --pairs 4000

Each step nudges every weight at random, plays one deal with the nudge and one with its opposite,
and moves toward whichever did better. The answer is the mean of the second half of the walk.
Seeds stay below 1,000,000, which leaves the rest for measuring.
"""

from dataclasses import asdict
from math import exp, log
from random import Random

import click

from core.flow import Over
from core.pandemic import GAME
from core.pandemic.bots.planner import Effort, Planner
from core.pandemic.bots.weights import SHARES, TUNED, Weights
from core.pandemic.components import Rules
from core.referee import Referee
from core.simulate import next_input

FIRST_MEASURING_SEED = 1_000_000
NUDGE = 0.35
LEARNING_RATE = 0.025
EFFORT = Effort(width=8)
# Players and epidemics, hard enough that many games are lost.
TABLES = {Rules.CLASSIC: ((2, 5), (4, 5), (3, 5), (4, 5)), Rules.GUIDE: ((4, 6),)}

Point = dict[str, float]


def point_of(weights: Weights) -> Point:
    """On scales where any real number is a valid weight."""
    return {
        name: log(value / (1 - value) if name in SHARES else value)
        for name, value in asdict(weights).items()
    }


def weights_at(point: Point) -> Weights:
    values = {name: 1 / (1 + exp(-x)) if name in SHARES else exp(x) for name, x in point.items()}
    return Weights(**{name: float(f"{value:.3g}") for name, value in values.items()})


def score(rules: Rules, weights: Weights, seed: int) -> float:
    """Cures count too, since a near miss says more than a bare loss."""
    players, epidemics = TABLES[rules][seed % len(TABLES[rules])]
    referee = Referee(GAME.start(players, {"rules": rules, "epidemics": epidemics}), seed)
    bots = [Planner(EFFORT, seed, weights) for _ in range(players)]
    while not isinstance(awaited := referee.state.awaiting(), Over):
        referee.apply(next_input(referee, bots))
    return 0.6 * bool(awaited.result.winners) + 0.2 * len(referee.state.board.cured)


@click.command(help=__doc__)
@click.argument("rules", type=click.Choice(Rules, case_sensitive=False))
@click.option("--pairs", type=click.IntRange(2, FIRST_MEASURING_SEED // 2), default=4000)
@click.option("--seed", type=click.IntRange(0, FIRST_MEASURING_SEED // 2), default=0)
def tune(rules: Rules, pairs: int, seed: int) -> None:
    random = Random(seed)
    point = point_of(TUNED)
    walk, scores = [], []
    for step in range(1, pairs + 1):
        signs = {name: random.choice((-1, 1)) for name in point}
        nudged = (
            {name: x + way * signs[name] for name, x in point.items()} for way in (NUDGE, -NUDGE)
        )
        up, down = (score(rules, weights_at(each), seed + step) for each in nudged)
        pull = LEARNING_RATE * (up - down) / 2
        point = {name: x + pull * signs[name] for name, x in point.items()}
        walk.append(point)
        scores.append((up + down) / 2)
        if step % 250 == 0 or step == pairs:
            settled, recent = walk[step // 2 :], scores[-250:]
            mean = {name: sum(each[name] for each in settled) / len(settled) for name in point}
            click.echo(f"{step} pairs, score {sum(recent) / len(recent):.3f}: {weights_at(mean)}")


if __name__ == "__main__":
    tune()
