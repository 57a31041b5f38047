"""All of one table's connections, in and out, from the first byte to a link with a proved key."""

import asyncio
import secrets
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Container,
    Coroutine,
    Iterable,
    Sequence,
    Set,
)
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeAlias

from core.game import Options
from net import limits
from net.keys import Key, Signer, TableId
from net.link import handshake, ports, tls
from net.link.calling import call, first_of
from net.link.channel import Channel
from net.link.faults import Fault
from net.link.handshake import Ask, Call, Transcript
from net.link.subscribers import Subscribers
from net.listing import Address, Listing
from net.trouble import Trouble
from net.wire import encode


class Link(Protocol):
    """A connection to the holder of `key`. Anyone can make a key, so it may be a stranger."""

    @property
    def key(self) -> Key: ...

    @property
    def address(self) -> Address:
        """Where it was dialled, or came from."""

    @property
    def dialled(self) -> bool: ...

    @property
    def extras(self) -> frozenset[str]:
        """The names that both laptops offer. Release 1.0.0 offers none."""

    @property
    def heard_at(self) -> float:
        """When any byte last came, by `time.monotonic`. On poor Wi-Fi a frame can take seconds."""

    @property
    def closed_by_them(self) -> bool:
        """Whether the other laptop ended it, which one that is only out of reach cannot do."""

    def send(self, frame: bytes) -> None:
        """Never blocks or raises. A queue beyond `limits.SEND_QUEUE_BYTES` aborts the link."""

    def close(self) -> None:
        """Flushes, briefly."""

    def abort(self) -> None: ...


Serve: TypeAlias = Callable[[Link, AsyncIterator[bytes]], Awaitable[None]]
"""Runs once for each link, which closes when it returns. The frames end when the link does."""
_Work: TypeAlias = Callable[[], Awaitable[None]]


@dataclass(frozen=True, slots=True, eq=False)
class _Link:
    key: Key
    address: Address
    dialled: bool
    extras: frozenset[str]
    channel: Channel

    @property
    def heard_at(self) -> float:
        return self.channel.heard_at

    @property
    def closed_by_them(self) -> bool:
        return self.channel.closed_by_them

    def send(self, frame: bytes) -> None:
        self.channel.send(frame)

    def close(self) -> None:
        self.channel.close()

    def abort(self) -> None:
        self.channel.abort()


class Switchboard:
    def __init__(
        self,
        signer: Signer,
        table_id: TableId,
        interface: str | None,
        listing: Callable[[], Listing | None],
        serve: Serve,
        extras: Iterable[str] = (),
        options: Callable[[], Options] = dict,
    ) -> None:
        """`extras` name what this laptop can read on a link, beyond what every release can."""
        self._signer = signer
        self._table = table_id
        self._interface = interface
        self._listing = listing
        self._options = options
        self._serve = serve
        self._extras = frozenset(extras)
        self._server: asyncio.Server | None = None
        self._strangers: set[Channel] = set()
        self._subscribers = Subscribers(partial(self._describe, {handshake.OPTIONS}))
        self._tasks: dict[Channel, asyncio.Task[None]] = {}
        self._closed = False

    async def listen(self, port: int) -> int:
        """Port 0 means the usual one if it is free, or else any."""
        credentials = await asyncio.to_thread(tls.new_credentials)
        ports.allow_many_connections()
        sock = ports.open_port(self._interface, port)
        accept = partial(self._accept, credentials.fingerprint)
        self._server = await asyncio.get_running_loop().create_server(
            lambda: Channel(credentials.context, accept), sock=sock, backlog=ports.BACKLOG
        )
        return int(sock.getsockname()[1])

    async def dial(
        self, addresses: Sequence[Address], key: Key | None = None, avoid: Container[Key] = ()
    ) -> None:
        """Serves the first address to prove a wanted key at this table, or raises `Trouble`."""
        linked = False

        def conclude(address: Address, request: Call, channel: Channel, reply: bytes) -> None:
            nonlocal linked
            answer = handshake.read_answer(reply)
            certificate = channel.certificate_fingerprint()
            transcript = Transcript(certificate, request, answer.key, answer.nonce)
            found = transcript.check(answer)
            if found == self._signer.key or found in avoid or key not in (None, found):
                raise Trouble(Fault.OTHER_PEER)
            if linked or self._closed:
                raise Trouble(Fault.HUNG_UP)
            # Only the winner proves its key, so that no one else sees a link come and go.
            linked = True
            channel.send(encode(transcript.proof(self._signer)))
            self._start(channel, self._carry(channel, found, address, dialled=True))

        async def attempt(address: Address) -> None:
            request = Call(self._table, secrets.token_bytes(32))
            then = partial(conclude, address, request)
            await call(address, self._interface, self._extras, request, then)

        await first_of(map(attempt, dict.fromkeys(addresses)))

    async def close(self) -> None:
        self._closed = True
        if self._server:
            self._server.close()
        channels = list(self._tasks)
        for channel in channels:
            if channel in self._strangers:
                channel.abort()
            else:
                channel.close()
        for channel in channels:
            await channel.gone.wait()
        others = set(self._tasks.values()) - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _accept(self, certificate: bytes, channel: Channel) -> None:
        host = channel.remote.host
        if self._closed:
            channel.abort()
        elif sum(s.remote.host == host for s in self._strangers) >= limits.HANDSHAKES_PER_ADDRESS:
            _turn_away(channel, Fault.TOO_MANY_CALLS_FROM_HERE, limits.HANDSHAKES_PER_ADDRESS)
        elif len(self._strangers) >= limits.HANDSHAKES:
            _turn_away(channel, Fault.TOO_MANY_CALLS, limits.HANDSHAKES)
        else:
            self._strangers.add(channel)
            self._start(channel, self._answer(channel, certificate))

    async def _answer(self, channel: Channel, certificate: bytes) -> None:
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                carry_on = await self._identify(channel, certificate)
        except TimeoutError:
            _turn_away(channel, Fault.TOO_SLOW, limits.HANDSHAKE_SECONDS)
        except Trouble as trouble:
            channel.refuse(trouble)
        else:
            if carry_on:
                self._strangers.discard(channel)
                await carry_on()

    async def _identify(self, channel: Channel, certificate: bytes) -> _Work | None:
        """What to do for the caller from now on, if anything."""
        receive = partial(channel.receive, handshake.FRAME_BYTES)
        has_room = partial(self._subscribers.has_room_for, channel.remote.host)
        offered = {handshake.OPTIONS, handshake.UPDATES} if has_room() else {handshake.OPTIONS}
        await channel.greet(self._extras | offered)
        request = handshake.read_request(await receive())
        if isinstance(request, Ask):
            if (reply := self._describe(channel.extras)) is None:
                raise Trouble(Fault.NO_TABLE)
            channel.send(reply)
            stays = {handshake.OPTIONS, handshake.UPDATES} <= channel.extras and has_room()
            return partial(self._subscribers.serve, channel, reply) if stays else None
        if request.table != self._table:
            raise Trouble(Fault.OTHER_TABLE)
        transcript = Transcript(certificate, request, self._signer.key, secrets.token_bytes(32))
        channel.send(encode(transcript.answer(self._signer)))
        key = transcript.check(handshake.read_proof(await receive()))
        if key == self._signer.key:
            raise Trouble(Fault.OTHER_PEER)
        return partial(self._carry, channel, key, channel.remote, dialled=False)

    def _describe(self, extras: Set[str]) -> bytes | None:
        if (listing := self._listing()) is None:
            return None
        return handshake.describe(listing, self._options(), extras)

    async def _carry(self, channel: Channel, key: Key, address: Address, dialled: bool) -> None:
        link = _Link(key, address, dialled, channel.extras & self._extras, channel)
        await self._serve(link, channel.frames())

    def _start(self, channel: Channel, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await work
            finally:
                channel.close()
                # A stranger keeps its slot until its socket is gone, or lingering would be free.
                await channel.gone.wait()

        def forget(task: asyncio.Task[None]) -> None:
            work.close()
            channel.abort()
            self._strangers.discard(channel)
            del self._tasks[channel]

        self._tasks[channel] = asyncio.create_task(run())
        self._tasks[channel].add_done_callback(forget)


def _turn_away(channel: Channel, fault: Fault, limit: int) -> None:
    channel.refuse(Trouble(fault, limit=limit))
    channel.abort()
