"""TCP sockets: the port that this laptop listens on, and those that it calls from."""

import errno
import socket
import sys
from contextlib import suppress
from typing import Final

from net.link.adapters import ipv4
from net.link.addresses import DEFAULT_PORT
from net.link.faults import Fault
from net.trouble import Trouble

BACKLOG: Final = 128
_OPEN_FILES: Final = 1024
_SEGMENT_BYTES: Final = 1240
"""With its headers that is 1,280, which every tunnel carries."""
_TCP_THIN_LINEAR_TIMEOUTS: Final = 16


def open_port(interface: str | None, port: int) -> socket.socket:
    """A listening socket. Port 0 means the usual one if it is free, or else any."""
    if port == 0:
        with suppress(Trouble):
            return _bind(interface, DEFAULT_PORT)
    return _bind(interface, port)


def _bind(interface: str | None, port: int) -> socket.socket:
    if interface is not None and ipv4(interface) is None:
        raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface)
    try:
        return _for_poor_wifi(socket.create_server((interface or "", port), backlog=BACKLOG))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Trouble(Fault.PORT_TAKEN, port=port) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface or "") from None
        raise Trouble(Fault.CANNOT_LISTEN, port=port, error=error.strerror or "") from None


def calling_socket() -> socket.socket:
    sock = socket.socket(proto=socket.IPPROTO_TCP)
    sock.setblocking(False)
    return _for_poor_wifi(sock)


def _for_poor_wifi(sock: socket.socket) -> socket.socket:
    if sys.platform == "linux":
        # If its wait doubled at each loss, four in a row would pass for a closed lid.
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, _TCP_THIN_LINEAR_TIMEOUTS, 1)
    return _with_small_packets(sock)


def _with_small_packets(sock: socket.socket) -> socket.socket:
    """Some networks drop full-sized packets without a word, and Linux would send them for ever.

    TCP tells the limit to the other side, so it holds both ways. Where a system refuses it, as
    Windows does, the other laptop's limit or that system's own probing has to do.
    """
    with suppress(AttributeError, OSError):
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, _SEGMENT_BYTES)
    return sock


def allow_many_connections() -> None:
    """macOS starts a program with 256 open files, which is fewer than a table's watchers need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))
