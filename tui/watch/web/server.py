"""The HTTP server. A request chooses one of four fixed answers, and is then forgotten."""

import asyncio
import errno
import hmac
import secrets
import socket
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from typing import Final, Self

import h11

from net.link.adapters import adapters, outward
from net.link.faults import Fault
from net.link.ports import BACKLOG, allow_many_connections
from net.trouble import Trouble
from tui.cli.output import Failure
from tui.text import _
from tui.watch.web.audience import Audience
from tui.watch.web.connection import Connection

DEFAULT_PORT: Final = 7667
CALLERS: Final = 128
"""Connections that are not visitors yet. One more pushes out the oldest."""

_FILES: Final = {
    b"": ("page.html", "text/html"),
    b"page.css": ("page.css", "text/css"),
    b"page.js": ("page.js", "text/javascript"),
}


class Server:
    """Listens from the moment it is made, and answers inside `async with`."""

    def __init__(
        self, audience: Audience, interface: str | None, port: int | None, *, secret: bool
    ) -> None:
        """No port means the usual one if it is free, or else any. Raises `Failure` or `Trouble`."""
        self._audience, self._interface = audience, interface
        self._socket = _listen(interface, port)
        self._root = f"/{secrets.token_urlsafe(16)}/" if secret else "/"
        static = files(__package__) / "static"
        self._files = {
            path: ((static / name).read_bytes(), kind) for path, (name, kind) in _FILES.items()
        }
        self._callers: dict[Connection, None] = {}
        """Oldest first."""

    @property
    def url(self) -> str:
        """As this laptop is best reached now."""
        best = outward(adapters(self._interface))
        host = best[0].host if best else self._interface or "127.0.0.1"
        return f"http://{host}:{self._socket.getsockname()[1]}{self._root}"

    async def __aenter__(self) -> Self:
        allow_many_connections()
        self._server = await asyncio.get_running_loop().create_server(
            lambda: Connection(self._opened, self._answer, self._closed),
            sock=self._socket,
            backlog=BACKLOG,
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for caller in self._callers:
            caller.abort()
        self._audience.dismiss()
        await self._server.wait_closed()

    def _opened(self, caller: Connection) -> None:
        self._callers[caller] = None
        if len(self._callers) > CALLERS:
            oldest = next(iter(self._callers))
            del self._callers[oldest]
            oldest.abort()

    def _closed(self, caller: Connection) -> None:
        self._callers.pop(caller, None)
        self._audience.remove(caller)

    def _answer(self, caller: Connection, request: h11.Request) -> None:
        path, root = request.target.partition(b"?")[0], self._root.encode()
        name = path[len(root) :]
        known = name in self._files or name == b"screen"
        if request.method != b"GET":
            caller.reply(HTTPStatus.METHOD_NOT_ALLOWED)
        elif _has_body(request):
            caller.reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif not (hmac.compare_digest(path[: len(root)], root) and known):
            sentence = _("There is no page at this address.")
            caller.reply(HTTPStatus.NOT_FOUND, sentence.encode())
        elif self._audience.is_full:
            sentence = _("Too many people are watching this page. Try again in a while.")
            caller.reply(HTTPStatus.SERVICE_UNAVAILABLE, sentence.encode())
        elif name == b"screen":
            del self._callers[caller]
            caller.begin_stream(request, "text/event-stream")
            self._audience.add(caller)
        else:
            caller.reply(HTTPStatus.OK, *self._files[name])


def _has_body(request: h11.Request) -> bool:
    headers = dict(request.headers)
    return b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > 0


def _listen(interface: str | None, port: int | None) -> socket.socket:
    if port is None:
        with suppress(Failure, Trouble):
            return _listen(interface, DEFAULT_PORT)
    try:
        return socket.create_server((interface or "", port or 0), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface or "") from None
        if error.errno == errno.EADDRINUSE:
            sentence = _("Port {port} is in use; choose another, or leave out --web-port.")
            raise Failure(sentence.format(port=port), Fault.PORT_TAKEN) from None
        raise Trouble(Fault.CANNOT_LISTEN, port=port or 0, error=error.strerror or "") from None
