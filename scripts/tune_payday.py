"""Tune Pay Day's `hard` bot: find which way each number of its style should move.

    python scripts/tune_payday.py --games 2000

In every game two seats get the style with each number nudged up or down at random, and two are
the `hard` of 1.0.0. So each game tells a little about all the numbers at once. The measure is a
seat's lead in money over its opponents, less its luck, which settles sooner than its wins.
"""

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from typing import Any, Final

import click
from selfplay.seeds import FIRST_MEASURING_SEED

from core.flow import Over
from core.game import Event, Level
from core.payday import GAME, events
from core.payday.bots.averages import averages
from core.payday.bots.style import STYLES, Style
from core.payday.bots.trader import Trader
from core.payday.components import DEALS, DIE_FEE, DIE_SIDES, JACKPOT_PIPS, MAIL, Face
from core.payday.rules.lottery import RollLottery
from core.payday.state import PayDayState
from core.referee import Referee
from core.simulate import bot_seed, next_input

PLAYERS: Final = 4
BUYER_LUCK: Final = 500
LUCKY: Final = events.Rolled, events.LotteryRolled, events.MailDrawn, events.FirstItemDealt
NUDGES: Final = {
    "suspicion": 0.12,
    "bluffs": 0.4,
    "denial": 0.7,
    "margin": 60,
    "roll_cost": 30,
    "turn_value": 60,
    "event_value": 100,
    "deal_value": 60,
    "patience": 0.3,
    "reserve": 300,
}


def luck(before: PayDayState, event: Event, seat: int) -> float:
    """How far a roll or a first item was above its average for a seat."""
    match event, before.step:
        case events.Rolled(roller, pips, face), _ if roller == seat:
            jackpot = max(before.table.jackpot, DIE_FEE if face else 0)
            buyer_odds = averages(before.table.rules.number).buyer_odds
            buyer = BUYER_LUCK * ((face is Face.BUYER) - buyer_odds) if face else 0
            return jackpot * ((pips == JACKPOT_PIPS) - 1 / DIE_SIDES) + buyer
        case events.LotteryRolled(_, pips), RollLottery(lottery) if seat in dict(lottery.paid):
            return before.table.pot * ((dict(lottery.paid)[seat] == pips) - 1 / DIE_SIDES)
        case events.MailDrawn(reader, letter), _ if reader == seat:
            covers = before.table.players[seat].covers
            bills = {each: MAIL[each].amount * (not covers(each)) for each in before.table.mail}
            return fmean(map(bills.__getitem__, before.table.mail)) - bills[letter]
        case events.FirstItemDealt(owner, item), _ if owner == seat:
            return DEALS[item].resale - fmean(card.resale for card in DEALS.values())
    return 0


def play(styles: list[Style], seed: int) -> tuple[tuple[int, ...], list[float]]:
    """The winners, and each seat's lead."""
    bots = [Trader(style, bot_seed(seed, seat)) for seat, style in enumerate(styles)]
    referee = Referee(GAME.start(PLAYERS, {}), seed)
    skill = [0.0] * PLAYERS
    while not isinstance(awaited := (before := referee.state).awaiting(), Over):
        for event in referee.apply(next_input(referee, bots)):
            if isinstance(event, LUCKY):
                skill = [sofar - luck(before, event, seat) for seat, sofar in enumerate(skill)]
    money = [skill[seat] + player.money for seat, player in enumerate(before.table.players)]
    return awaited.result.winners, [own - (sum(money) - own) / (PLAYERS - 1) for own in money]


def estimate(samples: list[float]) -> str:
    return f"{fmean(samples):+5.0f} ± {stdev(samples) / len(samples) ** 0.5:.0f}"


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2, FIRST_MEASURING_SEED // 2), default=2000)
@click.option("--seed", type=click.IntRange(0, FIRST_MEASURING_SEED // 2), default=0)
def main(games: int, seed: int) -> None:
    hard, random = STYLES[GAME.version][Level.HARD], Random(seed)
    slopes: dict[str, list[float]] = defaultdict(list)
    leads, wins = [], 0
    for game in range(seed, seed + games):
        styles = [Style()] * PLAYERS
        signs = {
            seat: {name: random.choice((-1, 1)) for name in NUDGES}
            for seat in random.sample(range(PLAYERS), 2)
        }
        for seat, sign in signs.items():
            nudged: dict[str, Any] = {n: getattr(hard, n) + sign[n] * NUDGES[n] for n in NUDGES}
            styles[seat] = replace(hard, **nudged)
        winners, lead = play(styles, game)
        for seat, sign in signs.items():
            leads.append(lead[seat])
            wins += seat in winners
            for name in NUDGES:
                slopes[name].append(sign[name] * lead[seat])
    click.echo(f"wins {wins / len(leads):.1%}, lead {estimate(leads)}")
    for name, nudge in NUDGES.items():
        click.echo(f"{name:13} {getattr(hard, name):6} + {nudge:<5} gains {estimate(slopes[name])}")


if __name__ == "__main__":
    main()
