"""One laptop at one table: all that a front end needs, on the running asyncio loop."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final, Self

from core.flow import Seat
from core.game import Advice, Options
from net import keys, shelf
from net.extensions import Attachment
from net.laptop import Laptop, Setup
from net.listing import Address, Nearby, Stage
from net.notices import Branched, Failed, Manner, Moment, Motion, Notice, Plan, Refused, Snapshot
from net.record.opening import game_named
from net.rematch import Rematch
from net.saved.sweeping import sweep
from net.shelf import SavedGame
from net.storage import Files
from net.table import inputs
from net.table.journal import Memory
from net.table.messages import VOUCHER_PURPOSE, Invitation, Voucher
from net.trouble import Trouble, Why

__all__ = ["Session", "Setup"]

_FAREWELL_SECONDS: Final = 3
_LINGERING_SECONDS: Final = 60
"""How long a finished table stays up to point stragglers to its rematch."""


class Session:
    """Made by `found`, `join`, `watch` or `resume`, each of which may raise a `Refusal`.

    The plain methods neither block nor raise: a refusal comes back as a `Refused` notice.
    """

    def __init__(
        self,
        setup: Setup,
        files: Files,
        memory: Memory,
        beginning: inputs.Beginning,
        hints: Sequence[Address] = (),
    ) -> None:
        try:
            self._laptop = laptop = Laptop(setup, files, memory, beginning, hints)
        except BaseException:
            files.close(forget_keys=not isinstance(beginning, inputs.Resume))
            raise
        identity = memory.identity
        self.id, self.title, self.game = identity.table, identity.title, identity.game
        self.record = files.record
        self.fingerprint = keys.fingerprint(laptop.signer.key)
        self.is_rematch = False
        self._setup, self._hints, self._post = setup, tuple(hints), laptop.shell.post
        self._listens = not isinstance(beginning, inputs.Watch)
        self._behaviour = inputs.Behaviour(setup.autoplay, False, setup.on_screen, setup.on_web)
        self._listed_version: int | None = None
        self._closing: asyncio.Task[None] | None = None
        self._lingering: Session | None = None

    @classmethod
    async def found(cls, setup: Setup, plan: Plan) -> Self:
        return await cls._found(setup, inputs.Found(plan))

    @classmethod
    async def join(cls, setup: Setup, table: Nearby) -> Self:
        """Knock. In mid-game, watch and ask for a bot's seat."""
        listing = table.listing
        if listing.stage is Stage.OVER:
            raise Trouble(Why.GAME_OVER)
        if not listing.vacancies:
            raise Trouble(Why.TABLE_FULL)
        shown = Plan(
            listing.game,
            listing.title,
            listing.seats,
            options=table.options,
            open=listing.open,
            private=listing.private,
            rules_version=listing.rules_version,
        )
        return await cls._visit(setup, table, inputs.Join(shown))

    @classmethod
    async def watch(cls, setup: Setup, table: Nearby) -> Self:
        return await cls._visit(setup, table, inputs.Watch())

    @classmethod
    async def resume(cls, setup: Setup, saved: SavedGame, hints: Sequence[Address] = ()) -> Self:
        """`hints` are addresses to try, besides the last known and the advertised ones."""
        files, memory, record = await asyncio.to_thread(shelf.take_down, saved, setup.games)
        return await cls(setup, files, memory, inputs.Resume(record), hints)._start()

    async def rematch(self, options: Options | None = None) -> Self:
        """Go on to the next table, and leave this one. `options` count if this laptop founds it."""
        now, laptop = self.snapshot, self._laptop
        if now.plan is None or not now.finished or (now.you is None and not now.rematch):
            raise Trouble(Why.NO_REMATCH)
        plan = now.plan if options is None else replace(now.plan, options=options)
        setup = replace(self._setup, port=0)
        found = partial(self._found, setup, inputs.Found(plan, laptop.handover.seats, now.you))
        following = await Rematch(
            handover=lambda: laptop.handover,
            invite=lambda invitation: laptop.shell.feed(inputs.Invite(invitation)),
            found=None if now.you is None else found,
            follow=partial(self._follow, setup, plan),
            interface=setup.interface,
        ).arrange()
        following.is_rematch = True
        await self._hand_over_to(following)
        return following

    @property
    def snapshot(self) -> Snapshot:
        return self._laptop.snapshot

    @property
    def rules_version(self) -> int | None:
        """None only for a resumed game whose record is yet to be fetched again."""
        return self.snapshot.plan.rules_version if self.snapshot.plan else self._listed_version

    @property
    def history(self) -> list[Moment]:
        """Every step so far. It may be ahead of the notices that are yet to be read."""
        return self._laptop.history

    @property
    def covered(self) -> bool:
        return self._laptop.covered

    @property
    def attachments(self) -> Mapping[str, Attachment]:
        """Each of `Setup.extensions` at this table, by its extra."""
        return self._laptop.extensions.attachments

    @property
    def addresses(self) -> tuple[Address, ...]:
        """What to type to reach this table, best first."""
        reception, links = self._laptop.reception, self._laptop.shell.links
        if reception.port is None:
            return tuple(link.address for link in links.values()) or self._hints
        return reception.addresses or (Address("127.0.0.1", reception.port),)

    async def notices(self) -> AsyncIterator[Notice]:
        """For one reader. They end after `Failed`, or when the session is closed."""
        while (notice := await self._laptop.notices.get()) is not None:
            if isinstance(notice, BaseException):
                raise notice
            yield notice
            if isinstance(notice, Failed):
                return

    def play(self, move: str, turn: int | None = None, seat: Seat | None = None) -> None:
        """Answer the prompt of that turn. With no prompt, play an any-time card.

        `seat` says which of several pawns makes it. By default, the first that can.
        """
        self._post(inputs.Choose(move, turn, seat))

    def say(self, text: str, manner: Manner = Manner.CHAT) -> None:
        self._post(inputs.Say(text, manner))

    def admit(self, fingerprint: str, welcome: bool = True) -> None:
        self._post(inputs.Admit(fingerprint, welcome))

    def rearrange(self, plan: Plan) -> None:
        """Change the seats or the options while the table gathers. Play starts once it is full."""
        self._post(inputs.Rearrange(plan))

    def drop(self, seats: Sequence[Seat]) -> None:
        """Propose, or agree, to go on without these seats' laptops. A founder puts guests out."""
        self._post(inputs.Drop(tuple(seats)))

    def end_early(self) -> None:
        self._post(inputs.EndEarly())

    def vote(self, yes: bool, on: Motion | str | None = None) -> None:
        """Answer a motion, by default the oldest. With none, a no takes back one's own."""
        self._post(inputs.Answer(yes, on))

    def withdraw(self) -> None:
        """Take back `snapshot.supported`, whatever else is being asked."""
        self._post(inputs.Withdraw())

    def take_seat(self) -> None:
        """As a watcher, ask for a bot's seat. After `Hold.REWOUND`, ask for one's own anew."""
        self._laptop.shell.spawn(self._take_seat())

    def rejoin(self, shown: Branched | None = None) -> None:
        """After `Branched`, ask for a seat in the other branch. This one is kept until then."""
        self._post(inputs.Rejoin(shown))

    def cover(self, on: bool) -> None:
        """Let a bot play this laptop's seat, or take it back."""
        self._laptop.covered = on
        self._behave(replace(self._behaviour, covered=on))

    def prompt_always(self, on: bool) -> None:
        """Prompt even in windows that call for no reaction."""
        self._behave(replace(self._behaviour, prompt_always=on))

    async def hint(self) -> Advice | None:
        return await self._laptop.hint()

    async def close(self, farewell: bool = False) -> None:
        """Pause the game, or with a farewell let it go on without this laptop."""
        self._closing = self._closing or asyncio.create_task(self._close(farewell))
        await asyncio.shield(self._closing)

    @classmethod
    async def _found(cls, setup: Setup, found: inputs.Found) -> Self:
        plan = found.plan
        game_named(plan.game, plan.rules_version, setup.games)
        files, memory = shelf.begin(setup.folder, None, setup.name, plan.title, plan.game)
        return await cls(setup, files, memory, found)._start()

    @classmethod
    async def _visit(cls, setup: Setup, table: Nearby, beginning: inputs.Beginning) -> Self:
        listing = table.listing
        game_named(listing.game, listing.rules_version, setup.games)
        files, memory = shelf.begin(
            setup.folder, listing.id, setup.name, listing.title, listing.game
        )
        session = cls(setup, files, memory, beginning, table.addresses)
        session._listed_version = listing.rules_version
        return await session._start()

    async def _follow(self, setup: Setup, plan: Plan, invitation: Invitation) -> Self:
        files, memory = shelf.begin(
            setup.folder, invitation.table, setup.name, plan.title, plan.game
        )
        former, key = self._laptop.signer, keys.Signer(memory.identity.seed).key
        voucher = Voucher(former.key, former.sign(VOUCHER_PURPOSE, key))
        beginning = inputs.Watch() if self.snapshot.you is None else inputs.Join(plan, voucher)
        session = type(self)(setup, files, memory, beginning, invitation.addresses)
        session._listed_version = plan.rules_version
        return await session._start()

    async def _start(self) -> Self:
        laptop = self._laptop
        try:
            if self._listens:
                await laptop.reception.listen(self._setup.port)
            await laptop.shell.feed(self._behaviour)
        except BaseException:
            await self.close()
            raise
        laptop.shell.spawn(laptop.dialler.keep_linked())
        laptop.shell.spawn(asyncio.to_thread(sweep, self._setup.folder))
        return self

    def _behave(self, behaviour: inputs.Behaviour) -> None:
        self._behaviour = behaviour
        self._post(behaviour)

    async def _take_seat(self) -> None:
        try:
            await self._laptop.reception.listen(self._setup.port)
        except Trouble as trouble:
            self._laptop.notices.put_nowait(Refused(trouble))
        else:
            await self._laptop.shell.feed(inputs.TakeSeat())

    async def _hand_over_to(self, following: "Session") -> None:
        """Watchers and those who have lost their Wi-Fi can learn of the rematch only from here."""
        stragglers = self.snapshot.watchers or self._laptop.handover.misses_someone
        if self.snapshot.you is None or not stragglers:
            await self.close()
            return
        await self._stop_lingering()
        self._laptop.notices.put_nowait(None)
        following._lingering = self
        following._laptop.shell.spawn(following._stop_lingering(after=_LINGERING_SECONDS))

    async def _stop_lingering(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        if self._lingering:
            await self._lingering.close()
            self._lingering = None

    async def _close(self, farewell: bool) -> None:
        laptop = self._laptop
        if farewell and self.snapshot.moment and self.snapshot.you is not None:
            await self._say_farewell()
        await laptop.stop()
        await self._stop_lingering()
        laptop.notices.put_nowait(None)

    async def _say_farewell(self) -> None:
        laptop = self._laptop
        await laptop.shell.feed(inputs.SayFarewell())
        if self.snapshot.people > len(self.snapshot.seats) and not self.snapshot.finished:
            # Staying until the ballot has passed shows that the farewell was heard.
            with suppress(TimeoutError):
                await asyncio.wait_for(laptop.unseated.wait(), _FAREWELL_SECONDS)
            if not (laptop.unseated.is_set() or laptop.shell.links):
                laptop.notices.put_nowait(Refused(Trouble(Why.FAREWELL_UNHEARD)))
