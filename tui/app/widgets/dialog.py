"""A question in a box, over the page that asks it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, Self, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.app.keys import Command, Key
from tui.app.widgets.backdrop import backdrop
from tui.app.widgets.page import Page
from tui.app.widgets.reader import Reader
from tui.app.widgets.text import Source, Text
from tui.text import _

T = TypeVar("T")


class Dialog(Page, Generic[T]):
    """Calls `then` with the answer, at most once, and not at all if it is cancelled.

    A subclass makes its widgets in `__init__`, lists them in `body`, and calls `answer`.
    The class `low` puts the box at the bottom and leaves the board undimmed; `wide` widens it.
    """

    DEFAULT_CSS = """
    Dialog { align: center middle; background: transparent; }
    Dialog.low { align: center bottom; }
    Dialog > #box {
        width: 68; max-width: 100%; height: auto; max-height: 100%;
        padding: 0 1; border: round $accent; background: $surface;
    }
    Dialog.wide > #box { width: 96; }
    Dialog #title { text-style: bold; color: $accent; }
    Dialog .note { color: $muted; }
    """

    def __init__(self, title: Source, then: Callable[[T], object] = lambda answer: None) -> None:
        super().__init__()
        self.heading = Text(title, id="title")
        self._then = then
        self._backdrop: tuple[Region, list[Strip]] | None = None

    def body(self) -> Iterable[Widget]:
        return ()

    def compose(self) -> ComposeResult:
        self.fit(self.app.size)
        yield Vertical(self.heading, *self.body(), id="box")
        yield self.footer

    def fit(self, size: Size) -> None:
        """Bound whatever could outgrow a terminal of this size."""

    def on_resize(self, event: events.Resize) -> None:
        self.fit(event.size)

    def render_lines(self, crop: Region) -> list[Strip]:
        stack = self.app.screen_stack
        if self not in stack:
            return super().render_lines(crop)
        # Only the top page is told when one beneath it changes.
        if self._backdrop is None or self._backdrop[0] != crop or not self.is_active:
            dimmed = not self.has_class("low")
            self._backdrop = crop, backdrop(stack[stack.index(self) - 1], crop, dimmed=dimmed)
        return self._backdrop[1]

    def refresh(self, *regions: Region, **what: bool) -> Self:
        self._backdrop = None
        return super().refresh(*regions, **what)

    def commands(self) -> Iterable[Command]:
        yield Command("escape", _("Back"), self.cancel, pinned=True)

    def answer(self, value: T) -> None:
        if not self.closed:
            self.close()
            self._then(value)

    def cancel(self) -> None:
        self.close()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.take(Key("escape"))


class Note(Dialog[None]):
    """Something to read, and perhaps some things to do about it."""

    DEFAULT_CSS = "Note Reader { margin-top: 1; }"

    def __init__(self, title: Source, text: Source, offers: Sequence[Command] = ()) -> None:
        super().__init__(title)
        self.reader = Reader(text)
        self._offers = offers

    def body(self) -> Iterable[Widget]:
        return [self.reader]

    def fit(self, size: Size) -> None:
        self.reader.styles.max_height = max(1, size.height - 6)

    def commands(self) -> Iterable[Command]:
        for offer in self._offers:
            yield replace(offer, run=partial(self._take_up, offer))
        yield from super().commands()
        yield Command("enter", _("Back"), self.cancel, footer=False)

    def press(self, key: Key) -> bool:
        return super().press(key) or self.reader.press(key)

    def _take_up(self, offer: Command) -> None:
        self.close()
        offer.run()


class Progress(Dialog[None]):
    """Shown while something takes its time. Whoever opened it closes it."""

    def __init__(self, title: Source, cancelled: Callable[[], object] = lambda: None) -> None:
        super().__init__(title)
        self._cancelled = cancelled

    def cancel(self) -> None:
        super().cancel()
        self._cancelled()
