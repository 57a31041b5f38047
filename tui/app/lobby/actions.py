"""What the lobby's fixed entries do."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from core.catalogue import GAMES
from core.game import Level
from core.refusal import Refusal
from net import shelf
from net.audit import audit
from net.link.probe import probe
from net.listing import Address
from net.notices import Plan
from tui.app.background import spawn
from tui.app.lobby.founding import NewTable
from tui.app.lobby.joining import approach
from tui.app.lobby.launcher import Launcher
from tui.app.lobby.listings import describe
from tui.app.openings import Learn, New, Replay
from tui.app.preferences import Preferences
from tui.app.rulebook.page import RulebookPage
from tui.app.widgets.dialog import Note, Progress
from tui.app.widgets.menu import Item, Menu
from tui.network.checkup import Checkup, address_entry
from tui.settings import games_folder
from tui.text import _, clean
from tui.words.game import words_for

T = TypeVar("T")


class Actions:
    def __init__(self, app: Launcher) -> None:
        self._app = app

    def found(self, *, against_bots: bool) -> None:
        app = self._app

        def open_table(chosen: tuple[Plan, Level]) -> None:
            plan, level = chosen
            app.laptop = replace(app.laptop, level=level)
            app.open(New(plan))

        app.push_screen(NewTable(app.settings.name, app.laptop.level, against_bots, open_table))

    def learn(self) -> None:
        self._choose_game(_("Learn a game"), lambda game: self._app.open(Learn(game)))

    def read_rules(self) -> None:
        self._choose_game(_("Rules"), lambda game: self._app.push_screen(RulebookPage(game)))

    def adjust(self) -> None:
        self._app.push_screen(Preferences(self._app))

    def examine(self) -> None:
        self._app.push_screen(Checkup(self._app.laptop))

    def ask_address(self) -> None:
        def call(address: Address) -> None:
            self._wait_for(
                _("Calling {address}…").format(address=address),
                lambda: probe(address, self._app.laptop.interface),
                lambda table: approach(self._app, table),
            )

        self._app.push_screen(address_entry(_("Join by address"), call))

    def replay(self) -> None:
        def check(game: shelf.SavedGame) -> None:
            self._wait_for(
                _("Checking the record…"),
                lambda: asyncio.to_thread(audit, game.record, GAMES),
                lambda checked: self._app.open(Replay(checked)),
            )

        title = _("Replay a game")
        games = shelf.finished(games_folder())
        items = [Item(game, clean(game.title), describe(game), str(game.record)) for game in games]
        if items:
            self._app.push_screen(Menu(title, items, check, search=True).add_class("wide"))
        else:
            self._app.push_screen(Note(title, _("You have not finished a game yet.")))

    def _choose_game(self, title: str, then: Callable[[str], object]) -> None:
        items = [
            Item(name, words_for(name).title(), help=words_for(name).blurb()) for name in GAMES
        ]
        self._app.push_screen(Menu(title, items, then))

    def _wait_for(
        self, title: str, work: Callable[[], Awaitable[T]], then: Callable[[T], object]
    ) -> None:
        async def wait() -> None:
            try:
                result = await work()
            except Refusal as refusal:
                progress.close()
                self._app.report(refusal)
            else:
                progress.close()
                then(result)
                self._app.pages[-1].guard()

        progress = Progress(title, lambda: worker.cancel())
        self._app.push_screen(progress)
        worker = spawn(self._app, wait)
