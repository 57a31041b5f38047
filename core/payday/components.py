"""What is in the box: the three decks and the printed amounts. `versions` has the board."""

from enum import StrEnum
from importlib.resources import files
from typing import Final

import msgspec

from core.flow import Card

START: Final = 0
PAY_DAY: Final = 31
START_CASH: Final = 800
SALARY: Final = 800
FIRST_JACKPOT: Final = 1000
JACKPOT_PIPS: Final = 6
DIE_FEE: Final = 100
DIE_SIDES: Final = 6
MOST_EXTRA_STEPS: Final = 3
LOAN: Final = 1000
LOAN_LIMIT: Final = 10_000
INTEREST_PERCENT: Final = 10
BID_STEP: Final = 10
HIGHEST_BID: Final = 5000
LOTTERY_PRIZE: Final = 1000
LOTTERY_STAKE: Final = 100
BIRTHDAY_GIFT: Final = 100
YARD_SALE_PER_PIP: Final = 100
DAYLIGHT_BONUS: Final = 800
MONTHS: Final = range(1, 13)
USUAL_MONTHS: Final = 2
PLAYERS: Final = range(2, 5)

DEAL_DECK: Final = 0
EVENT_DECK: Final = 1


class SpaceKind(StrEnum):
    START = "start"
    MAIL = "mail"
    DEAL = "deal"
    EVENT = "event"
    QUIET = "quiet"
    LOTTERY = "lottery"
    BIRTHDAY = "birthday"
    YARD_SALE = "yard_sale"
    DAYLIGHT_SAVING = "daylight_saving"
    PAY_DAY = "payday"


class Face(StrEnum):
    """Of the Pay Day die."""

    BUYER = "buyer"
    DEAL = "deal"
    MOVE = "move"
    REROLL = "reroll"


class DealKind(StrEnum):
    PLAIN = "plain"
    AUCTION = "auction"


class MailType(StrEnum):
    BILL = "bill"
    INSURANCE = "insurance"
    BOOST = "boost"


class Risk(StrEnum):
    """What a bill is for, and what a policy covers."""

    CAR = "car"
    HEALTH = "health"
    HOME = "home"
    OTHER = "other"


class Effect(StrEnum):
    MARKET_CRASH = "market_crash"
    NOT_TODAY = "not_today"
    WINDFALL = "windfall"
    COLLECT = "collect"
    SELL_NOW = "sell_now"
    BUYOUT = "buyout"
    PASS_BILL = "pass_bill"
    CANCEL_BILL = "cancel_bill"


class Space(msgspec.Struct, frozen=True):
    day: int
    kind: SpaceKind
    count: int = 0
    """Of letters."""


class DealCard(msgspec.Struct, frozen=True):
    id: str
    name: dict[str, str]
    kind: DealKind
    price: int
    """An auction card's floor."""
    resale: int


class MailCard(msgspec.Struct, frozen=True):
    id: str
    name: dict[str, str]
    type: MailType
    count: int
    kind: Risk = Risk.OTHER
    amount: int = 0
    """Of a bill."""
    price: int = 0
    bonus: int = 0


class EventCard(msgspec.Struct, frozen=True):
    id: str
    name: dict[str, str]
    effect: Effect
    count: int
    amount: int = 0


class _Box(msgspec.Struct):
    deals: tuple[DealCard, ...]
    mail: tuple[MailCard, ...]
    events: tuple[EventCard, ...]


_BOX = msgspec.json.decode(files("core.payday").joinpath("components.json").read_bytes(), type=_Box)

DEALS: Final = {card.id: card for card in _BOX.deals}
MAIL: Final = {card.id: card for card in _BOX.mail}
EVENTS: Final = {card.id: card for card in _BOX.events}

ALL_MAIL: Final = tuple(sorted(card.id for card in _BOX.mail for _ in range(card.count)))
DEAL_CARDS: Final[dict[Card, DealCard]] = dict(enumerate(_BOX.deals, 1))
DEAL_NUMBERS: Final = {card.id: number for number, card in DEAL_CARDS.items()}
EVENT_CARDS: Final[dict[Card, EventCard]] = dict(
    enumerate((card for card in _BOX.events for _ in range(card.count)), 1)
)
EVENT_NUMBERS: Final = {
    card.id: tuple(number for number, copy in EVENT_CARDS.items() if copy is card)
    for card in _BOX.events
}
ALL_CARDS: Final = {DEAL_DECK: tuple(DEAL_CARDS), EVENT_DECK: tuple(EVENT_CARDS)}
