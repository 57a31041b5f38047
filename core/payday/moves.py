"""The moves, as values with a standard spelling. `notation` reads them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Verb(StrEnum):
    ROLL = "roll"
    REROLL = "reroll"
    MOVE = "move"
    DRAW = "draw"
    KEEP = "keep"
    BUY = "buy"
    DECLINE = "decline"
    BID = "bid"
    WITHDRAW = "withdraw"
    SELL = "sell"
    STAKE = "stake"
    DOUBLE = "double"
    SETTLE = "settle"
    BORROW = "borrow"
    REPAY = "repay"
    PLAY = "play"
    PASS = "pass"


class Move(NamedTuple):
    verb: Verb
    card: str = ""
    item: str = ""
    boost: str = ""
    bill: str = ""
    seat: int | None = None
    number: int = 0
    """An amount of money, a lottery number, extra steps, or which of two deals."""
    both: bool = False

    @property
    def text(self) -> str:
        """The standard spelling."""
        return _spell(self)


@lru_cache(maxsize=4096)
def _spell(move: Move) -> str:
    words = [move.verb.value, move.card, move.item, move.boost, move.bill]
    if move.seat is not None:
        words.append(str(move.seat))
    if move.verb is Verb.MOVE and move.number:
        words.append(f"+{move.number}")
    if move.verb in (Verb.KEEP, Verb.BID, Verb.STAKE, Verb.REPAY):
        words.append(str(move.number))
    if move.both:
        words.append("both")
    return " ".join(filter(None, words))
