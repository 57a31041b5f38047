"""The panel in which a big moment is staged, over the board."""

from typing import Final

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from tui.app.art.large import large
from tui.app.art.shapes import beside, centre, centred, filled
from tui.app.look import colours, glyph
from tui.app.table.pauses import Spotlight
from tui.app.widgets.text import Canvas, content

_NARROWEST: Final = 34
_WIDEST: Final = 60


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
            width, height = self._lines[0].cell_length, len(self._lines)
            top = round((board.height - height) * spotlight.place)
            self._move(
                Region((board.width - width) // 2, top, width, height).translate(board.offset)
            )
            self.redraw()

    def _move(self, place: Region) -> None:
        """A layout is slow, and most frames of a moment stay where the one before was."""
        if place != self._place:
            self._place, self.absolute_offset = place, place.offset
            self.styles.width, self.styles.height = place.size
            self.refresh(layout=True)

    def lines(self, width: int) -> list[Content]:
        return self._lines


def panel(spotlight: Spotlight, most_columns: int, most_rows: int) -> list[Content]:
    """The picture goes first if there is no room, and then the large type."""
    colour = spotlight.colour or colours().accent
    room, rows = most_columns - 6, most_rows - 2
    if room < 1 or rows < 1:
        return []
    picture = spotlight.picture
    if picture and (picture.height > rows or picture.width + 3 + _NARROWEST > room):
        picture = None
    margin = picture.width + 3 if picture else 0
    figure = large(spotlight.figure, colour)
    if figure and (figure.width > room - margin or rows < 5 + len(spotlight.lines)):
        figure = None
    longest = max(content(each).cell_length for each in (spotlight.title, *spotlight.lines))
    width = min(room - margin, _WIDEST, max(_NARROWEST - margin // 2, longest))
    width = max(width, figure.width if figure else 0)

    words = [line for each in spotlight.lines for line in centred(each, width)]
    if figure:
        words[:0] = [*(centre(line, width) for line in figure.lines()), *[Content()] * bool(words)]
    elif spotlight.figure:
        words[:0] = centred(Content.styled(spotlight.figure, f"bold {colour}"), width)
    body = [centre(line, width) for line in words]
    if picture:
        height = max(picture.height, len(words))
        parts = [(picture.lines(), picture.width), ([], 3), (words, width)]
        body = beside([([Content()] * ((height - len(p)) // 2) + p, w) for p, w in parts])
    width += margin
    if len(body) + 2 <= rows:
        body = [Content(" " * width), *body, Content(" " * width)]
    side = glyph("█", "|"), colour
    return [
        centred(content(spotlight.title).plain, width + 6)[0].stylize(filled(colour)),
        *(Content.assemble(side, line.pad(2, 2), side) for line in body[:rows]),
        Content.styled(glyph(f"█{'▄' * (width + 4)}█", "-" * (width + 6)), colour),
    ]
