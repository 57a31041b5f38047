"""Keeping sockets in step with a laptop that roams and sleeps. No system tells us, so we look."""

import asyncio
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Final, Self

from net.link.adapters import Adapter, adapters

TICK_SECONDS: Final = 1.0
_SLEPT_SECONDS: Final = 5.0
_RETRY_TICKS: Final = 5


class Roaming(ABC):
    """An async context manager that opens its sockets afresh whenever they may have gone stale."""

    def __init__(self, interface: str | None) -> None:
        self._interface = interface
        self.adapters: tuple[Adapter, ...] = ()
        self.failed = False
        """Whether mDNS is out of reach for now: port 5353 is held, or there is no adapter."""

    async def __aenter__(self) -> Self:
        try:
            await self._reopen(adapters(self._interface))
        except BaseException:
            await self._close(for_good=True)
            raise
        self._task = asyncio.create_task(self._follow())
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._task.cancel()
        try:
            await asyncio.wait([self._task])
        finally:
            await self._close(for_good=True)

    @abstractmethod
    async def _open(self) -> None:
        """May raise `OSError`, and is then tried again."""

    @abstractmethod
    async def _close(self, for_good: bool) -> None: ...

    @abstractmethod
    def _tick(self, age: int) -> None:
        """Called on opening and then every second, with the number of ticks since."""

    async def _reopen(self, found: tuple[Adapter, ...]) -> None:
        await self._close(for_good=False)
        self.adapters = found
        opened = False
        if found:
            with suppress(OSError):
                await self._open()
                opened = True
        self.failed = not opened
        self._tick(0)

    async def _follow(self) -> None:
        age = 0
        while True:
            # The monotonic clock stops while a laptop sleeps. The wall clock does not.
            before = time.time()
            await asyncio.sleep(TICK_SECONDS)
            slept = time.time() - before > _SLEPT_SECONDS
            age += 1
            found = self.adapters
            with suppress(OSError):
                # Windows takes tens of milliseconds to list its adapters.
                found = await asyncio.to_thread(adapters, self._interface)
            if slept or found != self.adapters or (self.failed and age >= _RETRY_TICKS):
                age = 0
                await self._reopen(found)
            else:
                self._tick(age)
