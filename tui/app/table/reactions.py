"""Windows in which a player may play a card: whether they are asked, and for how long."""

from collections.abc import Callable
from random import SystemRandom
from typing import ClassVar, Final

from textual.message_pump import MessagePump
from textual.timer import Timer

COUNTDOWN_SECONDS: Final = 5


class Countdown:
    """The seconds in which a player may react, before the program passes for them."""

    TICK: ClassVar[float] = 1.0

    def __init__(self, owner: MessagePump, ticked: Callable[[], None]) -> None:
        self.left: int | None = None
        """None unless it is running."""
        self._owner = owner
        self._ticked = ticked
        self._timer: Timer | None = None

    def start(self) -> None:
        self.stop()
        self.left = COUNTDOWN_SECONDS
        self._timer = self._owner.set_interval(self.TICK, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.left = self._timer = None

    def _tick(self) -> None:
        if self.left:
            self.left -= 1
            self._ticked()


class QuietPass:
    """Passing for a player who has nothing to play, without asking them."""

    SECONDS: ClassVar[tuple[float, float]] = 0.4, 1.2
    """A pause of this much, at random, looks like a player who had a card and kept it."""

    def __init__(self, owner: MessagePump, passes: Callable[[int], None]) -> None:
        self.turn: int | None = None
        """Of the prompt that is being passed."""
        self._owner = owner
        self._passes = passes

    def begin(self, turn: int, *, disguised: bool) -> None:
        self.turn = turn
        if disguised:
            self._owner.set_timer(SystemRandom().uniform(*self.SECONDS), lambda: self._end(turn))
        else:
            self._owner.call_later(self._end, turn)

    def _end(self, turn: int) -> None:
        if turn == self.turn:
            self._passes(turn)
