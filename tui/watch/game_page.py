"""A game on a big screen: the players' own board, among words that carry across a room.

    ┌ banner ──────────────────────────────┐
    │ WHOSE TURN                │ SCORE    │
    │ the chances               │          │
    │ board                     │ log      │
    │ THE LATEST MOMENT         │ QR code  │
    └───────────────────────────┴──────────┘

The board keeps at least the room that it has at 80x24. The rest gives way.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content

from core.flow import Decision, Seat, Window
from net.session import Session
from tui.app.board import Figure, Sight
from tui.app.keys import Key, run_command
from tui.app.look import colours
from tui.app.table import company
from tui.app.table.follow import FollowPage
from tui.app.table.headline import last_to_decide
from tui.app.widgets.banner import Banner
from tui.app.widgets.text import Words
from tui.text import _, clean, isolate, reading_order
from tui.watch.large import BLOCK_ROWS, LargeText
from tui.watch.page import Address, Outlet, TelevisionPage
from tui.words import table

_FIGURES: Final = 4
_FIGURE_ROWS: Final = 4
_LEAST_LOG_ROWS: Final = 5
_SINGLE_ROWS: Final = 2
"""The banner, and the chances."""
_LEAST_BOARD: Final = 80, 19
_WHOLE_BOARD: Final = 120, 34
_SIDE_COLUMNS: Final = range(30, 41)
_BANDS: Final = (4, 6), (3, 6), (3, 3), (3, 1), (2, 1)
"""Rows for whose turn it is and for the latest moment, the best first."""


class GamePage(TelevisionPage, FollowPage):
    DEFAULT_CSS = """
    GamePage #main { width: 1fr; }
    GamePage #arena { height: 1fr; }
    GamePage #side { background: $surface; }
    GamePage .band { padding: 0 1; }
    GamePage .label { height: 1; }
    GamePage .figure { height: 3; }
    """

    def __init__(self, session: Session, outlet: Outlet) -> None:
        self._session, self._outlet = session, outlet
        super().__init__(session)
        self._title = Banner(self._table_name, self.aside)
        self._turn_band = LargeText(
            outlet.headlines,
            self.headline,
            self._turn_colour,
            most=4,
            brief=self._mover,
            classes="band",
        )
        self._moment_band = LargeText(outlet.headlines, self._latest, classes="band")
        self._scores = [self._score(place) for place in range(_FIGURES)]
        self._address = Address(outlet, self._spare_rows)
        scores = [part for score in self._scores for part in score]
        self._side = Vertical(*scores, self.log_panel, self._address, id="side", classes="pane")

    def _score(self, place: int) -> tuple[LargeText, LargeText]:
        figure, lettering = partial(self._figure, place), self._outlet.headlines
        return (
            LargeText(lettering, lambda: figure().label, classes="label"),
            LargeText(lettering, lambda: figure().value, lambda: figure().colour, classes="figure"),
        )

    def compose(self) -> ComposeResult:
        arena = Container(self.board, id="arena")
        main = Vertical(self._turn_band, self.gauge, arena, self._moment_band, id="main")
        self._fit(*self.app.size)
        yield self._title
        yield Horizontal(*reading_order([main, self._side]))

    def on_resize(self, event: events.Resize) -> None:
        self._fit(*event.size)

    def _fit(self, width: int, height: int) -> None:
        beyond_whole, beyond_least = width - _WHOLE_BOARD[0], width - _LEAST_BOARD[0]
        side = beyond_whole if beyond_whole >= _SIDE_COLUMNS[0] else beyond_least
        self._side.display = side >= _SIDE_COLUMNS[0]
        self._side.styles.width = min(side, _SIDE_COLUMNS[-1])
        rows = height - _SINGLE_ROWS
        has_room = rows - _WHOLE_BOARD[1] >= 2 * BLOCK_ROWS
        spare = rows - (_WHOLE_BOARD if has_room else _LEAST_BOARD)[1]
        turn, moment = next((both for both in _BANDS if sum(both) <= spare), _BANDS[-1])
        self._turn_band.styles.height, self._moment_band.styles.height = turn, moment

    def _spare_rows(self) -> int:
        return self.app.size.height - 1 - _FIGURE_ROWS * len(self.board.score()) - _LEAST_LOG_ROWS

    def catch_up(self) -> None:
        self._keep_up_with_people()
        super().catch_up()
        if isinstance(self.table.history[-1].state.awaiting(), Window):
            self.set_timer(self.FLEETING_SECONDS + 0.05, self._turn_band.redraw)

    def _keep_up_with_people(self) -> None:
        """A player's key skips what is being played out, but no one presses a television's."""
        history = self.table.history
        for step in reversed(range(len(self.playback.shown), len(history) - 1)):
            awaited = history[step].state.awaiting()
            if isinstance(awaited, Decision) and not history[step].players[awaited.seat].bot:
                self.playback.jump(history[: step + 1])
                return

    def sight(self) -> Sight[Any]:
        return replace(super().sight(), has_keys=False)

    def note(self, words: Callable[[], Words]) -> None:
        super().note(words)
        self._moment_band.redraw()

    def update_edges(self) -> None:
        super().update_edges()
        self.log_panel.remove_class("asides")  # Here the ending has no need of the log's room.
        figures = len(self.board.score())
        for place, score in enumerate(self._scores):
            for part in score:
                part.display = place < figures
                part.redraw()
        for edge in (self._title, self._turn_band, self._moment_band):
            edge.redraw()

    def _table_name(self) -> Words:
        way_out = "" if self._outlet.browser else "q " + _("Quit")
        parts = clean(self._session.title), self.words.title(), self.board.situation(), way_out
        return Content(" · ").join(isolate(p) if isinstance(p, str) else p for p in parts if p)

    def aside(self, room: int) -> Words:
        if self._outlet.url and not self._side.display:
            return isolate(self._outlet.url)
        now = self._session.snapshot
        return super().aside(room) or (
            "" if now.finished else company.presence(now, self.names, room)
        )

    def headline(self) -> Words:
        now = self._session.snapshot
        if now.finished and not self.playback.busy:
            return table.result(self.game, now.finished.result, self.names)
        return super().headline()

    @property
    def _turn(self) -> Seat | None:
        return None if self.board.sight.finished else last_to_decide(self.playback.shown)

    def _mover(self) -> str:
        return "" if self._turn is None else self.names[self._turn]

    def _turn_colour(self) -> str:
        return colours().accent if self._turn is None else colours().seat(self._turn)

    def _latest(self) -> Words:
        now = self._session.snapshot
        if self.ending.is_open:
            return _("Who is up for a game?")
        if not (now.finished or now.connected):
            return Content.styled(_("The table is out of reach."), colours().warning)
        if now.waiting and not now.finished:
            missed = table.without_bots(now.waiting, now.players)
            return Content.styled(table.waiting(missed, self.names), colours().warning)
        lines = self.log_panel.newest_first()
        return next((line.words for line in lines if not line.is_heading), "")

    def _figure(self, place: int) -> Figure:
        figures = self.board.score()
        return figures[place] if place < len(figures) else Figure("", "", colours().text)

    def press(self, key: Key) -> bool:
        return run_command(self.commands(), key)
