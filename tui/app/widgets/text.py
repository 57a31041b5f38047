"""Text that is translated, shaped and wrapped each time that it is drawn."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from rich.segment import Segment
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from tui.text import reading_order, right_to_left
from tui.text.drawing import draw

Words: TypeAlias = str | Content
"""Text in logical order. A `str` is never markup."""

Source: TypeAlias = Words | Callable[[], Words]
"""Given as a function, text follows the language and the theme by itself."""


def content(words: Words) -> Content:
    return Content(words) if isinstance(words, str) else words


def lines_of(words: Words, width: int) -> list[Content]:
    """Wrapped, and ready for the screen."""
    return draw(words, max(1, width)).split("\n", allow_blank=True)


def cell(words: Words, width: int) -> Content:
    """One line that is ready for the screen and exactly `width` wide, cut if it must be."""
    if width <= 0 or not words:
        return Content(" " * width)
    line = content(words)
    if "\n" in line.plain:
        line = Content(" ").join(line.split("\n"))
    if line.cell_length > width:
        line = line.truncate(width, ellipsis=True)
    drawn = draw(line).truncate(width)
    gap = " " * (width - drawn.cell_length)
    return Content.assemble(gap, drawn) if right_to_left() else Content.assemble(drawn, gap)


def row(cells: Iterable[tuple[Words, int]]) -> Content:
    """Cells of the given widths side by side, in reading order."""
    return joined([cell(words, width) for words, width in cells])


def joined(parts: Sequence[Content | str]) -> Content:
    """Parts of a line that are drawn already, in reading order."""
    return Content().join(reading_order(parts))


class Canvas(Widget):
    """A widget that is a list of lines, each of them made by `draw`, `cell` or `row`.

    Painting a row costs far more than wording it, so only the rows that change are painted.
    """

    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { height: auto; }"

    virtual_size = Reactive(Size(0, 0), repaint=False)
    """Textual's own asks for a second layout after each that changes it, to place scroll bars."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._worded: tuple[Size, list[Content]] | None = None
        self._painted: dict[int, Content] = {}
        self._redraw_due = False

    def lines(self, width: int) -> list[Content]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Call when the lines may have changed."""
        self._worded = None
        if not self._redraw_due:
            self._redraw_due = True
            self.call_next(self._refresh_changes)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(max(1, width)))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._word()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._painted[y] = self._line(y)
        runs = line.render(self.visual_style, end="")
        return Strip(Segment(text, style.rich_style) for text, style in runs if text)

    def _word(self) -> None:
        size = self.size
        if self._worded is None or self._worded[0] != size:
            self._worded = size, self.lines(max(1, size.width))

    def _line(self, y: int) -> Content:
        lines = self._worded[1] if self._worded else []
        return lines[y] if y < len(lines) else Content()

    def _refresh_changes(self) -> None:
        self._redraw_due = False
        width, height = size = self.size
        grows = self.styles.height is not None and self.styles.height.is_auto
        if grows and self.get_content_height(size, size, width) != height:
            self.refresh(layout=True)
        elif not size:
            self.refresh()
        else:
            self._word()
            kept = {y for y, line in self._painted.items() if line.is_same(self._line(y))}
            if rows := [Region(0, y, width, 1) for y in range(height) if y not in kept]:
                self.refresh(*rows)


class Text(Canvas):
    """Wrapped text."""

    def __init__(
        self,
        source: Source = "",
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._source = source

    def update(self, source: Source) -> None:
        self._source = source
        self.redraw()

    def lines(self, width: int) -> list[Content]:
        words = content(self._source() if callable(self._source) else self._source)
        return lines_of(words, width) if words else []
