"""A game's story from its record: the placings, the best deal, the worst dud and the rest."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.components import DEALS
from core.payday.queries import worth
from core.payday.state import PayDayState
from core.payday.tabletop import Tabletop
from net.notices import Moment
from tui.payday.words.names import quoted
from tui.text import _, money
from tui.words.game import Fact, Names, Placing, Story

_COMEBACK_FROM: Final = 500


class Trade(NamedTuple):
    """One player's time with one item."""

    seat: Seat
    item: str
    paid: int
    got: int | None = None
    """None if it was never sold."""

    @property
    def profit(self) -> int:
        return (self.got or 0) - self.paid


def worths_at(table: Tabletop) -> tuple[int, ...]:
    return tuple(worth(table, seat) for seat in range(len(table.players)))


def worths_by_turn(history: Sequence[Moment]) -> Iterator[tuple[int, ...]]:
    for moment in history:
        began = moment.events and isinstance(moment.events[-1], e.TurnBegan)
        if began and isinstance(moment.state, PayDayState):
            yield worths_at(moment.state.table)


def trades(events: Sequence[Event]) -> list[Trade]:
    """Those of items that were paid for. The first item is free, and no one's doing."""
    held: dict[str, Trade] = {}
    done = []
    for event in events:
        match event:
            case e.ItemSold(_, item, amount) | e.BoughtOut(_, _, item, amount) if item in held:
                done.append(held.pop(item)._replace(got=amount))
            case e.Finished(seat):
                done += [held.pop(t.item) for t in list(held.values()) if t.seat == seat]
        if isinstance(event, e.DealBought | e.AuctionWon | e.YardSaleBought | e.BoughtOut):
            held[event.item] = Trade(event.seat, event.item, event.amount)
    return done


def story(history: Sequence[Moment], names: Names) -> Story:
    state = history[-1].state
    if not isinstance(state, PayDayState):
        return Story()
    totals = [player.money for player in state.table.players]
    placings = [Placing(seat, total, money(total)) for seat, total in enumerate(totals)]
    placings.sort(key=lambda placing: -placing.score)
    events = [event for moment in history for event in moment.events]
    facts = (
        *_deals(trades(events), names),
        *_bluff(events, names),
        *_luck(events, names),
        *_comeback(history, placings[0].seat, names),
        *_theft(events, names),
        *_bills(events, names),
    )
    return Story(facts, tuple(placings))


def _deals(made: Sequence[Trade], names: Names) -> Iterator[Fact]:
    def told(sentence: str, trade: Trade) -> str:
        amount = money(abs(trade.profit))
        return sentence.format(name=names[trade.seat], item=quoted(trade.item), amount=amount)

    ranked = sorted(made, key=lambda trade: trade.profit)
    if ranked and ranked[-1].profit > 0:
        yield Fact(_("Best deal"), told(_("{name} made {amount} on {item}"), ranked[-1]))
    if ranked and ranked[0].profit < 0:
        unsold = _("{name} paid {amount} for {item}: unsold")
        lost = unsold if ranked[0].got is None else _("{name} lost {amount} on {item}")
        yield Fact(_("Worst dud"), told(lost, ranked[0]))


def bluffer(events: Sequence[Event], won: e.AuctionWon) -> Seat | None:
    """Whoever bid for this lot knowing that it was worth less, and then let the winner have it."""
    resale, opening = DEALS[won.item].resale, None
    for event in reversed(events):
        if isinstance(event, e.FloorAnnounced):
            return None
        if isinstance(event, e.KindAnnounced):
            bluffed = opening is not None and opening > resale and event.seat != won.seat
            return event.seat if bluffed else None
        if isinstance(event, e.BidMade):
            opening = event.amount
    return None


def _bluff(events: Sequence[Event], names: Names) -> Iterator[Fact]:
    bluffs = [
        (won.amount - DEALS[won.item].resale, seat, won.seat)
        for index, won in enumerate(events)
        if isinstance(won, e.AuctionWon) and (seat := bluffer(events[:index], won)) is not None
    ]
    if bluffs:
        excess, seat, victim = max(bluffs)
        text = _("{name} had {victim} pay {amount} too much").format(
            name=names[seat], victim=names[victim], amount=money(excess)
        )
        yield Fact(_("Best bluff"), text)


def _luck(events: Sequence[Event], names: Names) -> Iterator[Fact]:
    wins = [event for event in events if isinstance(event, e.JackpotWon | e.LotteryWon)]
    if (best := max(wins, key=lambda win: win.amount, default=None)) and best.amount:
        if isinstance(best, e.LotteryWon):
            text = _("{name} won {amount} in the lottery")
        else:
            text = _("{name} won a jackpot of {amount}")
        yield Fact(
            _("Luckiest roll"), text.format(name=names[best.seat], amount=money(best.amount))
        )


def _comeback(history: Sequence[Moment], winner: Seat, names: Names) -> Iterator[Fact]:
    behind = max((max(turn) - turn[winner] for turn in worths_by_turn(history)), default=0)
    if behind >= _COMEBACK_FROM:
        text = _("{name} was once {amount} behind").format(name=names[winner], amount=money(behind))
        yield Fact(_("Comeback"), text)


def _theft(events: Sequence[Event], names: Names) -> Iterator[Fact]:
    if thefts := [event for event in events if isinstance(event, e.BoughtOut)]:
        best = max(thefts, key=lambda theft: DEALS[theft.item].resale - theft.amount)
        text = _("{name} took {item} from {owner}").format(
            name=names[best.seat], item=quoted(best.item), owner=names[best.owner]
        )
        yield Fact(_("Boldest theft"), text)


def _bills(events: Sequence[Event], names: Names) -> Iterator[Fact]:
    if paid := [event for event in events if isinstance(event, e.BillsPaid)]:
        worst = max(paid, key=lambda bills: bills.amount)
        text = _("{name} paid {amount} in bills").format(
            name=names[worst.seat], amount=money(worst.amount)
        )
        yield Fact(_("Worst month"), text)
