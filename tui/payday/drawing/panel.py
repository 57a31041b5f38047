"""A rectangle of the board that a function paints."""

from collections.abc import Callable
from typing import TypeAlias

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region
from textual.widget import Widget

from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas
from tui.payday.drawing.marks import look

Clicked: TypeAlias = Callable[[Offset], object]


class Panel(Canvas):
    """With a `subject`, it is painted again only when that, its size or the look has changed.

    Every frame of an animation redraws the whole board, of which most panels stand still.
    """

    def __init__(
        self,
        paint: Callable[[int, int], list[Content]],
        clicked: Clicked = lambda at: None,
        *,
        subject: Callable[[], object] = object,
    ) -> None:
        super().__init__()
        self._paint = paint
        self._clicked = clicked
        self._subject = subject
        self._last: tuple[object, list[Content]] = None, []

    def lines(self, width: int) -> list[Content]:
        height = self.size.height
        if (wanted := (self._subject(), width, height, look())) != self._last[0]:
            self._last = wanted, self._paint(width, height)[:height]
        return self._last[1]

    def on_click(self, event: events.Click) -> None:
        if heeds_input(self):
            self._clicked(event.offset)


def place(widget: Widget, region: Region) -> None:
    """A region with no area hides the widget."""
    widget.display = region.width > 0 and region.height > 0
    if widget.display:
        widget.styles.offset = region.offset
        widget.styles.width, widget.styles.height = region.size
