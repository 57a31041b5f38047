"""Features that exchange their own bytes on a table's links, with laptops that have them too.

Their frames never reach the peer, so they cannot hold up a move or change a record.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Final, Protocol

from msgspec import Meta

from net.keys import Key, TableId
from net.link.switchboard import Link, Serve
from net.notices import Snapshot
from net.trouble import Trouble
from net.wire import Decoder, Name, Packed, encode


class _Parcel(Packed, frozen=True, tag=15):
    extra: Name
    data: Annotated[bytes, Meta(max_length=32 * 1024)]


_read_parcel: Final = Decoder[_Parcel](_Parcel)
_PARCEL_START: Final = encode(_Parcel("x", b""))[:2]


@dataclass(frozen=True, slots=True)
class Port:
    """All that an extension can do at one table."""

    table: TableId
    key: Key
    name: str
    record: Path
    sign: Callable[[str, bytes], bytes]
    """With the table key, under a purpose of the extension's own."""
    send: Callable[[Key, bytes], None]
    """At most 32 KiB. Dropped unless that key is linked, and has the extension."""
    admit: Callable[[Key], None]
    """Has the founder's door let that key in unasked, now or when it knocks."""
    changed: Callable[[], None]
    """Tells the front end to draw again."""


class Attachment(Protocol):
    """An extension at one table. Its methods run on the loop, and neither block nor raise."""

    def linked(self, key: Key) -> None:
        """Anyone at all. What is sent from here goes before this laptop's knock."""

    def unlinked(self, key: Key) -> None: ...

    def received(self, key: Key, data: bytes) -> None: ...

    def update(self, snapshot: Snapshot, players: Sequence[Key]) -> None:
        """After each input that stirs the peer, with the keys that have a seat."""

    async def close(self) -> None:
        """Before the links close."""


class Extension(Protocol):
    @property
    def extra(self) -> str:
        """The name that both ends of a link must offer."""

    def attach(self, port: Port) -> Attachment: ...


class Extensions:
    def __init__(
        self,
        extensions: Sequence[Extension],
        port: Callable[[Callable[[Key, bytes], None]], Port],
        serve: Serve,
    ) -> None:
        """`port` makes one from its way of sending. `serve` gets every frame that is not theirs."""
        self._serve = serve
        self._links: dict[Key, list[Link]] = {}
        self._linked: Counter[tuple[str, Key]] = Counter()
        self.attachments: Mapping[str, Attachment] = {
            each.extra: each.attach(port(partial(self._send, each.extra))) for each in extensions
        }

    async def serve(self, link: Link, frames: AsyncIterator[bytes]) -> None:
        shared = {name: each for name, each in self.attachments.items() if name in link.extras}
        if not shared:
            await self._serve(link, frames)
            return
        self._links.setdefault(link.key, []).append(link)
        try:
            for name, attachment in shared.items():
                self._linked[name, link.key] += 1
                attachment.linked(link.key)
            await self._serve(link, self._sorted_out(link, frames, shared))
        finally:
            self._links[link.key].remove(link)
            if not self._links[link.key]:
                del self._links[link.key]
            for name, attachment in shared.items():
                self._linked -= Counter([(name, link.key)])
                if (name, link.key) not in self._linked:
                    attachment.unlinked(link.key)

    def update(self, snapshot: Snapshot, players: Sequence[Key]) -> None:
        for attachment in self.attachments.values():
            attachment.update(snapshot, players)

    async def close(self) -> None:
        await asyncio.gather(*(attachment.close() for attachment in self.attachments.values()))

    async def _sorted_out(
        self, link: Link, frames: AsyncIterator[bytes], shared: Mapping[str, Attachment]
    ) -> AsyncIterator[bytes]:
        async for frame in frames:
            if not frame.startswith(_PARCEL_START):
                yield frame
                continue
            try:
                parcel = _read_parcel(frame)
            except Trouble:
                return
            if attachment := shared.get(parcel.extra):
                attachment.received(link.key, parcel.data)
            await asyncio.sleep(0)  # A flood of parcels must leave room for the moves.

    def _send(self, extra: str, to: Key, data: bytes) -> None:
        if links := [link for link in self._links.get(to, ()) if extra in link.extras]:
            links[-1].send(encode(_Parcel(extra, data)))
