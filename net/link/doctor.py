"""Finding out why laptops do not see each other."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final

from core.refusal import Detail
from net.link.adapters import (
    Adapter,
    Kind,
    adapters,
    every_adapter,
    ipv4,
    is_loopback,
    outward,
    trouble_with,
)
from net.link.addresses import DEFAULT_PORT
from net.link.calling import CONNECT_SECONDS
from net.link.discovery import Radar
from net.link.faults import Fault
from net.link.ports import open_port
from net.link.probe import probe
from net.listing import Address
from net.trouble import Trouble

LISTEN_SECONDS: Final = 1.5
_ANY_SERVICE: Final = "_services._dns-sd._udp.local."
_MOST_TABLES_REPORTED: Final = 5


class Check(StrEnum):
    INTERFACES = auto()
    MULTICAST = auto()
    PORT = auto()
    TABLES = auto()
    PATH = auto()


class Sign(StrEnum):
    """What a check saw. The comments name each one's details."""

    CONNECTED = auto()  # adapter, host
    KEPT_LOCAL = auto()  # host
    NO_NETWORK = auto()
    SELF_ASSIGNED = auto()  # adapter, host
    VPN = auto()  # adapter

    NEIGHBOURS_HEARD = auto()  # count
    HEARD_ITSELF = auto()
    NO_ONE_HEARD = auto()
    MDNS_PORT_HELD = auto()
    CANNOT_MULTICAST = auto()  # adapter

    PORT_FREE = auto()  # port
    USUAL_PORT_TAKEN = auto()  # port

    TABLES_FOUND = auto()  # count
    REACHED = auto()  # address, title
    OTHER_SUBNET = auto()  # address, host


@dataclass(frozen=True, slots=True)
class Finding:
    check: Check
    ok: bool
    reason: StrEnum
    """A `Sign`, or the reason of the `Trouble` that the check met."""
    details: Mapping[str, Detail] = field(default_factory=dict)


async def examine(interface: str | None, port: int, target: Address | None) -> list[Finding]:
    available = adapters(interface)
    findings = _interfaces(interface, available)
    if available:
        discovery, path = await asyncio.gather(
            _discovery(interface), _path(interface, available, target)
        )
        findings += [_port(interface, port), *discovery, *path]
    return findings


def _failed(check: Check, trouble: Trouble) -> Finding:
    return Finding(check, False, trouble.reason, trouble.details)


def _interfaces(interface: str | None, available: tuple[Adapter, ...]) -> list[Finding]:
    def finding(ok: bool, reason: StrEnum, **details: Detail) -> Finding:
        return Finding(Check.INTERFACES, ok, reason, details)

    if trouble := trouble_with(interface):
        return [_failed(Check.INTERFACES, trouble)]
    if interface is not None and is_loopback(interface):
        return [finding(True, Sign.KEPT_LOCAL, host=interface)]
    usable = [a for a in available if a.kind is Kind.ORDINARY or a.host == interface]
    findings = [finding(True, Sign.CONNECTED, adapter=a.name, host=a.host) for a in usable]
    if not usable:
        findings = [
            finding(False, Sign.SELF_ASSIGNED, adapter=a.name, host=a.host)
            for a in available
            if a.kind is Kind.SELF_ASSIGNED
        ][:1] or [finding(False, Sign.NO_NETWORK)]
        down = (a for a in every_adapter(None) if a.kind is Kind.ORDINARY)
        findings += [finding(False, Fault.ADAPTER_DOWN, adapter=a.name) for a in down if not a.up]
    vpns = (a for a in available if a.kind is Kind.VPN and a not in usable)
    return findings + [finding(False, Sign.VPN, adapter=a.name) for a in vpns]


def _port(interface: str | None, port: int) -> Finding:
    try:
        with open_port(interface, port) as sock:
            usual = sock.getsockname()[1] == (port or DEFAULT_PORT)
    except Trouble as trouble:
        return _failed(Check.PORT, trouble)
    sign = Sign.PORT_FREE if usual else Sign.USUAL_PORT_TAKEN
    return Finding(Check.PORT, True, sign, {"port": port or DEFAULT_PORT})


class _MulticastCheck(Radar):
    """Also notes who else speaks mDNS. A printer shows that multicast works as well as a table."""

    def __init__(self, interface: str | None) -> None:
        super().__init__(interface)
        self.speakers: set[str] = set()

    def _hear(self, packet: bytes, source: str) -> None:
        if len(self.speakers) < 1000 and any(a.is_beside(source) for a in self.adapters):
            self.speakers.add(source)
        super()._hear(packet, source)

    async def listen(self) -> None:
        self._ask(_ANY_SERVICE)
        await asyncio.sleep(LISTEN_SECONDS)
        await self.settle(CONNECT_SECONDS)

    def verdict(self) -> Finding:
        best = outward(self.adapters)[0] if self.adapters else None
        others = self.speakers - {adapter.host for adapter in self.adapters}
        if best is None:
            return Finding(Check.MULTICAST, False, Sign.NO_NETWORK)
        if self.failed:
            return Finding(Check.MULTICAST, False, Sign.MDNS_PORT_HELD)
        if not self.can_send(best) or best.host not in self.speakers:
            return Finding(Check.MULTICAST, False, Sign.CANNOT_MULTICAST, {"adapter": best.name})
        if best.kind is Kind.LOOPBACK:
            return Finding(Check.MULTICAST, True, Sign.HEARD_ITSELF)
        if not others:
            return Finding(Check.MULTICAST, False, Sign.NO_ONE_HEARD)
        return Finding(Check.MULTICAST, True, Sign.NEIGHBOURS_HEARD, {"count": len(others)})


async def _discovery(interface: str | None) -> list[Finding]:
    async with _MulticastCheck(interface) as radar:
        await radar.listen()
        # A guest who waits at the door is advertised, but has no table to list yet.
        troubles = [t for t in radar.unanswered.values() if t.reason is not Fault.NO_TABLE]
        return [
            radar.verdict(),
            Finding(Check.TABLES, True, Sign.TABLES_FOUND, {"count": len(radar.tables)}),
            *(_failed(Check.TABLES, trouble) for trouble in troubles[:_MOST_TABLES_REPORTED]),
        ]


async def _path(
    interface: str | None, available: tuple[Adapter, ...], target: Address | None
) -> list[Finding]:
    if target is None:
        return []
    try:
        title = (await probe(target, interface)).listing.title
    except Trouble as trouble:
        findings = [_failed(Check.PATH, trouble)]
        lost = trouble.reason in (Fault.NO_ANSWER, Fault.NO_ROUTE)
        if lost and ipv4(target.host) and not any(a.is_beside(target.host) for a in available):
            details = {"address": str(target), "host": available[0].host}
            findings.append(Finding(Check.PATH, False, Sign.OTHER_SUBNET, details))
        return findings
    return [Finding(Check.PATH, True, Sign.REACHED, {"address": str(target), "title": title})]
