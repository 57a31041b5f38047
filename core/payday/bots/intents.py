"""What a Pay Day bot is trying to do."""

from dataclasses import dataclass
from enum import StrEnum, auto

from core.game import Intent


class Aim(StrEnum):
    FIND_BUYER = auto()
    SAVE_FEE = auto()
    BEST_SPACE = auto()
    TRY_AGAIN = auto()
    DEAL_FIRST = auto()
    SELL_BEST = auto()
    NOTHING_TO_SELL = auto()
    PROFIT = auto()
    NO_PROFIT = auto()
    GAMBLE = auto()
    BLUFF = auto()
    TOO_DEAR = auto()
    COVER = auto()
    GOOD_ODDS = auto()
    BAD_ODDS = auto()
    SETTLE = auto()
    CUT_INTEREST = auto()
    KEEP_CASH = auto()
    CASH_IN = auto()
    SHED_BILL = auto()
    SPOIL_SALE = auto()
    CANCEL = auto()
    SAVE_CARDS = auto()


@dataclass(frozen=True, slots=True)
class Plan(Intent):
    aim: Aim
