import asyncio
import os
import socket

import pytest

from net.link import ports
from net.listing import Address
from tests.net.link.rig import HERE, Station


@pytest.fixture
async def station(monkeypatch):
    """Makes listening stations, which are at one table unless another is named."""
    monkeypatch.setattr(ports, "DEFAULT_PORT", 0)
    made, usual, errors = [], os.urandom(16), []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))

    async def make(table=usual, signer=None, extras=()):
        made.append(Station(table, signer, extras))
        return await made[-1].listen()

    yield make
    await asyncio.gather(*(station.board.close() for station in made))
    assert not errors


@pytest.fixture
def dead_address():
    """A port that is ours, and where nothing listens."""
    with socket.socket() as sock:
        sock.bind((HERE, 0))
        yield Address(*sock.getsockname())


@pytest.fixture
def mute_address():
    """A port that takes connections and never speaks."""
    with socket.create_server((HERE, 0)) as sock:
        yield Address(*sock.getsockname())
