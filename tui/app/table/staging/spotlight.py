"""The band across the board in which a big moment is staged."""

from functools import lru_cache
from random import Random
from typing import Final

from textual.content import Content
from textual.geometry import Region, Size
from textual.widget import Widget

from tui.app.art.large import large
from tui.app.art.shapes import beside, blend, centre, centred, filled
from tui.app.look import Colours, Depth, colours, depth, glyph
from tui.app.table.pauses import Spotlight
from tui.app.widgets.text import Canvas, content
from tui.text.terminal import terminal

_NARROWEST: Final = 34
_GAP: Final = 3
_LARGE_FROM: Final = Size(116, 34)
_TINT: Final = 0.1
_FLAKES_A_CELL: Final = 0.13


class SpotlightPanel(Canvas):
    DEFAULT_CSS = """
    SpotlightPanel { display: none; position: absolute; overlay: screen; background: $surface; }
    """

    def __init__(self, board: Widget) -> None:
        super().__init__()
        self._board = board
        self._staged: tuple[Spotlight | None, Region] = None, Region()
        self._place = Region()
        self._lines: list[Content] = []

    def stage(self, spotlight: Spotlight | None) -> None:
        board = self._board.region if spotlight else Region()
        if (spotlight, board) == self._staged:
            return
        if self.parent is None and isinstance(stage := self._board.parent, Widget):
            stage.mount(self, before=self._board)
        self._staged = spotlight, board
        self._lines = panel(spotlight, *board.size) if spotlight else []
        self.display = bool(self._lines)
        if spotlight and self._lines:
            height = len(self._lines)
            top = round((board.height - height) * spotlight.place)
            self._move(Region(board.x, board.y + top, board.width, height))
            self.redraw()

    def _move(self, place: Region) -> None:
        """A layout is slow, and most frames of a moment stay where the one before was."""
        if place != self._place:
            self._place, self.absolute_offset = place, place.offset
            self.styles.width, self.styles.height = place.size
            self.refresh(layout=True)

    def lines(self, width: int) -> list[Content]:
        return self._lines


def panel(spotlight: Spotlight, width: int, most_rows: int) -> list[Content]:
    """As wide as the board, so that it leaves no word cut in half beside it."""
    colour = spotlight.colour or colours().accent
    room, rows = width - 4, most_rows - 2
    if room < 1 or rows < 1:
        return []
    scale = 2 if most_rows >= _LARGE_FROM.height and width >= _LARGE_FROM.width else 1
    body, used = _body(spotlight, colour, room, rows, scale)
    if len(body) + 2 <= rows:
        body = [Content(), *body, Content()]
    before = (width - used) // 2
    margins = (
        _confetti(spotlight.frame, side, columns, len(body))
        for side, columns in enumerate((before, width - used - before))
    )
    body = beside([(next(margins), before), (body, used), (next(margins), width - used - before)])
    ground = f"on {blend(colours().background, colour, _TINT)}" if depth() is Depth.TRUE else ""
    return [
        centred(content(spotlight.title).plain, width)[0].stylize(filled(colour)),
        *(line.stylize_before(ground) for line in body[:rows]),
        Content.styled(glyph("▄", "=") * width, f"{colour} {ground}"),
    ]


def _body(
    spotlight: Spotlight, colour: str, room: int, rows: int, scale: int
) -> tuple[list[Content], int]:
    """With its width. The picture goes first if there is no room, and then the large type."""
    picture = spotlight.picture and spotlight.picture.scaled(scale)
    gap = _GAP * scale
    if picture and (picture.height > rows or picture.width + gap + _NARROWEST > room):
        picture = None
    margin = picture.width + gap if picture else 0
    figure = large(spotlight.figure, colour)
    if figure and (figure.width > room - margin or rows < 5 + len(spotlight.lines)):
        figure = None
    if figure and scale * figure.width <= room - margin:
        figure = figure.scaled(scale)
    longest = max((content(line).cell_length for line in spotlight.lines), default=0)
    width = min(room - margin, max(_NARROWEST, longest, figure.width if figure else 0))
    words = [line for each in spotlight.lines for line in centred(each, width)]
    if figure:
        words[:0] = [*(centre(line, width) for line in figure.lines()), *[Content()] * bool(words)]
    elif spotlight.figure:
        words[:0] = centred(Content.styled(spotlight.figure, f"bold {colour}"), width)
    if picture is None:
        return words, width
    height = max(picture.height, len(words))
    parts = [(picture.lines(), picture.width), ([], gap), (words, width)]
    lowered = [([Content()] * ((height - len(lines)) // 2) + lines, each) for lines, each in parts]
    return beside(lowered), width + margin


def _confetti(frame: int | None, side: int, width: int, rows: int) -> list[Content]:
    if frame is None or width < 5:
        return []
    return [
        _flakes(2 * (y - frame) + side, width, colours(), terminal().ascii) for y in range(rows)
    ]


@lru_cache(maxsize=128)
def _flakes(row: int, width: int, theme: Colours, plain: bool) -> Content:
    """A row has the flakes that the one above it had a frame earlier, so they fall."""
    chance = Random(str(row))
    inks = theme.danger, theme.yellow, theme.good, theme.blue, theme.accent
    flakes = (
        (chance.choice("*'." if plain else "▀▄"), chance.choice(inks))
        if chance.random() < _FLAKES_A_CELL
        else " "
        for _column in range(width - 4)
    )
    return Content.assemble("  ", *flakes, "  ")
