"""The league: a tab of ratings or of teams for each game, and one of the people."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.style import Style

from net.league.introductions import Person
from net.league.standings import League
from tui.app.art.shapes import filled
from tui.app.keys import Command, Key, sideways
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.widgets.banner import Banner
from tui.app.widgets.dialog import Note
from tui.app.widgets.text import Text, Words
from tui.league.screens.page import ListPage
from tui.league.screens.reading import LiveReading
from tui.league.screens.rows import Rows
from tui.league.screens.tabs import Tab, tabs
from tui.text import _


class LeaguePage(ListPage):
    DEFAULT_CSS = """
    LeaguePage #tabs { margin: 0 2 1 2; }
    LeaguePage .detail { height: 3; color: $muted; }
    """

    def __init__(self, app: Launcher, game: str | None = None) -> None:
        """It opens on that game's tab, or else on the first that has anything in it."""
        super().__init__(app)
        self._wanted = game
        self._reading = LiveReading(self, self._show)
        self._tabs = tabs(app, League((), None))
        self._at = 0
        self._detail = Text(self._explain, classes="detail")
        self.rows = Rows(
            lambda width: self._tab.columns(width),
            lambda item: self._tab.open(item),
            self._detail.redraw,
            empty=lambda: self._reading.progress() or self._tab.why_empty(),
        )

    def compose(self) -> ComposeResult:
        yield Banner(lambda: _("League"), lambda room: self._reading.progress())
        warning = Text(self._reading.warning, classes="warning")
        yield Vertical(warning, Text(self._titles, id="tabs"), self.rows, self._detail, id="column")
        yield self.footer

    async def on_mount(self) -> None:
        await self._reading.begin()

    def on_click(self, event: events.Click) -> None:
        if self.listening and "tab" in event.style.meta:
            self._turn_to(event.style.meta["tab"])

    @property
    def _tab(self) -> Tab[Any]:
        return self._tabs[self._at]

    def commands(self) -> Iterable[Command]:
        back, on = sideways()
        if (item := self.rows.current) is not None:
            yield Command("enter", self._tab.action(), self.rows.choose)
        yield Command("tab", _("Next tab"), partial(self._turn_to, self._at + 1))
        yield Command(on, _("Next tab"), partial(self._turn_to, self._at + 1), footer=False)
        yield Command(back, _("Previous tab"), partial(self._turn_to, self._at - 1), footer=False)
        if item is not None and (person := self._tab.other_person(item)):
            is_hidden = person.hex() in self.launcher.settings.hidden
            label = _("Count them again") if is_hidden else _("Hide")
            help = _("Hidden people are left out of your league, and must knock at your tables.")
            yield Command("x", label, partial(self._set_hidden, person, not is_hidden), help)
        yield Command("?", _("What counts"), lambda: self.app.push_screen(_what_counts()))
        yield from super().commands()

    def press(self, key: Key) -> bool:
        return super().press(key) or self.rows.press(key)

    def _show(self, league: League) -> None:
        self._tabs = tabs(self.launcher, league)
        wanted = (tab for tab in self._tabs if tab.name == self._wanted)
        others = (tab for tab in self._tabs if tab.items)
        self._at = self._tabs.index(next(chain(wanted, others), self._tabs[0]))
        self.rows.offer(self._tab.items, self.rows.index)

    def _turn_to(self, number: int) -> None:
        self._at = number % len(self._tabs)
        self._wanted = self._tab.name
        self.rows.offer(self._tab.items)
        self.redraw()

    def _set_hidden(self, person: Person, hidden: bool) -> None:
        others = [each for each in self.launcher.settings.hidden if each != person.hex()]
        self.launcher.adjust(hidden=(*others, person.hex()) if hidden else tuple(others))
        self._reading.read_again()

    def _titles(self) -> Content:
        theme = colours()
        titles = []
        for number, tab in enumerate(self._tabs):
            style = filled(theme.accent) if number == self._at else theme.muted
            title = Content.styled(f" {tab.title()} ", style)
            titles.append(title.stylize(Style.from_meta({"tab": number})))
        return Content("  ").join(titles)

    def _explain(self) -> Words:
        item = self.rows.current
        return "" if item is None else self._tab.explain(item)


def _what_counts() -> Note:
    paragraphs = (
        _(
            "No server keeps the score. This laptop checks the signed record of every game, "
            "and works the league out by itself."
        ),
        _(
            "A game compares two people who both played it from start to end. Leaving with "
            "“Go on without me” is a loss. Being voted out is not, and bots are left out."
        ),
        _(
            "You are counted, and so is everyone you have finished a game with, and anyone who "
            "has played with two people who are counted."
        ),
        _(
            "The team board is on trust: a team could fix its own dice, and no one can tell who "
            "used a hint."
        ),
        _(
            "Results pass between laptops that share a table, except those of private tables and "
            "of games played alone. You can turn that off in the settings."
        ),
    )
    note = Note(_("What counts"), "\n\n".join(paragraphs))
    note.add_class("wide")
    return note
