"""What the lobby's fixed entries do. Each loads its own page, so that none waits for the rest."""

from collections.abc import Callable
from dataclasses import replace

from core.game import Level
from net.link.probe import probe
from net.listing import Address
from net.notices import Plan
from tui.app.launcher import Launcher
from tui.app.lobby.joining import approach
from tui.app.openings import Learn, New
from tui.app.widgets.menu import Item, Menu
from tui.games import GAMES
from tui.text import _
from tui.words.game import words_for


class Actions:
    def __init__(self, app: Launcher) -> None:
        self._app = app

    def found(self, *, against_bots: bool) -> None:
        from tui.app.lobby.founding import NewTable

        app = self._app

        def open_table(chosen: tuple[Plan, Level]) -> None:
            plan, level = chosen
            app.laptop = replace(app.laptop, level=level)
            app.open(New(plan, form.admits_colleagues))

        form = NewTable(app.settings.name, app.laptop.level, against_bots, open_table)
        app.push_screen(form)

    def learn(self) -> None:
        self._choose_game(_("Learn a game"), lambda game: self._app.open(Learn(game)))

    def read_rules(self) -> None:
        from tui.app.rulebook.page import RulebookPage

        self._choose_game(_("Rules"), lambda game: self._app.push_screen(RulebookPage(game)))

    def adjust(self) -> None:
        from tui.app.preferences import Preferences

        self._app.push_screen(Preferences(self._app))

    def examine(self) -> None:
        from tui.network.checkup import Checkup

        self._app.push_screen(Checkup(self._app.laptop))

    def ask_address(self) -> None:
        from tui.network.checkup import address_entry

        def call(address: Address) -> None:
            self._app.wait_for(
                _("Calling {address}…").format(address=address),
                lambda: probe(address, self._app.laptop.interface),
                lambda table: approach(self._app, table),
            )

        self._app.push_screen(address_entry(_("Join by address"), call))

    def show_history(self) -> None:
        from tui.league.screens.history import HistoryPage

        self._app.push_screen(HistoryPage(self._app))

    def show_league(self) -> None:
        from tui.league.screens.league import LeaguePage

        self._app.push_screen(LeaguePage(self._app))

    def _choose_game(self, title: str, then: Callable[[str], object]) -> None:
        items = [
            Item(name, words_for(name).title(), help=words_for(name).blurb()) for name in GAMES
        ]
        self._app.push_screen(Menu(title, items, then))
