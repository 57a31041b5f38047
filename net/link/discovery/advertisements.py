"""What has been heard over mDNS: hints of where tables are, in bounded memory. No I/O."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Final

from net import limits
from net.keys import TableId
from net.link.adapters import Adapter, ipv4, is_loopback
from net.link.addresses import MOST_ADDRESSES
from net.listing import Address

SERVICE: Final = "_roomizi._tcp.local."
MOST_HOSTS: Final = 8
PATIENCE: Final = 4
"""How many questions in a row an advertiser may miss."""


@dataclass(frozen=True, slots=True)
class Advertisement:
    table: TableId
    instance: str
    port: int
    hosts: tuple[str, ...]
    withdrawn: bool = False


def worth_dialling(
    advertisement: Advertisement, source: str, adapters: tuple[Adapter, ...]
) -> tuple[Address, ...]:
    """The advertised hosts that could be its sender, best first, or else where it came from."""
    own = [adapter.host for adapter in adapters]
    local = is_loopback(source) or source in own

    def plausible(host: str) -> bool:
        ip = ipv4(host)
        if ip is None or ip.is_unspecified or ip.is_reserved:
            return False
        if ip.is_loopback or host in own:
            # Every laptop has a 127.0.1.1, and many have Docker's 172.17.0.1.
            return is_loopback(source) if ip.is_loopback else local
        # An advertisement must not send this laptop knocking on doors across the internet.
        routed = ip.is_private and not ip.is_link_local
        return not local and (routed or any(adapter.is_beside(host) for adapter in adapters))

    hosts = sorted(
        filter(plausible, advertisement.hosts),
        key=lambda host: (own.index(host) if host in own else 0, host != source, host),
    )
    return tuple(Address(host, advertisement.port) for host in hosts or [source])


@dataclass(frozen=True, slots=True)
class Hint:
    table: TableId
    source: str
    addresses: tuple[Address, ...]


class Hints:
    """When it is full, whoever has sent the most gives way, so a flood displaces only itself."""

    def __init__(self) -> None:
        self._by_source: dict[str, dict[str, tuple[Hint, int]]] = {}
        self._count = 0
        self._questions = 0

    def __iter__(self) -> Iterator[Hint]:
        return (hint for heard in self._by_source.values() for hint, _ in heard.values())

    def add(self, instance: str, hint: Hint) -> bool:
        """Returns whether it is news."""
        known = self.remove(hint.source, instance)
        self._by_source.setdefault(hint.source, {})[instance] = hint, self._questions
        self._count += 1
        if self._count > limits.TABLES_LISTED:
            loudest = max(self._by_source, key=lambda source: len(self._by_source[source]))
            self.remove(loudest, next(iter(self._by_source[loudest])))
        return hint != known

    def remove(self, source: str, instance: str) -> Hint | None:
        heard = self._by_source.get(source, {})
        if instance not in heard:
            return None
        hint, _ = heard.pop(instance)
        self._count -= 1
        if not heard:
            del self._by_source[source]
        return hint

    def age(self, is_confirmed: Callable[[Hint], bool] = lambda _: False) -> list[str]:
        """Another question goes out. A crashed program sends no goodbye, but stops answering.

        Returns the confirmed instances, which need not answer.
        """
        self._questions += 1
        confirmed = []
        for source, heard in list(self._by_source.items()):
            for instance, (hint, question) in list(heard.items()):
                if is_confirmed(hint):
                    heard[instance] = hint, self._questions
                    confirmed.append(instance)
                elif self._questions - question > PATIENCE:
                    self.remove(source, instance)
        return confirmed

    def by_table(self) -> dict[TableId, list[Hint]]:
        tables: dict[TableId, list[Hint]] = {}
        for hint in self:
            tables.setdefault(hint.table, []).append(hint)
        return tables


def merged(hints: list[Hint]) -> tuple[Address, ...]:
    """Every sender's best address before anyone's second, so that no one can crowd out the rest."""
    by_source: dict[str, list[tuple[Address, ...]]] = {}
    for hint in hints:
        by_source.setdefault(hint.source, []).append(hint.addresses)
    turns = zip_longest(*(chain(*zip_longest(*lists)) for lists in by_source.values()))
    return tuple(dict.fromkeys(filter(None, chain(*turns))))[:MOST_ADDRESSES]
