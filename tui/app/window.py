"""The terminal as a page sees it: the settings, the look, the bell and the window's title."""

import os
from collections.abc import Iterable, Sequence

from textual.app import App
from textual.filter import LineFilter

from tui.app.keys import Command
from tui.app.look import THEMES, Depth, set_depth, set_theme, textual_theme
from tui.app.terminal.filters import filters
from tui.settings import Settings
from tui.text import clean


class Window(App[None], inherit_bindings=False):
    """Textual's own palette, footer and bindings speak only English, so none of them is used."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._window_title: str | None = None
        super().__init__()
        set_depth(self._depth())
        for name in THEMES:
            self.register_theme(textual_theme(name))
        self.dress()

    def _depth(self) -> Depth:
        if os.environ.get("NO_COLOR"):
            return Depth.NONE
        depths = {"truecolor": Depth.TRUE, "256": Depth.C256}
        # With no terminal there is no limit, whatever the environment says.
        system = self.console.color_system if os.isatty(1) else "truecolor"
        return depths.get(system or "", Depth.C16)

    def commands(self) -> Iterable[Command]:
        """What the palette offers on every page."""
        return ()

    def dress(self) -> None:
        """Take on the theme that the settings name."""
        set_theme(self.settings.theme)
        self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return filters(plain=self.settings.ascii)

    def ring(self) -> None:
        if self.settings.bell:
            self.bell()

    def name_window(self, title: str) -> None:
        title = clean(title)
        if title != self._window_title and self._driver is not None:
            keep_former = "\x1b[22;0t" if self._window_title is None else ""
            self._driver.write(f"{keep_former}\x1b]2;{title}\x07")
        self._window_title = self.title = title

    def restore_window_title(self) -> None:
        """Call once the app has stopped."""
        if self._window_title is not None and not self.is_headless:
            print("\x1b]2;\x07\x1b[23;0t", end="", flush=True)
