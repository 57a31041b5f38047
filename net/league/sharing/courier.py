"""Running an `Exchange` in a table's idle time, with its files read and written off the loop."""

import asyncio
import time
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Final

from net.keys import Hash, Key
from net.league.sharing.exchange import RETRY_SECONDS, Effect, Exchange, Holdings, Keep, Send, Serve
from net.league.sharing.messages import Done, Reply, Request, piece_of
from net.league.standings import League
from net.league.store import inbox
from net.league.store.archive import Archive
from net.wire import encode

_QUIET_SECONDS: Final = 0.2
"""After a step, since one move often brings on several more."""
_PACE_SECONDS: Final = 0.02
"""Between messages to a partner, so that a move seldom finds one in its way."""


class Courier:
    def __init__(
        self,
        archive: Archive,
        send: Callable[[Key, bytes], None],
        partners: Callable[[], Collection[Key]],
        check: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        """`check` works through the parcels that have been fetched."""
        self._archive, self._send, self._partners, self._check = archive, send, partners, check
        self._exchange = Exchange()
        self._serving: dict[Key, tuple[tuple[Hash, bool], bytes]] = {}
        self._quiet_at = 0.0
        self._pace = _PACE_SECONDS
        self._unchecked = False
        self._woken, self._over = asyncio.Event(), asyncio.Event()

    def hear(self, key: Key, message: Request | Reply | Done) -> None:
        self._exchange.hear(key, message)
        self.wake()

    def unlink(self, key: Key) -> None:
        self._exchange.unlink(key)
        self._serving.pop(key, None)
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    def hold_back(self) -> None:
        """The table has just moved."""
        self._quiet_at = time.monotonic() + _QUIET_SECONDS

    def hurry(self) -> None:
        """No move is left to delay."""
        self._quiet_at = self._pace = 0

    async def finish(self) -> None:
        """Until no one has more to ask, and all that came is on the disk."""
        if self._partners():
            self._over.clear()
            self.wake()
            await self._over.wait()

    async def run(self, league: League) -> None:
        """Until cancelled."""
        holdings = await asyncio.to_thread(_holdings, self._archive, league)
        async with asyncio.TaskGroup() as checks:
            while True:
                await self._idle()
                self._woken.clear()
                partners = self._partners()
                for effect in list(self._exchange.step(holdings, partners, time.monotonic())):
                    await self._carry_out(effect, league)
                has_fetched = self._exchange.has_fetched(partners)
                if has_fetched and self._unchecked:
                    self._unchecked = False
                    checks.create_task(self._check())
                if self._exchange.is_over(partners):
                    self._over.set()
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if has_fetched else RETRY_SECONDS):
                        await self._woken.wait()

    async def _idle(self) -> None:
        await asyncio.sleep(self._pace)
        while (left := self._quiet_at - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)

    async def _carry_out(self, effect: Effect, league: League) -> None:
        match effect:
            case Send(to, message):
                self._send(to, encode(message))
            case Serve(to, fetch):
                wanted = fetch.head, fetch.with_record
                served, parcel = self._serving.get(to, (None, b""))
                if served != wanted:
                    load = partial(inbox.parcel_of, with_record=fetch.with_record)
                    parcel = await asyncio.to_thread(
                        load, self._archive, league.by_head[fetch.head]
                    )
                    self._serving[to] = wanted, parcel
                self._send(to, encode(piece_of(parcel, fetch)))
            case Keep(head, parcel):
                await asyncio.to_thread(inbox.deliver, self._archive, head, parcel)
                self._unchecked = True


def _holdings(archive: Archive, league: League) -> Holdings:
    room = inbox.INBOX_BYTES - sum(inbox.waiting(archive).values())
    return Holdings.of(league.games, inbox.horizon(league), room)
