"""Reading the archive behind a page, which shows at once whatever is already checked."""

import asyncio
from collections.abc import Callable, Collection
from time import monotonic
from typing import Final

from textual.content import Content

from net.league.introductions import Person
from net.league.standings import League
from net.league.store import checker
from net.trouble import Trouble
from tui.app.background import spawn
from tui.app.look import colours
from tui.app.widgets.page import Page
from tui.league import home, words
from tui.text import _

_SECONDS_BETWEEN_READINGS: Final = 2


class LiveReading:
    def __init__(self, page: Page, changed: Callable[[League], None]) -> None:
        self.archive = home.archive()
        self.latest: checker.Reading | None = None
        self._page, self._changed = page, changed
        self._trouble: Trouble | None = None
        self._shown: League | None = None
        self._left = 0

    async def begin(self) -> None:
        """Await it as the page mounts, so that the page is first drawn with its games in it."""
        league = await asyncio.to_thread(checker.glance, self.archive, *self._viewpoint())
        if league.games:
            self._show(league)
        # Reading the folders at once would hold up the drawing of what is there already.
        self._page.call_after_refresh(self.read_again)

    def read_again(self) -> None:
        spawn(self._page, self._follow, replacing="reading")

    def progress(self) -> str:
        if self._shown is None:
            return _("Reading…")
        return words.checking(self._left) if self._left else ""

    def warning(self) -> Content:
        if self._trouble:
            return Content.styled(words.key_trouble(self._trouble), colours().warning)
        unsound = words.unsound(self.latest.unsound if self.latest else ())
        return Content.styled(next(iter(unsound), ""), colours().warning)

    def _show(self, league: League) -> None:
        shown = self._shown
        if shown is None or (shown.games, shown.people.hidden) != (
            league.games,
            league.people.hidden,
        ):
            self._shown = league
            self._changed(league)
        self._page.redraw()

    def _viewpoint(self) -> tuple[Person | None, Collection[Person]]:
        """Whose league it is, and whom they hide."""
        you, self._trouble = home.you()
        return you, home.hidden(self._page.window.settings)

    async def _follow(self) -> None:
        you, hidden = self._viewpoint()

        async def read() -> None:
            self.latest = await asyncio.to_thread(checker.read, self.archive, you, hidden)
            self._left = self.latest.backlog
            self._show(self.latest.league)

        await read()
        if not self._left:
            return
        work, read_at = checker.catch_up(self.archive, you, hidden), monotonic()
        while left := await asyncio.to_thread(next, work, 0):
            if monotonic() > read_at + _SECONDS_BETWEEN_READINGS:
                await read()
                read_at = monotonic()
            self._left = left
            self._page.redraw()
        await read()
