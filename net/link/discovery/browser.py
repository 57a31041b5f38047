"""Asking for advertisements, and hearing them.

`zeroconf`'s own browser waits before it asks, and remembers a crashed program for an hour. This one
asks from a port of its own, which responders answer directly and at once (RFC 6762, section 6.7).
That works even when port 5353 is held. It listens on 5353 as well, because some firewalls let
nothing else in, and for announcements, which let it ask ever more seldom (section 5.2).
"""

import asyncio
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final, TypeAlias

from net.keys import TableId
from net.link.adapters import MDNS_GROUP, MDNS_PORT, Adapter
from net.link.discovery.advertisements import SERVICE, Hint, Hints, worth_dialling
from net.link.discovery.roaming import Roaming

_LONGEST_GAP_TICKS: Final = 3600
_DEAF_GAP_TICKS: Final = 3
"""A laptop that cannot hear announcements learns of a new table only by asking."""


class _Receiver(asyncio.DatagramProtocol):
    def __init__(self, hear: Callable[[bytes, str], None]) -> None:
        self._hear = hear
        self.has_heard = False
        self.error: Exception | None = None

    def datagram_received(self, data: bytes, addr: tuple[str | Any, int]) -> None:
        self.has_heard = True
        self._hear(data, addr[0])

    def error_received(self, exc: Exception) -> None:
        self.error = exc


_Socket: TypeAlias = tuple[asyncio.DatagramTransport, _Receiver]


class Browser(Roaming):
    """Gathers `hints`."""

    def __init__(self, interface: str | None, only: TableId | None = None) -> None:
        super().__init__(interface)
        self.hints = Hints()
        self._only = only
        self._listener: _Socket | None = None
        self._askers: dict[Adapter, _Socket] = {}
        self._gap = self._ticks_left = 0

    def ask_afresh(self) -> None:
        """Something has gone missing. Asks at the next tick, and backs off from there."""
        self._gap = self._ticks_left = 0

    def can_send(self, adapter: Adapter) -> bool:
        """Whether the system let the last question out."""
        return adapter in self._askers and self._askers[adapter][1].error is None

    def _tick(self, age: int) -> None:
        if age == 0:
            self.ask_afresh()
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            # Its own questions come back to port 5353, unless that is held or behind a firewall.
            hears = self._listener is not None and self._listener[1].has_heard
            longest = _LONGEST_GAP_TICKS if hears else _DEAF_GAP_TICKS
            self._gap = self._ticks_left = min(2 * self._gap or 1, longest)
            self._ask(SERVICE, known=self.hints.age(self._is_confirmed))

    def _ask(self, service: str, known: Sequence[str] = ()) -> None:
        from net.link.discovery import mdns

        for transport, receiver in self._askers.values():
            receiver.error = None
            transport.sendto(mdns.question(service, known), (MDNS_GROUP, MDNS_PORT))

    def _is_confirmed(self, hint: Hint) -> bool:
        """Whether its sender is known to be there, and so need not be asked."""
        return False

    def _noticed(self, table: TableId) -> None:
        """The hints of this table have changed."""

    def _hear(self, packet: bytes, source: str) -> None:
        from net.link.discovery import mdns

        if self._interface and not any(adapter.is_beside(source) for adapter in self.adapters):
            return
        for heard in mdns.read_advertisements(packet):
            if self._only not in (None, heard.table):
                continue
            if heard.withdrawn:
                news = self.hints.remove(source, heard.instance) is not None
            else:
                hint = Hint(heard.table, source, worth_dialling(heard, source, self.adapters))
                news = self.hints.add(heard.instance, hint)
            if news:
                self._noticed(heard.table)

    async def _open(self) -> None:
        from net.link.discovery import mdns

        for adapter in self.adapters:
            with suppress(OSError):
                self._askers[adapter] = await self._attend(_asking_socket(adapter.host))
        self._listener = await self._attend(mdns.group_socket(self.adapters))

    async def _attend(self, sock: socket.socket) -> _Socket:
        loop = asyncio.get_running_loop()
        return await loop.create_datagram_endpoint(lambda: _Receiver(self._hear), sock=sock)

    async def _close(self, for_good: bool) -> None:
        for transport, _ in filter(None, (self._listener, *self._askers.values())):
            transport.abort()
        self._listener, self._askers = None, {}


def _asking_socket(host: str) -> socket.socket:
    sock = socket.socket(type=socket.SOCK_DGRAM)
    try:
        sock.bind((host, 0))
        sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(host))
        sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, b"\xff")
    except OSError:
        sock.close()
        raise
    return sock
