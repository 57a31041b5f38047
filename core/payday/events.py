"""What can happen in Pay Day. Cards are named by id, and only once everyone may know them."""

from dataclasses import dataclass

from core.flow import Seat
from core.game import Event
from core.payday.components import DealKind, Face


@dataclass(frozen=True, slots=True)
class DecksShuffled(Event):
    decks: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MailShuffled(Event):
    pass


@dataclass(frozen=True, slots=True)
class DeckEmpty(Event):
    """The "deal", "event" or "mail" deck had no card to give."""

    deck: str


@dataclass(frozen=True, slots=True)
class CardsRegathered(Event):
    pass


@dataclass(frozen=True, slots=True)
class FirstPlayerChosen(Event):
    """Drawn, or else named as the youngest."""

    seat: Seat
    drawn: bool


@dataclass(frozen=True, slots=True)
class FirstItemDealt(Event):
    seat: Seat
    item: str


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """With what everyone is worth, for a chart of the game."""

    seat: Seat
    month: int
    worths: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DieFeePaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    pips: int
    face: Face | None


@dataclass(frozen=True, slots=True)
class Rerolled(Event):
    seat: Seat
    pips: int


@dataclass(frozen=True, slots=True)
class JackpotWon(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: Seat
    origin: int
    day: int


@dataclass(frozen=True, slots=True)
class DealDrawn(Event):
    seat: Seat
    count: int


@dataclass(frozen=True, slots=True)
class DealKept(Event):
    """One of two. The other went under the deck."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class KindAnnounced(Event):
    seat: Seat
    kind: DealKind


@dataclass(frozen=True, slots=True)
class DealDeclined(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class FloorAnnounced(Event):
    seat: Seat
    floor: int


@dataclass(frozen=True, slots=True)
class BidMade(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class Withdrew(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class DealBought(Event):
    seat: Seat
    item: str
    amount: int


@dataclass(frozen=True, slots=True)
class AuctionWon(Event):
    seat: Seat
    item: str
    amount: int


@dataclass(frozen=True, slots=True)
class DealUnsold(Event):
    pass


@dataclass(frozen=True, slots=True)
class BuyerSentAway(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class SaleAnnounced(Event):
    seat: Seat
    item: str
    boost: str | None


@dataclass(frozen=True, slots=True)
class ItemSold(Event):
    seat: Seat
    item: str
    amount: int


@dataclass(frozen=True, slots=True)
class MailDrawn(Event):
    seat: Seat
    card: str


@dataclass(frozen=True, slots=True)
class MailBought(Event):
    seat: Seat
    card: str
    amount: int


@dataclass(frozen=True, slots=True)
class MailDiscarded(Event):
    seat: Seat
    card: str


@dataclass(frozen=True, slots=True)
class EventDrawn(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class EventPlayed(Event):
    seat: Seat
    card: str
    item: str | None
    bill: str | None
    target: Seat | None


@dataclass(frozen=True, slots=True)
class EventCancelled(Event):
    seat: Seat
    card: str


@dataclass(frozen=True, slots=True)
class EventReturned(Event):
    """It came too late in its window. Its holder keeps it, now seen."""

    seat: Seat
    card: str


@dataclass(frozen=True, slots=True)
class WindfallPaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class Collected(Event):
    seat: Seat
    payer: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class SaleFeePaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class BoughtOut(Event):
    seat: Seat
    owner: Seat
    item: str
    amount: int


@dataclass(frozen=True, slots=True)
class BillPassed(Event):
    seat: Seat
    to: Seat
    bill: str


@dataclass(frozen=True, slots=True)
class BillCancelled(Event):
    seat: Seat
    bill: str


@dataclass(frozen=True, slots=True)
class GiftGiven(Event):
    seat: Seat
    to: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class YardSaleRolled(Event):
    seat: Seat
    pips: int


@dataclass(frozen=True, slots=True)
class YardSaleBought(Event):
    seat: Seat
    item: str
    amount: int


@dataclass(frozen=True, slots=True)
class ClocksWentBack(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class DaylightBonusPaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class LotteryOpened(Event):
    seat: Seat
    pot: int


@dataclass(frozen=True, slots=True)
class Staked(Event):
    seat: Seat
    number: int
    amount: int


@dataclass(frozen=True, slots=True)
class StakeDoubled(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class LeftLottery(Event):
    """Short of cash, or else by choice."""

    seat: Seat
    short: bool


@dataclass(frozen=True, slots=True)
class LotteryRolled(Event):
    seat: Seat
    pips: int


@dataclass(frozen=True, slots=True)
class LotteryWon(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class LotteryLapsed(Event):
    amount: int


@dataclass(frozen=True, slots=True)
class Borrowed(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class SalaryPaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class BillCovered(Event):
    seat: Seat
    bill: str


@dataclass(frozen=True, slots=True)
class BillsPaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class InterestPaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class Repaid(Event):
    seat: Seat
    amount: int


@dataclass(frozen=True, slots=True)
class MonthBegan(Event):
    seat: Seat
    month: int


@dataclass(frozen=True, slots=True)
class EventsDiscarded(Event):
    seat: Seat
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finished(Event):
    seat: Seat
    money: int
