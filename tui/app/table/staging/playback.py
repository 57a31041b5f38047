"""Showing a game's steps at a pace that people can follow, behind a protocol that never waits."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Any, Final

from textual.timer import Timer

from net.notices import Moment
from tui.app.board import Board
from tui.app.table.pauses import Pause, Spotlight, Suspense

_TOO_FAR_BEHIND: Final = 60
"""Steps. A watcher who arrives late is not made to sit through the game so far."""
_HURRY_SECONDS: Final = 3
_HURRY_SPEED: Final = 1.5
_FASTEST_SPOTLIGHT: Final = 1.5
"""However far behind the screen is, a big moment must last long enough to be read."""


class Playback:
    """Trails a history. `changed` is called whenever more of it has been shown."""

    def __init__(self, history: Sequence[Moment], changed: Callable[[], None]) -> None:
        self.shown = list(history)
        self.showing: tuple[Moment, int] | None = None
        """The step being played out, and how many of its events have been told."""
        self.spotlight: Spotlight | None = None
        self._due: float | None = None
        """When it must have caught up."""
        self._history = history
        self._changed = changed
        self._frames: Iterator[Pause] | None = None
        self._timer: Timer | None = None
        self._board: Board[Any] | None = None
        """None while nothing is to be animated."""

    @property
    def busy(self) -> bool:
        return self._frames is not None

    def follow(self, history: Sequence[Moment], animate_on: Board[Any] | None) -> None:
        """Catch up with a history, which may be a different one: that is shown at once."""
        count = len(self.shown)
        continues = len(history) >= count and history[count - 1].head == self.shown[-1].head
        if not continues or len(history) > count + _TOO_FAR_BEHIND:
            self.jump(history)
            return
        self._history = history
        if animate_on is None:
            self.skip()
        if not self.busy and len(history) > count:
            self._board, self._frames = animate_on, self._play()
            self._advance()

    def hurry(self, on: bool) -> None:
        """Catch up soon, for others are waiting on an answer that has a time limit."""
        self._due = monotonic() + _HURRY_SECONDS if on else None

    def jump(self, history: Sequence[Moment]) -> None:
        self.stop()
        self._history, self.shown = history, list(history)
        self._changed()

    def skip(self) -> None:
        if self.busy:
            self.jump(self._history)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._frames = self._timer = self.showing = self.spotlight = None

    def _advance(self) -> None:
        if self._frames is None:
            return
        if self._due is not None and monotonic() > self._due:
            self.skip()
            return
        pause = next(self._frames, None)
        if pause is None or self._board is None:
            self.stop()
        else:
            self.spotlight = pause if isinstance(pause, Spotlight) else None
            self._timer = self._board.set_timer(self._seconds(pause), self._advance)
            self._board.redraw()
        self._changed()

    def _seconds(self, pause: Pause) -> float:
        behind = len(self._history) - len(self.shown) - 1
        speed = 1 + behind / 8
        if isinstance(pause, Spotlight):
            speed = min(speed, _FASTEST_SPOTLIGHT)
        seconds = pause.seconds if isinstance(pause, Suspense | Spotlight) else pause
        return max(seconds / speed / (1 if self._due is None else _HURRY_SPEED), 0.01)

    def _play(self) -> Iterator[Pause]:
        while len(self.shown) < len(self._history):
            moment = self._history[len(self.shown)]
            if self._board:
                yield from self._play_step(self._board, moment)
            self.showing = None
            self.shown.append(moment)
            if self._board and len(self.shown) < len(self._history):
                self._changed()

    def _play_step(self, board: Board[Any], moment: Moment) -> Iterator[Pause]:
        for told, event in enumerate(moment.events):
            self.showing = moment, told
            for pause in board.play_out(event, moment.state):
                if not (isinstance(pause, Suspense) or getattr(pause, "suspense", False)):
                    self.showing = moment, told + 1
                yield pause
