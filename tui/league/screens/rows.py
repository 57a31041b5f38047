"""A table to choose a row from. It words only the rows in view, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.content import Content

from tui.app.keys import Key
from tui.app.look import colours
from tui.app.widgets.choices import pointer
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas, Words, content, lines_of, row

T = TypeVar("T")


@dataclass(frozen=True)
class Column(Generic[T]):
    heading: str
    cell: Callable[[T], Words]
    width: int = 0
    """The columns with none share what is left."""


class Rows(Canvas, Generic[T]):
    DEFAULT_CSS = "Rows { height: 1fr; }"

    def __init__(
        self,
        columns: Callable[[int], Sequence[Column[T]]],
        chosen: Callable[[T], object],
        moved: Callable[[], object] = lambda: None,
        *,
        empty: Callable[[], str] = str,
        headed: bool = True,
    ) -> None:
        """`columns` is given the width, and can leave some out if that is small."""
        super().__init__()
        self._columns, self._chosen, self._moved, self._empty = columns, chosen, moved, empty
        self._heading_rows = int(headed)
        self.items: Sequence[T] = ()
        self.active = True
        """Whether the keys come here, and so whether a row is highlighted."""
        self.index = self._top = 0

    @property
    def current(self) -> T | None:
        return self.items[self.index] if self.items else None

    def offer(self, items: Sequence[T], at: int = 0) -> None:
        self.items = items
        self._highlight(at)

    def press(self, key: Key) -> bool:
        page, everything = max(1, self._height - 1), len(self.items)
        steps = {"up": -1, "pageup": -page, "home": -everything}
        steps |= {"down": 1, "pagedown": page, "end": everything}
        if key.name in steps:
            self._highlight(self.index + steps[key.name])
        return key.name in steps

    def choose(self) -> None:
        if self.items:
            self._chosen(self.items[self.index])

    def on_click(self, event: events.Click) -> None:
        event.stop()
        offset = event.get_content_offset(self)
        y = offset.y - self._heading_rows if offset else -1
        if heeds_input(self) and 0 <= y < len(self.items) - self._top:
            self._highlight(self._top + y)
            self.choose()

    def on_mouse_scroll_down(self) -> None:
        self._highlight(self.index + 1)

    def on_mouse_scroll_up(self) -> None:
        self._highlight(self.index - 1)

    @property
    def _height(self) -> int:
        return max(1, self.size.height - self._heading_rows)

    def _highlight(self, index: int) -> None:
        self.index = max(0, min(index, len(self.items) - 1))
        self.redraw()
        self._moved()

    def lines(self, width: int) -> list[Content]:
        theme, height = colours(), self._height
        if not self.items:
            return lines_of(Content.styled(self._empty(), f"italic {theme.muted}"), width)
        self._top = min(max(self._top, self.index + 1 - height), self.index)
        self._top = max(0, min(self._top, len(self.items) - height))
        columns = self._columns(width)
        spare = width - 3 - sum(column.width for column in columns)
        share = spare // max(1, sum(not column.width for column in columns))

        def drawn(mark: str, cells: Sequence[Words], more: str) -> Content:
            parts: list[tuple[Words, int]] = [(Content.styled(mark, theme.accent), 2)]
            for words, column in zip(cells, columns, strict=True):
                parts += [(words, max(0, (column.width or share) - 2)), ("", 2)]
            rest = width - 1 - sum(taken for _words, taken in parts)
            return row([*parts, ("", rest), (Content.styled(more, theme.muted), 1)])

        headings = [Content.styled(column.heading, f"bold {theme.muted}") for column in columns]
        lines = [drawn("", headings, "")] * self._heading_rows
        last = min(self._top + height, len(self.items)) - 1
        more = {self._top: "↑"} if self._top else {}
        more |= {last: "↓"} if last < len(self.items) - 1 else {}
        for index in range(self._top, last + 1):
            cells = [content(column.cell(self.items[index])) for column in columns]
            if self.active and index == self.index:
                line = drawn(pointer(), cells, more.get(index, ""))
                lines.append(line.stylize_before(f"bold on {theme.panel}"))
            else:
                lines.append(drawn("", cells, more.get(index, "")))
        return lines
