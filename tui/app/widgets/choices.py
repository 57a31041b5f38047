"""A list to choose from, by arrows or by mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final, Generic, TypeVar

from textual import events
from textual.content import Content
from textual.geometry import Size

from tui.app.keys import Key, key_cap
from tui.app.look import colours
from tui.app.widgets.page import heeds_input
from tui.app.widgets.text import Canvas, Words, content, row
from tui.text import right_to_left

T = TypeVar("T")

_STEPS: Final = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


# With slots, `Item[int](...)` would fail on Python 3.11.
@dataclass(frozen=True)
class Item(Generic[T]):
    value: T
    label: Words
    detail: Words = ""
    """Beside the label, in a column."""
    help: Words = ""
    """Under the list, while this item is highlighted."""
    key: str = ""
    refusal: str = ""
    """Why this cannot be chosen, if it cannot."""
    aliases: str = ""
    """More words that a search finds it by."""
    group: str = ""
    """A heading, shown above the first of a run of items."""


def pointer() -> str:
    return "◂" if right_to_left() else "▸"


class ItemList(Canvas, Generic[T]):
    RULED: ClassVar[bool] = True
    """Whether a line parts the labels from their details, lest they be read as one phrase."""

    def __init__(
        self,
        chosen: Callable[[Item[T]], object],
        highlighted: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._chosen = chosen
        self._highlighted = highlighted
        self.items: Sequence[Item[T]] = ()
        self._rows: list[int | str] = []
        """An item's index, or a heading."""
        self._widths = 0, 0, 0
        """Of the widest key, label and detail."""
        self._index = 0
        self._top = 0

    @property
    def current(self) -> Item[T] | None:
        return self.items[self._index] if self.items else None

    def offer(self, items: Sequence[Item[T]], at: T | None = None) -> None:
        """Show these items, and highlight the one whose value is `at`, or else the first."""
        self.items = items
        self._index = next((i for i, item in enumerate(items) if item.value == at), 0)
        detailed = [item for item in items if item.detail]
        self._widths = (
            max((len(key_cap(item.key)) + 2 for item in items if item.key), default=0),
            max((content(item.label).cell_length for item in detailed), default=0),
            max((content(item.detail).cell_length for item in detailed), default=0),
        )
        self._rows = []
        for index, item in enumerate(items):
            if item.group and (index == 0 or item.group != items[index - 1].group):
                self._rows += ["", item.group] if index else [item.group]
            self._rows.append(index)
        self.redraw()

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.current:
            self._chosen(self.current)
        elif key.name in _STEPS and self.items:
            self._highlight((self._index + _STEPS[key.name]) % len(self.items))
        elif key.name in ("pageup", "pagedown"):
            page = max(1, self.size.height - 1)
            self._highlight(self._index + (page if key.name == "pagedown" else -page))
        else:
            return False
        return True

    def press_shortcut(self, key: Key) -> bool:
        for index, item in enumerate(self.items):
            if item.key == key.name:
                self._highlight(index)
                self._chosen(item)
                return True
        return False

    def _highlight(self, index: int) -> None:
        self._index = max(0, min(index, len(self.items) - 1))
        self.redraw()
        self._highlighted()

    def on_click(self, event: events.Click) -> None:
        event.stop()
        offset = event.get_content_offset(self)
        if offset is None or not heeds_input(self) or self._top + offset.y >= len(self._rows):
            return
        if isinstance(index := self._rows[self._top + offset.y], int):
            self._highlight(index)
            self._chosen(self.items[index])

    def on_mouse_scroll_down(self) -> None:
        self._highlight(self._index + 1)

    def on_mouse_scroll_up(self) -> None:
        self._highlight(self._index - 1)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows)

    def lines(self, width: int) -> list[Content]:
        if not self.items:
            return []
        height = max(1, self.size.height)
        at = self._rows.index(self._index)
        # One row of margin shows what comes next, and an item's heading.
        margin = 1 if height > 2 else 0
        self._top = min(max(self._top, at + margin + 1 - height), at - margin)
        self._top = max(0, min(self._top, len(self._rows) - height))

        keys, widest, details = self._widths
        room = width - keys - 3
        labels = min(widest + 3, max(room // 2, room - details))
        shown = self._rows[self._top : self._top + height]
        more = {0: "↑"} if self._top else {}
        if self._top + height < len(self._rows):
            more[height - 1] = "↓"
        return [
            self._drawn(entry, keys, labels, room, more.get(y, "")) for y, entry in enumerate(shown)
        ]

    def _drawn(self, entry: int | str, keys: int, labels: int, room: int, more: str) -> Content:
        theme = colours()
        scroll = (Content.styled(more, theme.muted), 1)
        if isinstance(entry, str):
            return row([(Content.styled(entry, f"bold {theme.muted}"), keys + room + 2), scroll])
        item, current = self.items[entry], entry == self._index
        label = content(item.label).stylize_before(theme.muted if item.refusal else theme.text)
        labels, gap = (labels, 3) if item.detail else (room, 0)
        line = row(
            [
                (Content.styled(pointer() if current else "", theme.accent), 2),
                (Content.styled(key_cap(item.key), f"bold {theme.accent}"), keys),
                (label.stylize("bold") if current else label, labels - gap),
                (Content.styled(" │ " if self.RULED else "", theme.line), gap),
                (content(item.detail).stylize_before(theme.muted), room - labels),
                scroll,
            ]
        )
        return line.stylize_before(f"on {theme.panel}") if current else line
