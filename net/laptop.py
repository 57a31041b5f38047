"""A peer with all that it needs to run: its files, its links, its bots and its extensions."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.flow import Seat
from core.game import Advice, Games, Level, State, View
from net import keys
from net.bot_seats import BotSeats
from net.dialler import Dialler
from net.extensions import Extension, Extensions, Port
from net.listing import Address
from net.notices import Changed, Moment, Notice, Prompt, Said, Snapshot, Started
from net.reception import Reception
from net.record.opening import game_named
from net.shell import Shell
from net.storage import Files
from net.table.inputs import Beginning, Expect
from net.table.journal import Memory
from net.table.messages import EXTRAS
from net.table.peer import Handover, Peer


@dataclass(frozen=True)
class Setup:
    games: Games
    folder: Path
    """Where records and keys go."""
    name: str
    interface: str | None = None
    """An IPv4 address. None means all of them."""
    port: int = 0
    """0 means the usual port if it is free, or else any."""
    autoplay: bool = False
    level: Level = Level.NORMAL
    pace: float = 0.0
    """Seconds before a bot's move."""
    on_screen: bool = False
    """Whether a person sees the questions. A script is spared those that lose it nothing."""
    on_web: bool = False
    """Whether this watcher shows the table on a web page, which its players are told."""
    extensions: Sequence[Extension] = ()


class Laptop:
    def __init__(
        self,
        setup: Setup,
        files: Files,
        memory: Memory,
        beginning: Beginning,
        hints: Sequence[Address],
    ) -> None:
        """Raises a `Refusal` for a plan that cannot be played."""
        self._setup, self._files, self._memory = setup, files, memory
        self.snapshot = Snapshot()
        self.history: list[Moment] = []
        self.handover = Handover()
        self.covered = setup.autoplay
        self.notices: asyncio.Queue[Notice | BaseException | None] = asyncio.Queue()
        self.unseated = asyncio.Event()
        self._bots: BotSeats | None = None

        run = time.time_ns() // 1_000_000
        self._peer = Peer(memory, setup.games, os.urandom, time.monotonic(), beginning, run)
        self.signer = signer = keys.Signer(memory.identity.seed)
        table, interface = memory.identity.table, setup.interface
        self.shell = shell = Shell(self._peer, files, self._report, self.notices.put_nowait)
        self.extensions = Extensions(setup.extensions, self._port, shell.serve)
        extras = (*EXTRAS, *self.extensions.attachments)
        self.reception = Reception(
            shell, signer, table, self.extensions.serve, interface, self._tell_changed, extras
        )
        switchboard = self.reception.switchboard
        self.dialler = Dialler(shell, switchboard, signer.key, table, interface, hints)

    async def hint(self) -> Advice | None:
        prompt = self.snapshot.prompt
        return await self._bots.hint(prompt) if prompt and self._bots else None

    async def stop(self) -> None:
        await self.extensions.close()
        await self.shell.stop()
        await self.reception.switchboard.close()
        memory, gathering = self._memory, self.snapshot.moment is None
        resumable = memory.began or (memory.agreed and gathering and not self.snapshot.founder)
        self._files.close(forget_keys=bool(self.snapshot.finished) or not resumable)

    def _port(self, send: Callable[[keys.Key, bytes], None]) -> Port:
        identity, signer = self._memory.identity, self.signer
        return Port(
            table=identity.table,
            key=signer.key,
            name=identity.name,
            record=self._files.record,
            sign=signer.sign,
            send=send,
            admit=lambda key: self.shell.post(Expect(key)),
            changed=self._tell_changed,
        )

    def _report(self, notices: list[Notice]) -> None:
        if self.shell.stopped:  # The peer is ahead of what could be stored.
            self.notices.put_nowait(notices[-1])
            return
        before, snapshot = self.snapshot, self._peer.snapshot()
        self.snapshot = replace(snapshot, prompt=None) if self.covered else snapshot
        if any(isinstance(notice, Started) for notice in notices):
            self.history = []
        self.history += self._peer.history(since=len(self.history))
        if snapshot.finished:
            self.handover = self._peer.handover()
        if snapshot.you is None:
            self.unseated.set()
        else:
            self.unseated.clear()
        self.dialler.seek(self._peer.sought())
        self.reception.show(snapshot)
        self.extensions.update(self.snapshot, self._peer.players())

        for_people = [notice for notice in notices if not self._is_for_a_bot(notice)]
        self._tell_bots(notices)
        for notice in for_people:
            self.notices.put_nowait(notice)
        if not for_people and self.snapshot != before:
            self._tell_changed()

    def _is_for_a_bot(self, notice: Notice) -> bool:
        return isinstance(notice, Prompt) and not self._is_a_persons(notice.view.seat)

    def _is_a_persons(self, seat: Seat) -> bool:
        return seat in self.snapshot.seats and not self.covered

    def _bots_view(self, seat: Seat) -> View[State] | None:
        return None if self._is_a_persons(seat) else self._peer.view(seat)

    def _tell_bots(self, notices: Sequence[Notice]) -> None:
        snapshot, setup = self.snapshot, self._setup
        if snapshot.moment is None or snapshot.plan is None:
            return
        if self._bots is None:
            game = game_named(snapshot.plan.game, snapshot.plan.rules_version, setup.games)
            self._bots = BotSeats(self.shell, game, setup.level, setup.pace)
        self._bots.follow(snapshot, self._bots_view)
        for notice in notices:
            if isinstance(notice, Prompt) and self._is_for_a_bot(notice):
                self._bots.answer(notice)
            elif isinstance(notice, Said):
                views = map(self._bots_view, range(len(snapshot.players)))
                self._bots.hear(notice, [view for view in views if view])

    def _tell_changed(self) -> None:
        self.notices.put_nowait(Changed())
