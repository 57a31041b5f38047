"""Being found: the listening port, this laptop's addresses, and what it tells those who ask."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from typing import Final

from core.game import Options
from net.keys import Signer, TableId
from net.link.addresses import own_addresses
from net.link.discovery import Beacon
from net.link.switchboard import Serve, Switchboard
from net.listing import Address, Listing, Stage
from net.notices import Snapshot
from net.shell import Shell
from net.table.inputs import Listening

_ADDRESS_POLL_SECONDS: Final = 2


class Reception:
    def __init__(
        self,
        shell: Shell,
        signer: Signer,
        table: TableId,
        serve: Serve,
        interface: str | None,
        moved: Callable[[], None],
        extras: Iterable[str] = (),
    ) -> None:
        """`moved` is called when this laptop's addresses change."""
        self._shell, self._id, self._interface, self._moved = shell, table, interface, moved
        self.switchboard = Switchboard(
            signer, table, interface, self._listing, serve, extras, self._options
        )
        self.port: int | None = None
        self.addresses: tuple[Address, ...] = ()
        self._snapshot = Snapshot()
        self._opening, self._advertised = asyncio.Lock(), False
        self._role_changed = asyncio.Event()

    async def listen(self, port: int) -> None:
        async with self._opening:
            if self.port is None:
                self.port = await self.switchboard.listen(port)
                self._move_to(own_addresses(self._interface, self.port))
                self._shell.spawn(self._follow_addresses(self.port))
                self._shell.spawn(self._keep_advertised(self.port))

    def show(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        # One who follows players that are nowhere may be the player whom they are following.
        adrift = snapshot.moment is not None and not snapshot.connected
        advertised = (self._speaks_for_the_table() or adrift) and not snapshot.finished
        if advertised != self._advertised:
            self._advertised = advertised
            self._role_changed.set()

    def _speaks_for_the_table(self) -> bool:
        """The founder does while it gathers, and then every player, so it outlives its founder."""
        snapshot = self._snapshot
        return snapshot.founder or (snapshot.moment is not None and snapshot.you is not None)

    def _listing(self) -> Listing | None:
        snapshot, plan = self._snapshot, self._snapshot.plan
        if plan is None or not self._speaks_for_the_table():
            return None
        if snapshot.founder:
            stage, vacancies = Stage.GATHERING, plan.players - len(snapshot.players)
        else:
            stage = Stage.OVER if snapshot.finished else Stage.PLAYING
            vacancies = len(snapshot.players) - snapshot.people
        return Listing(
            id=self._id,
            title=plan.title,
            game=plan.game,
            rules_version=plan.rules_version or 0,
            stage=stage,
            seats=plan.players,
            vacancies=vacancies,
            people=tuple(
                player.name for player in snapshot.players if player.name and not player.bot
            ),
            open=plan.open,
            private=plan.private,
        )

    def _options(self) -> Options:
        return self._snapshot.plan.options if self._snapshot.plan else {}

    async def _keep_advertised(self, port: int) -> None:
        while True:
            self._role_changed.clear()
            async with AsyncExitStack() as stack:
                if self._advertised:
                    await stack.enter_async_context(Beacon(self._interface, self._id, port))
                await self._role_changed.wait()

    async def _follow_addresses(self, port: int) -> None:
        while True:
            await asyncio.sleep(_ADDRESS_POLL_SECONDS)
            addresses = own_addresses(self._interface, port)
            if addresses != self.addresses:
                self._move_to(addresses)
                self._moved()

    def _move_to(self, addresses: tuple[Address, ...]) -> None:
        self.addresses = addresses
        self._shell.post(Listening(addresses))
