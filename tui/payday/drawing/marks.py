"""Tokens, headings and the other small marks that the parts of the board share."""

from collections.abc import Hashable, Sequence
from typing import Final, TypeAlias

from textual.content import Content

from core.flow import Seat
from tui.app.art.large import large
from tui.app.art.shapes import blend, filled, strong
from tui.app.look import colours, depth, glyph
from tui.app.widgets.text import Words, content, row
from tui.text import isolate, language, money, right_to_left
from tui.text.digits import numerals
from tui.text.layout import lay_out
from tui.text.terminal import in_ascii, terminal
from tui.words.table import short

Entry: TypeAlias = tuple[Words, Words]
"""A label and its value."""

_SHAPES: Final = (("●", "@"), ("▲", "^"), ("■", "#"), ("◆", "%"))
"""Each seat has its own, so that colour never has to tell them apart."""


def look() -> Hashable:
    """All the settings that change how a thing is drawn, to keep a cache's entries apart."""
    return colours(), language(), terminal(), depth(), numerals()


def tint(colour: str, share: float) -> str:
    """The background, with a share of a colour mixed in."""
    return blend(colours().background, colour, share)


def shape(seat: Seat) -> str:
    return glyph(*_SHAPES[seat])


def token(seat: Seat) -> Content:
    return Content.styled(shape(seat), f"bold {colours().seat(seat)}")


def on_seat(seat: Seat) -> str:
    return filled(colours().seat(seat))


def badge(seat: Seat, name: str) -> Content:
    """A player's shape and name, on their colour."""
    return Content.styled(f" {shape(seat)} {isolate(short(name))} ", on_seat(seat))


def signed(amount: int) -> str:
    return f"+{money(amount)}" if amount > 0 else money(amount)


def big(amount: str, colour: str, width: int, rows: int) -> list[Content]:
    """An amount in the largest type that fits. Nothing, if none does."""
    drawn = large(lay_out(amount).text, colour)
    for scale in (2, 1):
        if drawn and scale * drawn.width <= width and scale * drawn.height <= rows:
            return drawn.scaled(scale).lines()
    return []


def stroke(line: str, colour: str = "") -> Content:
    """Lines that are ready for the screen, and run the same way in every language."""
    return Content.styled(glyph(line, "".join(map(in_ascii, line))), colour or colours().line)


def heading(title: Words, width: int) -> Content:
    text = Content.assemble(strong(title, colours().accent), " ")
    used = min(text.cell_length, width)
    return row([(text, used), (Content.styled("─" * (width - used), colours().line), width - used)])


def tabulate(entries: Sequence[Entry], width: int) -> list[Content]:
    """A line for each label, with its value at the far end. Digits line up in either direction."""
    widest = max((content(value).cell_length for _label, value in entries), default=0)
    lines = []
    for label, value in entries:
        room = min(content(value).cell_length, width)
        if right_to_left():
            room = max(room, min(widest, width - content(label).cell_length - 2))
        gap = min(2 if room else 0, width - room)
        lines.append(row([(label, width - room - gap), ("", gap), (value, room)]))
    return lines
