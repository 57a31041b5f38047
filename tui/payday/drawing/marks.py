"""Tokens, headings and the other small marks that the parts of the board share."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from textual.content import Content

from core.flow import Seat
from core.payday.state import PayDayState
from tui.app.board import Sight
from tui.app.look import colours, glyph
from tui.app.widgets.text import Words, cell, content, row
from tui.text import isolate, right_to_left
from tui.text.terminal import in_ascii

PaySight: TypeAlias = Sight[PayDayState]

Entry: TypeAlias = tuple[Words, Words]
"""A label and its value."""

_SHAPES: Final = (("●", "@"), ("▲", "^"), ("■", "#"), ("◆", "%"))
"""Each seat has its own, so that colour never has to tell them apart."""


def token(seat: Seat) -> Content:
    return Content.styled(glyph(*_SHAPES[seat]), f"bold {colours().seat(seat)}")


def named_token(seat: Seat, name: str) -> Content:
    return Content.assemble(token(seat), " ", (isolate(name), colours().seat(seat)))


def player_name(sight: PaySight, seat: Seat) -> Content:
    return named_token(seat, sight.names[seat])


def muted(words: Words) -> Content:
    return content(words).stylize_before(colours().muted)


def strong(words: Words, colour: str = "") -> Content:
    return content(words).stylize_before(f"bold {colour}".strip())


def stroke(line: str, colour: str = "") -> Content:
    """Lines that are ready for the screen, and run the same way in every language."""
    return Content.styled(glyph(line, "".join(map(in_ascii, line))), colour or colours().line)


def frame(title: Words, lines: list[Content], width: int, height: int) -> list[Content]:
    """A box around drawn lines, which are four columns narrower."""
    inner, rows = max(0, width - 4), max(0, height - 2)
    padded = [*lines, *[Content()] * rows][:rows]
    return [
        stroke("╭─") + heading(Content.assemble(" ", title), inner) + stroke("─╮"),
        *(stroke("│ ") + line + " " * (inner - line.cell_length) + stroke(" │") for line in padded),
        stroke(f"╰{'─' * (inner + 2)}╯"),
    ]


def heading(title: Words, width: int) -> Content:
    text = Content.assemble(strong(title, colours().accent), " ")
    used = min(text.cell_length, width)
    return row([(text, used), (Content.styled("─" * (width - used), colours().line), width - used)])


def figure(words: Words, width: int) -> tuple[Content, int]:
    """A cell of a `row` whose digits line up with those above and below."""
    text = content(words)
    gap = "" if right_to_left() else " " * max(0, width - text.cell_length)
    return Content.assemble(gap, text), width


def tabulate(entries: Sequence[Entry], width: int) -> list[Content]:
    """A line for each label, with its value at the far end. Digits line up in either direction."""
    widest = max((content(value).cell_length for _label, value in entries), default=0)
    lines = []
    for label, value in entries:
        room = min(content(value).cell_length, width)
        if right_to_left():
            room = max(room, min(widest, width - content(label).cell_length - 1))
        gap = min(1, width - room)
        lines.append(row([(label, width - room - gap), ("", gap), (value, room)]))
    return lines


def beside(columns: list[tuple[list[Content], int]]) -> list[Content]:
    """Columns of drawn lines, each with its width, side by side in reading order."""
    joined = []
    for y in range(max(len(lines) for lines, _width in columns)):
        parts = []
        for lines, width in columns:
            line = lines[y] if y < len(lines) else cell("", width)
            parts.append(line.truncate(width) + " " * (width - line.cell_length))
        joined.append(Content().join(reversed(parts) if right_to_left() else parts))
    return joined
