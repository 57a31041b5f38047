"""Textual's screen, less the work that no page needs. All use of its private members is here."""

from collections.abc import Awaitable
from contextlib import ExitStack
from typing import Any

from textual import events, on
from textual.app import App
from textual.geometry import Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.garbage import sweep_soon


class LeanScreen(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False
    AUTO_FOCUS = ""

    @on(events.ScreenResume)
    def _repaint(self, event: events.ScreenResume) -> None:
        # No page's styles depend on its being on top, and matching them again is slow.
        event.refresh_styles = False
        self.refresh()

    @on(events.Unmount)
    def _sweep(self) -> None:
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
