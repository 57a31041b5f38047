"""The league's part in one session: the asyncio shell around a `WhoIsWho` and an `Exchange`."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from net import keys
from net.extensions import Port
from net.keys import Key, Signer
from net.league.introductions import Person, introduce
from net.league.sharing.courier import Courier
from net.league.sharing.messages import EXTRA, Introduce, read_message
from net.league.sharing.who_is_who import WhoIsWho
from net.league.standings import League
from net.league.store import checker
from net.league.store.archive import Archive, read_introductions, write_introductions
from net.league.store.key_file import own_key
from net.notices import Snapshot
from net.trouble import Trouble
from net.wire import encode

_REPEAT_SECONDS: Final = 2
"""After play begins, when any crossed links have been sorted out."""


@dataclass(frozen=True)
class Membership:
    """Give one to `Setup.extensions`. Its two functions are asked again as the table goes on."""

    archive: Archive
    key_file: Path
    shares: Callable[[], bool] = lambda: True
    hidden: Callable[[], Collection[Person]] = tuple
    admits_colleagues: bool = False
    """Whether they may sit down unasked at a table that this laptop founds."""
    linger: float = 0
    """The most seconds for which closing a finished game waits for the exchange."""
    extra: str = EXTRA

    def attach(self, port: Port) -> "Meeting":
        return Meeting(self, port)


class Meeting:
    def __init__(self, membership: Membership, port: Port) -> None:
        self.membership, self._port = membership, port
        self.league: League | None = None
        """None until this laptop has a seat, and has read its archive."""
        self.before: League | None = None
        """Once this game is over and checked, the league without it."""
        self.trouble: Trouble | None = None
        """Why this laptop has no person, or cannot keep the introductions."""
        self._signer: Signer | None = None
        try:
            self._signer = own_key(membership.key_file)
        except Trouble as trouble:
            self.trouble = trouble
        self._stored = read_introductions(port.record)
        self._who = WhoIsWho(port.table, port.key, self._stored)
        self._courier = Courier(membership.archive, port.send, self._partners, self._check)
        self._snapshot = Snapshot()
        self._players: Sequence[Key] | None = None
        self._has_sat = False
        self._ending: asyncio.Task[None] | None = None
        self._admitted: set[Key] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._reading = asyncio.Lock()

    @property
    def you(self) -> Person | None:
        return self._signer.key if self._signer else None

    def person_with(self, fingerprint: str) -> Person | None:
        """Who is behind a player's or a knock's code, unless two laptops have that code."""
        people = self._who.people()
        found = [key for key in {*people, *self._who.links} if keys.fingerprint(key) == fingerprint]
        return people.get(found[0]) if len(found) == 1 else None

    def linked(self, key: Key) -> None:
        self._who.link(key)
        self._review()

    def unlinked(self, key: Key) -> None:
        self._who.unlink(key)
        self._admitted.discard(key)
        self._courier.unlink(key)

    def received(self, key: Key, data: bytes) -> None:
        try:
            message = read_message(data)
        except Trouble:
            return  # Perhaps from a later version.
        if isinstance(message, Introduce):
            before = self._who.people()
            self._who.hear(key, message.introductions)
            self._review()
            if self._who.people() != before:
                self._port.changed()
        elif key in self._who.players:
            self._courier.hear(key, message)

    def update(self, snapshot: Snapshot, players: Sequence[Key]) -> None:
        before, self._snapshot = self._snapshot, snapshot
        if snapshot.moment is not before.moment:
            self._courier.hold_back()
        begins = snapshot.moment is not None and before.moment is None
        ends = snapshot.finished is not None and before.finished is None
        own = self._who.own
        declines = own is not None and own.shares and not self.membership.shares()
        if not (begins or ends or declines or players != self._players):
            return
        self._players = players
        if self._signer and not before.finished and (own is None or declines):
            port, shares = self._port, self.membership.shares()
            self._who.own = introduce(
                self._signer, port.table, port.key, port.sign, port.name, shares=shares
            )
        self._review()
        if self._port.key in players and not self._has_sat:
            self._has_sat = True
            self._spawn(self._take_part())
        if begins:
            self._spawn(self._repeat())
        if ends and self._has_sat:
            self._courier.hurry()
            self._ending = self._spawn(self._count_this_game())

    async def close(self) -> None:
        if self._ending and self.membership.linger:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.membership.linger):
                    await self._courier.finish()
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    def _review(self) -> None:
        if self._players is None:
            return
        who, people = self._who, self.league.people if self.league else None
        begun = self._snapshot.moment is not None
        who.review(self._players, people.counted if people else (), begun=begun)
        for key, introductions in who.news():
            self._port.send(key, encode(Introduce(introductions)))
        if people and self.membership.admits_colleagues and self._snapshot.founder and not begun:
            for key, person in who.people().items():
                if person in people.colleagues and key not in self._admitted:
                    self._admitted.add(key)
                    self._port.admit(key)
        if begun and self._port.key in who.players and who.known != self._stored:
            self._store()
        self._courier.wake()

    def _store(self) -> None:
        self._stored = self._who.known
        try:
            write_introductions(self._port.record, self._stored)
        except Trouble as trouble:
            self.trouble = trouble
        if self._ending:
            self._spawn(self._count_this_game())

    def _partners(self) -> list[Key]:
        """Not in the waiting room, where a stranger can sit down at an open table and go again."""
        return self._who.sharers() if self._snapshot.moment and self.membership.shares() else []

    async def _repeat(self) -> None:
        await asyncio.sleep(_REPEAT_SECONDS)
        self._who.repeat()
        self._review()

    async def _take_part(self) -> None:
        reading = await self._read()
        if reading.backlog:
            await self._check()
        assert self.league is not None
        await self._courier.run(self.league)

    async def _check(self) -> None:
        await checker.catch_up_apart(self.membership.archive, self.you, self.membership.hidden())
        await self._read()

    async def _count_this_game(self) -> None:
        async with self._reading:
            await asyncio.to_thread(self.membership.archive.check, self._port.record)
        await self._read()

    async def _read(self) -> checker.Reading:
        archive, hidden = self.membership.archive, self.membership.hidden()
        async with self._reading:
            reading = await asyncio.to_thread(checker.read, archive, self.you, hidden)
            league, finished = reading.league, self._snapshot.finished
            if finished and finished.head in league.by_head:
                self.before = await asyncio.to_thread(league.without, finished.head)
            self.league = league
        self._review()
        self._port.changed()
        return reading

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
