"""A board that keeps up with a table: its steps, what is said there, and its ending."""

from dataclasses import replace
from time import monotonic
from typing import Any, ClassVar, Final

from core.flow import Over, Window
from core.game import Game
from net.notices import Notice, Refused, Said, Started
from net.record.opening import game_named
from tui.app.board import Sight
from tui.app.table import headline
from tui.app.table.ending.account import Account, Sitting
from tui.app.table.page import BoardPage
from tui.app.table.seating import Seating
from tui.app.table.talk.listener import Listener
from tui.app.widgets.text import Words
from tui.games import GAMES

_SHORTEST_SITTING_SECONDS: Final = 60


class FollowPage(BoardPage):
    """Draws whatever the table's snapshot and history say. Notices mostly just tell it to look."""

    HAS_ENDING: ClassVar[bool] = True
    FLEETING_SECONDS: ClassVar[float] = 0.3
    """A window that closes sooner than this kept no one waiting, so the top line ignores it."""

    def __init__(self, table: Seating) -> None:
        self.table = table
        self.listener = Listener(self)
        self._window: tuple[bytes, float] = b"", 0.0
        """The step that opened the latest window, and when."""
        self._sat_down = monotonic()
        self._from_the_start = headline.last_to_decide(table.history[:-1]) is None
        super().__init__(table.game, table.history)

    def on_mount(self) -> None:
        self.catch_up()

    def notice(self, notice: Notice) -> None:
        self.catch_up()
        match notice:
            case Refused(refusal):
                self.refuse(refusal)
            case Said():
                self.listener.hear(notice, self.table.snapshot)
                self.update()
            case Started():
                self.log_panel.follow_rewind()

    def catch_up(self) -> None:
        latest = self.table.history[-1]
        if latest.head != self._window[0] and isinstance(latest.state.awaiting(), Window):
            self._window = latest.head, monotonic()
            self.set_timer(self.FLEETING_SECONDS + 0.05, self.banner.redraw)
        self.listener.review(self.table.snapshot)
        animate = self.window.settings.animation and self.is_mounted and self.is_current
        self.playback.follow(self.table.history, self.board if animate else None)
        self.update()

    def sight(self) -> Sight[Any]:
        now = self.table.snapshot
        sight = replace(super().sight(), suggestions=self.listener.suggestions.standing)
        if self.playback.busy:
            return sight
        names = self.words.names(now.players)
        return replace(sight, players=now.players, names=names, finished=now.finished is not None)

    def update(self) -> None:
        if self.playback.showing is None:
            self.show_board()
            self.listener.check_suggestions()
        super().update()
        self._review_ending()

    def gauged(self) -> Game[Any] | None:
        now = self.table.snapshot
        if now.you is not None or now.plan is None or self.ending.is_open:
            return None
        return game_named(self.game, now.plan.rules_version, GAMES)

    def aside(self, room: int) -> Words:
        return self.listener.cheers.chips(self.names, room)

    def headline(self) -> Words:
        head, since = self._window
        lingers = monotonic() > since + self.FLEETING_SECONDS and not self.playback.busy
        if lingers and head == self.playback.shown[-1].head:
            return headline.reactors(self.board.sight, self.words) or super().headline()
        return super().headline()

    def _review_ending(self) -> None:
        now, awaited = self.table.snapshot, self.playback.shown[-1].state.awaiting()
        over = now.finished or (awaited if isinstance(awaited, Over) else None)
        if over is None or self.playback.busy or not (self.HAS_ENDING and self.board.is_attached):
            if self.ending.account:
                self.ending.tell(None)
        elif self.ending.account is None:
            self.guard()
            history, yours = tuple(self.playback.shown), self.board.sight.yours
            self.ending.tell(
                Account(self.game, history, over.result, yours, now.plan, self._sitting())
            )

    def _sitting(self) -> Sitting | None:
        """Someone who came in to watch the last minutes cannot say how long the game took."""
        seconds = monotonic() - self._sat_down
        played = self.table.snapshot.you is not None and seconds > _SHORTEST_SITTING_SECONDS
        return Sitting(seconds, self._from_the_start) if self._from_the_start or played else None
