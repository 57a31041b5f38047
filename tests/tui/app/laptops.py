"""Whole apps at real tables on the loopback interface."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from unittest.mock import patch

from net.link.probe import probe
from net.notices import Plan
from tests.tui.kit import CALM, Person, running
from tui.app.lobby.waiting_room import WaitingRoom
from tui.app.openings import Join, Laptop, Lobby, New, Watch
from tui.app.roomizi import Roomizi
from tui.app.table.live import TablePage
from tui.app.table.reactions import Autopilot

HERE = Laptop(interface="127.0.0.1", pace=0)
SHORT = {"pandemic": {}, "payday": {"months": 1}}


class Colleague(Person):
    """The language belongs to the process, so each colleague sets it before acting or reading."""

    def send(self, key):
        self.app.settings.apply()
        super().send(key)

    def lines(self):
        self.app.settings.apply()
        if self.app.settings.language != "en":
            with self.app._context():
                for page in self.app.pages:
                    page.redraw()
        return super().lines()

    @property
    def session(self):
        return self.app.visit and self.app.visit.session

    @property
    def now(self):
        return self.session.snapshot

    @property
    def table(self):
        return next((page for page in self.app.pages if isinstance(page, TablePage)), None)

    @property
    def waits(self):
        return isinstance(self.page, WaitingRoom)

    async def nearby(self):
        return await probe(self.session.addresses[0], HERE.interface)

    async def command(self, label):
        """Run a command from the palette."""
        await self.press(":")
        await self.type(label)
        assert self.page.choices.current.label == label, self.text()
        await self.press("enter")

    async def play_the_hint(self):
        asked = self.table.prompt.turn

        def answered():
            assert self.page is self.table, f"a dialog has the keys:\n{self.text()}"
            return not self.table.prompt or self.table.prompt.turn != asked

        await self.press("h")
        await self.until(lambda: self.table.board.sight.hint or answered())
        await self.press("y")
        await self.until(answered)


class Office:
    def __init__(self, stack):
        self._stack = stack

    async def open(self, opening=None, *, size=(80, 24), laptop=HERE, **settings):
        app = Roomizi(opening or Lobby(), replace(CALM, **settings), laptop)
        await self._stack.enter_async_context(running(app, size))
        return Colleague(app)

    async def found(self, game="pandemic", players=2, *, bots=0, open=True, title="Lunch", **how):
        plan = Plan(game, title, players, bots, SHORT[game], open=open)
        founder = await self.open(New(plan), **how)
        await founder.until(lambda: founder.waits or founder.table)
        return founder

    async def join(self, founder, name="Reza", **how):
        guest = await self.open(Join(await founder.nearby()), name=name, **how)
        await guest.until(lambda: guest.waits or guest.table)
        return guest

    async def watch(self, founder, **how):
        watcher = await self.open(Watch(await founder.nearby()), name="TV", **how)
        await watcher.until(lambda: watcher.table)
        return watcher

    async def pair(self, game="pandemic", **how):
        sara = await self.found(game, **how)
        reza = await self.join(sara)
        await sara.until(lambda: sara.table and reza.table and whoever_must_choose(sara, reza))
        return sara, reza

    async def trio(self):
        sara = await self.found(players=3)
        people = sara, await self.join(sara), await self.join(sara, "Nima")
        await sara.until(lambda: all(p.table for p in people) and whoever_must_choose(*people))
        return people


@asynccontextmanager
async def office():
    async with AsyncExitStack() as stack:
        stack.enter_context(patch.object(Autopilot, "SECONDS", (0.001, 0.01)))
        yield Office(stack)


def whoever_must_choose(*people):
    return next((each for each in people if each.table and each.table.prompt), None)


def chooser_first(*people):
    return sorted(people, key=lambda person: person.table.prompt is None)


async def play_to_the_end(*people, each_turn=lambda person: None):
    for _ in range(20_000):
        if all(each.now.finished for each in people):
            return
        if person := whoever_must_choose(*people):
            each_turn(person)
            await person.play_the_hint()
        else:
            await asyncio.sleep(0.003)
            await people[0].settle()
    raise AssertionError(f"the game did not end:\n{people[0].text()}")


async def told(person, **news):
    """Give a screen news that only a split network or a modified program would bring."""
    peer = person.session._laptop._peer
    true_snapshot = peer.snapshot
    peer.snapshot = lambda: replace(true_snapshot(), **news)
    person.session._laptop.snapshot = peer.snapshot()
    with person.app._context():
        person.table.catch_up()
    await person.settle()
