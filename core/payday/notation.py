"""Reading a move: `roll both`, `bid 450`, `sell piano box`, `play wrong_door roof 2`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from core.documents import join_names, misspelt, nearest, quoted, slug, visible
from core.payday.components import DEALS, EVENTS, MAIL, Effect, MailType
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.refusal import MalformedMove

_FORMS: Final[Mapping[Verb | Effect, str]] = {
    Verb.ROLL: "[both]",
    Verb.MOVE: "[NUMBER]",
    Verb.KEEP: "NUMBER",
    Verb.BID: "NUMBER",
    Verb.STAKE: "NUMBER",
    Verb.REPAY: "NUMBER",
    Verb.SELL: "ITEM [BOOST]",
    Verb.PLAY: "CARD",
    Effect.NOT_TODAY: "[SEAT]",
    Effect.SELL_NOW: "ITEM [BOOST]",
    Effect.BUYOUT: "ITEM",
    Effect.PASS_BILL: "BILL SEAT",
    Effect.CANCEL_BILL: "BILL",
}

_IDS: Final = {
    "CARD": tuple(EVENTS),
    "ITEM": tuple(DEALS),
    "BOOST": tuple(card.id for card in MAIL.values() if card.type is MailType.BOOST),
    "BILL": tuple(card.id for card in MAIL.values() if card.type is MailType.BILL),
}
_NAMES: Final = frozenset(slug(name) for names in _IDS.values() for name in names)


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Read a move, forgiving letter case, spacing and the ways to write an amount."""
    first, *words = join_names(visible(text).split(), _NAMES) or [""]
    try:
        verb = Verb(first.lower())
    except ValueError:
        close = nearest(first, [verb.value for verb in Verb])
        raise MalformedMove(Reason.UNKNOWN_MOVE, text=quoted(text), nearest=close) from None
    if verb is Verb.PLAY and words:
        card = _identify(words[0], "CARD")
        return _fill(Move(verb, card), _FORMS.get(EVENTS[card].effect, ""), words[1:])
    return _fill(Move(verb), _FORMS.get(verb, ""), words)


def _fill(move: Move, form: str, words: list[str]) -> Move:
    usage = " ".join(filter(None, (move.verb, move.card, form)))
    slots = form.split()
    if not len(slots) - form.count("[") <= len(words) <= len(slots):
        raise MalformedMove(Reason.WRONG_FORM, form=usage)
    for slot, word in zip(slots, words, strict=False):
        match slot.strip("[]"):
            case "ITEM":
                move = move._replace(item=_identify(word, "ITEM"))
            case "BOOST":
                move = move._replace(boost=_identify(word, "BOOST"))
            case "BILL":
                move = move._replace(bill=_identify(word, "BILL"))
            case "SEAT":
                move = move._replace(seat=_number(word, usage))
            case "NUMBER":
                move = move._replace(number=_number(word, usage))
            case _ if word.lower() == "both":
                move = move._replace(both=True)
            case _:
                raise MalformedMove(Reason.WRONG_FORM, form=usage)
    return move


def _number(word: str, usage: str) -> int:
    # \d and int() both read Persian and Arabic digits.
    if not re.fullmatch(r"[$+]?(\d{1,9}|\d{1,3}([,٬]\d{3}){1,2})", word):
        raise MalformedMove(Reason.WRONG_FORM, form=usage)
    return int(re.sub(r"\D", "", word))


def _identify(word: str, slot: str) -> str:
    for known in _IDS[slot]:
        if slug(known) == slug(word):
            return known
    raise MalformedMove(Reason.UNKNOWN_NAME, **misspelt(word, _IDS[slot]))
