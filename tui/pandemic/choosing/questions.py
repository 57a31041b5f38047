"""Choosing a move by answering a few short questions. The board shows each as a menu."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final, Generic, TypeAlias, TypeVar

from textual.content import Content

from core.flow import Seat
from core.pandemic import notation
from core.pandemic.bots.requests import Request
from core.pandemic.moves import Move
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City
from core.refusal import Refusal
from tui.app.widgets.choices import Item
from tui.app.widgets.text import Words, content
from tui.pandemic.drawing import marks
from tui.pandemic.words.refusals import explain
from tui.text import alphabetical

MoveT = TypeVar("MoveT", bound=Move)

DIGIT_KEYS: Final = 9
"""A question with more answers than this is searched by typing."""


@dataclass(frozen=True, slots=True)
class Do:
    """Play these moves, one after another."""

    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ask:
    """Go on to another question, which is worked out only if it is needed."""

    then: Callable[[], "Answer"]
    city: City | None = None
    """Where the map points while this answer is highlighted."""


@dataclass(frozen=True, slots=True)
class Ping:
    city: City


@dataclass(frozen=True, slots=True)
class AskBot:
    seat: Seat
    request: Request


@dataclass(frozen=True, slots=True)
class Explain:
    subject: str


@dataclass(frozen=True, slots=True)
class Deny:
    why: Refusal | str
    section: str | None = None

    @property
    def sentence(self) -> str:
        return self.why if isinstance(self.why, str) else explain(self.why) or ""


@dataclass(frozen=True, slots=True)
class Question:
    title: Words
    items: Sequence[Item["Answer"]]
    note: Words = ""
    search: bool = False
    preview: Callable[[City], str] | None = None
    """What to say beside the title about the city that is highlighted."""


Answer: TypeAlias = Do | Ask | Ping | AskBot | Explain | Deny | Question


@dataclass(frozen=True)
class Blank(Generic[MoveT]):
    """One part of a move that the player fills in."""

    title: str
    part: Callable[[MoveT], Hashable]
    item: Callable[[Any], Item[Any]]
    """How to list a value of that part."""
    note: Callable[[MoveT], Words] = lambda move: ""


def do(move: Move) -> Do:
    return Do((notation.spell(move),))


def narrow(moves: Sequence[MoveT], *blanks: Blank[MoveT]) -> Answer:
    """Ask for each blank in turn, offering only what leads to one of these moves.

    A blank that all the moves leave empty is skipped.
    """
    if not blanks:
        return do(moves[0])
    blank, *rest = blanks
    groups: dict[Hashable, list[MoveT]] = {}
    for move in moves:
        groups.setdefault(blank.part(move), []).append(move)
    if list(groups) == [None]:
        return narrow(moves, *rest)
    items: list[Item[Answer]] = [
        replace(blank.item(value), value=Ask(partial(narrow, group, *rest), _place(value)))
        for value, group in groups.items()
    ]
    if search := len(items) > DIGIT_KEYS:
        items = by_name(items)
    return Question(blank.title, items, blank.note(moves[0]), search)


def by_name(items: Iterable[Item[Answer]]) -> list[Item[Answer]]:
    return sorted(items, key=lambda item: alphabetical(content(item.label).plain))


def city_item(board: Tabletop, city: City) -> Item[Any]:
    """A city with what is on it, which a search finds by its name in any language."""
    station = Content(marks.station()) if city in board.stations else ""
    pawns = [marks.pawn(seat) for seat, player in enumerate(board.players) if player.city == city]
    return Item(
        city,
        marks.card(city),
        marks.spaced([marks.cubes(board, city), station, *pawns]),
        aliases=" ".join(WORLD[city].names.values()),
    )


def _place(value: Hashable) -> City | None:
    return value if isinstance(value, str) and value in WORLD else None
