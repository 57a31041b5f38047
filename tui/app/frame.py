"""What the app does for every page: keys in order, the look, the bell and the window's title."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Final

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter

from core.refusal import Refusal
from tui.app.keys import Command, Key
from tui.app.look import THEMES, set_theme, textual_theme
from tui.app.widgets.dialog import Dialog, Note
from tui.app.widgets.page import Page
from tui.settings import Settings, save
from tui.text import _, clean
from tui.text.terminal import in_ascii

_SYNONYMS: Final = {"ctrl+p": ":", "f1": "?"}


class AsciiOnly(LineFilter):
    """Catches what does not go through `draw`: borders, and the lines of a map."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else Segment("".join(map(in_ascii, segment.text)), segment.style)
            for segment in segments
        ]


class Frame(App[None], inherit_bindings=False):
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
        self._dress()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii_only] if self.settings.ascii else filters

    def commands(self) -> Iterable[Command]:
        """What the palette offers on every page."""
        return ()

    def ask_to_quit(self) -> None:
        self.exit()

    @property
    def pages(self) -> list[Page]:
        """Those that are open, the top one last."""
        return [page for page in self.screen_stack if isinstance(page, Page) and not page.closed]

    async def on_event(self, event: events.Event) -> None:
        # Textual would queue a key for the page that is on top now. Handled here, each key finds
        # the page that the one before it opened.
        if isinstance(event, events.Key):
            self._take(Key.of(event))
        elif isinstance(event, events.Paste):
            if self.pages and self.pages[-1].listening:
                self.pages[-1].paste(event.text)
        else:
            await super().on_event(event)

    def _take(self, key: Key) -> None:
        if key.name in ("ctrl+q", "ctrl+c"):
            self.ask_to_quit()
        elif self.pages:
            page = self.pages[-1]
            if key.name in _SYNONYMS and not isinstance(page, Dialog):
                key = Key(_SYNONYMS[key.name])
            page.take(key)

    def adjust(self, **changes: Any) -> None:
        """Change some settings now, and remember them."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.settings.apply()
        self._dress()
        for page in self.pages:
            page.redraw()
            for widget in page.walk_children(with_self=True):
                widget.refresh()
        try:
            save(self.settings, since=before)
        except Refusal as refusal:
            self.report(refusal)

    def _dress(self) -> None:
        theme = self.settings.theme if self.settings.theme in THEMES else "dark"
        set_theme(theme)
        self.theme = theme

    def report(self, refusal: Refusal) -> None:
        from tui.words import explain

        self.interrupt(Note(_("That did not work"), explain(refusal)))

    def interrupt(self, page: Page) -> None:
        """Open a page that no key has just asked for."""
        page.guard()
        self.push_screen(page)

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
