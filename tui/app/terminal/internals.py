"""All use of Textual's private members, which any minor release may change.

`pyproject.toml` pins that release. `tests/tui/terminal/test_internals.py` checks that each member
still exists, and that no other file uses one.
"""

from collections.abc import Awaitable
from contextlib import ExitStack
from typing import Any

from textual import events, on
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.garbage import sweep_soon


class OpenApp(App[None], inherit_bindings=False):
    """Textual's app, with a way to the terminal and a say in how it crashes."""

    def send(self, sequence: str) -> None:
        """Write an escape sequence, in its turn among the frames."""
        if self._driver is not None:
            self._driver.write(sequence)

    def fatal(self, error: Exception) -> Exception | None:
        """What Textual should end with in place of this error, or None if it is ending already."""
        return error

    def _handle_exception(self, error: Exception) -> None:
        if (stand_in := self.fatal(error)) is not None:
            super()._handle_exception(stand_in)


class LeanScreen(Screen[None], inherit_bindings=False):
    """Textual's screen, less the work that no page needs."""

    ALLOW_SELECT = False
    AUTO_FOCUS = ""

    @on(events.ScreenResume)
    def _repaint(self, event: events.ScreenResume) -> None:
        # No page's styles depend on its being on top, and matching them again is slow.
        event.refresh_styles = False
        self.refresh()

    @on(events.Unmount)
    def _sweep(self) -> None:
        # This cache on a method holds its last 1,024 instances, each with a widget's painted rows.
        StylesCache.get_inner_outer.cache_clear()
        if not self.app.is_headless:
            sweep_soon()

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


def rows_of(screen: Screen[object]) -> list[Strip]:
    """What a screen shows, even while another covers it."""
    return screen._compositor.render_strips()


def pop(app: App[Any]) -> None:
    """Textual would paint the screen beneath both before and after removing the top one."""

    async def once_done(removal: Awaitable[None]) -> None:
        with unpainted:
            await removal

    unpainted = ExitStack()
    unpainted.enter_context(app.batch_update())
    app.call_next(once_done, app.pop_screen())


def messages_of(sent: str) -> list[Message]:
    """What Textual makes of some text, or of one whole escape sequence. Nothing, if unknown."""
    return list(XTermParser().feed(sent))


def draw_on(driver: Driver, file: object) -> None:
    """Give a driver that has not yet started a file of our own to write to."""
    driver._file = file  # type: ignore[attr-defined]
