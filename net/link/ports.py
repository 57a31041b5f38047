"""The port that this laptop listens on."""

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
        return socket.create_server((interface or "", port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Trouble(Fault.PORT_TAKEN, port=port) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface or "") from None
        raise Trouble(Fault.CANNOT_LISTEN, port=port, error=error.strerror or "") from None


def allow_many_connections() -> None:
    """macOS starts a program with 256 open files, which is fewer than a table's watchers need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))
