"""The television: an app that shows wherever a `Tour` goes, and takes no part."""

import asyncio
import gc
from collections.abc import Coroutine, Sequence
from typing import Any, Final

from core.refusal import Refusal
from net.listing import Nearby
from net.notices import Finished, Notice
from net.session import Session
from tui.app.crash import Crash
from tui.app.frame import Frame
from tui.cli.process import on_stop_signal
from tui.settings import Settings
from tui.watch.game_page import GamePage
from tui.watch.page import Outlet
from tui.watch.tour import Tour, Viewer
from tui.watch.waiting_page import WaitingPage
from tui.words import table
from tui.words.game import words_for

_CLOSED_BY_SECONDS: Final = 0.5


class Television(Frame, Viewer):
    """The waiting page lies under the game's."""

    def __init__(self, settings: Settings, tour: Tour, outlet: Outlet) -> None:
        super().__init__(settings)
        self.tour, self.outlet = tour, outlet
        self._tasks: list[asyncio.Task[None]] = []
        self._error: Exception | None = None
        self._waiting: WaitingPage
        self._game: GamePage | None = None
        tour.viewers.append(self)

    def get_default_screen(self) -> WaitingPage:
        self._waiting = WaitingPage(self.outlet)
        return self._waiting

    def on_mount(self) -> None:
        self.name_window()
        self.run_alongside(self.tour.run())

    def run_alongside(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something for as long as the app runs. If it ends, so does the app."""
        self._tasks.append(asyncio.create_task(work))
        self._tasks[-1].add_done_callback(lambda task: None if task.cancelled() else self.exit())

    async def show(self, size: tuple[int, int] | None = None) -> None:
        """Until it is stopped. With a size, it needs no terminal."""
        try:
            with on_stop_signal(self.exit):
                await self.run_async(headless=size is not None, size=size)
        finally:
            outcomes = await asyncio.gather(*self._tasks, return_exceptions=True)
        if failures := [outcome for outcome in outcomes if isinstance(outcome, Exception)]:
            raise failures[0]
        if self._error:
            raise self._error

    def fatal(self, error: Exception) -> Crash | None:
        """The command line reports it, once the terminal is back."""
        if self._error:
            return None
        self._error = error
        return Crash(error)

    def on_exit_app(self) -> None:
        self.on_unmount()  # Pages that are closing can be told nothing more.

    def on_unmount(self) -> None:
        for task in self._tasks:
            task.cancel()

    def set_url(self, url: str) -> None:
        self.outlet.url = url
        for page in self.pages:
            page.redraw()

    @property
    def is_behind(self) -> bool:
        return self._game is not None and self._game.playback.busy

    def arrived(self, session: Session) -> None:
        self._waiting.refusal = None
        self._wait(session, ())
        self.name_window(session.title)

    def notice(self, session: Session, notice: Notice) -> None:
        now = session.snapshot
        if isinstance(notice, Finished):
            names = words_for(session.game).names(now.players)
            self._waiting.last_result = table.result(session.game, notice.result, names)
        if self._game:
            self._game.notice(notice)
        elif now.moment is None:
            self._wait(session, ())
        elif now.connected and (isinstance(notice, Finished) or not now.finished):
            self._game = GamePage(session, self.outlet)
            self.replace_pages(self._game)

    def between(self, tables: Sequence[Nearby]) -> None:
        if self._game or self._waiting.session or tables != self._waiting.tables:
            self._wait(None, tables)
            self.name_window()

    def refused(self, refusal: Refusal) -> None:
        self._waiting.refusal = refusal
        self._wait(None, ())

    def _wait(self, session: Session | None, tables: Sequence[Nearby]) -> None:
        if self._game:
            self._game = None
            self.replace_pages(None)
            # A closed page is megabytes in old cycles, which Python would let pile up all day.
            asyncio.get_running_loop().call_later(_CLOSED_BY_SECONDS, gc.collect)
        self._waiting.session, self._waiting.tables = session, tables
        self._waiting.redraw()
