"""Keeping a peer linked: dialling whom it lacks, where they last were and where they advertise."""

import asyncio
import math
import time
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Final

from core.refusal import Refusal
from net.keys import Key, TableId
from net.link.discovery import Scout
from net.link.faults import Fault
from net.link.switchboard import Switchboard
from net.listing import Address
from net.shell import Shell
from net.table.inputs import CallRefused
from net.table.peer import ANYONE

_ROUND_SECONDS: Final = 0.25
_REDIAL_SECONDS: Final = 1.0
_KNOWN_SECONDS: Final = 3.0
"""How long to leave an address alone that is this laptop's, or a linked peer's."""
_EAGER_SECONDS: Final = 20.0
"""After so long without news it dials seldom: one who comes back will dial, and advertise."""
_PATIENT_REDIAL_SECONDS: Final = 8.0
_PATIENT_KNOWN_SECONDS: Final = 120.0
"""For an address where someone else answered, since each such call costs a whole handshake."""
_COURTESY_SECONDS: Final = 0.4
"""The higher key waits this long, so that two peers seldom dial each other at once."""
_NOT_THERE: Final = (Fault.NOT_LISTENING, Fault.NO_TABLE, Fault.OTHER_TABLE)


@dataclass(frozen=True, slots=True)
class _Rest:
    """When a peer or an advertised address may next be tried."""

    eagerly: float
    patiently: float


_CALLING: Final = _Rest(math.inf, math.inf)


class Dialler:
    def __init__(
        self,
        shell: Shell,
        switchboard: Switchboard,
        me: Key,
        table: TableId,
        interface: str | None,
        hints: Sequence[Address],
    ) -> None:
        self._shell, self._switchboard, self._me, self._hints = shell, switchboard, me, hints
        self._interface, self._table = interface, table
        self._sought: Mapping[Key, Sequence[Address]] = {}
        self._since: dict[Key, float] = {}
        self._rests: dict[Key | Address, _Rest] = {}
        self._eager_until = -math.inf
        self._scout: Scout | None = None
        self._worked: dict[Key, Address] = {}
        self._changed = asyncio.Event()

    def seek(self, sought: Mapping[Key, Sequence[Address]]) -> None:
        if sought != self._sought:
            for peer, addresses in sought.items():
                if addresses != self._sought.get(peer, addresses) and self._is_resting(peer):
                    del self._rests[peer]
            if sought.keys() - self._sought.keys() and self._scout:
                self._scout.ask_afresh()
            self._be_eager()
            self._sought = sought
            self._since = {peer: self._since.get(peer, time.monotonic()) for peer in sought}
            self._worked |= {k.key: k.address for k in self._shell.links.values() if k.dialled}
            self._changed.set()

    async def keep_linked(self) -> None:
        while True:
            while not self._sought:
                self._changed.clear()
                await self._changed.wait()
            async with AsyncExitStack() as stack:
                while self._sought:
                    self._changed.clear()
                    longest = time.monotonic() - min(self._since.values())
                    self._dial_known()
                    if self._scout:
                        self._dial_advertised(self._scout.addresses)
                    elif longest > _COURTESY_SECONDS + _ROUND_SECONDS:
                        scout = Scout(self._interface, self._table, self._be_eager)
                        self._scout = await stack.enter_async_context(scout)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_ROUND_SECONDS):
                            await self._changed.wait()
            self._scout = None

    def _be_eager(self) -> None:
        self._eager_until = time.monotonic() + _EAGER_SECONDS

    def _is_resting(self, peer: Key) -> bool:
        return self._rests.get(peer, _CALLING) is not _CALLING

    def _dial_known(self) -> None:
        taken = [link.address for link in self._shell.links.values() if link.dialled]
        hints = [hint for hint in self._hints if hint not in taken]
        for peer, addresses in self._sought.items():
            if peer == ANYONE:
                self._dial(peer, [*self._worked.values(), *self._hints, *addresses], None)
            elif self._me < peer or time.monotonic() - self._since[peer] > _COURTESY_SECONDS:
                worked = [self._worked[peer]] if peer in self._worked else []
                self._dial(peer, [*worked, *addresses, *hints], peer)

    def _dial_advertised(self, addresses: Sequence[Address]) -> None:
        if ANYONE in self._sought:
            self._dial(b"advertised", addresses, None)
            return
        for address in addresses:
            self._dial(address, [address], None)

    def _dial(self, purpose: Key | Address, addresses: Sequence[Address], key: Key | None) -> None:
        now = time.monotonic()
        self._rests = {
            what: rest
            for what, rest in self._rests.items()
            if now < (rest.eagerly if now < self._eager_until else rest.patiently)
        }
        if addresses and purpose not in self._rests:
            self._rests[purpose] = _CALLING
            self._shell.spawn(self._call(purpose, addresses, key))

    async def _call(
        self, purpose: Key | Address, addresses: Sequence[Address], key: Key | None
    ) -> None:
        started, eager, patient = time.monotonic(), _REDIAL_SECONDS, _PATIENT_REDIAL_SECONDS
        try:
            await self._switchboard.dial(addresses, key, avoid=_Unwanted(self))
        except Refusal as refusal:
            if purpose == ANYONE and refusal.reason in _NOT_THERE:
                self._shell.post(CallRefused())
            if refusal.reason is Fault.OTHER_PEER and isinstance(purpose, Address):
                eager = _KNOWN_SECONDS
            if refusal.reason in (Fault.OTHER_PEER, Fault.OTHER_TABLE) and len({*addresses}) == 1:
                patient = _PATIENT_KNOWN_SECONDS
        self._rests[purpose] = _Rest(started + eager, started + patient)

    def wants(self, peer: object) -> bool:
        linked = any(link.key == peer for link in self._shell.links.values())
        return peer in self._sought or (ANYONE in self._sought and not linked)


class _Unwanted:
    """Asked at the moment a call is answered, by when another call may have got through."""

    def __init__(self, dialler: Dialler) -> None:
        self._dialler = dialler

    def __contains__(self, peer: object) -> bool:
        return not self._dialler.wants(peer)
