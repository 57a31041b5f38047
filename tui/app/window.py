"""The terminal as a page sees it: the settings, the look, the bell and the window's title."""

import os
from collections.abc import Iterable, Sequence

from textual.driver import Driver
from textual.filter import LineFilter

from tui.app.keys import Command
from tui.app.look import THEMES, Depth, set_depth, set_theme, textual_theme
from tui.app.terminal import driver
from tui.app.terminal.filters import filters
from tui.app.terminal.internals import OpenApp
from tui.settings import Settings
from tui.text import clean
from tui.text.emulators import has_braille
from tui.text.terminal import terminal


class Window(OpenApp, inherit_bindings=False):
    """Textual's own palette, footer and bindings speak only English, so none of them is used."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._window_title = ""
        super().__init__()
        set_depth(self._depth())
        for name in THEMES:
            self.register_theme(textual_theme(name))
        self.apply_theme()

    def get_driver_class(self) -> type[Driver]:
        return driver.Driver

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

    def apply_theme(self) -> None:
        """Take on the theme that the settings name."""
        set_theme(self.settings.theme)
        self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        plain = self.settings.ascii or terminal().ascii
        return filters(plain=plain, braille=self.is_headless or has_braille())

    def ring(self) -> None:
        if self.settings.bell:
            self.bell()

    def name_window(self, *about: str) -> None:
        """The program's name comes last."""
        title = clean(" · ".join([*about, "Roomizi"]))
        if title != self._window_title:
            self.send(f"\x1b]2;{title}\x07")
        self._window_title = self.title = title
