"""The thin asyncio shell that gives a `Peer` its sockets, its disk and its clock."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import partial
from itertools import count
from typing import Any, Final

from core.refusal import Refusal
from net.link.switchboard import Link
from net.notices import Failed, Notice
from net.storage import Files
from net.table.effects import (
    AppendJournal,
    AppendRecord,
    Effect,
    HangUp,
    LinkId,
    ReplaceRecord,
    Send,
)
from net.table.inputs import Connected, Disconnected, Input, Received, Slept, Tick
from net.table.peer import Peer

_SMALL_BYTES: Final = 4096
"""A larger frame has a shuffle in it, or many steps."""
_SLEEP_SECONDS: Final = 30


class Shell:
    def __init__(
        self,
        peer: Peer,
        files: Files,
        report: Callable[[list[Notice]], None],
        crash: Callable[[BaseException], None],
    ) -> None:
        """`report` follows each input that stirs the peer, and is the only safe time to read it."""
        self._peer, self._files, self._report, self._crash = peer, files, report, crash
        self.links: dict[LinkId, Link] = {}
        self._link_ids = count()
        self._turnstile = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: tuple[float, asyncio.TimerHandle] | None = None
        self._awake_at = time.time()
        """By the calendar, since on most systems the monotonic clock stops in sleep."""
        self.stopped = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something until it ends or the shell stops."""
        if self.stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(partial(self._ended, work))

    def post(self, given: Input) -> None:
        self.spawn(self.feed(given))

    async def feed(self, given: Input, *, slow: bool = False) -> None:
        """Give the peer one input, and carry out what comes of it."""
        async with self._turnstile:
            if self.stopped:
                return
            batches = self._batches(given)
            notices: list[Notice] = []
            while not self.stopped:
                if slow or self._peer.is_proving():
                    # Proofs are made and checked by a library that lets the screen run meanwhile.
                    if notices:
                        self._report(notices)
                    slow, notices = False, []
                    effects = await asyncio.to_thread(next, batches, None)
                else:
                    effects = next(batches, None)
                if effects is None:
                    break
                notices += self._carry_out(effects)
            if notices or self._peer.stirred:
                self._set_alarm()
                self._report(notices)
            if notices:
                await asyncio.sleep(0)  # The front end hears of them before the next input.

    async def serve(self, link: Link, frames: AsyncIterator[bytes]) -> None:
        number = next(self._link_ids)
        self.links[number] = link
        try:
            await self.feed(Connected(number, link.key, link.dialled, link.extras))
            async for frame in frames:
                await self.feed(Received(number, frame), slow=len(frame) > _SMALL_BYTES)
            await self.feed(Disconnected(number, link.closed_by_them))
        except Exception as bug:
            self._crash(bug)
        finally:
            del self.links[number]

    async def stop(self) -> None:
        async with self._turnstile:
            self.stopped = True
        if self._alarm:
            self._alarm[1].cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _batches(self, given: Input) -> Iterator[list[Effect]]:
        try:
            last_awake_at, self._awake_at = self._awake_at, time.time()
            if self._awake_at - last_awake_at > _SLEEP_SECONDS:
                yield from self._peer.handle(Slept(), time.monotonic())
            yield from self._peer.handle(given, time.monotonic())
        except Exception:
            self.stopped = True  # A peer that is half updated must sign nothing more.
            raise

    def _carry_out(self, effects: list[Effect]) -> list[Notice]:
        notices: list[Notice] = []
        for effect in effects:
            match effect:
                case Send(number, frame):
                    if link := self.links.get(number):
                        link.send(frame)
                case HangUp(number):
                    if link := self.links.get(number):
                        link.close()
                case AppendJournal() | AppendRecord() | ReplaceRecord():
                    try:
                        self._files.carry_out(effect)
                    except Refusal as refusal:
                        notices.append(Failed(refusal))
                case _:
                    notices.append(effect)
            if notices and isinstance(notices[-1], Failed):
                # Nothing may be sent that rests on what could not be stored.
                self.stopped = True
                break
        return notices

    def _set_alarm(self) -> None:
        at = self._peer.wake_at()
        if self._alarm and self._alarm[0] <= at:
            return
        if self._alarm:
            self._alarm[1].cancel()
        delay = max(at - time.monotonic(), 0.001)
        self._alarm = at, asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.post(Tick({number: link.heard_at for number, link in self.links.items()}))

    def _ended(self, work: Coroutine[Any, Any, None], task: asyncio.Task[None]) -> None:
        work.close()
        self._tasks.discard(task)
        if not task.cancelled() and (bug := task.exception()):
            self._crash(bug)
