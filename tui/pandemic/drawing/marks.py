"""How diseases, cards and pawns look. Each disease has a shape as well as a colour."""

from collections.abc import Iterable
from typing import Final

from textual.content import Content
from textual.style import Style

from core.flow import Seat
from core.pandemic.components import PlayerCard
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City, Colour
from tui.app.look import colours, glyph
from tui.pandemic.words.names import card_name

_SHAPES: Final = {
    Colour.BLUE: ("●", "@"),
    Colour.YELLOW: ("▲", "^"),
    Colour.BLACK: ("▪", "#"),
    Colour.RED: ("◆", "*"),
}
DISEASES: Final = tuple(_SHAPES)
"""From west to east, as on the map."""


def shape(colour: Colour) -> str:
    return glyph(*_SHAPES[colour])


def ink(colour: Colour) -> str:
    shade: str = getattr(colours(), colour.value)
    return shade


def station() -> str:
    return glyph("⌂", "H")


def letter(seat: Seat) -> str:
    return "ABCD"[seat]


def inverse(colour: str) -> str:
    return f"bold {colours().background} on {colour}"


def muted(text: str) -> Content:
    return Content.styled(text, colours().muted)


def pawn(seat: Seat) -> Content:
    return Content.styled(letter(seat), inverse(colours().seat(seat)))


def disease(colour: Colour, text: str = "") -> Content:
    return Content.styled(shape(colour) + text, ink(colour))


def card(held: PlayerCard) -> Content:
    """A card or a city."""
    return symbol(held, card_name(held))


def symbol(held: PlayerCard, text: str = "") -> Content:
    if held in WORLD:
        return disease(WORLD[held].colour, text)
    return Content.styled(glyph("★", "+") + text, colours().accent)


def cubes(board: Tabletop, city: City) -> Content:
    there = board.cubes_in(city)
    return Content().join(
        Content.styled(shape(colour) * there[colour], ink(colour))
        for colour in DISEASES
        if colour in there
    )


def in_order(cards: Iterable[PlayerCard]) -> list[PlayerCard]:
    """By colour, with events last."""
    return sorted(
        cards,
        key=lambda held: DISEASES.index(WORLD[held].colour) if held in WORLD else len(DISEASES),
    )


def about(subject: str, text: Content) -> Content:
    """Text that stands for a city, a card or a role when it is clicked."""
    return text.stylize(Style.from_meta({"subject": subject}))


def spaced(parts: Iterable[Content | str], gap: str = " ") -> Content:
    return Content(gap).join(part for part in parts if part)
