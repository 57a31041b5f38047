"""Measure how lively and how fair a version of Pay Day is, with `normal` bots.

    python scripts/measure_payday.py --rules-version 2 --games 1000

An auction is a deal that was opened or passed to the other players, whether or not any were left
to bid. Seeds start at 2,000,000, which tuning never uses.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

import click

from core.flow import Over, Seat
from core.game import Advice, Bot, Event, Level, View
from core.payday import events
from core.payday.components import DEAL_CARDS, DEALS
from core.payday.game import PayDay
from core.payday.rules.deals import OpenOrNot, card_on_offer
from core.payday.rules.turn import ChooseDice
from core.payday.state import PayDayState
from core.payday.versions import NEWEST, VERSIONS
from core.referee import Referee
from core.simulate import bot_seed, interval, next_input

FIRST_SEED: Final = 2_000_000

Habit = Callable[[View[PayDayState]], str | None]
"""A move that a seat makes whatever its bot would say, at the moments that it has one."""


def always_pays(view: View[PayDayState]) -> str | None:
    return "roll both" if isinstance(view.state.step, ChooseDice) else None


def never_pays(view: View[PayDayState]) -> str | None:
    return "roll" if isinstance(view.state.step, ChooseDice) else None


def always_opens(view: View[PayDayState]) -> str | None:
    """As a person may: at the floor of any auction card, dud or not."""
    if not isinstance(view.state.step, OpenOrNot):
        return None
    return f"bid {DEAL_CARDS[view.secrets[card_on_offer(view.state.table)]].price}"


@dataclass(frozen=True)
class Habitual:
    bot: Bot[PayDayState]
    habit: Habit

    def advise(self, view: View[PayDayState]) -> Advice:
        advice = self.bot.advise(view)
        move = None if advice.move.startswith("play ") else self.habit(view)
        return Advice(move) if move else advice


@dataclass
class Auction:
    drawer: Seat
    bidders: set[Seat] = field(default_factory=set)
    dud: bool = False


def auctions_in(happened: Sequence[Event]) -> Iterator[Auction]:
    auction = Auction(0)
    for event in happened:
        match event:
            case events.DealDrawn(seat):
                auction = Auction(seat)
            case events.BidMade(seat):
                auction.bidders.add(seat)
            case events.AuctionWon(_, item):
                auction.dud = DEALS[item].resale < DEALS[item].price
                yield auction
            case events.DealUnsold():
                yield auction


@dataclass(frozen=True)
class Trial:
    game: PayDay
    seeds: range
    tempers: bool

    def run(self, players: int, months: int, habit: Habit | None = None) -> Counter[object]:
        """The habit moves one seat along with each game. A shared win counts for each winner."""
        counts: Counter[object] = Counter()
        for seed in self.seeds:
            odd_one = seed % players
            bots = [self._bot(bot_seed(seed, seat)) for seat in range(players)]
            if habit:
                bots[odd_one] = Habitual(bots[odd_one], habit)
            referee = Referee(self.game.start(players, {"months": months}), seed)
            happened: list[Event] = []
            while not isinstance(awaited := referee.state.awaiting(), Over):
                happened += referee.apply(next_input(referee, bots))
            first = next(e.seat for e in happened if isinstance(e, events.FirstPlayerChosen))
            for winner in awaited.result.winners:
                counts.update(["wins", ("seat", winner), ("place", (winner - first) % players)])
                counts["habit wins"] += winner == odd_one
            for auction in auctions_in(happened):
                opened = auction.drawer in auction.bidders
                counts.update(["auctions", ("bidders", min(len(auction.bidders), 2))])
                counts["bluffs"] += opened and auction.dud
                if opened and auction.drawer == odd_one:
                    counts.update(["habit opened", ("habit met", len(auction.bidders) > 1)])
        return counts

    def _bot(self, seed: int) -> Bot[PayDayState]:
        return self.game.bot(Level.NORMAL, seed) if self.tempers else self.game.adviser(seed)


def share(part: int, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def tables(trial: Trial, sizes: Sequence[tuple[int, int]]) -> Iterator[str]:
    for players, months in sizes:
        counts, games = trial.run(players, months), len(trial.seeds)
        auctions = counts["auctions"]
        yield f"{players} players, {months} months"
        yield f"  a game has {auctions / games:.2f} auctions, {counts['bluffs'] / games:.2f} bluffs"
        yield f"  two or more bidders {share(counts['bidders', 2], auctions)}"
        yield f"  no bid {share(counts['bidders', 0], auctions)}"
        for by in ("seat", "place"):
            shares = (share(counts[by, at], counts["wins"]) for at in range(players))
            yield f"  wins by {by}: {', '.join(shares)}"


def habits(trial: Trial) -> Iterator[str]:
    yield "One seat of three with a habit, 2 months"
    for name, habit in (("always pays", always_pays), ("never pays", never_pays)):
        counts = trial.run(3, 2, habit)
        yield f"  {name} for the second die: wins {share(counts['habit wins'], counts['wins'])}"
    counts = trial.run(3, 2, always_opens)
    met = share(counts["habit met", True], counts["habit opened"])
    yield f"  always opens an auction card: is bid against in {met}"


@click.command(help=__doc__)
@click.option("--rules-version", type=click.IntRange(1, max(VERSIONS)), default=NEWEST.number)
@click.option("--games", type=click.IntRange(10), default=1000)
@click.option("--seed", type=click.IntRange(0), default=FIRST_SEED)
@click.option("--tempers/--no-tempers", default=True)
def main(rules_version: int, games: int, seed: int, tempers: bool) -> None:
    trial = Trial(PayDay(rules_version), range(seed, seed + games), tempers)
    for part in (tables(trial, ((3, 2), (3, 1), (2, 2), (4, 2))), habits(trial)):
        for line in part:
            click.echo(line)


if __name__ == "__main__":
    main()
