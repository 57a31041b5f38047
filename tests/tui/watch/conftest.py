import asyncio
from contextlib import nullcontext

import pytest

from net.link.probe import probe
from net.notices import Plan
from net.session import Session, Setup
from tests.lan.conftest import office, sealed_office  # noqa: F401
from tests.lan.playing import harmless
from tui.games import GAMES

HERE = "127.0.0.1"


class Room:
    """Real tables on loopback. It is also the tour's radar, so that it sees no other test's."""

    def __init__(self, folder):
        self.folder = folder
        self.tables = ()
        self.sessions = []

    def setup(self, name, **more):
        return Setup(GAMES, self.folder / name, name, HERE, **more)

    async def found(self, title, game="pandemic", *, gathering=False, private=False):
        """Ada plays with a bot, and moves only when she is told to."""
        plan = Plan(game, title, 2 + gathering, bots=1, private=private)
        self.sessions.append(session := await Session.found(self.setup("Ada"), plan))
        await self.until(lambda: gathering or session.snapshot.moment)
        self.tables += (await probe(session.addresses[0], HERE),)
        return session

    async def drive_for(self, ada):
        """One of her moves, once it is her turn. The bot may go first, and ask her something."""
        while True:
            await self.until(lambda: ada.snapshot.prompt)
            prompt = ada.snapshot.prompt
            moves = prompt.view.legal_moves()
            if drives := [move for move in moves if move.startswith("drive")]:
                return drives[0]
            ada.play(harmless({"moves": moves}), prompt.turn)
            await self.until(lambda: ada.snapshot.prompt != prompt)  # noqa: B023

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)


@pytest.fixture
async def room(tmp_path, monkeypatch):
    room = Room(tmp_path)
    monkeypatch.setattr("tui.watch.tour.Radar", lambda interface: nullcontext(room))
    monkeypatch.setattr("tui.watch.tour._LOOK_SECONDS", 0.01)
    yield room
    await asyncio.gather(*(session.close() for session in room.sessions))
