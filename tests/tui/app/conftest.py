import asyncio
from contextlib import nullcontext

import pytest
from textual.screen import Screen


class EmptyRadar:
    tables = ()
    mismatch = None

    def __init__(self, interface):
        pass

    async def __aenter__(self):
        return self

    async def __aexit__(self, *details):
        pass

    async def changed(self):
        await asyncio.Event().wait()


@pytest.fixture(autouse=True)
def no_tables_nearby(request, monkeypatch):
    """Other tests and programs use this interface too.

    No lobby here may join one of their tables. Nor may they find ours: a stranger's request for a
    bot's seat opens a question, which then takes the keys that a test means for the board.
    """
    if "discovery" not in request.fixturenames:
        monkeypatch.setattr("tui.app.lobby.listings.Radar", EmptyRadar)
        monkeypatch.setattr("net.reception.Beacon", lambda *table: nullcontext())


@pytest.fixture(autouse=True)
def painted_only_when_read(monkeypatch):
    """Painting frames that no one looks at would take most of these tests' time."""
    paint = Screen._compositor_refresh
    monkeypatch.setattr(Screen, "_compositor_refresh", lambda page: page.is_active or paint(page))


@pytest.fixture
def discovery():
    """Ask for this to have the lobby look, and the tables advertise, for real."""
