"""One browser's connection: one small request in, and one answer out, with a bound on each."""

import asyncio
import socket
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import Final

import h11

REQUEST_BYTES: Final = 8192
REQUEST_SECONDS: Final = 2.0
QUEUE_BYTES: Final = 256 * 1024
"""Several whole screens. A visitor who is further behind is cut off, and starts afresh."""

_SYSTEM_QUEUE_BYTES: Final = 64 * 1024
_GZIP_HEADER: Final = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_HEADERS: Final = (
    ("Cache-Control", "no-store"),
    ("Connection", "close"),
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
)


@dataclass(frozen=True)
class Piece:
    """Of a stream. It is compressed once, and fits into any visitor's wherever that has got to."""

    plain: bytes

    @cached_property
    def deflated(self) -> bytes:
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return packer.compress(self.plain) + packer.flush(zlib.Z_FULL_FLUSH)


class Connection(asyncio.Protocol):
    def __init__(
        self,
        opened: Callable[["Connection"], None],
        asked: Callable[["Connection", h11.Request], None],
        closed: Callable[["Connection"], None],
    ) -> None:
        self._opened, self._asked, self._closed = opened, asked, closed
        self._http = h11.Connection(h11.SERVER, REQUEST_BYTES)
        self._received = 0
        self._gzip = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._deadline = asyncio.get_running_loop().call_later(REQUEST_SECONDS, self.abort)
        line = transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_QUEUE_BYTES)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._opened(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._deadline.cancel()
        self._closed(self)

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._http.our_state is h11.SEND_BODY:
            self.abort()  # A visitor has nothing more to say.
        elif self._received > REQUEST_BYTES:
            self.reply(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        else:
            self._http.receive_data(data)
            try:
                request = self._http.next_event()
            except h11.RemoteProtocolError:
                self.reply(HTTPStatus.BAD_REQUEST)
            else:
                if isinstance(request, h11.Request):
                    self._asked(self, request)

    def reply(self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> None:
        self._begin(status, kind, ("Content-Length", str(len(body))))
        self._write(body)
        self._transport.close()

    def begin_stream(self, request: h11.Request, kind: str) -> None:
        """An answer that `send` goes on with, for as long as the browser keeps up."""
        self._deadline.cancel()
        self._gzip = b"gzip" in dict(request.headers).get(b"accept-encoding", b"")
        if self._gzip:
            self._begin(HTTPStatus.OK, kind, ("Content-Encoding", "gzip"))
            self._write(_GZIP_HEADER)
        else:
            self._begin(HTTPStatus.OK, kind)

    def send(self, piece: Piece) -> None:
        self._write(piece.deflated if self._gzip else piece.plain)

    def _write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() + len(data) > QUEUE_BYTES:
            self.abort()
        elif not self._transport.is_closing():
            self._transport.write(self._http.send(h11.Data(data)))

    def abort(self) -> None:
        self._transport.abort()

    def _begin(self, status: HTTPStatus, kind: str, *more: tuple[str, str]) -> None:
        headers = [("Content-Type", f"{kind}; charset=utf-8"), *_HEADERS, *more]
        response = h11.Response(status_code=status, reason=status.phrase, headers=headers)
        self._transport.write(self._http.send(response))
