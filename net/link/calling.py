"""Making a call: to one address, or to several side by side."""

import asyncio
import errno
import random
import socket
from collections.abc import Callable, Coroutine, Iterable, Set
from typing import Any, Final, TypeVar

from net import limits
from net.link import handshake, ports, tls
from net.link.adapters import ipv4, is_loopback
from net.link.channel import Channel
from net.link.faults import Fault
from net.listing import Address
from net.trouble import Trouble, Why
from net.wire import encode

T = TypeVar("T")

CONNECT_SECONDS: Final = 3.0
"""A new call gets through sooner than the system's next retry of an old one."""
_BUSY: Final = (Fault.TOO_MANY_CALLS, Fault.TOO_MANY_CALLS_FROM_HERE)
_BUSY_PAUSES_SECONDS: Final = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 0.8)
_BY_WEIGHT: Final = (*Fault, Why.THEY_MUST_UPGRADE, Why.WE_MUST_UPGRADE)


async def call(
    address: Address,
    interface: str | None,
    extras: Set[str],
    request: handshake.Ask | handshake.Call,
    conclude: Callable[[Channel, bytes], T],
) -> T:
    """Makes a request, and hands the reply and the open channel to `conclude`."""
    pauses = iter(_BUSY_PAUSES_SECONDS)
    while True:
        try:
            return await _call_once(address, interface, extras, request, conclude)
        except Trouble as trouble:
            # A busy laptop frees its slots within milliseconds, unless it is being flooded.
            if trouble.reason in _BUSY and (pause := next(pauses, None)):
                await asyncio.sleep(pause * random.uniform(0.5, 1.5))
                continue
            nonsense = trouble.reason not in _BY_WEIGHT or trouble.reason is Fault.OVERSIZED_FRAME
            reason = Fault.NOT_ROOMIZI if nonsense else trouble.reason
            raise Trouble(reason, address=str(address), **trouble.details) from None


async def _call_once(
    address: Address,
    interface: str | None,
    extras: Set[str],
    request: handshake.Ask | handshake.Call,
    conclude: Callable[[Channel, bytes], T],
) -> T:
    channel = await connect(address, interface)
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            await channel.greet(extras, encode(request))
            reply = await channel.receive(handshake.FRAME_BYTES)
        return conclude(channel, reply)
    except BaseException as error:
        channel.abort()
        if isinstance(error, TimeoutError):
            raise Trouble(Fault.NO_ANSWER) from None
        raise


async def connect(address: Address, interface: str | None) -> Channel:
    try:
        host = await resolve(address.host, interface)
        async with asyncio.timeout(CONNECT_SECONDS):
            return await _open(host, address.port, interface)
    except TimeoutError:
        raise Trouble(Fault.NO_ANSWER) from None
    except ConnectionRefusedError:
        raise Trouble(Fault.NOT_LISTENING) from None
    except OSError as error:
        if interface and error.errno == errno.EADDRNOTAVAIL:
            raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface) from None
        raise Trouble(Fault.NO_ROUTE) from None


async def _open(host: str, port: int, interface: str | None) -> Channel:
    loop, sock = asyncio.get_running_loop(), ports.calling_socket()
    try:
        if interface:
            sock.bind((interface, 0))
        await loop.sock_connect(sock, (host, port))
    except BaseException:
        sock.close()
        raise
    _, channel = await loop.create_connection(lambda: Channel(tls.client_context()), sock=sock)
    return channel


async def resolve(host: str, interface: str | None) -> str:
    """The IPv4 address to dial. On loopback no name is looked up, for a query would go out."""
    if interface is not None and ipv4(interface) is None:
        raise Trouble(Fault.NO_SUCH_INTERFACE, interface=interface)
    sealed = interface is not None and is_loopback(interface)
    if host.lower() == "localhost":
        host = "127.0.0.1"
    elif ipv4(host) is None and not sealed:
        host = await _look_up(host)
    if interface is not None and is_loopback(host) != sealed:
        raise Trouble(Fault.OFF_INTERFACE, interface=interface)
    return host


async def _look_up(name: str) -> str:
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            found = await asyncio.get_running_loop().getaddrinfo(name, None, family=socket.AF_INET)
    except (OSError, UnicodeError):
        raise Trouble(Fault.UNKNOWN_HOST) from None
    return str(found[0][4][0])


async def first_of(attempts: Iterable[Coroutine[Any, Any, T]]) -> T:
    """The first attempt to succeed, with the rest cancelled; or the most telling `Trouble`."""
    tasks = [asyncio.create_task(attempt) for attempt in attempts]
    troubles: list[Trouble] = []
    try:
        for finished in asyncio.as_completed(tasks):
            try:
                return await finished
            except Trouble as trouble:
                troubles.append(trouble)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    raise max(troubles, key=lambda t: _BY_WEIGHT.index(t.reason), default=Trouble(Fault.NO_ADDRESS))
