"""What every screen has in common, dialogs included."""

from collections.abc import Hashable, Iterable
from time import monotonic
from typing import ClassVar, cast

from textual.dom import NoScreen
from textual.widget import Widget

from tui.app.keys import Command, Key, run_command
from tui.app.terminal.internals import LeanScreen, pop
from tui.app.widgets.footer import Footer
from tui.app.widgets.text import Canvas
from tui.app.window import Window


class Page(LeanScreen):
    """A screen that gets its keys through `press`, and is safe to close at any moment.

    It may get keys before it is mounted, so it makes its widgets in `__init__`.
    """

    DEFAULT_CSS = "Page { overflow: hidden hidden; }"

    GUARD_SECONDS: ClassVar[float] = 0.5
    """How long a key may still be on its way after the screen has changed under it."""

    def __init__(self) -> None:
        super().__init__()
        self.closed = False
        self.footer = Footer(self.commands, lambda name: self.take(Key(name)))
        self._deaf_until = 0.0

    @property
    def window(self) -> Window:
        return cast(Window, self.app)

    @property
    def question(self) -> Hashable:
        """Changes whenever a page that stays open goes on to ask something else."""
        return None

    def commands(self) -> Iterable[Command]:
        return ()

    def press(self, key: Key) -> bool:
        """Act on a key, and say whether it meant anything."""
        return run_command(self.commands(), key)

    def paste(self, text: str) -> None:
        """Only a page with a field wants pasted text."""

    def redraw(self) -> None:
        """Draw everything again, in the present language and look."""
        for canvas in self.query(Canvas):
            canvas.redraw()

    def guard(self) -> None:
        """Ignore keys and clicks for a moment, because they were meant for something else."""
        self._deaf_until = monotonic() + self.GUARD_SECONDS

    @property
    def is_top(self) -> bool:
        return not self.closed and self.app.screen_stack[-1:] == [self]

    @property
    def listening(self) -> bool:
        return self.is_top and monotonic() >= self._deaf_until

    def take(self, key: Key) -> None:
        if self.listening:
            self.press(key)
            if self.is_top:
                self.footer.redraw()
        elif key.text and monotonic() < self._deaf_until:
            # Someone in the middle of a sentence has not looked up yet.
            self.guard()

    def close(self) -> None:
        """Leave the stack: now, or as soon as the pages above have left it."""
        self.closed = True
        app = self.app
        while len(app.screen_stack) > 1 and isinstance(app.screen, Page) and app.screen.closed:
            pop(app)


def heeds_input(widget: Widget) -> bool:
    """Whether a click on this widget still counts. It may have waited while the page changed."""
    try:
        page = widget.screen
    except NoScreen:
        return False
    return isinstance(page, Page) and page.listening
