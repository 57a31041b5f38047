"""How diseases, cards and pawns look. Each disease has a shape as well as a colour."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from textual.content import Content
from textual.style import Style

from core.flow import Seat
from core.pandemic.components import PlayerCard
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City, Colour
from tui.app.art.shapes import blend, filled
from tui.app.look import colours, glyph
from tui.app.widgets.text import Words, content, row
from tui.pandemic.words.names import card_name

Pieces: TypeAlias = list[Words]
"""Parts of a line that keep to the order of reading, whatever script each is in."""

_SHAPES: Final = {
    Colour.BLUE: ("●", "@"),
    Colour.YELLOW: ("▲", "^"),
    Colour.BLACK: ("▪", "#"),
    Colour.RED: ("◆", "*"),
}
_HOLLOW: Final = {Colour.BLUE: "○", Colour.YELLOW: "△", Colour.BLACK: "□", Colour.RED: "◇"}
DISEASES: Final = tuple(_SHAPES)
"""From west to east, as on the map."""


def shape(colour: Colour) -> str:
    return glyph(*_SHAPES[colour])


def cube(colour: Colour) -> str:
    """The shape at its largest, which needs a space before the next."""
    return glyph("■", "#") if colour is Colour.BLACK else shape(colour)


def hollow(colour: Colour) -> str:
    return glyph(_HOLLOW[colour], "-")


def ink(colour: Colour) -> str:
    shade: str = getattr(colours(), colour.value)
    return shade


def card_ink(held: PlayerCard) -> str:
    return ink(WORLD[held].colour) if held in WORLD else colours().accent


def tint(colour: str) -> str:
    """A faint background of that colour."""
    return blend(colours().surface, colour, 0.2)


def in_hand() -> str:
    """Beside the name of a city whose card is in a hand."""
    return glyph("▮", "=")


def station() -> str:
    return glyph("⌂", "H")


def letter(seat: Seat) -> str:
    return "ABCD"[seat]


def pawn(seat: Seat) -> Content:
    return Content.styled(letter(seat), filled(colours().seat(seat)))


def token(seat: Seat) -> Content:
    return Content.styled(f" {letter(seat)} ", filled(colours().seat(seat)))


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


def breadth(pieces: Pieces) -> int:
    return sum(width for _piece, width in cells(pieces))


def cells(pieces: Pieces) -> list[tuple[Words, int]]:
    return [(piece, content(piece).cell_length) for piece in pieces]


def line_of(pieces: Pieces, width: int, far_end: Pieces | None = None) -> Content:
    """A line for the screen. What is for the far end comes first if both cannot fit."""
    end = far_end or []
    room, near = width - breadth(end), []
    for piece, needed in cells(pieces):
        near.append((piece, max(0, min(needed, room))))
        room -= near[-1][1]
    return row([*near, ("", room), *cells(end)])


def onward() -> str:
    """Between one step and the next. The layout turns it round for a leftward language."""
    return glyph(" › ", " > ")
