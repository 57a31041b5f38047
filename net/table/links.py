"""A peer's links, and what it knows of whoever is at the other end of each."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final

from net import limits
from net.keys import Key
from net.table.effects import HangUp, LinkId, Outbox, Send
from net.table.messages import NEEDS, Have, Message
from net.wire import encode

HEARTBEAT_SECONDS: Final = 1.0
FALTERING_SECONDS: Final = 1.8
"""After this, a link is not relied on, and the others relay what it would carry."""
SILENCE_SECONDS: Final = 3.5
"""After this, a link counts as lost and a peer as absent."""


class Allowance:
    """So many times in any one second."""

    def __init__(self, per_second: int) -> None:
        self._times: deque[float] = deque([float("-inf")] * per_second, maxlen=per_second)

    def spend(self, now: float) -> bool:
        if now - self._times[0] < 1:
            return False
        self._times.append(now)
        return True


@dataclass(eq=False)
class Neighbour:
    """The other end of one link. Only `Links` changes it."""

    link: LinkId
    key: Key
    dialled: bool
    extras: frozenset[str]
    opened_at: float
    heard_at: float
    admitted: bool = False
    """Whether it may see the table."""
    have: Have | None = None
    allowance: Allowance = field(default_factory=lambda: Allowance(200))

    @property
    def head(self) -> bytes | None:
        """Where it last said that it stands."""
        return self.have.trail[0] if self.have and self.have.trail else None


class Links:
    """At most one for each key."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._by_key: dict[Key, Neighbour] = {}
        self._by_id: dict[LinkId, Neighbour] = {}
        self._lost_at: dict[Key, float] = {}

    def __iter__(self) -> Iterator[Neighbour]:
        return iter(list(self._by_key.values()))

    def __len__(self) -> int:
        return len(self._by_key)

    def __contains__(self, key: Key) -> bool:
        return key in self._by_key

    def get(self, key: Key) -> Neighbour | None:
        return self._by_key.get(key)

    def on(self, link: LinkId) -> Neighbour | None:
        return self._by_id.get(link)

    def to(self, keys: Iterable[Key]) -> list[Neighbour]:
        return [self._by_key[key] for key in keys if key in self._by_key]

    def admitted(self) -> list[Neighbour]:
        return [neighbour for neighbour in self._by_key.values() if neighbour.admitted]

    def lost_at(self, key: Key) -> float | None:
        """When its link fell silent, as one does with no Wi-Fi. None if it is back, or has quit."""
        return self._lost_at.get(key)

    def sound(self, keys: Iterable[Key], now: float) -> list[Neighbour]:
        return [n for n in self.to(keys) if now - n.heard_at < FALTERING_SECONDS]

    @property
    def misses_anyone(self) -> bool:
        return bool(self._lost_at)

    def open(self, neighbour: Neighbour) -> None:
        if earlier := self._by_key.get(neighbour.key):
            self.hang_up(earlier)
        self._by_key[neighbour.key] = self._by_id[neighbour.link] = neighbour
        self._lost_at.pop(neighbour.key, None)

    def admit(self, neighbour: Neighbour) -> None:
        neighbour.admitted = True

    def heard(self, neighbour: Neighbour, message: Message, now: float) -> None:
        neighbour.heard_at = now
        if isinstance(message, Have):
            neighbour.have = message

    def heard_bytes(self, neighbour: Neighbour, at: float) -> None:
        neighbour.heard_at = max(neighbour.heard_at, at)

    def forgive(self, seconds: float) -> None:
        """This program stood still, which says nothing about the others."""
        for neighbour in self._by_key.values():
            neighbour.heard_at += seconds

    def send(self, message: Message, *neighbours: Neighbour) -> None:
        """To those of them that can read it. Any other would close its link."""
        if extra := NEEDS.get(type(message)):
            neighbours = tuple(n for n in neighbours if extra in n.extras)
        if neighbours:
            frame = encode(message)
            for neighbour in neighbours:
                self._outbox.put(Send(neighbour.link, frame))

    def hang_up(self, neighbour: Neighbour) -> None:
        if self._by_id.pop(neighbour.link, None):
            del self._by_key[neighbour.key]
            self._outbox.put(HangUp(neighbour.link))

    def lose(self, neighbour: Neighbour, now: float, *, remember: bool) -> None:
        self.hang_up(neighbour)
        if remember:
            self._lost_at[neighbour.key] = now
            if len(self._lost_at) > limits.WATCHERS:
                del self._lost_at[next(iter(self._lost_at))]
