"""Moves as short strings, such as `drive paris` and `give cairo 2`."""

from collections.abc import Callable, Collection
from dataclasses import astuple
from functools import lru_cache, partial
from typing import Any, Final, TypeAlias, TypeVar

from core.documents import join_names, misspelt, quoted, slug, visible
from core.flow import PASS, Seat
from core.pandemic import moves
from core.pandemic.components import EVENT_CARDS
from core.pandemic.events import Way
from core.pandemic.moves import Move
from core.pandemic.reasons import Malformed
from core.pandemic.world import COLOURS, WORLD, Colour
from core.refusal import MalformedMove
from core.script import seat_and_move

T = TypeVar("T")
Forms: TypeAlias = dict[str, tuple[str, Callable[..., T]]]

FORMS: Final[Forms[Move]] = {
    "drive": ("CITY [SEAT]", partial(moves.Travel, Way.DRIVE)),
    "direct": ("CITY [SEAT]", partial(moves.Travel, Way.DIRECT)),
    "charter": ("CITY [SEAT]", partial(moves.Travel, Way.CHARTER)),
    "special": ("CITY [SEAT]", partial(moves.Travel, Way.SPECIAL)),
    "shuttle": ("CITY [SEAT]", partial(moves.Travel, Way.SHUTTLE)),
    "fly": ("CITY CARD", moves.Fly),
    "summon": ("SEAT CITY", moves.Summon),
    "build": ("[CITY]", moves.Build),
    "treat": ("COLOUR", moves.Treat),
    "give": ("CARD SEAT", moves.Give),
    "take": ("CARD SEAT", moves.Take),
    "cure": ("CARD …", lambda *cards: moves.Cure(tuple(sorted(cards)))),
    "store": ("CARD", moves.Store),
    "borrow": ("CARD SEAT", moves.Borrow),
    "discard": ("CARD", moves.Discard),
    "end": ("", moves.End),
    "undo": ("", moves.Undo),
    PASS: ("", moves.Pass),
    "airlift": ("SEAT CITY", moves.Airlift),
    "government-grant": ("CITY [CITY]", moves.GovernmentGrant),
    "forecast": ("", moves.Forecast),
    "one-quiet-night": ("", moves.OneQuietNight),
    "resilient-population": ("CITY", moves.ResilientPopulation),
    "order": ("CITY …", lambda *cities: moves.Order(cities)),
}
"""Each move's first word, with what follows it and what it makes."""

_CARDS: Final = (*WORLD, *sorted(EVENT_CARDS))
_NAMES: Final = frozenset((*_CARDS, *FORMS))


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Read a move that is spelt with ids and single spaces. Raises `MalformedMove`."""
    return fill_in(FORMS, text)


def fill_in(forms: Forms[T], text: str) -> T:
    """Read a text by the form that its first word names."""
    verb, *words = text.split(" ")
    form, make = forms[_known(verb, forms, Malformed.UNKNOWN_MOVE)]
    slots = form.split()
    if form.endswith("…"):
        slots = slots[:1] * max(1, len(words))
    required = sum(not slot.startswith("[") for slot in slots)
    arguments = [_argument(slot, word) for slot, word in zip(slots, words, strict=False)]
    if not required <= len(words) <= len(slots):
        raise MalformedMove(Malformed.WRONG_FORM, form=f"{verb} {form}".strip())
    return make(*arguments)


def spell(move: Move) -> str:
    """The standard spelling, which is the one that `legal_moves` uses."""
    words: tuple[object, ...]
    match move:
        case moves.Travel():
            words = astuple(move)
        case moves.Cure(cards):
            words = ("cure", *sorted(cards))
        case moves.Order(cities):
            words = ("order", *cities)
        case _:
            words = (_VERBS[type(move)], *astuple(move))
    return " ".join(str(word) for word in words if word is not None)


@lru_cache(maxsize=4096)
def respell(typed: str) -> str:
    """The standard spelling of what a person typed, such as `Drive São Paulo`."""
    words = join_names(visible(typed).split(), _NAMES)
    ids = [word if word.startswith("-") else slug(word) or word for word in words]
    return spell(parse(" ".join(ids)))


def read_line(line: str) -> tuple[Seat, str]:
    """The seat and the standard spelling of `1: Drive Paris`."""
    if (scripted := seat_and_move(line)) is None:
        raise MalformedMove(Malformed.WRONG_FORM, form="SEAT: MOVE")
    return scripted[0], respell(scripted[1])


def _argument(slot: str, word: str) -> Any:
    match slot.strip("[]"):
        case "CITY":
            return _known(word, WORLD, Malformed.UNKNOWN_CITY)
        case "CARD":
            return _known(word, _CARDS, Malformed.UNKNOWN_CARD)
        case "COLOUR":
            return Colour(_known(word, COLOURS, Malformed.UNKNOWN_COLOUR))
    if len(word) != 1 or word not in "0123456789":
        raise MalformedMove(Malformed.NOT_A_SEAT, name=quoted(word))
    return int(word)


def _known(word: str, names: Collection[str], reason: Malformed) -> str:
    if word not in names:
        raise MalformedMove(reason, **misspelt(word, names))
    return word


_VERBS: Final = {make: verb for verb, (_, make) in FORMS.items()}
