"""Everything that needs `zeroconf`, which is slow to import and so is loaded on first use."""

import re
import secrets
import socket
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, Final

from zeroconf import (  # type: ignore[attr-defined]  # Importable, but not in its __all__.
    DNSAddress,
    DNSIncoming,
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSService,
    NotRunningException,
    ServiceInfo,
    Zeroconf,
    add_multicast_member,
    create_sockets,
)
from zeroconf.asyncio import AsyncZeroconf

from net.link.adapters import Adapter, outward
from net.link.discovery.advertisements import MOST_HOSTS, SERVICE, Advertisement

_INSTANCE: Final = re.compile(rf"(([0-9a-f]{{32}})-[0-9a-f]{{8}})\.{re.escape(SERVICE)}")
_SERVICE_LABEL: Final = b"\x08_roomizi"
_PER_PACKET: Final = 16
_POINTER_SECONDS: Final = 4500
_QUERY: Final = 0
_TYPE_A: Final = 1
_TYPE_PTR: Final = 12
_CLASS_IN: Final = 1


def question(service: str = SERVICE, known: Iterable[str] = ()) -> bytes:
    """The `known` instances do not answer (RFC 6762, section 7.1)."""
    # Responders ignore a packet that they have just seen, hence the random id.
    out = DNSOutgoing(_QUERY, multicast=False, id_=secrets.randbits(16))
    out.add_question(DNSQuestion(service, _TYPE_PTR, _CLASS_IN))
    for instance in islice(known, _PER_PACKET):
        name = f"{instance}.{service}"
        out.add_answer_at_time(DNSPointer(service, _TYPE_PTR, _CLASS_IN, _POINTER_SECONDS, name), 0)
    return out.packets()[0]


def read_advertisements(packet: bytes) -> list[Advertisement]:
    """Never raises. Most of an office's mDNS is about printers, and is not even parsed."""
    if _SERVICE_LABEL not in packet:
        return []
    message = DNSIncoming(packet)
    records = message.answers() if message.valid and message.is_response() else []
    hosts: dict[str, dict[str, None]] = {}
    for record in records:
        if isinstance(record, DNSAddress) and record.type == _TYPE_A:
            hosts.setdefault(record.key, {})[socket.inet_ntoa(record.address)] = None
    found = (
        Advertisement(
            table=bytes.fromhex(name[2]),
            instance=name[1],
            port=record.port,
            hosts=tuple(islice(hosts.get(record.server_key, ()), MOST_HOSTS)),
            withdrawn=record.ttl == 0,
        )
        for record in records
        if isinstance(record, DNSService)
        and record.port
        and (name := _INSTANCE.fullmatch(record.key))
    )
    return list(islice(found, _PER_PACKET))


def group_socket(adapters: tuple[Adapter, ...]) -> socket.socket:
    """Hears port 5353 on these adapters. Raises `OSError` if another program will not share it."""
    listener, _ = create_sockets([])
    if listener is None:
        raise OSError("no socket for mDNS")
    for adapter in adapters:
        with suppress(OSError):
            add_multicast_member(listener, adapter.host)
    return listener


class Responder(Zeroconf):
    """Advertises one table on some adapters. Raises `OSError` if port 5353 is held."""

    def __init__(self, adapters: tuple[Adapter, ...], instance: str, port: int) -> None:
        self._adapters = adapters
        self._service = ServiceInfo(
            SERVICE,
            f"{instance}.{SERVICE}",
            port,
            properties={"txtvers": "1"},
            server=f"{instance}.local.",
            parsed_addresses=[adapter.host for adapter in outward(adapters)[:MOST_HOSTS]],
        )
        super().__init__([adapter.host for adapter in adapters])

    async def advertise(self) -> None:
        # The name is random, so there is no need to spend a second probing for a clash.
        try:
            await self.async_wait_for_start()
        except NotRunningException as error:
            raise OSError("mDNS did not start") from error
        self.registry.async_add(self._service)

    def announce(self) -> None:
        self.async_send(self.generate_service_broadcast(self._service, None))

    async def stop(self, goodbye: bool) -> None:
        # One goodbye will do, and holds up no exit: tables are checked over TCP in any case.
        if (farewell := self.generate_unregister_all_services()) and goodbye:
            self.async_send(farewell)
        await AsyncZeroconf(zc=self).async_close()

    def async_send(
        self, out: DNSOutgoing, addr: str | None = None, *args: Any, **more: Any
    ) -> None:
        """Port 5353 hears every adapter, but only neighbours on the chosen ones get an answer."""
        if addr is None or any(adapter.is_beside(addr) for adapter in self._adapters):
            super().async_send(out, addr, *args, **more)
