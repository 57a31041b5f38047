"""A dialog that offers a list, and narrows it as one types."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.choices import Item, ItemList
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.field import Field
from tui.app.widgets.text import Text, Words, content
from tui.text import _, fold

__all__ = ["Item", "Menu", "confirm"]

T = TypeVar("T")

_fold = lru_cache(maxsize=4096)(fold)
"""Each key ranks every item again."""


class Menu(Dialog[T]):
    """With `search`, typing filters the items. Without it, those with no key get 1 to 9."""

    DEFAULT_CSS = """
    Menu ItemList { margin-top: 1; }
    Menu.low ItemList { margin-top: 0; }
    Menu #help { color: $muted; }
    """

    def __init__(
        self,
        title: Words,
        items: Sequence[Item[T]],
        then: Callable[[T], object],
        *,
        note: Words = "",
        search: bool = False,
        at: T | None = None,
        highlighted: Callable[[T], object] = lambda value: None,
        low: bool = False,
    ) -> None:
        super().__init__(title, then)
        self.set_class(low, "low")
        if not search:
            items = _numbered(items)
        self._items = items
        self._highlighted = highlighted
        self._note = Text(note) if note else None
        self._field = Field(placeholder=lambda: _("Type to search")) if search else None
        self._help = Text(self._explain, id="help")
        if any(item.help or item.refusal for item in items):
            # A fixed height keeps the list from jumping under the pointer.
            self._help.styles.height = 2
            self._help.styles.margin = (0 if low else 1, 0, 0, 0)
        self.choices = ItemList(self._choose, self._moved)
        self.choices.offer(items, at)

    def body(self) -> Iterable[Widget]:
        # Even an empty widget takes a millisecond to mount.
        return filter(None, [self._note, self._field, self.choices, self._help])

    def on_mount(self) -> None:
        self._moved()

    def fit(self, size: Size) -> None:
        width = min(size.width, 96 if self.has_class("wide") else 68) - 4
        others = 8 + sum(len(text.lines(width)) for text in (self.heading, self._note) if text)
        rows = max(2, min(size.height - others, 6 if self.has_class("low") else 18))
        self.choices.styles.max_height = rows
        if self._field:
            self.choices.styles.height = max(1, min(rows, len(self._items)))

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Choose"), lambda: self.choices.press(Key("enter")))
        yield from super().commands()

    def press(self, key: Key) -> bool:
        if self.choices.press(key) or super().press(key):
            return True
        if self._field is None:
            return self.choices.press_shortcut(key)
        if self._field.press(key):
            self._filter(self._field.value)
            return True
        return False

    def paste(self, text: str) -> None:
        if self._field:
            self._field.paste(text)
            self._filter(self._field.value)

    def _filter(self, typed: str) -> None:
        ranked = [(rank, item) for item in self._items if (rank := _rank(item, typed)) is not None]
        ranked.sort(key=lambda pair: pair[0])
        self.choices.offer([replace(item, group="") if typed else item for _rank, item in ranked])
        self._moved()

    def _choose(self, item: Item[T]) -> None:
        if not item.refusal:
            self.answer(item.value)

    def _moved(self) -> None:
        self._help.redraw()
        if self.choices.current and not self.closed:
            self._highlighted(self.choices.current.value)

    def _explain(self) -> Words:
        item = self.choices.current
        if item is None:
            return _("Nothing matches.")
        return Content.styled(item.refusal, colours().warning) if item.refusal else item.help


def _numbered(items: Sequence[Item[T]]) -> list[Item[T]]:
    taken = {item.key for item in items}
    digits = (digit for digit in "123456789" if digit not in taken)
    return [item if item.key else replace(item, key=next(digits, "")) for item in items]


def _rank(item: Item[T], typed: str) -> int | None:
    """Labels that start with the text come first, then those that hold it, then the rest."""
    label = _fold(content(item.label).plain)
    if label.startswith(_fold(typed)):
        return 0
    words = [_fold(word) for word in typed.split()]
    if all(word in label for word in words):
        return 1
    rest = _fold(f"{content(item.detail).plain} {item.aliases}")
    return 2 if all(word in label or word in rest for word in words) else None


def confirm(title: Words, note: Words, yes: str, then: Callable[[], object]) -> Menu[bool]:
    """Ask before something that cannot be taken back. Enter alone does not agree."""
    items = [Item(True, yes, key="y"), Item(False, _("Cancel"), key="n")]
    return Menu(title, items, lambda agreed: agreed and then(), note=note, at=False)
