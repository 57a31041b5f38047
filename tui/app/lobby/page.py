"""The first page: tables nearby, unfinished games, and every way to start.

It is drawn before the network and the games are loaded, which happens behind it.
"""

import asyncio
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from time import monotonic
from typing import TYPE_CHECKING, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tui.app.background import spawn
from tui.app.keys import Command, Key
from tui.app.launcher import Launcher
from tui.app.lobby.starts import STARTS, Start
from tui.app.look import colours, glyph
from tui.app.palette import open_palette, palette_command
from tui.app.widgets.banner import Banner
from tui.app.widgets.choices import Item, ItemList
from tui.app.widgets.page import Page
from tui.app.widgets.text import Canvas, Text, Words
from tui.games import REGISTER
from tui.garbage import spare_what_is_loaded
from tui.league.notice import first_notice
from tui.text import _
from tui.text.drawing import draw

if TYPE_CHECKING:
    from tui.app.lobby.listings import Listings

_SETTLED_SECONDS: Final = 0.6
"""By then the tables nearby are listed, and the person is still reading."""
_NEXT_PAGES: Final = (
    "tui.app.lobby.actions",
    "tui.league.screens.history",
    "tui.league.screens.league",
)
_LOGO: Final = (
    "█▀▀▄ ▄▀▀▄ ▄▀▀▄ █▄ ▄█ █ ▀▀▀█ █",
    "█▄▄▀ █  █ █  █ █ ▀ █ █  ▄▀  █",
    "█  █ ▀▄▄▀ ▀▄▄▀ █   █ █ █▄▄▄ █",
)


class Masthead(Canvas):
    DEFAULT_CSS = "Masthead { margin-bottom: 1; }"

    def lines(self, width: int) -> list[Content]:
        logo = glyph("\n".join(_LOGO), "R O O M I Z I").splitlines()
        motto = draw(_("Board games with the people in the room."))
        lines = [Content.styled(line, colours().accent) for line in logo]
        return [line.center(width) for line in (*lines, motto.stylize(colours().muted))]


class LobbyPage(Page):
    DEFAULT_CSS = """
    LobbyPage { align-horizontal: center; }
    LobbyPage #column { max-width: 100; padding: 1 1 0 1; }
    LobbyPage ItemList { height: 1fr; }
    LobbyPage #notice { padding: 0 2; color: $accent; }
    LobbyPage #help { height: 2; padding: 0 2; color: $muted; }
    """

    def __init__(self, app: Launcher) -> None:
        super().__init__()
        self._app = app
        self._listings: Listings | None = None
        self._masthead = Masthead()
        self._notice = Text(self._tell_of_sharing, id="notice")
        self._help = Text(self._explain, id="help")
        self._choices: ItemList[str] = ItemList(self._choose, self._moved)
        self._untouched = True
        self._shifted_at = 0.0
        self._choices.offer(list(self._items()), "n")

    def compose(self) -> ComposeResult:
        yield Banner(lambda: _("Roomizi"), lambda room: self._app.settings.name)
        yield Vertical(self._masthead, self._choices, self._notice, self._help, id="column")
        yield self.footer

    def on_mount(self) -> None:
        self._load_once_drawn()

    def _load_once_drawn(self) -> None:
        self.call_after_refresh(lambda: spawn(self, self._load, replacing="load"))

    def on_resize(self, event: events.Resize) -> None:
        self._masthead.display = event.size.height >= 30

    def on_screen_resume(self) -> None:
        if self._listings:
            self._listings.look(not self._app.at_a_table)
        else:
            # Textual leaves the wait with the top page, which may have closed undrawn.
            self._load_once_drawn()

    def on_screen_suspend(self) -> None:
        if self._listings is None:
            self._load_once_drawn()
        elif self._app.at_a_table:
            self._listings.look(False)

    async def _load(self) -> None:
        await asyncio.to_thread(import_module, "tui.app.lobby.listings")
        from tui.app.lobby.listings import Listings

        if not self.app.is_headless:
            spare_what_is_loaded()
        self._listings = self._listings or Listings(self._app, self.redraw)
        self._listings.look(not self._app.at_a_table)
        await asyncio.sleep(_SETTLED_SECONDS)
        if self.is_top and not self.app.is_headless:
            await asyncio.to_thread(_load_what_comes_next)
            spare_what_is_loaded()

    def _run(self, start: Start) -> None:
        from tui.app.lobby.actions import Actions

        start.action(Actions(self._app))

    def redraw(self) -> None:
        before = self._choices.current
        items = list(self._items())
        at = before.value if before else None
        # Someone who has touched nothing yet has most likely come for the table that turns up.
        if self._untouched and self._listings and self._listings.tables:
            at = items[0].value
        self._choices.offer(items, at)
        if before and self._choices.current and self._choices.current.value != before.value:
            self._shifted_at = monotonic()
        super().redraw()

    def _items(self) -> Iterator[Item[str]]:
        if not (self._listings and self._listings.tables):
            none = _("None yet. They appear here by themselves.")
            yield Item(
                "none",
                Content.styled(none, f"italic {colours().muted}"),
                help=_("Is a table missing? Press Enter to check the network."),
                group=_("Tables nearby"),
            )
        if self._listings:
            yield from self._listings.items()
        for key, start in STARTS.items():
            yield Item(key, _(start.label), _(start.help), key=key, group=_(start.group))

    def _explain(self) -> Words:
        item = self._choices.current
        if self._listings and not self._listings.tables and (trouble := self._listings.trouble()):
            return Content.styled(trouble, colours().warning)
        return item.help if item else ""

    def _tell_of_sharing(self) -> str:
        """The last guest to join never sees the waiting room."""
        return first_notice(self._app.settings) if self._listings and self._listings.tables else ""

    def _moved(self) -> None:
        self._help.redraw()
        self.footer.redraw()

    def _choose(self, item: Item[str]) -> None:
        if item.value == "none":
            self._run(STARTS["d"])
        elif item.value in STARTS:
            self._run(STARTS[item.value])
        elif self._listings:
            self._listings.choose(item.value)

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Choose"), self._enter)
        if self._listings and self._choices.current:
            yield from self._listings.commands(self._choices.current.value)
        for key, start in STARTS.items():
            run = partial(self._run, start)
            yield Command(key, _(start.label), run, _(start.help), footer=False)
        yield Command("q", _("Quit"), self.app.exit, pinned=True)
        yield palette_command(self)

    def _enter(self) -> None:
        if monotonic() >= self._shifted_at + self.GUARD_SECONDS:
            self._choices.press(Key("enter"))

    def press(self, key: Key) -> bool:
        self._untouched = False
        if key.name == "escape":
            open_palette(self)
            return True
        return super().press(key) or self._choices.press(key) or self._choices.press_shortcut(key)


def _load_what_comes_next() -> None:
    """Nearly every way on needs the games' rules and the past games, which are slow to load."""
    from tui.league import home

    for module in _NEXT_PAGES:
        import_module(module)
    for game in REGISTER.values():
        resolve_name(game.words)
    home.archive().index.read()
