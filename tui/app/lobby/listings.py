"""The lobby's two live lists: tables on the network, and unfinished games on the disk."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial

from textual.worker import Worker

from core.refusal import Refusal
from net import shelf
from net.link.discovery import Radar
from net.listing import Nearby
from net.shelf import SavedGame
from tui.app.background import spawn
from tui.app.keys import Command
from tui.app.launcher import Launcher
from tui.app.lobby.joining import approach
from tui.app.lobby.numbering import Numbering
from tui.app.openings import Resume, Watch
from tui.app.widgets.choices import Item
from tui.app.widgets.menu import confirm
from tui.games import GAMES
from tui.settings import games_folder
from tui.text import _, clean, fold, isolate, listed, parts
from tui.words import explain, table
from tui.words.game import game_title, words_for


class Listings:
    def __init__(self, app: Launcher, changed: Callable[[], None]) -> None:
        self._app = app
        self._changed = changed
        self._radar: Worker[None] | None = None
        self._numbers: dict[str, int] = {}
        self._numbering = Numbering()
        self.tables: dict[str, Nearby] = {}
        self.saved: dict[str, SavedGame] = {}
        self._mismatch: Refusal | None = None

    def look(self, on: bool) -> None:
        """Start looking, or stop while a game has the screen."""
        if on:
            self._radar = self._radar or spawn(self._app, self._scan)
            spawn(self._app, self._read_shelf, replacing="shelf")
        elif self._radar:
            self._radar.cancel()
            self._radar = None
            self._list(())

    def trouble(self) -> str:
        """Why a table that is advertised cannot be listed, if that is known."""
        return explain(self._mismatch) if self._mismatch else ""

    async def _scan(self) -> None:
        async with Radar(self._app.laptop.interface) as radar:
            while True:
                self._mismatch = radar.mismatch
                self._list(radar.tables)
                await radar.changed()

    def _list(self, nearby: tuple[Nearby, ...]) -> None:
        self.tables = {f"table {each.listing.id.hex()}": each for each in nearby}
        self._numbers = self._numbering.assign(list(self.tables), time.monotonic())
        self._changed()

    async def _read_shelf(self) -> None:
        games = await asyncio.to_thread(shelf.unfinished, games_folder())
        self.saved = {f"saved {game.record}": game for game in games}
        self._changed()

    def items(self) -> Iterator[Item[str]]:
        titles = Counter(fold(each.listing.title) for each in self.tables.values())
        for name, number in sorted(self._numbers.items(), key=lambda pair: pair[1]):
            nearby = self.tables[name]
            listing = nearby.listing
            twin = f" #{listing.id.hex()[:4]}" if titles[fold(listing.title)] > 1 else ""
            people = listed(map(clean, listing.people))
            yield Item(
                name,
                isolate(clean(listing.title)) + twin,
                parts(game_title(listing.game), setup_of(nearby), table.vacancy(listing), people),
                parts(
                    people,
                    setup_of(nearby),
                    table.stage(listing.stage),
                    *map(str, nearby.addresses[:1]),
                ),
                key=str(number) if number < 10 else "",
                group=_("Tables nearby"),
            )
        latest = next((game for game in self.saved.values() if not game.open_elsewhere), None)
        for name, game in self.saved.items():
            yield Item(
                name,
                clean(game.title),
                describe(game),
                _("This game is open in another window.")
                if game.open_elsewhere
                else _("Press Enter to go on with this game."),
                key="c" if game is latest else "",
                group=_("Unfinished games"),
            )

    def choose(self, name: str) -> None:
        if name in self.saved:
            self._app.open(Resume(self.saved[name]))
        elif nearby := self.tables.get(name):
            approach(self._app, nearby)

    def commands(self, name: str) -> Iterator[Command]:
        if nearby := self.tables.get(name):
            yield Command("w", _("Watch"), lambda: self._app.open(Watch(nearby)))
        if game := self.saved.get(name):
            ask = partial(self._ask_to_delete, game)
            yield Command("x", _("Delete"), ask, _("Delete this unfinished game."))
            yield Command("delete", _("Delete"), ask, footer=False)

    def _ask_to_delete(self, game: SavedGame) -> None:
        def delete() -> None:
            try:
                shelf.delete(game)
            except Refusal as refusal:
                self._app.report(refusal)
            self.look(True)

        title = _("Delete {title}?").format(title=clean(game.title))
        note = _("You will lose your seat in this game for good.")
        self._app.push_screen(confirm(title, note, _("Delete"), delete))


def describe(game: SavedGame) -> str:
    when = f"{datetime.fromtimestamp(game.modified):%Y-%m-%d %H:%M}"
    return parts(game_title(game.game), when, listed(map(clean, game.people)))


def setup_of(nearby: Nearby) -> str:
    """The rules and options that a table tells of, if they make sense."""
    listing = nearby.listing
    newest = GAMES.get(listing.game)
    if newest is None or listing.rules_version not in newest.versions:
        return _("needs a newer Roomizi")
    version = _("rules version {version}").format(version=listing.rules_version)
    said = [] if listing.rules_version == newest.version else [version]
    if nearby.options and listing.seats in newest.players:
        with suppress(Refusal):
            options = newest.versions[listing.rules_version].settle(listing.seats, nearby.options)
            said.insert(0, words_for(listing.game).setup(listing.seats, options))
    return parts(*said)
