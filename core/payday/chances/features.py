"""What everyone can see of a seat that bears on the money that it will end with."""

from typing import NamedTuple

from core.flow import Seat
from core.payday.bots.appraisal import Appraisal
from core.payday.bots.averages import averages
from core.payday.bots.style import Style
from core.payday.components import DEAL_CARDS, DEALS, DIE_SIDES, PAY_DAY
from core.payday.rules.deals import (
    Bid,
    BuyOrAuction,
    Hammer,
    KeepOne,
    OpenOrNot,
    offer_on,
    possible_cards,
)
from core.payday.rules.lottery import RollLottery, Stake
from core.payday.rules.selling import AnswerCrashes, CrashWindow, MeetBuyer
from core.payday.rules.settlement import Settle
from core.payday.rules.spaces import RollYardSale, TakeYardSale
from core.payday.rules.turn import (
    ChooseDice,
    FaceChoice,
    RollFace,
    RollNumber,
    SellOrMove,
    Walk,
    destination,
)
from core.payday.tabletop import Tabletop, without

_STYLE = Style()


class Gains(NamedTuple):
    """What is yet to bring money in, or to take it away."""

    salaries: float = 0
    turns: float = 0
    late_turns: float = 0
    """Of the last few, which are too late for a new deal to pay."""
    turns_alone: float = 0
    """After every rival has left the board."""
    letters: float = 0
    insured_letters: float = 0
    stock: float = 0
    """What the items should fetch from the Buyers that the die will bring."""
    overstock: float = 0
    """The rest of their resale value."""
    room: float = 0
    """What one more item would fetch."""
    event_cards: float = 0
    event_cards_in_time: float = 0
    bills_to_shed: float = 0
    interest: float = 0
    jackpot: float = 0
    pot: float = 0
    second_die: float = 0
    buyer: float = 0
    sale: float = 0
    deal: float = 0
    yard_sale: float = 0
    known_lot: float = 0
    """What the deal should fetch, for a drawer who has the highest bid."""
    blind_lot: float = 0
    """The same for anyone else who has."""


class Risks(NamedTuple):
    """What is yet to make the seat's money uncertain."""

    playing: float = 0
    turns: float = 0
    late_turns: float = 0
    rivals_turns: float = 0
    unsold: float = 0
    jackpot: float = 0
    pot: float = 0


class Features(NamedTuple):
    money: int
    """Less the bills that are due."""
    gains: Gains
    risks: Risks


def features_of(table: Tabletop, seat: Seat) -> Features:
    player = table.players[seat]
    if player.finished:
        return Features(player.money, Gains(), Risks())
    me, usual = Appraisal(table, seat, _STYLE), averages(table.rules.number)
    now = _TurnInProgress(me)
    turns = me.turns(now.day)
    rivals = [Appraisal(table, rival, _STYLE).turns() for rival in table.opponents(seat)]
    letters = usual.letters[now.day] + me.months_after * usual.letters[0]
    salaries = me.months_after + (player.day < PAY_DAY or now.is_settling)
    stock = me.stock(now.items, player.boosts, now.day)
    overstock = max(sum(DEALS[item].resale for item in now.items) - stock, 0)
    jackpot = _jackpot_odds(table, seat) * min(turns, 1)
    lot = _lot(me) if now.is_leading else 0
    is_drawer = table.offer is not None and table.offer.drawer == seat
    room = me.gain(1000)
    best_sale = me.best_sale(now.day) if now.has_second_die or now.has_buyer else 0
    gains = Gains(
        salaries=salaries,
        turns=turns,
        late_turns=min(turns, 4),
        turns_alone=max(turns - max(rivals, default=0), 0),
        letters=letters,
        insured_letters=letters * len(player.insurance),
        stock=stock,
        overstock=overstock * min(turns / 4, 1),
        room=room,
        event_cards=player.event_cards,
        event_cards_in_time=player.event_cards * min(turns / 8, 1),
        bills_to_shed=min(player.bills_due, 600) * min(player.event_cards + turns / 4, 3),
        interest=player.debt * min(salaries, 2),
        jackpot=table.jackpot * jackpot,
        pot=table.pot * now.pot_share,
        second_die=now.has_second_die * best_sale,
        buyer=now.has_buyer * best_sale,
        sale=now.sale,
        deal=now.has_deal * room,
        yard_sale=now.is_at_yard_sale * room,
        known_lot=lot * is_drawer,
        blind_lot=lot * (not is_drawer),
    )
    risks = Risks(
        playing=1,
        turns=turns,
        late_turns=min(turns, 4),
        rivals_turns=sum(rivals) / (len(table.players) - 1),
        unsold=stock * overstock / (stock + overstock + 1),
        jackpot=table.jackpot**2 * jackpot * (1 - jackpot),
        pot=table.pot**2 * now.pot_share * (1 - now.pot_share),
    )
    return Features(player.money - player.bills_due - now.owed, gains, risks)


class _TurnInProgress:
    """What the agenda holds for one seat."""

    def __init__(self, me: Appraisal) -> None:
        self.day, self.items = me.player.day, me.player.items
        self.owed = self.sale = 0
        self.pot_share = 0.0
        self.has_second_die = self.has_buyer = self.has_deal = False
        self.is_at_yard_sale = self.is_settling = self.is_leading = False
        for step in me.table.agenda:
            match step:
                case Stake(_, lottery) | RollLottery(lottery):
                    seats = [ticket.seat for ticket in lottery.paid + lottery.waiting]
                    self.pot_share = seats.count(me.seat) / max(len(seats), 1)
                case CrashWindow(sale) if sale.seat == me.seat:
                    self.sale, self.items = sale.proceeds(), without(self.items, sale.item)
                case AnswerCrashes(sale=sale, crashes=crashes) if sale.seat == me.seat:
                    self.sale, self.items = sale.proceeds(crashes), without(self.items, sale.item)
                case Walk(seat, steps) | FaceChoice(seat, steps) if seat == me.seat:
                    self.day = destination(me.table, seat, steps)
                    self.has_buyer |= isinstance(step, SellOrMove)
                case MeetBuyer(me.seat):
                    self.has_buyer = True
                case RollNumber(me.seat, True) | RollFace(me.seat):
                    self.has_second_die = True
                case KeepOne(me.seat) | BuyOrAuction(me.seat) | OpenOrNot(me.seat):
                    self.has_deal = True
                case Bid(leader=me.seat):
                    self.owed, self.is_leading = step.highest, True
                case Hammer(me.seat, amount):
                    self.owed, self.is_leading = amount, True
                case RollYardSale(me.seat) | TakeYardSale(me.seat):
                    self.is_at_yard_sale = True
                case Settle(me.seat):
                    self.is_settling = True


def _lot(me: Appraisal) -> float:
    """The mean over the cards that fit what was announced."""
    cards = possible_cards(offer_on(me.table))
    return me.gain(sum(DEAL_CARDS[card].resale for card in cards) // max(len(cards), 1))


def _jackpot_odds(table: Tabletop, seat: Seat) -> float:
    """That the seat is the next to roll a six, if everyone went on rolling."""
    to_roll = any(isinstance(step, ChooseDice | RollNumber | RollFace) for step in table.agenda)
    order = table.in_order((table.turn + (not to_roll)) % len(table.players))
    miss = 1 - 1 / DIE_SIDES
    return miss ** order.index(seat) / DIE_SIDES / (1 - miss ** len(order))
