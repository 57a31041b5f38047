"""This laptop's network adapters, and which of them colleagues are likely to be on."""

import errno
import re
import socket
import struct
import sys
from dataclasses import dataclass
from enum import IntEnum, auto
from ipaddress import IPv4Address, IPv4Interface
from typing import Final

from net.link.faults import Fault
from net.trouble import Trouble

MDNS_GROUP: Final = "224.0.0.251"
MDNS_PORT: Final = 5353

_GET_FLAGS: Final = 0x8913 if sys.platform == "linux" else 0xC0206911
"""SIOCGIFFLAGS, on Linux and on macOS and the BSDs."""
_UP_AND_RUNNING: Final = 0x41
_FLAGS_REQUEST: Final = struct.Struct("16sH22x")

_VPN: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun)|vpn|tailscale|wireguard|wintun|zerotier|nordlynx"
    r"|anyconnect|fortinet|pangp|warp",
    re.IGNORECASE,
)
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge\d)|hyper-v|virtualbox|vmware",
    re.IGNORECASE,
)


class Kind(IntEnum):
    """The most useful first."""

    ORDINARY = auto()
    SELF_ASSIGNED = auto()
    VPN = auto()
    VIRTUAL = auto()
    LOOPBACK = auto()


@dataclass(frozen=True, slots=True)
class Adapter:
    name: str
    address: IPv4Interface
    up: bool = True
    """One that is switched off, or out of range, may well keep its address."""

    @property
    def host(self) -> str:
        return str(self.address.ip)

    @property
    def kind(self) -> Kind:
        """A guess from the name. It orders addresses and never rules one out."""
        if self.address.ip.is_loopback:
            return Kind.LOOPBACK
        if _VIRTUAL.search(self.name):
            return Kind.VIRTUAL
        if _VPN.search(self.name):
            return Kind.VPN
        return Kind.SELF_ASSIGNED if self.address.ip.is_link_local else Kind.ORDINARY

    def is_beside(self, host: str) -> bool:
        """Whether the host is on this adapter's own subnet."""
        ip = ipv4(host)
        return ip is not None and ip in self.address.network


def ipv4(host: str) -> IPv4Address | None:
    try:
        return IPv4Address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = ipv4(host)
    return ip is not None and ip.is_loopback


def adapters(interface: str | None) -> tuple[Adapter, ...]:
    """Those that are up and that `interface` allows, best first."""
    return tuple(adapter for adapter in every_adapter(interface) if adapter.up)


def every_adapter(interface: str | None) -> tuple[Adapter, ...]:
    if interface is not None and is_loopback(interface):
        return (Adapter("loopback", IPv4Interface((interface, 8))),)
    import ifaddr  # Slow to import, and a game on one laptop can do without.

    found = {
        ip.ip: Adapter(
            adapter.nice_name,
            IPv4Interface((ip.ip, ip.network_prefix)),
            _is_up(adapter.name, ip.ip),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.ip != "0.0.0.0" and interface in (None, ip.ip)
    }
    usual = _default_host() if len(found) > 2 else None
    return tuple(sorted(found.values(), key=lambda a: (a.kind, a.host != usual, a.address)))


def trouble_with(interface: str | None) -> Trouble | None:
    """Why the one interface that Roomizi may use is of no use."""
    if interface is None:
        return None
    match every_adapter(interface):
        case [adapter]:
            return None if adapter.up else Trouble(Fault.ADAPTER_DOWN, adapter=adapter.name)
        case _:
            return Trouble(Fault.NO_SUCH_INTERFACE, interface=interface)


def outward(available: tuple[Adapter, ...]) -> tuple[Adapter, ...]:
    """The adapters that others could reach, or loopback if there is nothing else."""
    return tuple(a for a in available if a.kind is not Kind.LOOPBACK) or available[:1]


def _is_up(name: str, host: str) -> bool:
    """`ifaddr` does not say. In doubt it is up, which costs no more than a useless address."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as sock:
            if sys.platform == "win32":
                sock.bind((host, 0))
                return True
            import fcntl

            reply = fcntl.ioctl(sock, _GET_FLAGS, _FLAGS_REQUEST.pack(name.encode(), 0))
            return bool(_FLAGS_REQUEST.unpack(reply)[1] & _UP_AND_RUNNING == _UP_AND_RUNNING)
    except OSError as error:
        return error.errno != errno.EADDRNOTAVAIL


def _default_host() -> str | None:
    """Connecting a datagram socket consults the routing table, and sends nothing."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as sock:
            sock.connect((MDNS_GROUP, MDNS_PORT))
            return str(sock.getsockname()[0])
    except OSError:
        return None
