"""A dialog of settings, each turned by Left and Right or chosen from a list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tui.app.keys import Command, Key, sideways
from tui.app.look import colours
from tui.app.widgets.choices import Item, ItemList
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.menu import Menu
from tui.app.widgets.text import Source, Text, Words
from tui.text import _, isolate

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Dial:
    id: str
    label: str
    choices: Sequence[Item[Any]]
    value: object
    set: Callable[[Any], object]
    help: str = ""

    @property
    def index(self) -> int:
        return next((i for i, each in enumerate(self.choices) if each.value == self.value), 0)

    def turn(self, by: int) -> None:
        self.set(self.choices[(self.index + by) % len(self.choices)].value)


@dataclass(frozen=True, slots=True)
class Button:
    id: str
    label: Words
    run: Callable[[], object]
    value: str = ""
    help: str = ""


def switch(id: str, label: str, on: bool, set: Callable[[bool], object], help: str = "") -> Dial:
    return Dial(id, label, [Item(False, _("Off")), Item(True, _("On"))], on, set, help)


class FormRows(ItemList[str]):
    RULED = False


class Form(Dialog[T]):
    """A subclass lists its `rows`, which are asked for again after every change."""

    DEFAULT_CSS = """
    Form ItemList { margin: 1 0; }
    Form #help { height: 3; color: $muted; }
    """

    def __init__(self, title: Source, then: Callable[[T], object] = lambda answer: None) -> None:
        super().__init__(title, then)
        self._rows: dict[str, Dial | Button] = {}
        self._help = Text(self._explain, id="help")
        self._choices = FormRows(self._open, self._help.redraw)
        self.redraw()

    def rows(self) -> Iterable[Dial | Button]:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        return [self._choices, self._help]

    def fit(self, size: Size) -> None:
        self._choices.styles.max_height = max(1, size.height - 9)

    def redraw(self) -> None:
        self._rows = {row.id: row for row in self.rows()}
        current = self._choices.current
        self._choices.offer(
            [_item(row) for row in self._rows.values()], current.value if current else None
        )
        super().redraw()

    def applying(self, change: Callable[[Any], object]) -> Callable[[Any], None]:
        """For a dialog that changes something of this one's."""

        def apply(value: object) -> None:
            change(value)
            self.redraw()

        return apply

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Choose"), lambda: self._choices.press(Key("enter")))
        current = self._choices.current
        if isinstance(dial := current and self._rows[current.value], Dial):
            earlier, later = sideways()
            yield Command(later, _("Change"), lambda: dial.turn(1))
            yield Command(earlier, _("Change"), lambda: dial.turn(-1), footer=False)
        yield from super().commands()

    def press(self, key: Key) -> bool:
        used = super().press(key) or self._choices.press(key)
        if used and not self.closed:
            self.redraw()
        return used

    def _open(self, item: Item[str]) -> None:
        match self._rows[item.value]:
            case Button() as button:
                button.run()
            case Dial() as dial if len(dial.choices) <= 2:
                dial.turn(1)
                self.redraw()
            case Dial() as dial:
                menu = Menu(dial.label, dial.choices, self.applying(dial.set), at=dial.value)
                self.app.push_screen(menu)

    def _explain(self) -> Words:
        return self._choices.current.help if self._choices.current else ""


def _item(row: Dial | Button) -> Item[str]:
    if isinstance(row, Button):
        value = Content.styled(f"  {isolate(row.value)}", colours().text) if row.value else ""
        return Item(row.id, row.label, value, row.help)
    choice = row.choices[row.index]
    value = Content.assemble("‹ ", Content.assemble(choice.label).stylize(colours().text), " ›")
    return Item(row.id, row.label, value, choice.help or row.help)
