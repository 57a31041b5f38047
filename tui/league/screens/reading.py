"""Reading the archive behind a page, which shows at once whatever is already checked."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Final

from textual.content import Content

from net.league.standings import League
from net.league.store import checker
from net.trouble import Trouble
from tui.app.background import spawn
from tui.app.look import colours
from tui.app.widgets.page import Page
from tui.league import home, words
from tui.text import _

_SECONDS_TO_DRAW: Final = 0.2
_SECONDS_BETWEEN_READINGS: Final = 2


class LiveReading:
    def __init__(self, page: Page, changed: Callable[[League], None]) -> None:
        self.archive = home.archive()
        self.latest: checker.Reading | None = None
        self._page, self._changed = page, changed
        self._trouble: Trouble | None = None
        self._shown = False
        self._left = 0

    def start(self) -> None:
        """Or start again, once something has changed."""
        spawn(self._page, self._follow, replacing="reading")

    def progress(self) -> str:
        if not self._shown:
            return _("Reading…")
        return words.checking(self._left) if self._left else ""

    def warning(self) -> Content:
        if self._trouble:
            return Content.styled(words.key_trouble(self._trouble), colours().warning)
        unsound = words.unsound(self.latest.unsound if self.latest else ())
        return Content.styled(next(iter(unsound), ""), colours().warning)

    def _show(self, league: League) -> None:
        self._shown = True
        self._changed(league)
        self._page.redraw()

    async def _follow(self) -> None:
        (you, self._trouble), hidden = home.you(), home.hidden(self._page.window.settings)

        async def read() -> None:
            self.latest = await asyncio.to_thread(checker.read, self.archive, you, hidden)
            self._left = self.latest.backlog
            self._show(self.latest.league)

        if not self._shown:
            league = await asyncio.to_thread(checker.glance, self.archive, you, hidden)
            if league.games:
                self._show(league)
                # Reading again at once would hold up the drawing of what is there already.
                await asyncio.sleep(_SECONDS_TO_DRAW)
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
