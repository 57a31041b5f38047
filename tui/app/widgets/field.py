"""One line of typing, shaped as it is typed."""

from collections.abc import Callable

from textual.content import Content

from tui.app.keys import Key
from tui.app.look import colours
from tui.app.widgets.text import Canvas, cell
from tui.text import clean
from tui.text.digits import as_typed


class Typing:
    """The text, and the cursor's place in it."""

    def __init__(self, value: str = "", limit: int = 80) -> None:
        self._limit = limit
        self.value = ""
        self._cursor = 0
        self.insert(value)

    def replace(self, value: str) -> None:
        self.value, self._cursor = "", 0
        self.insert(value)

    def insert(self, text: str) -> None:
        text = clean(" ".join(text.splitlines()))[: self._limit - len(self.value)]
        self.value = self.value[: self._cursor] + text + self.value[self._cursor :]
        self._cursor += len(text)

    def press(self, key: Key) -> bool:
        before, after = self.value[: self._cursor], self.value[self._cursor :]
        match key.name:
            case _ if key.text:
                self.insert(key.text)
                return True
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "ctrl+w":
                before = before[: before.rstrip().rfind(" ") + 1]
            case "ctrl+u":
                before = ""
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", self.value
            case "end" | "ctrl+e":
                before, after = self.value, ""
            case _:
                return False
        self.value, self._cursor = before + after, len(before)
        return True

    def shown(self, width: int) -> Content:
        """The part around the cursor that fits."""
        start = max(0, self._cursor - width)
        while (
            start < self._cursor and Content(self.value[start : self._cursor]).cell_length >= width
        ):
            start += 1
        at = self._cursor - start
        if self._cursor == len(self.value):
            return Content.assemble(self.value[start:], ("▏", colours().accent))
        return Content(self.value[start:]).stylize("reverse", at, at + 1)


class Field(Canvas):
    DEFAULT_CSS = "Field { height: 1; padding: 0 1; background: $panel; }"

    def __init__(
        self, value: str = "", limit: int = 80, placeholder: Callable[[], str] = str
    ) -> None:
        super().__init__()
        self._typing = Typing(value, limit)
        self._placeholder = placeholder

    @property
    def value(self) -> str:
        return self._typing.value

    @value.setter
    def value(self, value: str) -> None:
        self._typing.replace(value)
        self.redraw()

    def press(self, key: Key) -> bool:
        self.redraw()
        return self._typing.press(key)

    def paste(self, text: str) -> None:
        self._typing.insert(text)
        self.redraw()

    def lines(self, width: int) -> list[Content]:
        shown = self._typing.shown(width)
        if not self.value:
            shown += Content.styled(self._placeholder(), colours().muted)
        return [cell(Content(as_typed()) + shown, width)]
