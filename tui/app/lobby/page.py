"""The first page: tables nearby, unfinished games, and every way to start.

It is drawn before the network and the games are loaded, which happens behind it.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from time import monotonic
from typing import TYPE_CHECKING, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tui.app.background import spawn
from tui.app.keys import Command, Key
from tui.app.look import colours, glyph
from tui.app.palette import open_palette, palette_command
from tui.app.widgets.banner import Banner
from tui.app.widgets.choices import Choices, Item
from tui.app.widgets.page import Page
from tui.app.widgets.text import Canvas, Text, Words
from tui.text import _
from tui.text.drawing import draw

if TYPE_CHECKING:
    from tui.app.lobby.errands import Errands
    from tui.app.lobby.listings import Listings
    from tui.app.shell import Roomizi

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
    LobbyPage Choices { height: 1fr; }
    LobbyPage #help { height: 2; padding: 0 2; color: $muted; }
    """

    def __init__(self, app: "Roomizi") -> None:
        super().__init__()
        self._app = app
        self._listings: Listings | None = None
        self._masthead = Masthead()
        self._help = Text(self._explain, id="help")
        self._choices: Choices[str] = Choices(self._choose, self._moved)
        self._untouched = True
        self._shifted_at = 0.0
        self._choices.offer(list(self._items()), "n")

    def compose(self) -> ComposeResult:
        yield Banner(lambda: _("Roomizi"), lambda room: self._app.settings.name)
        yield Vertical(self._masthead, self._choices, self._help, id="column")
        yield self.footer

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: spawn(self, self._load))

    def on_resize(self, event: events.Resize) -> None:
        self._masthead.display = event.size.height >= 30

    def on_screen_resume(self) -> None:
        if self._listings:
            self._listings.look(self._app.visit is None)

    on_screen_suspend = on_screen_resume

    async def _load(self) -> None:
        await asyncio.to_thread(import_module, "tui.app.lobby.listings")
        from tui.app.lobby.listings import Listings

        self._listings = Listings(self._app, self.redraw)
        self._listings.look(self._app.visit is None)

    @property
    def _errands(self) -> "Errands":
        from tui.app.lobby.errands import Errands

        return Errands(self._app)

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

    def _starts(self) -> Iterator[tuple[str, Command]]:
        def start(key: str, label: str, help: str, run: Callable[[], object]) -> Command:
            return Command(key, label, run, help, footer=False)

        play, more = _("Play"), _("More")
        yield (
            play,
            start(
                "n",
                _("New table"),
                _("Found a table for the people around you."),
                lambda: self._errands.found(against_bots=False),
            ),
        )
        yield (
            play,
            start(
                "b",
                _("Play against bots"),
                _("Start at once, on this laptop alone."),
                lambda: self._errands.found(against_bots=True),
            ),
        )
        yield (
            play,
            start(
                "l",
                _("Learn a game"),
                _("A guided lesson of five minutes."),
                lambda: self._errands.learn(),
            ),
        )
        yield (
            play,
            start(
                "a",
                _("Join by address"),
                _("For a table that does not show up above."),
                lambda: self._errands.ask_address(),
            ),
        )
        yield (
            more,
            start(
                "r",
                _("Replay a game"),
                _("Step through a finished game."),
                lambda: self._errands.replay(),
            ),
        )
        yield (
            more,
            start(
                "?", _("Rules"), _("Read or search a rulebook."), lambda: self._errands.read_rules()
            ),
        )
        yield (
            more,
            start(
                "d",
                _("Check the network"),
                _("Find out why laptops do not see each other."),
                lambda: self._errands.examine(),
            ),
        )
        yield (
            more,
            start(
                "s",
                _("Settings"),
                _("Your name, the language, the theme and more."),
                lambda: self._errands.adjust(),
            ),
        )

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
        for group, start in self._starts():
            yield Item(start.key, start.label, start.help, key=start.key, group=group)

    def _explain(self) -> Words:
        item = self._choices.current
        if self._listings and not self._listings.tables and (trouble := self._listings.trouble()):
            return Content.styled(trouble, colours().warning)
        return item.help if item else ""

    def _moved(self) -> None:
        self._help.redraw()
        self.footer.redraw()

    def _choose(self, item: Item[str]) -> None:
        starts = {start.key: start.run for _group, start in self._starts()}
        if item.value == "none":
            self._errands.examine()
        elif item.value in starts:
            starts[item.value]()
        elif self._listings:
            self._listings.choose(item.value)

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Choose"), self._enter)
        if self._listings and self._choices.current:
            yield from self._listings.commands(self._choices.current.value)
        yield from (start for _group, start in self._starts())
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
