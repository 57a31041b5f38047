"""Addresses as people type them and read them out."""

import re
import unicodedata
from ipaddress import IPv6Address
from typing import Final

from net.link.adapters import adapters, ipv4, outward
from net.listing import Address

DEFAULT_PORT: Final = 7666
"""ROOM, on a telephone's keys."""
MOST_ADDRESSES: Final = 16

_DOTS: Final = str.maketrans("٫۔。", "...")
_LABEL: Final = r"[a-z0-9_][a-z0-9_-]{0,62}"
_ADDRESS: Final = re.compile(
    rf"(?:[a-z][a-z0-9+.-]*://)?(?P<host>{_LABEL}(?:\.{_LABEL})*)\.?(?::(?P<port>[0-9]{{1,5}}))?/?"
)


def parse_address(text: str) -> Address | None:
    """`host[:port]`, forgiving a scheme, stray spaces, and any script's digits."""
    match = _ADDRESS.fullmatch(_plain(text))
    if match is None:
        return None
    host, port = match["host"], int(match["port"] or DEFAULT_PORT)
    labels = host.split(".")
    if labels[-1].isdigit():
        # The system's resolver would read 010 as 8, and 10.1 as 10.0.0.1.
        host = ".".join(label.lstrip("0") or "0" for label in labels)
        if ipv4(host) is None:
            return None
    return Address(host, port) if len(host) <= 253 and 0 < port < 65536 else None


def is_ipv6(text: str) -> bool:
    """Whether it is an address of the kind that Roomizi cannot use, with or without a port."""
    plain = _plain(text)
    bracketed = re.search(r"\[(.*)\]", plain)
    try:
        IPv6Address(bracketed[1] if bracketed else plain)
    except ValueError:
        return False
    return True


def _plain(text: str) -> str:
    # Text copied from a right-to-left chat carries invisible direction marks.
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    latin = "".join(str(unicodedata.decimal(c, c)) for c in visible).translate(_DOTS)
    return re.sub(r" ?([.:/]) ?", r"\1", " ".join(latin.lower().split()))


def own_addresses(interface: str | None, port: int) -> tuple[Address, ...]:
    """Where this laptop can be reached, best first."""
    return tuple(Address(a.host, port) for a in outward(adapters(interface)))[:MOST_ADDRESSES]
