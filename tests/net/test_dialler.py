import asyncio
from types import SimpleNamespace

import pytest

from net import dialler
from net.dialler import Dialler
from net.link.faults import Fault
from net.listing import Address
from net.trouble import Trouble

ME, FOUNDER, GUEST = (bytes([n]) * 32 for n in range(3))
FOUNDERS, OLD, NEW = (Address("127.0.0.1", port) for port in (1, 2, 3))


@pytest.fixture
async def dialling(monkeypatch):
    """A dialler that is linked to the founder, and the calls that it makes, which all fail."""
    monkeypatch.setattr(dialler, "_REDIAL_SECONDS", 3600)
    monkeypatch.setattr(dialler, "_COURTESY_SECONDS", 3600)
    calls = asyncio.Queue()

    async def dial(addresses, key, avoid):
        calls.put_nowait((key, addresses))
        raise Trouble(Fault.NOT_LISTENING)

    link = SimpleNamespace(key=FOUNDER, address=FOUNDERS, dialled=True)
    shell = SimpleNamespace(links={0: link}, spawn=asyncio.create_task)
    caller = Dialler(shell, SimpleNamespace(dial=dial), ME, bytes(16), "127.0.0.1", [FOUNDERS])
    linking = asyncio.create_task(caller.keep_linked())
    yield caller, calls
    linking.cancel()


async def test_one_peer_is_not_sought_where_another_has_answered(dialling):
    caller, calls = dialling
    caller.seek({GUEST: (OLD,)})
    assert await calls.get() == (GUEST, [OLD])


async def test_a_new_address_is_tried_without_waiting_out_the_old_one(dialling):
    caller, calls = dialling
    caller.seek({GUEST: (OLD,)})
    await calls.get()
    caller.seek({GUEST: (NEW,)})
    assert await calls.get() == (GUEST, [NEW])
