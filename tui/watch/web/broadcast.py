"""The television with no terminal: its screen goes to the browsers instead."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from tui.app.look import Depth, colours, set_depth
from tui.app.terminal.internals import rows_of
from tui.settings import Settings
from tui.text import _, clean, language
from tui.text.terminal import Reorder
from tui.watch.app import Television
from tui.watch.large import LargeText
from tui.watch.page import Outlet, TelevisionPage
from tui.watch.tour import Tour
from tui.watch.web.audience import HEARTBEAT_SECONDS, Audience, Frame
from tui.watch.web.frames import encode_row
from tui.watch.web.server import Server

SIZE: Final = 160, 45
"""With cells twice as high as wide, this is 16:9."""


class Broadcast(Television):
    def __init__(
        self,
        settings: Settings,
        tour: Tour,
        interface: str | None,
        port: int | None,
        announce: Callable[[str], object],
    ) -> None:
        """`announce` is given the address once the page is up, and again if that changes."""
        settings = replace(settings, ascii=False, reorder=Reorder.APP, bell=False)
        settings.apply()
        self._audience = Audience(self._frame)
        self._server = Server(self._audience, interface, port, secret=tour.private)
        self._announce, self._output = announce, sys.stdout
        super().__init__(settings, tour, Outlet(browser=True, url=self._server.url))
        set_depth(Depth.TRUE)

    async def serve(self) -> None:
        """Until a signal stops it."""
        await self.show(SIZE)

    def on_mount(self) -> None:
        sys.stdout = self._output  # Textual takes it over, though here it has no use for it.
        self.run_alongside(self._answer_browsers())

    def post_display_hook(self) -> None:
        self._audience.changed()

    async def _answer_browsers(self) -> None:
        async with self._server:
            self._announce(self.outlet.url)
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                self._audience.beat()
                if (url := self._server.url) != self.outlet.url:
                    self.set_url(url)
                    self._announce(url)

    def _frame(self) -> Frame:
        page = self.screen
        rows, lenses = rows_of(page), defaultdict(list)
        for text in page.query(LargeText):
            for y, lens in text.lenses():
                lenses[y].append(lens)
        about = {
            "columns": SIZE[0],
            "rows": SIZE[1],
            "panes": page.panes() if isinstance(page, TelevisionPage) else [],
            "title": self.title,
            "language": language(),
            "background": colours().background,
            "lost": clean(_("The laptop that shows this page is out of reach. Trying again…")),
        }
        return Frame(about, [encode_row(list(row), lenses[y]) for y, row in enumerate(rows)])
