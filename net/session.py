"""One laptop at one table: all that a front end needs, on the running asyncio loop."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, Self

from core.flow import Seat
from core.game import Advice, Games, Level
from net import keys, shelf
from net.bot_seats import BotSeats
from net.dialler import Dialler
from net.link.probe import is_at
from net.listing import Address, Nearby, Stage
from net.notices import (
    Changed,
    Failed,
    Manner,
    Moment,
    Motion,
    Notice,
    Plan,
    Prompt,
    Refused,
    Snapshot,
    Started,
)
from net.reception import Reception
from net.record.opening import game_named
from net.shelf import SavedGame
from net.shell import Shell
from net.storage import Files
from net.table.journal import Memory
from net.table.lobby import VOUCHER_PURPOSE
from net.table.messages import Invitation, Voucher
from net.table.peer import Peer
from net.trouble import Trouble, Why

_FAREWELL_SECONDS: Final = 3
_CROSSING_SECONDS: Final = 0.5
"""For the invitations of two who ask for a rematch at once to reach everyone."""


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


class Session:
    """Made by `found`, `join`, `watch` or `resume`, each of which may raise a `Refusal`.

    The plain methods neither block nor raise: a refusal comes back as a `Refused` notice.
    """

    def __init__(
        self, setup: Setup, files: Files, memory: Memory, hints: Sequence[Address]
    ) -> None:
        identity = memory.identity
        self.id, self.title, self.game = identity.table, identity.title, identity.game
        self.record = files.record
        self.snapshot = Snapshot()
        self.history: list[Moment] = []
        """Every step so far. It may be ahead of the notices that are yet to be read."""
        self.covered = setup.autoplay
        self.is_rematch = False
        self._setup, self._files, self._hints = setup, files, tuple(hints)
        self._peer = peer = Peer(memory, setup.games, os.urandom, time.monotonic())
        self.fingerprint = keys.fingerprint(peer.desk.key)
        self._notices: asyncio.Queue[Notice | BaseException | None] = asyncio.Queue()
        self._shell = shell = Shell(peer, files, self._report, self._notices.put_nowait)
        self._reception = Reception(shell, peer.desk, setup.interface, self._tell_changed)
        board = self._reception.switchboard
        self._dialler = Dialler(shell, board, peer.desk.key, self.id, setup.interface, hints)
        self._bots = BotSeats(
            shell, peer, lambda: peer.table.ledger.company.game, setup.level, setup.pace
        )
        self._prompt_always = False
        self._unseated = asyncio.Event()
        self._closing: asyncio.Task[None] | None = None

    @classmethod
    async def found(cls, setup: Setup, plan: Plan) -> Self:
        return await cls._found(setup, plan, lambda peer: peer.found(plan, {}))

    @classmethod
    async def join(cls, setup: Setup, table: Nearby) -> Self:
        """Knock. In mid-game, watch and ask for a bot's seat."""
        if table.listing.stage is Stage.OVER:
            raise Trouble(Why.GAME_OVER)
        if not table.listing.vacancies:
            raise Trouble(Why.TABLE_FULL)
        return await cls._visit(setup, table)._start(Peer.join, listen=True)

    @classmethod
    async def watch(cls, setup: Setup, table: Nearby) -> Self:
        return await cls._visit(setup, table)._start(lambda _: None, listen=False)

    @classmethod
    async def resume(cls, setup: Setup, saved: SavedGame, hints: Sequence[Address] = ()) -> Self:
        """`hints` are addresses to try, besides the last known and the advertised ones."""
        files, memory, record = await asyncio.to_thread(shelf.take_down, saved, setup.games)
        return await cls(setup, files, memory, hints)._start(
            lambda p: p.resume(record), listen=True
        )

    async def rematch(self) -> Self:
        """Follow the invitation to the next table if that is open, or else found it. Then close."""
        plan, seat, setup = self.snapshot.plan, self.snapshot.you, replace(self._setup, port=0)
        if (
            plan is None
            or not self.snapshot.finished
            or (seat is None and not self.snapshot.rematch)
        ):
            raise Trouble(Why.NO_REMATCH)
        known = self._invitation
        invited = known and (
            seat is None or await is_at(known.table, known.addresses, setup.interface)
        )
        own = None if invited else await self._found_rematch(setup, plan, seat, after=known)
        if self._shell.links:
            await asyncio.sleep(_CROSSING_SECONDS)
        if own and self._invitation and self._invitation.table != own.id:
            await own.close()
            own = None
        following = own or await self._follow_rematch(setup, plan, seated=seat is not None)
        following.is_rematch = True
        await self.close()
        return following

    @property
    def addresses(self) -> tuple[Address, ...]:
        """What to type to reach this table, best first."""
        if (port := self._reception.port) is None:
            return tuple(link.address for link in self._shell.links.values()) or self._hints
        return self._peer.desk.addresses or (Address("127.0.0.1", port),)

    async def notices(self) -> AsyncIterator[Notice]:
        """For one reader. They end after `Failed`, or when the session is closed."""
        while (notice := await self._notices.get()) is not None:
            if isinstance(notice, BaseException):
                raise notice
            yield notice
            if isinstance(notice, Failed):
                return

    def play(self, move: str, turn: int | None = None) -> None:
        """Answer the prompt of that turn. With no prompt, play an any-time card."""
        self._shell.post(lambda: self._peer.play(move, turn))

    def say(self, text: str, manner: Manner = Manner.CHAT) -> None:
        self._shell.post(lambda: self._peer.say(text, manner))

    def admit(self, fingerprint: str, welcome: bool = True) -> None:
        self._shell.post(lambda: self._peer.admit(fingerprint, welcome))

    def rearrange(self, plan: Plan) -> None:
        """Change the seats or the options while the table gathers. Play starts once it is full."""
        self._shell.post(lambda: self._peer.rearrange(plan))

    def drop(self, seats: Sequence[Seat]) -> None:
        """Propose, or agree, to go on without these seats' laptops."""
        self._shell.post(lambda: self._peer.own_table.motions.drop(seats))

    def end_early(self) -> None:
        self._shell.post(lambda: self._peer.own_table.motions.end_early())

    def vote(self, yes: bool, on: Motion | None = None) -> None:
        """Answer a motion, by default the oldest. With none, a no takes back one's own."""
        self._shell.post(lambda: self._peer.table.motions.vote(yes, on))

    def withdraw(self) -> None:
        """Take back `snapshot.supported`, whatever else is being asked."""
        self._shell.post(lambda: self._peer.table.motions.withdraw_wish())

    def take_seat(self) -> None:
        """As a watcher, ask for a bot's seat."""
        self._shell.spawn(self._take_seat())

    def rejoin(self) -> None:
        """After `Branched`, give up this branch and ask for a seat in the other."""
        self._shell.post(lambda: self._peer.table.branches.rejoin())

    def cover(self, on: bool) -> None:
        """Let a bot play this laptop's seat, or take it back."""
        self.covered = on
        self._shell.post(self._behave)

    def prompt_always(self, on: bool) -> None:
        """Prompt even in windows that call for no reaction."""
        self._prompt_always = on
        self._shell.post(self._behave)

    async def hint(self) -> Advice | None:
        return await self._bots.hint(self.snapshot.prompt) if self.snapshot.prompt else None

    async def close(self, farewell: bool = False) -> None:
        """Pause the game, or with a farewell let it go on without this laptop."""
        self._closing = self._closing or asyncio.create_task(self._close(farewell))
        await asyncio.shield(self._closing)

    @classmethod
    def _new(
        cls, setup: Setup, table: bytes | None, title: str, game: str, hints: Sequence[Address]
    ) -> Self:
        if game not in setup.games:
            raise Trouble(Why.UNKNOWN_GAME, game=game)
        return cls(setup, *shelf.begin(setup.folder, table, setup.name, title, game), hints)

    @classmethod
    def _visit(cls, setup: Setup, table: Nearby) -> Self:
        listing = table.listing
        game_named(listing.game, listing.rules_version, setup.games)
        return cls._new(setup, listing.id, listing.title, listing.game, table.addresses)

    @classmethod
    async def _found(cls, setup: Setup, plan: Plan, begin: Callable[[Peer], None]) -> Self:
        return await cls._new(setup, None, plan.title, plan.game, ())._start(begin, listen=True)

    @property
    def _invitation(self) -> Invitation | None:
        offer = self._peer.table.talk.rematch
        return offer[1] if offer else None

    async def _found_rematch(
        self, setup: Setup, plan: Plan, seat: Seat | None, after: Invitation | None
    ) -> Self:
        table = self._peer.table
        company = table.ledger.company
        expected = {peer: company.veterans[peer] for peer in company.peers}
        own = await self._found(setup, plan, lambda peer: peer.found(plan, expected, seat))
        invitation = Invitation(own.id, own.addresses, after.attempt + 1 if after else 0)
        await self._shell.feed(lambda: table.talk.invite(invitation))
        return own

    async def _follow_rematch(self, setup: Setup, plan: Plan, *, seated: bool) -> Self:
        invitation, signer = self._invitation, self._peer.desk.signer
        if invitation is None:
            raise Trouble(Why.NO_REMATCH)
        guest = self._new(setup, invitation.table, plan.title, plan.game, invitation.addresses)
        voucher = Voucher(signer.key, signer.sign(VOUCHER_PURPOSE, guest._peer.desk.key))
        return await guest._start(lambda p: p.join(voucher) if seated else None, listen=seated)

    async def _start(self, begin: Callable[[Peer], None], *, listen: bool) -> Self:
        try:
            begin(self._peer)
            if listen:
                await self._reception.listen(self._setup.port)
            await self._shell.feed(self._behave)
        except BaseException:
            await self.close()
            raise
        self._shell.spawn(self._dialler.keep_linked())
        return self

    async def _take_seat(self) -> None:
        try:
            await self._reception.listen(self._setup.port)
        except Trouble as trouble:
            self._notices.put_nowait(Refused(trouble))
        else:
            await self._shell.feed(self._peer.take_seat)

    async def _close(self, farewell: bool) -> None:
        if farewell and self.snapshot.moment and self.snapshot.you is not None:
            await self._shell.feed(self._peer.say_farewell)
            # Staying until the ballot has passed shows that the farewell was heard.
            try:
                if self.snapshot.people > 1 and not self.snapshot.finished:
                    await asyncio.wait_for(self._unseated.wait(), _FAREWELL_SECONDS)
            except TimeoutError:
                if not self._shell.links:
                    self._notices.put_nowait(Refused(Trouble(Why.FAREWELL_UNHEARD)))
        await self._shell.stop()
        await self._reception.switchboard.close()
        memory, gathering = self._peer.desk.memory, self.snapshot.moment is None
        resumable = memory.began or (memory.agreed and gathering and not self.snapshot.founder)
        self._files.close(forget_keys=bool(self.snapshot.finished) or not resumable)
        self._notices.put_nowait(None)

    def _behave(self) -> None:
        self._peer.behave(automatic=self.covered, attentive=self.covered or self._prompt_always)

    def _report(self, notices: list[Notice]) -> None:
        if self._shell.stopped:  # The peer is ahead of what could be stored.
            self._notices.put_nowait(notices[-1])
            return
        snapshot, bots = self._peer.snapshot(), self._bots
        bots.own, bots.covered = snapshot.you, snapshot.you if self.covered else None
        before = self.snapshot
        self.snapshot = replace(snapshot, prompt=None) if self.covered else snapshot
        if any(isinstance(notice, Started) for notice in notices):
            self.history = []
        if snapshot.moment and len(self.history) <= snapshot.moment.step:
            standings = self._peer.table.ledger.chain.standings
            self.history += (standing.moment for standing in standings[len(self.history) :])
        if snapshot.you is None:
            self._unseated.set()
        else:
            self._unseated.clear()
        self._dialler.seek(self._peer.sought())
        self._reception.show(snapshot)

        told = False
        for notice in notices:
            if isinstance(notice, Prompt) and (self.covered or notice.view.seat != snapshot.you):
                self._shell.spawn(bots.answer(notice))
            else:
                self._notices.put_nowait(notice)
                told = True
        if not told and self.snapshot != before:
            self._tell_changed()

    def _tell_changed(self) -> None:
        self._notices.put_nowait(Changed())
