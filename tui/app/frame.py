"""What the app does with its pages: hands them keys in order, and keeps them up to date."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, Final, NamedTuple

from textual import events
from textual.geometry import Offset

from core.refusal import Refusal
from tui.app.keys import Key
from tui.app.widgets.dialog import Dialog, Note
from tui.app.widgets.page import Page
from tui.app.window import Window
from tui.settings import save
from tui.text import _
from tui.text.emulators import begin_ordering
from tui.text.terminal import terminal

_SYNONYMS: Final = {"ctrl+p": ":", "f1": "?"}


class _Click(NamedTuple):
    cell: Offset
    time: float
    question: Hashable
    """What the screen was asking."""


class Frame(Window):
    _last_click: _Click | None = None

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
        elif not (isinstance(event, events.MouseUp) and self._overshoots(event)):
            await super().on_event(event)

    def _overshoots(self, event: events.MouseUp) -> bool:
        """Whether this ends a double click whose first half has put something else under it."""
        if event.is_forwarded or not self.pages:
            return False
        page, last = self.pages[-1], self._last_click
        click = _Click(event.screen_offset, event.time, (id(page), page.question))
        if (
            last
            and last.cell == click.cell
            and click.time < last.time + Page.GUARD_SECONDS
            and last.question != click.question
        ):
            return True
        self._last_click = click
        return False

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
        self.apply_theme()
        self.send(begin_ordering(terminal().reorder))
        for page in self.pages:
            page.redraw()
            for widget in page.walk_children(with_self=True):
                widget.refresh()
        try:
            save(self.settings, since=before)
        except Refusal as refusal:
            self.report(refusal)

    def replace_pages(self, page: Page | None) -> None:
        """Close every page but the lowest, and open this one if there is one."""
        for above in reversed(self.pages[1:]):
            above.close()
        if page:
            self.push_screen(page)
        self.pages[-1].guard()

    def report(self, why: Refusal | str) -> None:
        from tui.words import explain

        self.interrupt(Note(_("That did not work"), why if isinstance(why, str) else explain(why)))

    def interrupt(self, page: Page) -> None:
        """Open a page that no key has just asked for."""
        page.guard()
        self.push_screen(page)
