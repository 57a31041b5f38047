"""Who is who, and the cards that each holds."""

from collections.abc import Sequence
from typing import Final

from rich.cells import cell_len
from textual.content import Content

from core.flow import Seat
from core.pandemic.components import PlayerCard
from core.pandemic.tabletop import SET_UP, Phase, Tabletop
from tui.app.art.shapes import filled, muted
from tui.app.look import colours, glyph, shows_tints
from tui.app.widgets.choices import pointer
from tui.app.widgets.text import Words, content, row
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.marks import Pieces
from tui.pandemic.prospects import progress
from tui.pandemic.words.names import (
    card_name,
    colour_name,
    role_name,
    short_card_name,
    short_role_name,
)
from tui.text import _, isolate
from tui.words.game import Names

_WIDE_FROM: Final = 110
_EASY_LETTERS: Final = 6
_LEAST_LETTERS: Final = 4
"""Of a card's name, its ellipsis included."""


def hands(
    board: Tabletop, names: Names, aims: Sequence[str], width: int, *, tall: bool
) -> list[Content]:
    """One row for each seat, or two if `tall`. A bot's aim is shown if it has room."""
    wide = width >= _WIDE_FROM
    called = role_name if wide else short_role_name
    roles = [called(player.role) if player.role else "" for player in board.players]
    longest = 16 if wide else 8
    names = [name if cell_len(name) <= longest else name.split()[0] for name in names]
    name_width = min(max(map(cell_len, names)), longest)
    role_width = max(map(cell_len, roles))
    lines = []
    for seat, player in enumerate(board.players):
        pawn = _pawn(board, seat)
        name = Content.styled(isolate(names[seat]), "bold" * (seat == board.turn))
        role = marks.about(player.role or "", muted(roles[seat]))
        held = marks.in_order([*player.hand, *filter(None, [player.stored])])
        ready, aim = _ready(board, seat), _quoted(aims[seat], seat)
        if tall:
            who = max(name_width, role_width) + 2
            room = width - 5 - who
            faces = _cards(held, _room_beside(ready or aim, held, room))
            tops = _edges(faces, held)
            lines.append(row([*pawn, (name, who), *_ending_with(tops, ready or "", room)]))
            lines.append(row([("", 5), (role, who), *_ending_with(faces, aim, room)]))
        else:
            room = width - 7 - name_width - role_width
            remark = ready or aim
            cards = _ending_with(_cards(held, _room_beside(remark, held, room)), remark, room)
            lines.append(row([*pawn, (name, name_width), ("", 1), (role, role_width + 1), *cards]))
    return lines


def _pawn(board: Tabletop, seat: Seat) -> list[tuple[Words, int]]:
    playing = seat == board.turn and board.phase not in (*SET_UP, Phase.OVER)
    token = marks.about(marks.letter(seat), marks.token(seat))
    return [
        (Content.styled(pointer() if playing else " ", colours().accent), 1),
        (token, 3),
        ("", 1),
    ]


def _ready(board: Tabletop, seat: Seat) -> Content | None:
    for colour in marks.DISEASES:
        _seat, held, needed = progress(board, seat, colour)
        if held >= needed and colour not in board.cured and not board.ending:
            words = _("can cure {disease}").format(disease=colour_name(colour))
            return Content.styled(words, f"bold {colours().good}")
    return None


def _quoted(words: str, seat: Seat) -> Content:
    return Content.styled(words, f"italic {colours().seat(seat)}")


def _room_beside(remark: Content, held: Sequence[PlayerCard], room: int) -> int:
    """The cards give way to a remark only as far as they stay easy to read."""
    least = sum(min(cell_len(short_card_name(card)), _EASY_LETTERS) + 2 for card in held)
    left = room - remark.cell_length - 2
    return left if remark and left >= least else room


def _ending_with(cards: Pieces, remark: Words, room: int) -> list[tuple[Words, int]]:
    """Cells that fill the room: the cards, and the remark at the far end."""
    spare, needed = room - marks.breadth(cards), content(remark).cell_length + 1
    rest = [("", spare - needed), (remark, needed)] if needed <= spare else [("", spare)]
    return [*marks.cells(cards), *rest]


def _cards(held: Sequence[PlayerCard], room: int) -> Pieces:
    """Three pieces each: a tab if there is room, a name as short as it must be, and a gap."""
    tabbed = sum(cell_len(card_name(card)) + 6 for card in held) <= room + 1
    for pad, called in ((" ", card_name), (" ", short_card_name), ("", short_card_name)):
        whole = [Content(f"{pad * tabbed}{called(card)}{pad}") for card in held]
        if sum(name.cell_length + 2 for name in whole) <= room + 1:
            break
    gap, names = " ", _cut(whole, room + 1 - 2 * len(held), _EASY_LETTERS)
    if names is None:
        gap, names = "", _cut(whole, room - len(held), _LEAST_LETTERS) or [Content()] * len(held)
    pieces: Pieces = []
    for card, name in zip(held, names, strict=True):
        ink, symbol = marks.card_ink(card), marks.symbol(card)
        tab = symbol.pad(1, 1).stylize(filled(ink)) if tabbed else _face(card, symbol)
        pieces += [marks.about(card, tab), marks.about(card, _face(card, name)), gap]
    return pieces[:-1]


def _cut(names: Sequence[Content], room: int, least: int) -> list[Content] | None:
    """The longest are cut first. None if that would leave too little of them."""
    for most in range(max([least, *(name.cell_length for name in names)]), least - 1, -1):
        if sum(min(name.cell_length, most) for name in names) <= room:
            return [name.truncate(most, ellipsis=True) for name in names]
    return None


def _edges(cards: Pieces, held: Sequence[PlayerCard]) -> Pieces:
    """A band of each card's colour, to go over it."""
    edges: Pieces = []
    for card, start in zip(held, range(0, len(cards), 3), strict=True):
        band = glyph("▄", "_") * marks.breadth(cards[start : start + 2])
        edges += [
            marks.about(card, Content.styled(band, marks.card_ink(card))),
            *cards[start + 2 : start + 3],
        ]
    return edges


def _face(card: PlayerCard, words: Content) -> Content:
    ink = marks.card_ink(card)
    return words.stylize_before(f"{colours().text} on {marks.tint(ink)}" if shows_tints() else ink)


def fan(
    cards: Sequence[PlayerCard], chosen: int, notes: Sequence[str], width: int
) -> list[Content]:
    """Numbered cards, large, to pick from. The chosen one is lit, and has a pointer under it."""
    each = max(3, min(14, (width - 1) // max(1, len(cards)) - 1))
    rows: list[list[tuple[Words, int]]] = [[("", 1)] for _row in range(4)]
    for index, (card, note) in enumerate(zip(cards, notes, strict=True)):
        ink, lit = marks.card_ink(card), index == chosen
        name = card_name(card) if cell_len(card_name(card)) < each else short_card_name(card)
        paper = filled(ink) if lit else f"on {marks.tint(ink)}"
        underline = Content.styled(glyph("▀", "^") * each * lit, colours().accent)
        band = f"{index + 1} {marks.symbol(card).plain}"
        faces = [(f" {band}", filled(ink)), (f" {name}"[cell_len(name) >= each :], paper)]
        faces.append((f" {note}", paper))
        for line, (text, style) in zip(rows, faces, strict=False):
            padded = Content(text).truncate(each, ellipsis=True, pad=True).stylize(style)
            line += [(marks.about(card, padded), each), ("", 1)]
        rows[-1] += [(underline, each), ("", 1)]
    rest = width - 1 - len(cards) * (each + 1)
    return [row([*line, ("", rest)]) for line in rows]
