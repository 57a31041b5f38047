"""What can happen in Pay Day. Cards are named by id, and only once everyone may know them."""

from dataclasses import field

from core.flow import Seat
from core.game import Event, Json, tagged
from core.payday.components import DealKind, Face, Space
from core.payday.versions import VERSIONS


@tagged("decks-shuffled")
class DecksShuffled(Event):
    decks: tuple[int, ...]


@tagged("mail-shuffled")
class MailShuffled(Event):
    pass


@tagged("deck-empty")
class DeckEmpty(Event):
    """The "deal", "event" or "mail" deck had no card to give."""

    deck: str


@tagged("cards-regathered")
class CardsRegathered(Event):
    pass


@tagged("first-player-chosen")
class FirstPlayerChosen(Event):
    """Drawn, or else named as the youngest."""

    seat: Seat
    drawn: bool


@tagged("first-item-dealt")
class FirstItemDealt(Event):
    seat: Seat
    item: str


@tagged("turn-began")
class TurnBegan(Event):
    """With what everyone is worth, for a chart of the game."""

    seat: Seat
    month: int
    worths: tuple[int, ...]


@tagged("die-fee-paid")
class DieFeePaid(Event):
    seat: Seat
    amount: int


@tagged("rolled")
class Rolled(Event):
    seat: Seat
    pips: int
    face: Face | None


@tagged("rerolled")
class Rerolled(Event):
    seat: Seat
    pips: int


@tagged("jackpot-won")
class JackpotWon(Event):
    seat: Seat
    amount: int


@tagged("moved")
class Moved(Event):
    seat: Seat
    origin: int
    day: int
    rules_version: int = field(default=1, compare=False, repr=False)
    """Whose board the day is on. JSON leaves it out, since a table names its version once."""

    @property
    def space(self) -> Space:
        return VERSIONS[self.rules_version].board[self.day]

    def as_json(self) -> Json:
        document = Event.as_json(self)
        del document["rules_version"]
        return document


@tagged("deal-drawn")
class DealDrawn(Event):
    seat: Seat
    count: int


@tagged("deal-kept")
class DealKept(Event):
    """One of two. The other went under the deck."""

    seat: Seat


@tagged("kind-announced")
class KindAnnounced(Event):
    seat: Seat
    kind: DealKind


@tagged("deal-declined")
class DealDeclined(Event):
    seat: Seat


@tagged("floor-announced")
class FloorAnnounced(Event):
    seat: Seat
    floor: int


@tagged("bid-made")
class BidMade(Event):
    seat: Seat
    amount: int


@tagged("withdrew")
class Withdrew(Event):
    seat: Seat


@tagged("deal-bought")
class DealBought(Event):
    seat: Seat
    item: str
    amount: int


@tagged("auction-won")
class AuctionWon(Event):
    seat: Seat
    item: str
    amount: int


@tagged("deal-unsold")
class DealUnsold(Event):
    pass


@tagged("buyer-sent-away")
class BuyerSentAway(Event):
    seat: Seat


@tagged("sale-announced")
class SaleAnnounced(Event):
    seat: Seat
    item: str
    boost: str | None


@tagged("item-sold")
class ItemSold(Event):
    seat: Seat
    item: str
    amount: int


@tagged("mail-drawn")
class MailDrawn(Event):
    seat: Seat
    card: str


@tagged("mail-bought")
class MailBought(Event):
    seat: Seat
    card: str
    amount: int


@tagged("mail-discarded")
class MailDiscarded(Event):
    seat: Seat
    card: str


@tagged("event-drawn")
class EventDrawn(Event):
    seat: Seat


@tagged("event-played")
class EventPlayed(Event):
    seat: Seat
    card: str
    item: str | None
    bill: str | None
    target: Seat | None


@tagged("event-cancelled")
class EventCancelled(Event):
    seat: Seat
    card: str


@tagged("event-returned")
class EventReturned(Event):
    """It came too late in its window. Its holder keeps it, now seen."""

    seat: Seat
    card: str


@tagged("windfall-paid")
class WindfallPaid(Event):
    seat: Seat
    amount: int


@tagged("collected")
class Collected(Event):
    seat: Seat
    payer: Seat
    amount: int


@tagged("sale-fee-paid")
class SaleFeePaid(Event):
    seat: Seat
    amount: int


@tagged("bought-out")
class BoughtOut(Event):
    seat: Seat
    owner: Seat
    item: str
    amount: int


@tagged("bill-passed")
class BillPassed(Event):
    seat: Seat
    to: Seat
    bill: str


@tagged("bill-cancelled")
class BillCancelled(Event):
    seat: Seat
    bill: str


@tagged("gift-given")
class GiftGiven(Event):
    seat: Seat
    to: Seat
    amount: int


@tagged("yard-sale-rolled")
class YardSaleRolled(Event):
    seat: Seat
    pips: int


@tagged("yard-sale-bought")
class YardSaleBought(Event):
    seat: Seat
    item: str
    amount: int


@tagged("clocks-went-back")
class ClocksWentBack(Event):
    seat: Seat


@tagged("daylight-bonus-paid")
class DaylightBonusPaid(Event):
    seat: Seat
    amount: int


@tagged("lottery-opened")
class LotteryOpened(Event):
    seat: Seat
    pot: int


@tagged("staked")
class Staked(Event):
    seat: Seat
    number: int
    amount: int


@tagged("stake-doubled")
class StakeDoubled(Event):
    seat: Seat
    amount: int


@tagged("left-lottery")
class LeftLottery(Event):
    """Short of cash, or else by choice."""

    seat: Seat
    short: bool


@tagged("lottery-rolled")
class LotteryRolled(Event):
    seat: Seat
    pips: int


@tagged("lottery-won")
class LotteryWon(Event):
    seat: Seat
    amount: int


@tagged("lottery-lapsed")
class LotteryLapsed(Event):
    amount: int


@tagged("borrowed")
class Borrowed(Event):
    seat: Seat
    amount: int


@tagged("salary-paid")
class SalaryPaid(Event):
    seat: Seat
    amount: int


@tagged("bill-covered")
class BillCovered(Event):
    seat: Seat
    bill: str


@tagged("bills-paid")
class BillsPaid(Event):
    seat: Seat
    amount: int


@tagged("interest-paid")
class InterestPaid(Event):
    seat: Seat
    amount: int


@tagged("repaid")
class Repaid(Event):
    seat: Seat
    amount: int


@tagged("month-began")
class MonthBegan(Event):
    seat: Seat
    month: int


@tagged("events-discarded")
class EventsDiscarded(Event):
    seat: Seat
    cards: tuple[str, ...]


@tagged("finished")
class Finished(Event):
    seat: Seat
    money: int
