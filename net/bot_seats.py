"""The seats that this laptop's bots play. They think off the event loop."""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from core.flow import PASS, Decision, GiveWay, Seat
from core.game import WAIT, Advice, Bot, Game, Level, State, Teammate, View
from core.script import seat_and_move
from net.notices import Manner, Prompt, Said, Snapshot
from net.shell import Shell
from net.table.inputs import Choose

_WAITING_SECONDS: Final = 20
"""How long a bot that is asked to wait holds its move, unless it hears more."""

T = TypeVar("T")


@dataclass(slots=True)
class _Seat:
    bot: Bot[Any]
    thinking: asyncio.Lock = field(default_factory=asyncio.Lock)
    spoken_to: asyncio.Event = field(default_factory=asyncio.Event)
    waits_until: float = 0

    async def think(self, thought: Callable[[], T]) -> T:
        async with self.thinking:
            return await asyncio.to_thread(thought)


class BotSeats:
    def __init__(self, shell: Shell, game: Game[Any], level: Level, pace: float) -> None:
        self._shell, self._game, self._pace = shell, game, pace
        self._seats: dict[Seat, _Seat] = defaultdict(
            lambda: _Seat(game.bot(level, secrets.randbits(64)))
        )
        self._head = b""

    async def hint(self, prompt: Prompt) -> Advice:
        return await asyncio.to_thread(self._game.adviser(prompt.turn).advise, prompt.view)

    def answer(self, prompt: Prompt) -> None:
        self._shell.spawn(self._answer(prompt))

    def follow(self, snapshot: Snapshot, view_of: Callable[[Seat], View[State] | None]) -> None:
        """`view_of` gives None for a seat that is not one of these."""
        if snapshot.moment is None or snapshot.moment.head == self._head:
            return
        self._head, awaited = snapshot.moment.head, snapshot.moment.state.awaiting()
        if self._game.cooperative and isinstance(awaited, Decision):
            for view in filter(None, map(view_of, awaited.interrupters)):
                self._shell.spawn(self._interrupt(view, self._head))

    def hear(self, said: Said, views: list[View[State]]) -> None:
        if said.manner in (Manner.ASK, Manner.SUGGEST):
            for view in views:
                self._shell.spawn(self._hear(said, view, self._head))

    async def _answer(self, prompt: Prompt) -> None:
        view, seat, moves = prompt.view, self._seats[prompt.view.seat], prompt.view.legal_moves()
        while True:
            seat.spoken_to.clear()
            move = moves[0]
            if len(moves) > 1:
                move = (await seat.think(lambda: seat.bot.advise(view))).move
            pause = max(self._pace, seat.waits_until - time.monotonic())
            if pause and not (prompt.window and move == PASS):
                with suppress(TimeoutError):
                    await asyncio.wait_for(seat.spoken_to.wait(), pause)
            if not seat.spoken_to.is_set():
                break
        await self._shell.feed(Choose(move, prompt.turn, view.seat, by_bot=True))

    async def _hear(self, said: Said, view: View[State], head: bytes) -> None:
        seat = self._seats[view.seat]
        if not isinstance(bot := seat.bot, Teammate):
            return
        request = None
        if said.manner is Manner.SUGGEST:
            await seat.think(lambda: bot.consider(view, said.seat, said.text))
        elif (asked := seat_and_move(said.text)) and asked[0] == view.seat:
            request = text = asked[1].strip()
            await seat.think(lambda: bot.hear(view, text))
        else:
            return
        seat.waits_until = time.monotonic() + _WAITING_SECONDS if request == WAIT else 0
        seat.spoken_to.set()
        await self._interrupt(view, head)

    async def _interrupt(self, view: View[State], head: bytes) -> None:
        seat, awaited = self._seats[view.seat], view.state.awaiting()
        may = isinstance(awaited, Decision) and view.seat in awaited.interrupters
        if not (may and isinstance(bot := seat.bot, Teammate)):
            return

        def card() -> str:
            if head != self._head or not bot.interrupts(view):
                return PASS
            window, _ = view.state.apply(GiveWay(view.seat))
            return bot.advise(View(window, view.seat, view.secrets)).move

        if (move := await seat.think(card)) != PASS and head == self._head:
            await self._shell.feed(Choose(move, None, view.seat, by_bot=True))
