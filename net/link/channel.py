"""One TCP connection, carrying frames under TLS.

It drives `ssl` itself. asyncio's own TLS holds 270 KiB a connection, and hides a connection until
its handshake is done, when the limits on strangers must count it from its first moment.
"""

import asyncio
import socket
import ssl
import time
from collections.abc import AsyncIterator, Callable, Set
from contextlib import suppress
from typing import Final, cast

from net import limits
from net.link import handshake, tls
from net.link.faults import Fault
from net.link.frames import REFUSAL_MARK, FrameReader, RefusedByPeer, framed, refusal_line
from net.listing import Address
from net.trouble import Trouble
from net.wire import encode

LINGER_SECONDS: Final = 1.0
_READ_BYTES: Final = 16 * 1024
_RESETS: Final = (ConnectionResetError, BrokenPipeError)


class Channel(asyncio.BufferedProtocol):
    """Given `on_accept`, it is the answering side."""

    remote: Address
    _transport: asyncio.Transport

    def __init__(
        self, context: ssl.SSLContext, on_accept: Callable[["Channel"], None] | None = None
    ) -> None:
        self._on_accept = on_accept
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, on_accept is not None)
        self._chunk = memoryview(bytearray(_READ_BYTES))
        self._reader = FrameReader()
        self._arrived = asyncio.Event()
        self._heard = self._secure = self._in_clear = self._closing = False
        self._ended: Fault | None = None
        self._linger: asyncio.TimerHandle | None = None
        self.gone = asyncio.Event()
        self.heard_at = time.monotonic()
        self.closed_by_them = False
        self.extras: frozenset[str] = frozenset()
        """Those that both sides have, once they have greeted each other."""

    def certificate_fingerprint(self) -> bytes:
        return tls.fingerprint(self._tls.getpeercert(binary_form=True) or b"")

    async def secured(self) -> None:
        while not self._secure:
            self._reader.next()  # Raises a refusal that came in the clear.
            await self._more()

    async def greet(self, extras: Set[str], request: bytes | None = None) -> None:
        """Exchanges versions and extras. A caller's request goes along, to save a round trip."""
        await self.secured()
        has_extras = self._tls.selected_alpn_protocol() == tls.EXTRAS_PROTOCOL
        opening = (handshake.greeting(), encode(sorted(extras)) if has_extras else None, request)
        if self._is_open:
            self._write(b"".join(framed(frame) for frame in opening if frame))
        handshake.check_greeting(await self.receive(handshake.FRAME_BYTES))
        if has_extras:
            theirs = handshake.read_extras(await self.receive(handshake.FRAME_BYTES))
            self.extras = frozenset(theirs) & extras

    async def receive(self, limit: int = limits.FRAME_BYTES) -> bytes:
        if self._closing:
            raise Trouble(Fault.HUNG_UP)
        while (frame := self._reader.next(limit)) is None:
            await self._more()
        return frame

    async def frames(self) -> AsyncIterator[bytes]:
        try:
            while True:
                yield await self.receive()
        except Trouble as trouble:
            self.refuse(trouble)

    def send(self, frame: bytes) -> None:
        if not self._is_open:
            return
        queued = self._transport.get_write_buffer_size() + len(frame)
        if len(frame) > limits.FRAME_BYTES or queued > limits.SEND_QUEUE_BYTES:
            self.abort()
        else:
            self._write(framed(frame))

    def refuse(self, trouble: Trouble) -> None:
        """Tells the other side why, if that can be told, and closes."""
        line = b"" if isinstance(trouble, RefusedByPeer) else refusal_line(trouble)
        if line and self._is_open:
            if self._secure:
                self._write(line)
            elif not self._heard:
                self._transport.write(line)
        self.close()

    def close(self) -> None:
        """Lingers until the other side closes too, or a reset could destroy the last frames."""
        if self._is_open:
            self._start_lingering()
            self._transport.resume_reading()
            with suppress(OSError):
                self._transport.write_eof()
        self._stop_reading()

    def abort(self) -> None:
        self._stop_reading()
        if not self.gone.is_set():
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # A connection that is reset at once may have no name and take no options.
        self.remote = Address(*(transport.get_extra_info("peername") or ("0.0.0.0", 1)))
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._on_accept:
            self._on_accept(self)
        else:
            self._decrypt()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._chunk

    def buffer_updated(self, nbytes: int) -> None:
        if self._ended:
            return
        data, self.heard_at = self._chunk[:nbytes], time.monotonic()
        if not self._heard:
            self._heard = True
            marked = REFUSAL_MARK.startswith(data[: len(REFUSAL_MARK)])
            self._in_clear = marked and self._on_accept is None
        if self._in_clear:
            self._reader.feed(data)
        else:
            self._incoming.write(data)
            self._decrypt()
        if len(self._reader) >= _READ_BYTES:
            self._transport.pause_reading()
        self._arrived.set()

    def eof_received(self) -> None:
        self.closed_by_them |= not self._closing
        self._end(Fault.HUNG_UP)
        self._start_lingering()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed_by_them |= isinstance(exc, _RESETS) and not self._closing
        self._end(Fault.HUNG_UP)
        if self._linger:
            self._linger.cancel()
        self.gone.set()

    @property
    def _is_open(self) -> bool:
        return not (self._closing or self._transport.is_closing())

    async def _more(self) -> None:
        if self._ended:
            raise Trouble(self._ended)
        self._transport.resume_reading()
        self._arrived.clear()
        await self._arrived.wait()

    def _decrypt(self) -> None:
        try:
            if not self._secure:
                self._tls.do_handshake()
                self._secure = True
            while self._incoming.pending or self._tls.pending():
                if not (plain := self._tls.read(_READ_BYTES)):
                    self._end(Fault.HUNG_UP)
                    break
                self._reader.feed(plain)
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self._end(Fault.HUNG_UP if self._secure else Fault.NOT_ROOMIZI)
        if self._outgoing.pending:
            self._flush()

    def _write(self, plain: bytes) -> None:
        try:
            self._tls.write(plain)
        except ssl.SSLError:
            self.abort()
        else:
            self._flush()

    def _flush(self) -> None:
        self._transport.write(self._outgoing.read())
        # TLS answers some records by itself, which is a way to fill the queue without a frame.
        if self._transport.get_write_buffer_size() > limits.SEND_QUEUE_BYTES:
            self.abort()

    def _end(self, fault: Fault) -> None:
        self._ended = self._ended or fault
        self._arrived.set()

    def _stop_reading(self) -> None:
        self._closing = True
        self._reader = FrameReader()
        self._end(Fault.HUNG_UP)

    def _start_lingering(self) -> None:
        if self._linger is None:
            loop = asyncio.get_running_loop()
            self._linger = loop.call_later(LINGER_SECONDS, self._transport.abort)
