"""What each space of the calendar does."""

from core.flow import Awaited, Card, Seat, TurnUp
from core.payday.components import (
    BIRTHDAY_GIFT,
    DAYLIGHT_BONUS,
    DEAL_CARDS,
    DEAL_DECK,
    EVENT_DECK,
    START,
    YARD_SALE_PER_PIP,
    SpaceKind,
)
from core.payday.events import (
    ClocksWentBack,
    DaylightBonusPaid,
    DeckEmpty,
    GiftGiven,
    YardSaleBought,
    YardSaleRolled,
)
from core.payday.rules.deals import DrawDeal
from core.payday.rules.decks import DrawEvent, Restock, StockYardSale
from core.payday.rules.lottery import open_lottery
from core.payday.rules.mail import DrawLetter, ReadPost
from core.payday.rules.settlement import Settle
from core.payday.rules.steps import Reveal, Roll
from core.payday.tabletop import AgendaStep, Tabletop


class Land(AgendaStep, frozen=True, tag="land"):
    seat: Seat
    deals: int = 1

    def run(self, table: Tabletop) -> None:
        seat = self.seat
        space = table.rules.board[table.players[seat].day]
        match space.kind:
            case SpaceKind.MAIL:
                table.do(*[DrawLetter(seat)] * space.count, ReadPost(seat))
            case SpaceKind.DEAL:
                table.do(DrawDeal(seat, self.deals))
            case SpaceKind.EVENT:
                table.do(Restock(EVENT_DECK), DrawEvent(seat))
            case SpaceKind.LOTTERY:
                open_lottery(table, seat)
            case SpaceKind.BIRTHDAY:
                _give_gifts(table, seat)
            case SpaceKind.YARD_SALE:
                table.do(*(() if table.yard_sale else _RESTOCK_YARD_SALE), RollYardSale(seat))
            case SpaceKind.DAYLIGHT_SAVING:
                _turn_clocks_back(table, seat)
            case SpaceKind.PAY_DAY:
                table.do(Settle(seat))


def _give_gifts(table: Tabletop, seat: Seat) -> None:
    for giver in table.opponents(seat):
        table.transfer(giver, seat, BIRTHDAY_GIFT)
        table.note(GiftGiven(giver, seat, BIRTHDAY_GIFT))


def _turn_clocks_back(table: Tabletop, lander: Seat) -> None:
    """All tokens go back one space first. Then the new spaces are resolved one by one."""
    table.note(ClocksWentBack(lander))
    steps: list[AgendaStep] = []
    for seat in table.in_order(lander):
        player = table.players[seat]
        if player.day == START:
            steps.append(DaylightBonus(seat))
            continue
        table.move(seat, player.day - 1)
        if table.rules.board[player.day].kind is not SpaceKind.DAYLIGHT_SAVING:
            steps.append(Land(seat))
    table.do(*steps)


class DaylightBonus(AgendaStep, frozen=True, tag="daylight-bonus"):
    seat: Seat

    def run(self, table: Tabletop) -> None:
        table.pay_out(self.seat, DAYLIGHT_BONUS)
        table.note(DaylightBonusPaid(self.seat, DAYLIGHT_BONUS))


_RESTOCK_YARD_SALE = (Restock(DEAL_DECK), StockYardSale())


class RollYardSale(Roll, frozen=True, tag="roll-yard-sale"):
    """Roll for the price. If there is no card to be had, nothing is rolled or paid."""

    seat: Seat

    def awaits(self, table: Tabletop) -> Awaited | None:
        return super().awaits(table) if table.yard_sale else None

    def run(self, table: Tabletop) -> None:
        table.note(DeckEmpty("deal"))

    def fall(self, table: Tabletop, index: int) -> None:
        table.note(YardSaleRolled(self.seat, index + 1))
        table.do(TakeYardSale(self.seat, index + 1))


class TakeYardSale(Reveal, frozen=True, tag="take-yard-sale"):
    """Pay $100 a pip, take the hidden card, and put a new one there unseen."""

    seat: Seat
    pips: int

    def awaits(self, table: Tabletop) -> Awaited | None:
        return TurnUp((table.yard_sale,)) if table.yard_sale else None

    def see(self, table: Tabletop, cards: tuple[Card, ...]) -> None:
        item, price = DEAL_CARDS[cards[0]].id, self.pips * YARD_SALE_PER_PIP
        table.charge(self.seat, price)
        table.add_item(self.seat, item, price)
        table.yard_sale = None
        table.note(YardSaleBought(self.seat, item, price))
        table.do(*_RESTOCK_YARD_SALE)
