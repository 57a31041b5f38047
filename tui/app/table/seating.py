"""What a playing screen needs of a table. A network `Session` has it, and so has a `LocalTable`."""

from collections.abc import Sequence
from typing import Protocol

from core.flow import Seat
from core.game import Advice
from net.notices import Manner, Moment, Snapshot


class Seating(Protocol):
    @property
    def game(self) -> str: ...

    @property
    def snapshot(self) -> Snapshot: ...

    @property
    def history(self) -> Sequence[Moment]: ...

    def play(self, move: str, turn: int | None = None, seat: Seat | None = None) -> None: ...

    def say(self, text: str, manner: Manner = Manner.CHAT) -> None: ...

    async def hint(self) -> Advice | None: ...
