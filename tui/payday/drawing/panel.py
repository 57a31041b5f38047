"""A rectangle of the board that a function paints."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region
from textual.widget import Widget

from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas


class Panel(Canvas):
    def __init__(
        self,
        paint: Callable[[int, int], list[Content]],
        clicked: Callable[[Offset], object] = lambda at: None,
    ) -> None:
        super().__init__()
        self._paint = paint
        self._clicked = clicked

    def lines(self, width: int) -> list[Content]:
        return self._paint(width, self.size.height)[: self.size.height]

    def on_click(self, event: events.Click) -> None:
        if heeds_input(self):
            self._clicked(event.offset)


def place(widget: Widget, region: Region) -> None:
    """A region with no area hides the widget."""
    widget.display = region.width > 0 and region.height > 0
    if widget.display:
        widget.styles.offset = region.offset
        widget.styles.width, widget.styles.height = region.size
