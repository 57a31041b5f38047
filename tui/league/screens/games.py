"""A list of finished games, each one key from its replay."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from net.audit import Audit, audit
from net.league.past import PastGame
from net.league.standings import League
from tui.app.keys import Command, Key
from tui.app.launcher import Launcher
from tui.app.look import colours
from tui.app.openings import Replay, Review
from tui.app.widgets.banner import Banner
from tui.app.widgets.field import Field
from tui.app.widgets.text import Canvas, cell
from tui.games import GAMES
from tui.league import home, words
from tui.league.screens.page import ListPage
from tui.league.screens.rows import Column, Rows
from tui.league.screens.saving import ask_where_to_save
from tui.league.search import Search
from tui.review.opening import review_command
from tui.text import _, clean, listed, ngettext, parts

_WIDE: Final = 100


class _Detail(Canvas):
    def __init__(self, subject: Callable[[], tuple[League, PastGame | None]]) -> None:
        super().__init__(classes="detail")
        self._subject = subject

    def lines(self, width: int) -> list[Content]:
        league, game = self._subject()
        if game is None:
            return []
        about = parts(clean(game.summary.terms.title), words.setup(game), words.day_and_time(game))
        return [
            cell(Content.styled(about, "bold"), width),
            cell(words.result(game), width),
            cell(Content.styled(words.whether_it_counts(league, game), colours().muted), width),
        ]


class GamesPage(ListPage):
    DEFAULT_CSS = """
    GamesPage Field { margin: 0 2; }
    """

    def __init__(
        self, app: Launcher, title: str, league: League, games: Sequence[PastGame]
    ) -> None:
        super().__init__(app)
        self._title, self.league = title, league
        self._search = Search(games)
        self._field = Field(placeholder=lambda: _("A name, a game, a date or a result"))
        self._field.display = False
        self._typing = False
        self._detail = _Detail(lambda: (self.league, self.rows.current))
        self.rows: Rows[PastGame] = Rows(
            _columns, self._replay, self._detail.redraw, empty=self.why_empty
        )
        self.rows.offer(games)

    def compose(self) -> ComposeResult:
        yield Banner(lambda: self._title, lambda room: self.aside())
        yield Vertical(*self.above(), self._field, self.rows, self._detail, id="column")
        yield self.footer

    def above(self) -> Iterable[Widget]:
        return ()

    def aside(self) -> str:
        count = len(self.rows.items)
        return ngettext("{count} game", "{count} games", count).format(count=count)

    def why_empty(self) -> str:
        return _("Nothing matches.")

    def show(self, league: League, games: Sequence[PastGame]) -> None:
        """Other games, under the same search and with the same one highlighted."""
        self.league, self._search = league, Search(games)
        found, current = self._search.find(self._field.value), self.rows.current
        head = current.summary.head if current and self.rows.index else None
        same = (index for index, game in enumerate(found) if game.summary.head == head)
        self.rows.offer(found, next(same, self.rows.index) if head else 0)

    def commands(self) -> Iterable[Command]:
        if self._typing:
            yield Command("enter", _("Replay"), self.rows.choose)
            yield Command("tab", _("Keep the search"), partial(self._set_typing, False))
            yield Command("escape", _("Clear the search"), self._clear, pinned=True)
            return
        yield from self.own_commands()
        if self._field.value:
            yield Command("escape", _("Clear the search"), self._clear, pinned=True)
        yield from super().commands()

    def own_commands(self) -> Iterable[Command]:
        if game := self.rows.current:
            yield Command("enter", _("Replay"), self.rows.choose, _("Step through this game."))
            yield review_command(partial(self._review, game))
        if self._search.games:
            yield Command("/", _("Search"), partial(self._set_typing, True))
        if game:
            save = partial(ask_where_to_save, self.launcher, game)
            yield Command("s", _("Save"), save, _("Save the record, to send to someone."))

    def press(self, key: Key) -> bool:
        if self._typing and self._field.press(key):
            self._filter()
            return True
        return super().press(key) or self.rows.press(key)

    def paste(self, text: str) -> None:
        if self._typing:
            self._field.paste(text)
            self._filter()

    def _set_typing(self, on: bool) -> None:
        self._typing = on
        self._field.display = on or bool(self._field.value)

    def _clear(self) -> None:
        self._field.value = ""
        self._set_typing(False)
        self._filter()

    def _filter(self) -> None:
        self.rows.offer(self._search.find(self._field.value))
        self.redraw()

    def _replay(self, game: PastGame) -> None:
        self._open_record(game, Replay)

    def _review(self, game: PastGame) -> None:
        self._open_record(game, lambda checked: Review(checked.plan, checked.history))

    def _open_record(self, game: PastGame, opening: Callable[[Audit], Replay | Review]) -> None:
        self.launcher.wait_for(
            _("Checking the record…"),
            lambda: asyncio.to_thread(audit, home.archive().path(game), GAMES),
            lambda checked: self.launcher.open(opening(checked)),
        )


def _columns(width: int) -> Sequence[Column[PastGame]]:
    muted, is_wide = colours().muted, width >= _WIDE
    columns: list[Column[PastGame]] = [
        Column(_("Date"), lambda game: Content.styled(words.day(game), muted), 12),
        Column(_("Game"), words.title, 13),
        Column(_("Options"), lambda game: Content.styled(words.setup(game), muted), 24),
        Column(_("Players"), lambda game: listed(words.seat_names(game))),
        Column(_("Result"), _outcome, 24 if is_wide else 19),
    ]
    return columns if is_wide else columns[:2] + columns[3:]


def _outcome(game: PastGame) -> Content:
    return Content.styled(words.outcome(game), colours().good if game.won else colours().text)
