"""A card on the table: a coloured band, and paper with a picture, a big amount and words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from textual.content import Content

from tui.app.art.shapes import beside, centre, centred, strong
from tui.app.look import THEMES, Colours, colours, shows_tints
from tui.app.widgets.text import Words, cell, content, row
from tui.payday.drawing.marks import Entry, big, stroke, tabulate
from tui.payday.drawing.pixels import PAPER, one_ink, picture
from tui.text import ngettext

_PICTURE_WIDTH: Final = 16
_PICTURE_ROWS: Final = 6
_LARGE_FROM_ROWS: Final = 19
_LEAST_TEXT: Final = 16


class Band(StrEnum):
    DEAL = "#1a6b2a"
    MAIL = "#b3202c"
    EVENT = "#0a58c2"
    AUCTION = "#6a35b5"
    GOLD = "#8f6400"
    BANK = "#00695f"
    PARTY = "#ad1a6e"


class Thumbnail(NamedTuple):
    picture: str
    caption: Sequence[Words]


def ink() -> Colours:
    """The colours for words on a card, whose paper is light in either theme."""
    return colours() if one_ink() else THEMES["light"]


def faint(words: Words) -> Content:
    return content(words).stylize_before(ink().muted)


@dataclass(frozen=True, slots=True)
class Card:
    """Whatever the room, `entries` and `text` come first, then the pictures, then `details`."""

    title: Words
    band: Band
    section: str
    """Of the rulebook."""
    owner: Words = ""
    """At the far end of the band."""
    picture: str = ""
    thumbnails: Sequence[Thumbnail] = ()
    """Side by side, in place of one picture."""
    text: Sequence[Words] = ()
    amount: str = ""
    """In big digits."""
    amount_colour: str = ""
    details: Sequence[Entry] = ()
    entries: Sequence[Entry] = ()


def paint_card(card: Card, width: int, height: int) -> list[Content]:
    inner, rows = max(1, width - 2), max(0, height - 1)
    body = next((b for b in _bodies(card, inner, rows) if len(b) <= rows), None)
    body = _words_alone(card, inner, rows) if body is None else body
    spare = rows - len(body)
    blanks = [Content()] * spare
    lines = [*blanks[spare // 2 :], *body, *blanks[: spare // 2]]
    outlined = one_ink() or not shows_tints()
    edge = stroke("│", ink().line) if outlined else Content(" ")
    paper = "" if one_ink() else f"{ink().text} on {PAPER}"
    framed = [Content.assemble(edge, centre(line, inner), edge) for line in lines]
    if spare > 1 and outlined:
        framed[-1] = stroke(f"╰{'─' * inner}╯", ink().line)
    return [_band(card, width), *(line.stylize_before(paper) for line in framed)]


def _band(card: Card, width: int) -> Content:
    title = content(card.title)
    owner = min(content(card.owner).cell_length, max(0, width - title.cell_length - 2))
    line = row([("", 1), (title, width - owner - 1), (card.owner, owner)])
    return line.stylize_before(f"bold #ffffff on {card.band}")


def _bodies(card: Card, width: int, rows: int) -> Iterator[list[Content]]:
    """Ways to lay the whole card out, from the roomiest to the tightest."""
    table = tabulate([*card.details, *card.entries], width)
    roomy = width >= 2 * _PICTURE_WIDTH and rows >= _LARGE_FROM_ROWS
    scales = (2, 1) if roomy else (1,) if width >= _PICTURE_WIDTH else ()
    for scale in scales if card.picture or card.thumbnails else ():
        if width < 4 * rows or card.thumbnails:
            above = _pictures(card, width, scale)
            words = _words(card, width, rows - len(above) - len(table))
            yield _spaced([above, words, table], rows)
        room = width - scale * _PICTURE_WIDTH - 1
        if card.picture and room >= _LEAST_TEXT:
            words = _words(card, room, max(rows - len(table), scale * _PICTURE_ROWS))
            top = _with_picture(card, words, room, scale)
            yield _spaced([top, table], rows)
            yield top + _in_two_columns([*card.details, *card.entries], width, card)


def _in_two_columns(entries: Sequence[Entry], width: int, card: Card) -> list[Content]:
    half = (width - 2) // 2
    longest = max((content(label).cell_length for label, _value in entries), default=0)
    if card.details or longest > half - 4:
        return tabulate(entries, width)
    rows = -(-len(entries) // 2)
    first, second = tabulate(entries[:rows], half), tabulate(entries[rows:], half)
    return beside([(first, half), ([], width - 2 * half), (second, half)])


def _spaced(parts: Sequence[list[Content]], rows: int) -> list[Content]:
    """With a blank line between them, if that leaves one to spare."""
    parts = [part for part in parts if part]
    gap = [Content()] if sum(map(len, parts)) + len(parts) <= rows else []
    return [line for part in parts for line in (*gap, *part)][len(gap) :]


def _pictures(card: Card, width: int, scale: int) -> list[Content]:
    if not card.thumbnails:
        return picture(card.picture).scaled(scale).lines()
    each = width // len(card.thumbnails)
    scale = min(scale, max(1, each // _PICTURE_WIDTH))
    columns = [
        [
            *(centre(line, each) for line in picture(one.picture).scaled(scale).lines()),
            *(centre(line, each) for words in one.caption for line in centred(words, each - 1)),
        ]
        for one in card.thumbnails
    ]
    return beside([(column, each) for column in columns])


def _with_picture(card: Card, words: list[Content], room: int, scale: int) -> list[Content]:
    drawn = picture(card.picture).scaled(scale).lines()
    lift = len(drawn) - len(words)
    above = [Content()] * (abs(lift) // 2)
    left, right = (drawn, above + words) if lift > 0 else ([*above, *drawn], words)
    return beside([(left, scale * _PICTURE_WIDTH), ([], 1), (right, room)])


def _words(card: Card, width: int, rows: int) -> list[Content]:
    lines = [line for words in card.text for line in centred(words, width)]
    if not card.amount:
        return lines
    digits = big(card.amount, card.amount_colour, width, rows - len(lines))
    small = centred(strong(card.amount, card.amount_colour), width)
    return lines + ([centre(line, width) for line in digits] or small)


def _words_alone(card: Card, width: int, rows: int) -> list[Content]:
    entries = tabulate(card.entries, width)
    captions = [words for one in card.thumbnails for words in one.caption]
    lines = [line for words in captions for line in centred(words, width)]
    lines += _words(card, width, rows - len(entries) - len(lines))
    lines = lines[: max(0, rows - len(entries))]
    room = rows - len(entries) - len(lines)
    if len(card.details) <= room:
        return _spaced([lines, tabulate(card.details, width), entries], rows)[:rows]
    if room > 0:
        left = len(card.details) - room + 1
        more = faint(ngettext("and {count} more", "and {count} more", left).format(count=left))
        lines += [*tabulate(card.details[: room - 1], width), cell(more, width)]
    return (lines + entries)[:rows]
