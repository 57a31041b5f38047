"""The terminal as a page sees it: the settings, the look, the bell and the window's title."""

from collections.abc import Iterable, Sequence

from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.filter import ANSIToTruecolor, LineFilter

from tui.app.keys import Command
from tui.app.look import THEMES, set_theme, textual_theme
from tui.settings import Settings
from tui.text import clean
from tui.text.terminal import in_ascii


class AsciiOnly(LineFilter):
    """Catches what does not go through `draw`: borders, and the lines of a map."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else Segment("".join(map(in_ascii, segment.text)), segment.style)
            for segment in segments
        ]


class Window(App[None], inherit_bindings=False):
    """Textual's own palette, footer and bindings speak only English, so none of them is used."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._ascii_only = AsciiOnly()
        self._window_title: str | None = None
        super().__init__()
        for name in THEMES:
            self.register_theme(textual_theme(name))
        self.dress()

    def commands(self) -> Iterable[Command]:
        """What the palette offers on every page."""
        return ()

    def dress(self) -> None:
        """Take on the theme that the settings name."""
        set_theme(self.settings.theme)
        self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Every colour here is already a true one.
        filters = [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        return [*filters, self._ascii_only] if self.settings.ascii else filters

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
