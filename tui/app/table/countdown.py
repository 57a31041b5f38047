"""The seconds in which a player may react, before the program passes for them."""

from collections.abc import Callable
from typing import ClassVar, Final

from textual.message_pump import MessagePump
from textual.timer import Timer

SECONDS: Final = 5


class Countdown:
    TICK: ClassVar[float] = 1.0

    def __init__(self, owner: MessagePump, ticked: Callable[[], None]) -> None:
        self.left: int | None = None
        """None unless it is running."""
        self._owner = owner
        self._ticked = ticked
        self._timer: Timer | None = None

    def start(self) -> None:
        self.stop()
        self.left = SECONDS
        self._timer = self._owner.set_interval(self.TICK, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.left = self._timer = None

    def _tick(self) -> None:
        if self.left:
            self.left -= 1
            self._ticked()
