"""What every screen has in common, dialogs included."""

from collections.abc import Awaitable, Iterable
from contextlib import ExitStack
from time import monotonic
from typing import ClassVar, cast

from textual import events, on
from textual.dom import NoScreen
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from tui.app.garbage import sweep_soon
from tui.app.keys import Command, Key, run_command
from tui.app.widgets.footer import Footer
from tui.app.widgets.text import Canvas
from tui.app.window import Window


class Page(Screen[None], inherit_bindings=False):
    """A screen that gets its keys through `press`, and is safe to close at any moment.

    It may get keys before it is mounted, so it makes its widgets in `__init__`.
    """

    ALLOW_SELECT = False
    AUTO_FOCUS = ""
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

    @on(events.ScreenResume)
    def _repaint(self, event: events.ScreenResume) -> None:
        # No page's styles depend on its being on top, and matching them again is slow.
        event.refresh_styles = False
        self.refresh()

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """No page has tooltips or toasts."""

    def _compositor_refresh(self) -> None:
        # Textual paints after each layout, even when it is about to paint everything again.
        if not (self._repaint_required and self.is_active):
            super()._compositor_refresh()

    def _screen_resized(self, size: Size) -> None:
        # Opening a dialog counts as a resize, both of it and of every page under it.
        if size != self.outer_size:
            super()._screen_resized(size)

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
            # Textual would paint the page beneath both before and after removing this one.
            unpainted = ExitStack()
            unpainted.enter_context(app.batch_update())
            app.call_next(_once_done, app.pop_screen(), unpainted)

    def on_unmount(self) -> None:
        if not self.app.is_headless:
            sweep_soon()


async def _once_done(removal: Awaitable[None], held: ExitStack) -> None:
    with held:
        await removal


def heeds_input(widget: Widget) -> bool:
    """Whether a click on this widget still counts. It may have waited while the page changed."""
    try:
        page = widget.screen
    except NoScreen:
        return False
    return isinstance(page, Page) and page.listening
