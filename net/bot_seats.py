"""Answering prompts with bots, which think off the event loop."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from core.flow import PASS, Seat
from core.game import Advice, Bot, Game, Level
from net.notices import Prompt
from net.shell import Shell
from net.table.peer import Peer
from net.trouble import Trouble


class BotSeats:
    def __init__(
        self, shell: Shell, peer: Peer, game: Callable[[], Game[Any]], level: Level, pace: float
    ) -> None:
        self._shell, self._peer, self._game, self._pace = shell, peer, game, pace
        self._bots: dict[Seat, Bot[Any]] = defaultdict(
            lambda: game().bot(level, secrets.randbits(64))
        )
        self._thinking: dict[Seat, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.covered: Seat | None = None
        self.own: Seat | None = None

    async def hint(self, prompt: Prompt) -> Advice:
        adviser = self._game().bot(Level.NORMAL, prompt.turn)
        return await asyncio.to_thread(adviser.advise, prompt.view)

    async def answer(self, prompt: Prompt) -> None:
        seat, moves = prompt.view.seat, prompt.view.legal_moves()
        if len(moves) == 1:
            move = moves[0]
        else:
            async with self._thinking[seat]:
                move = (await asyncio.to_thread(self._bots[seat].advise, prompt.view)).move
        if self._pace and not (prompt.window and move == PASS):
            await asyncio.sleep(self._pace)
        await self._shell.feed(lambda: self._play(seat, move, prompt.turn))

    def _play(self, seat: Seat, move: str, turn: int) -> None:
        if seat != self.own or seat == self.covered:
            with suppress(Trouble):  # The question may have lapsed while the bot thought.
                self._peer.play(move, turn, seat)
