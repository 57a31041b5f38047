"""Text that may be longer than its space."""

from textual.content import Content
from textual.geometry import Size

from tui.app.keys import Key
from tui.app.look import colours
from tui.app.widgets.text import Canvas, Source, cell, lines_of
from tui.text import _


class Reader(Canvas):
    def __init__(self, source: Source = "") -> None:
        super().__init__()
        self._source = source
        self._wrapped: dict[int, list[Content]] = {}
        """By width: a layout asks several times, and so does each scroll."""
        self.top = 0

    def all_lines(self, width: int) -> list[Content]:
        return lines_of(self._source() if callable(self._source) else self._source, width)

    def redraw(self) -> None:
        self._wrapped.clear()
        super().redraw()

    def _whole(self, width: int) -> list[Content]:
        if width not in self._wrapped:
            self._wrapped = {width: self.all_lines(max(1, width))}
        return self._wrapped[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._whole(width))

    def lines(self, width: int) -> list[Content]:
        lines, height = self._whole(width), max(1, self.size.height)
        self.top = max(0, min(self.top, len(lines) - height))
        shown = lines[self.top : self.top + height]
        if self.top + height < len(lines) and height > 1:
            shown[-1] = cell(Content.styled(_("↓ There is more"), colours().accent), width)
        return shown

    @property
    def has_more(self) -> bool:
        """Whether there is anything further down."""
        return self.top + self.size.height < len(self._whole(self.size.width))

    def move(self, by: int) -> bool:
        """Scroll, and say whether there was anywhere to go."""
        last = len(self._whole(self.size.width)) - self.size.height
        before, self.top = self.top, max(0, min(self.top + by, last))
        super().redraw()
        return self.top != before

    def press(self, key: Key) -> bool:
        page = max(1, self.size.height - 2)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        return key.name in steps and self.move(steps[key.name])

    def on_mouse_scroll_down(self) -> None:
        self.move(2)

    def on_mouse_scroll_up(self) -> None:
        self.move(-2)
