"""One stay at a live table: getting in, passing its notices to the right page, and leaving."""

import asyncio
from enum import Enum, auto
from typing import Any, Final

from core.game import Options
from core.refusal import Refusal
from net.notices import Failed, Refused
from net.session import Session, Setup
from net.trouble import Why
from tui.app.frame import Frame
from tui.app.lobby.waiting_room import WaitingRoom
from tui.app.openings import Entrance, Join, Laptop, New, Resume, Watch
from tui.app.table.live import TablePage
from tui.app.widgets.dialog import Progress
from tui.app.widgets.menu import Item, Menu, confirm
from tui.app.widgets.page import Page
from tui.games import GAMES
from tui.garbage import forget_the_last_game
from tui.league.at_table import cost_of_leaving, membership
from tui.settings import games_folder
from tui.text import _
from tui.watch.web.menu import WebSwitch

_PACE_SECONDS: Final = 0.9


class Way(Enum):
    """Of leaving a table."""

    LATER = auto()
    FAREWELL = auto()
    REMATCH = auto()


def _ways_to_leave(session: Session) -> list[Item[Way]]:
    now = session.snapshot
    if now.people == len(now.seats):
        # The bots run on this laptop, so nothing could go on without it.
        return [Item(Way.LATER, _("Continue later"), help=_("The game is saved."))]
    later = _("The game is saved, and the others wait for you.")
    farewell = _("A bot takes your seat. You can ask for it back.")
    return [
        Item(Way.LATER, _("Continue later"), help=later),
        Item(Way.FAREWELL, _("Go on without me"), help=f"{farewell} {cost_of_leaving(session)}"),
    ]


class Visit:
    """Owns the session, and every page above the lobby, from start to end."""

    def __init__(self, app: Frame, laptop: Laptop, entrance: Entrance) -> None:
        self.entrance = entrance
        self.session: Session | None = None
        """None until the table is reached."""
        self.then_quit = False
        self.web = WebSwitch(app, laptop.interface)
        self._app = app
        self._laptop = laptop
        self._page: WaitingRoom | TablePage | None = None
        self._rematch_options: Options | None = None
        self._question: Page | None = None
        self._way: asyncio.Future[Way] = asyncio.get_running_loop().create_future()
        self._show_progress(_("Opening the table…"))

    async def stay(self) -> None:
        """Until the person has left, through any rematches. Raises the `Refusal` that ends it."""
        try:
            self.session = await self._enter()
            while await self._attend(self.session) is Way.REMATCH:
                self._way = asyncio.get_running_loop().create_future()
                self._show_progress(_("Setting up the rematch…"))
                self.session = await self.session.rematch(self._rematch_options)
                forget_the_last_game()
        except Refusal:
            await self.close()
            raise
        if self._says_farewell:
            await self._say_farewell(self.session)
        await self.close()

    @property
    def resumable(self) -> bool:
        """Whether this laptop has a seat in a game that it could come back to."""
        if self.session is None or self._says_farewell:
            return False
        now = self.session.snapshot
        return now.moment is not None and now.you is not None and now.finished is None

    def ask_to_leave(self, *, then_quit: bool = False) -> None:
        def leave(way: Way) -> None:
            self.then_quit = then_quit
            self._leave(way)

        now = self.session.snapshot if self.session else None
        if self._way.done() or (self._question and not self._question.closed):
            # Asked to quit twice, and the safe way needs no answer.
            leave(Way.LATER)
        elif self.session and self.resumable:
            self._ask(Menu(_("Leave the table?"), _ways_to_leave(self.session), leave))
        elif now and now.founder and not now.moment and now.people > len(now.seats):
            note = _("Those who are waiting with you will have to find another.")
            self._ask(confirm(_("Close the table?"), note, _("Close it"), lambda: leave(Way.LATER)))
        else:
            leave(Way.LATER)

    def rematch(self, options: Options | None = None) -> None:
        self._rematch_options = options
        self._leave(Way.REMATCH)

    async def close(self) -> None:
        self.web.stop()
        if self.session:
            await self.session.close(self._says_farewell)

    @property
    def _says_farewell(self) -> bool:
        return self._way.done() and self._way.result() is Way.FAREWELL

    async def _say_farewell(self, session: Session) -> None:
        self._app.replace_pages(Progress(_("Saying goodbye…")))
        await session.close(farewell=True)
        async for notice in session.notices():
            if isinstance(notice, Refused) and notice.refusal.reason is Why.FAREWELL_UNHEARD:
                raise notice.refusal

    def _ask(self, question: Page) -> None:
        self._question = question
        self._app.push_screen(question)

    def _leave(self, way: Way) -> None:
        if not self._way.done():
            self._way.set_result(way)

    def _show_progress(self, title: str) -> None:
        self._app.replace_pages(Progress(title, lambda: self._leave(Way.LATER)))

    async def _enter(self) -> Session:
        laptop = self._laptop
        colleagues = isinstance(self.entrance, New) and self.entrance.colleagues
        setup = Setup(
            games=GAMES,
            folder=games_folder(),
            name=self._app.settings.name,
            interface=laptop.interface,
            port=laptop.port,
            autoplay=laptop.autoplay,
            level=laptop.level,
            on_screen=True,
            pace=_PACE_SECONDS if laptop.pace is None else laptop.pace,
            extensions=[membership(lambda: self._app.settings, colleagues=colleagues)],
        )
        match self.entrance:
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
            self._app.replace_pages(self._page)
        return self._page
