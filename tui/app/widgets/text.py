"""Text that is translated, shaped and wrapped each time that it is drawn."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tui.text import right_to_left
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
    if width <= 0:
        return Content()
    line = content(words)
    if line.cell_length > width:
        line = line.truncate(width, ellipsis=True)
    drawn = draw(line).truncate(width)
    gap = " " * (width - drawn.cell_length)
    return Content.assemble(gap, drawn) if right_to_left() else Content.assemble(drawn, gap)


def row(cells: Iterable[tuple[Words, int]]) -> Content:
    """Cells of the given widths side by side, in reading order."""
    drawn = [cell(words, width) for words, width in cells]
    return Content().join(reversed(drawn) if right_to_left() else drawn)


class Canvas(Widget):
    """A widget that is a list of lines, each of them made by `draw`, `cell` or `row`."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    def lines(self, width: int) -> list[Content]:
        raise NotImplementedError

    def render(self) -> Content:
        return Content("\n").join(self.lines(max(1, self.size.width)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(max(1, width)))

    def redraw(self) -> None:
        """Call when the lines may have changed."""
        height = self.styles.height
        self.refresh(layout=height is None or height.is_auto)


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
