"""Staying up all day: one table after another, with rematches first."""

import asyncio
import math
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Final

from core.refusal import Refusal
from net.keys import TableId
from net.link.discovery import Radar
from net.listing import Nearby, Stage
from net.notices import Failed, Finished, Moment, Notice
from net.session import Session, Setup
from tui.garbage import forget_the_last_game

_LOOK_SECONDS: Final = 0.2


@dataclass(frozen=True, slots=True)
class Patience:
    """How many seconds a table keeps the screen, once nothing more happens there."""

    before_rematch: float = 3
    ending: float = 10
    """While another table is waiting."""
    lone_ending: float = 45
    out_of_reach: float = 20
    gathering: float = 30
    thinking: float = 300
    returning: float = 30
    """And how long a table is left alone once this watcher has left it, or been refused."""


class Viewer:
    """Is told where a tour goes."""

    @property
    def is_behind(self) -> bool:
        """Whether it is still playing out what it was told, and so must not be moved on."""
        return False

    def arrived(self, session: Session) -> None:
        """The table has yet to answer."""

    def notice(self, session: Session, notice: Notice) -> None:
        """Any but `Failed`."""

    def between(self, tables: Sequence[Nearby]) -> None:
        """There is nothing to show but these. A later notice may bring the same table back."""

    def refused(self, refusal: Refusal) -> None:
        """The tour goes on."""


class _Stop:
    """The stay at one table. It lasts until there is a next, since a rematch may yet come."""

    def __init__(
        self, session: Session, viewers: Sequence[Viewer], patience: Patience, private: bool
    ) -> None:
        self.session = session
        self._viewers, self._patience, self._private = viewers, patience, private
        self._moved = self._linked = time.monotonic()
        for viewer in viewers:
            viewer.arrived(session)
        self.listening = asyncio.create_task(self._listen())
        """Ends when the table can no longer be shown, with the refusal if there was one."""

    async def _listen(self) -> Refusal | None:
        async for notice in self.session.notices():
            plan = self.session.snapshot.plan
            if isinstance(notice, Failed):
                return notice.refusal
            if plan and plan.private and not self._private:
                break
            if isinstance(notice, Moment | Finished):
                self._moved = time.monotonic()
            for viewer in self._viewers:
                viewer.notice(self.session, notice)
        return None

    @property
    def rematch_is_due(self) -> bool:
        now = self.session.snapshot
        return bool(now.finished and now.rematch) and self._still_for(self._patience.before_rematch)

    @property
    def is_empty(self) -> bool:
        """Whether the screen is better spent on how to join."""
        if self.session.snapshot.finished:
            return self._still_for(self._patience.lone_ending)
        if self.session.snapshot.connected or self.session.snapshot.plan is None:
            self._linked = time.monotonic()
            return False
        return time.monotonic() - self._linked >= self._patience.out_of_reach

    @property
    def is_done(self) -> bool:
        """Whether any other table would be better."""
        ended = self.session.snapshot.finished and self._still_for(self._patience.ending)
        return ended or self.is_empty

    @property
    def is_slow(self) -> bool:
        """Whether a table that is playing would be better."""
        begun = self.session.snapshot.moment
        return self._still_for(self._patience.thinking if begun else self._patience.gathering)

    def _still_for(self, seconds: float) -> bool:
        if any(viewer.is_behind for viewer in self._viewers):
            self._moved = time.monotonic()
            return False
        return time.monotonic() - self._moved >= seconds

    async def leave(self) -> None:
        await self.session.close()
        await self.listening


class Tour:
    """Knocks at no private table but one that it is sent to, and that table's rematches."""

    def __init__(
        self,
        setup: Setup,
        first: Nearby | None,
        *,
        roams: bool = True,
        private: bool = False,
        patience: Patience | None = None,
    ) -> None:
        """One that does not roam goes only where it is sent, and to rematches. Unless it is
        `private`, it leaves a table that turns out to be."""
        self.viewers: list[Viewer] = []
        self.private = private
        self._setup, self._roams = setup, roams
        self._patience = patience or Patience()
        self._stop: _Stop | None = None
        self._sent_to = first
        self._chosen: TableId | None = None
        """The table that it was sent to, which is not left for being slow."""
        self._avoided: dict[TableId, float] = {}
        """Until when."""
        self._looking = AsyncExitStack()
        self._radar: Radar | None = None

    def send_to(self, table: Nearby) -> None:
        self._sent_to = table

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                try:
                    await self._review()
                except Refusal as refusal:
                    await self._leave()
                    for viewer in self.viewers:
                        viewer.refused(refusal)
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            await self._stop_looking()
            await self._leave()

    async def _review(self) -> None:
        stop, table, self._sent_to = self._stop, self._sent_to, None
        if table and not (stop and stop.session.id == table.listing.id):
            self._chosen = table.listing.id
            await self._go_to(table)
        elif stop is None:
            await self._look_around(None)
        elif stop.listening.done():
            await self._leave()
            if refusal := stop.listening.result():
                raise refusal
        elif stop.rematch_is_due:
            rematch = await stop.session.rematch()
            await self._leave()
            self._chosen = rematch.id if self._chosen == stop.session.id else None
            self._stop = _Stop(rematch, self.viewers, self._patience, self.private)
        elif stop.is_done or (stop.is_slow and stop.session.id != self._chosen):
            await self._look_around(stop)
        else:
            await self._stop_looking()

    async def _look_around(self, stop: _Stop | None) -> None:
        if self._radar is None:
            self._radar = await self._looking.enter_async_context(Radar(self._setup.interface))
        tables = [table for table in self._radar.tables if table.listing.stage is not Stage.OVER]
        others = [table for table in tables if self._may_watch(table)]
        playing = [table for table in others if table.listing.stage is Stage.PLAYING]
        if better := playing or (others if stop is None or stop.is_done else []):
            await self._go_to(better[0])
        elif stop is None or stop.is_empty:
            for viewer in self.viewers:
                viewer.between(tables)

    def _may_watch(self, table: Nearby) -> bool:
        listing = table.listing
        return (
            self._roams
            and not listing.private
            and not (self._stop and self._stop.session.id == listing.id)
            and self._avoided.get(listing.id, -math.inf) < time.monotonic()
        )

    async def _go_to(self, table: Nearby) -> None:
        await self._leave()
        try:
            session = await Session.watch(self._setup, table)
        except Refusal:
            self._avoid(table.listing.id)
            raise
        self._stop = _Stop(session, self.viewers, self._patience, self.private)

    def _avoid(self, table: TableId) -> None:
        now = time.monotonic()
        self._avoided = {other: until for other, until in self._avoided.items() if until > now}
        self._avoided[table] = now + self._patience.returning

    async def _leave(self) -> None:
        if stop := self._stop:
            self._stop = None
            self._avoid(stop.session.id)
            await stop.leave()
            forget_the_last_game()

    async def _stop_looking(self) -> None:
        """A radar asks and dials all the time, which a game in play can do without."""
        self._radar = None
        await self._looking.aclose()
