"""Measure how often the bots win, and how well the chances of winning are calibrated.

    python scripts/measure_bots.py pandemic --level hard --games 400 classic,4,5 classic,2,5
    python scripts/measure_bots.py pandemic --form
    python scripts/measure_bots.py payday --rules-version 1 --games 1000

Seeds run from 1,000,000, which training never uses. Needs NumPy and a C compiler.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Any, Final

import click
from selfplay import native
from selfplay.seeds import FIRST_MEASURING_SEED

from core import pandemic, payday
from core.flow import Over, Result
from core.game import Bot, Level
from core.pandemic.bots.planner import EFFORTS, Planner
from core.pandemic.bots.planning.network import learnt
from core.pandemic.chances import chance
from core.pandemic.components import EPIDEMICS, PLAYERS, Rules
from core.pandemic.events import TurnBegan
from core.payday.bots.style import Style
from core.payday.bots.trader import Trader
from core.referee import Referee
from core.simulate import bot_seed, interval, next_input

FORM: Final = Path(__file__).parents[1] / "tui/pandemic/words/win_rates.json"
FORM_GAMES: Final = 100
TABLES: Final = {",".join(map(str, each)): each for each in product(Rules, PLAYERS, EPIDEMICS)}
FORECASTS: Final = 16
"""About so many from each game, at steps drawn at random."""


class Calibration:
    def __init__(self) -> None:
        self._tenths: dict[int, list[tuple[float, bool, int]]] = defaultdict(list)
        self._games = 0

    def add(self, forecasts: Iterator[Sequence[float]], result: Result) -> None:
        self._games += 1
        for chances in forecasts:
            for seat, said in enumerate(chances):
                entry = said, seat in result.winners, self._games
                self._tenths[min(int(10 * said), 9)].append(entry)

    def show(self) -> None:
        """The margin is 95%, and allows for forecasts from one game sharing its result."""
        for tenth, entries in sorted(self._tenths.items()):
            said, won = (fmean(entry[part] for entry in entries) for part in (0, 1))
            by_game: dict[int, float] = defaultdict(float)
            for _, has_won, game in entries:
                by_game[game] += has_won - won
            margin = 1.96 * sum(error**2 for error in by_game.values()) ** 0.5 / len(entries)
            click.echo(f"{tenth}: said {said:.1%}, won {won:.1%} ± {margin:.1%}, {len(entries)}")


def some_steps(seed: int, steps: int) -> Callable[[], bool]:
    """Chosen as the game goes, since how long it will last tells of how it ends."""
    random = Random(f"forecasts {seed}")
    return lambda: random.random() < FORECASTS / steps


def play(
    referee: Referee[Any], bots: Sequence[Bot[Any]], is_kept: Callable[[], bool] | None = None
) -> tuple[Result, list[Any], list[float]]:
    """The result, some of the states on the way, and the seconds of CPU in each Pandemic turn."""
    states, clock = [], []
    while not isinstance(awaited := referee.state.awaiting(), Over):
        if is_kept and is_kept():
            states.append(referee.state)
        if any(isinstance(event, TurnBegan) for event in referee.apply(next_input(referee, bots))):
            clock.append(process_time())
    return awaited.result, states, [b - a for a, b in pairwise([*clock, process_time()])]


def rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}"


@click.group(help=__doc__)
def measure() -> None:
    pass


@measure.command("pandemic")
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--level", type=click.Choice(list(map(str, EFFORTS))), default="normal")
@click.option("--games", type=click.IntRange(1), default=400)
@click.option(
    "--seed", "first", type=click.IntRange(FIRST_MEASURING_SEED), default=FIRST_MEASURING_SEED
)
@click.option(
    "--form", is_flag=True, help="Play every table, and write the new-table form's rates."
)
@click.option("--timed", is_flag=True, help="Search in Python, and check that C plays the same.")
def measure_pandemic(
    tables: Sequence[str], level: str, games: int, first: int, form: bool, timed: bool
) -> None:
    """TABLES are each the rules, the players and the epidemics.

    The search runs in C. The product judges each plan again, and must agree exactly.
    """
    effort, calibration = EFFORTS[Level(level)], Calibration()
    percents: dict[str, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
    for name in dict.fromkeys([*tables, *(TABLES if form else ())]):
        rules, players, epidemics = TABLES[name]
        native.load_weights(learnt(rules).weights)
        start = pandemic.GAME.start(players, {"rules": rules, "epidemics": epidemics})
        count = games if name in tables else min(games, FORM_GAMES)
        endings: Counter[str] = Counter()
        seconds = []
        for seed in range(first, first + count):
            seeds = [bot_seed(seed, seat) for seat in range(players)]
            referee = Referee(start, seed)
            bots = [Planner(effort, each, native.choose) for each in seeds]
            result, states, _ = play(referee, bots, some_steps(seed, 250))
            endings[result.reason] += 1
            if level == Level.NORMAL:
                calibration.add(([chance(s.board, native.choose)] for s in states), result)
            if timed:
                again = Referee(start, seed)
                seconds += play(again, [pandemic.GAME.bot(Level(level), s) for s in seeds])[2]
                if again.state != referee.state:
                    raise click.ClickException(f"seed {seed} ends differently in C")
        percents[rules][players][epidemics] = round(100 * endings["cured"] / count)
        click.echo(f"{name}: {rate(endings['cured'], count)}, {dict(endings)}")
        if seconds:
            usual, long = fmean(seconds), quantiles(seconds, n=20)[-1]
            click.echo(f"a turn: mean {usual:.3f} s, 95% {long:.3f} s, most {max(seconds):.3f} s")
    calibration.show()
    if form:
        method = f"scripts/measure_bots.py pandemic --form: {FORM_GAMES} games or more in each"
        text = json.dumps({"method": method, "percent": percents}, indent=2, sort_keys=True)
        FORM.write_text(text + "\n", encoding="utf-8")


@measure.command("payday")
@click.option("--rules-version", type=click.IntRange(1, payday.GAME.version), default=2)
@click.option("--games", type=click.IntRange(1), default=1000)
@click.option("--calibration", "is_mixed", is_flag=True, help="`normal` at tables of every size.")
def measure_payday(rules_version: int, games: int, is_mixed: bool) -> None:
    """`hard` against three of 1.0.0's `hard`, a seat further along in each game."""
    game, calibration, wins = payday.GAME.versions[rules_version], Calibration(), 0
    for seed in range(FIRST_MEASURING_SEED, FIRST_MEASURING_SEED + games):
        players, months = (2 + seed % 3, 1 + seed // 3 % 3) if is_mixed else (4, 2)
        seeds, hero = [bot_seed(seed, seat) for seat in range(players)], seed % players
        bots = [game.bot(Level.NORMAL, s) if is_mixed else Trader(Style(), s) for s in seeds]
        if not is_mixed:
            bots[hero] = game.bot(Level.HARD, seeds[hero])
        referee = Referee(game.start(players, {"months": months}), seed)
        is_kept = some_steps(seed, 75 * players * months) if is_mixed else None
        result, states, _ = play(referee, bots, is_kept)
        calibration.add(map(game.chances, states), result)
        wins += hero in result.winners
    calibration.show()
    if not is_mixed:
        click.echo(rate(wins, games))


if __name__ == "__main__":
    measure()
