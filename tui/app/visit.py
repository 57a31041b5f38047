"""One stay at a live table: getting in, passing its notices to the right page, and leaving."""

import asyncio
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Final

from core.catalogue import GAMES
from core.refusal import Refusal
from net.notices import Failed
from net.session import Session, Setup
from net.trouble import Why
from tui.app.background import spawn
from tui.app.lobby.joining import offer_watching
from tui.app.lobby.waiting_room import WaitingRoom
from tui.app.openings import Entrance, Join, New, Resume, Watch
from tui.app.table.live import TablePage
from tui.app.widgets.dialog import Progress
from tui.app.widgets.menu import Item, Menu, confirm
from tui.app.widgets.page import Page
from tui.settings import games_folder
from tui.text import _

if TYPE_CHECKING:
    from tui.app.shell import Roomizi

_PACE_SECONDS: Final = 0.9


class Way(Enum):
    """Of leaving a table."""

    LATER = auto()
    FAREWELL = auto()
    REMATCH = auto()


class Visit:
    """Owns the session, and every page above the lobby, from start to end."""

    def __init__(self, app: "Roomizi", entrance: Entrance, *, at_launch: bool) -> None:
        self._app = app
        self._entrance = entrance
        self._session: Session | None = None
        self._page: WaitingRoom | TablePage | None = None
        self._question: Page | None = None
        self._way: asyncio.Future[Way] = asyncio.get_running_loop().create_future()
        self._then_quit = False
        self._at_launch = at_launch
        self._replace_pages(Progress(_("Opening the table…"), lambda: self._leave(Way.LATER)))
        spawn(app, self._stay)

    @property
    def unfinished(self) -> bool:
        """Whether this laptop has a seat in a game that it could come back to."""
        if self._session is None:
            return False
        now = self._session.snapshot
        return now.moment is not None and now.you is not None and now.finished is None

    def ask_to_leave(self, *, then_quit: bool = False) -> None:
        def leave(way: Way) -> None:
            self._then_quit = then_quit
            self._leave(way)

        now = self._session.snapshot if self._session else None
        if self._question and not self._question.closed:
            # Asked to quit twice, and the safe way needs no answer.
            leave(Way.LATER)
        elif self.unfinished:
            later = _("The game is saved, and the others wait for you.")
            farewell = _("A bot takes your seat. You can ask for it back.")
            ways = [
                Item(Way.LATER, _("Continue later"), help=later),
                Item(Way.FAREWELL, _("Go on without me"), help=farewell),
            ]
            self._ask(Menu(_("Leave the table?"), ways, leave))
        elif now and now.founder and not now.moment and sum(not p.bot for p in now.players) > 1:
            note = _("Those who are waiting with you will have to find another.")
            self._ask(confirm(_("Close the table?"), note, _("Close it"), lambda: leave(Way.LATER)))
        else:
            leave(Way.LATER)

    def rematch(self) -> None:
        self._leave(Way.REMATCH)

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close(self._says_farewell)

    @property
    def _says_farewell(self) -> bool:
        return self._way.done() and self._way.result() is Way.FAREWELL

    def _ask(self, question: Page) -> None:
        self._question = question
        self._app.push_screen(question)

    def _leave(self, way: Way) -> None:
        if not self._way.done():
            self._way.set_result(way)

    async def _stay(self) -> None:
        failure = None
        try:
            self._session = await self._enter()
            self._at_launch = False
            while await self._attend(self._session) is Way.REMATCH:
                self._way = asyncio.get_running_loop().create_future()
                self._replace_pages(
                    Progress(_("Setting up the rematch…"), lambda: self._leave(Way.LATER))
                )
                self._session = await self._session.rematch()
        except Refusal as refusal:
            failure = refusal
        unfinished = self.unfinished and not self._says_farewell
        if self._says_farewell:
            self._replace_pages(Progress(_("Saying goodbye…")))
        await self.close()
        self._app.visit = None
        if self._then_quit:
            self._app.exit_from_table(unfinished=unfinished)
            return
        self._replace_pages(None)
        self._app.name_window("Roomizi")
        if failure:
            self._report(failure)

    async def _enter(self) -> Session:
        laptop = self._app.laptop
        setup = Setup(
            games=GAMES,
            folder=games_folder(),
            name=self._app.settings.name,
            interface=laptop.interface,
            port=laptop.port,
            autoplay=laptop.autoplay,
            level=laptop.level,
            pace=_PACE_SECONDS if laptop.pace is None else laptop.pace,
        )
        match self._entrance:
            case New(plan):
                return await Session.found(setup, plan)
            case Join(table):
                return await Session.join(setup, table)
            case Watch(table):
                return await Session.watch(setup, table)
            case Resume(saved, hints):
                return await Session.resume(setup, saved, hints)

    async def _attend(self, session: Session) -> Way:
        """Show the table until the person leaves it. Raises if it fails."""
        self._page = None
        listening = asyncio.ensure_future(self._listen(session))
        try:
            either: list[asyncio.Future[Any]] = [listening, self._way]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            listening.cancel()
        if self._way.done():
            return self._way.result()
        listening.result()
        return Way.LATER

    async def _listen(self, session: Session) -> None:
        self._page_for(session)
        async for notice in session.notices():
            if isinstance(notice, Failed):
                raise notice.refusal
            self._page_for(session).notice(notice)

    def _page_for(self, session: Session) -> WaitingRoom | TablePage:
        kind = TablePage if session.snapshot.moment else WaitingRoom
        if not isinstance(self._page, kind):
            self._page = kind(session, self)
            self._replace_pages(self._page)
        return self._page

    def _replace_pages(self, page: Page | None) -> None:
        for above in reversed(self._app.pages[1:]):
            above.close()
        if page:
            self._app.push_screen(page)
        self._app.pages[-1].guard()

    def _report(self, failure: Refusal) -> None:
        if failure.reason is Why.TABLE_FULL and isinstance(self._entrance, Join):
            self._app.interrupt(offer_watching(self._entrance.table, self._app.open))
        elif self._at_launch:
            self._app.failure = failure
            self._app.exit()
        else:
            self._app.report(failure)
