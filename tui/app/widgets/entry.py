"""Dialogs that ask for a line of text, or for an amount of money."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from textual.content import Content
from textual.widget import Widget

from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.field import Field
from tui.app.widgets.text import Source, Text, Words
from tui.text import _, money, parse_amount

T = TypeVar("T")


class Unacceptable(Exception):
    """What was typed will not do. The message is a translated sentence that says why."""


class Entry(Dialog[T]):
    """Answers with what `read` makes of the text, and stays open if that is `Unacceptable`.

    A `value` is a suggestion, which typing replaces and an arrow or Backspace keeps for editing.
    """

    DEFAULT_CSS = """
    Entry Field { margin-top: 1; }
    Entry.low Field { margin-top: 0; }
    """

    def __init__(
        self,
        title: Source,
        read: Callable[[str], T],
        then: Callable[[T], object],
        *,
        note: Source = "",
        value: str = "",
        limit: int = 80,
        low: bool = False,
    ) -> None:
        super().__init__(title, then)
        self.set_class(low, "low")
        self.field = Field(value, limit)
        self._read = read
        self._note = Text(note)
        self._complaint = ""
        self._suggested = bool(value)
        self._remark = Text(self._below)

    def body(self) -> Iterable[Widget]:
        return [self._note, self.field, self._remark]

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("OK"), self.submit)
        yield from super().commands()

    def press(self, key: Key) -> bool:
        self._complaint = ""
        self._remark.redraw()
        if self._suggested and key.text:
            self.field.value = ""
        if self.field.press(key):
            self._suggested = False
            return True
        return super().press(key)

    def paste(self, text: str) -> None:
        if self._suggested:
            self.field.value, self._suggested = "", False
        self.field.paste(text)
        self._remark.redraw()

    def remark(self) -> Words:
        """What to show under the field while there is no complaint."""
        return ""

    def _below(self) -> Words:
        if self._complaint:
            return Content.styled(self._complaint, colours().warning)
        return self.remark()

    def submit(self) -> None:
        try:
            value = self._read(self.field.value.strip())
        except Unacceptable as complaint:
            self._complaint = str(complaint)
        else:
            self.answer(value)


class AmountEntry(Entry[int]):
    """Asks for money. Up and Down move by `step`.

    `check` gives the reason why an amount is refused, or "". `preview` says what it would lead to.
    """

    def __init__(
        self,
        title: Words,
        then: Callable[[int], object],
        *,
        least: int,
        most: int,
        step: int = 100,
        value: int | None = None,
        note: Words = "",
        check: Callable[[int], str] = lambda amount: "",
        preview: Callable[[int], Words] = lambda amount: "",
        low: bool = False,
    ) -> None:
        suggested = str(least if value is None else value)
        super().__init__(title, self._amount, then, note=note, value=suggested, limit=16, low=low)
        self._least, self._most, self._step = least, most, step
        self._check, self._preview = check, preview

    def commands(self) -> Iterable[Command]:
        amount = parse_amount(self.field.value)
        more, less = amount is None or amount < self._most, amount is None or amount > self._least
        yield Command("up", _("More"), lambda: self._nudge(self._step), footer=more)
        yield Command("down", _("Less"), lambda: self._nudge(-self._step), footer=less)
        yield from super().commands()

    def remark(self) -> Words:
        try:
            return self._preview(self._amount(self.field.value)) or " "
        except Unacceptable as complaint:
            return Content.styled(str(complaint), colours().muted)

    def _nudge(self, by: int) -> None:
        amount = parse_amount(self.field.value)
        amount = self._least if amount is None else amount + by
        self.field.value = str(max(self._least, min(amount, self._most)))
        self._suggested = True

    def _amount(self, text: str) -> int:
        amount = parse_amount(text)
        if amount is not None and (reason := self._check(amount)):
            raise Unacceptable(reason)
        if amount is None or not self._least <= amount <= self._most:
            raise Unacceptable(
                _("Type an amount from {least} to {most}.").format(
                    least=money(self._least), most=money(self._most)
                )
            )
        return amount
