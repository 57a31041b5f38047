"""Getting everyone from a finished table to the same new one, whoever asks first."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Generic, Protocol, TypeVar

from net.link.probe import is_at
from net.listing import Address
from net.table.messages import Invitation
from net.table.peer import Handover
from net.trouble import Trouble, Why

_CROSSING_SECONDS: Final = 0.5
"""For the invitations of two who ask at once to reach everyone."""
_REACHING_SECONDS: Final = 30
"""How long a laptop that has lost its Wi-Fi waits for it, rather than found a table alone."""
_POLL_SECONDS: Final = 0.1


class NewTable(Protocol):
    @property
    def id(self) -> bytes: ...

    @property
    def addresses(self) -> tuple[Address, ...]: ...

    async def close(self) -> None: ...


T = TypeVar("T", bound=NewTable)


@dataclass(frozen=True, slots=True)
class Rematch(Generic[T]):
    handover: Callable[[], Handover]
    """The finished table, as it is now."""
    invite: Callable[[Invitation], Awaitable[None]]
    found: Callable[[], Awaitable[T]] | None
    """None for a watcher, who can only follow."""
    follow: Callable[[Invitation], Awaitable[T]]
    interface: str | None

    async def arrange(self) -> T:
        """Follow the invitation to the next table if that is open, or else found it."""
        own = await self._found_unless_invited(self.found) if self.found else None
        if self.handover().in_touch:
            await asyncio.sleep(_CROSSING_SECONDS)
        invitation = self.handover().invitation
        if own and (invitation is None or invitation.table == own.id):
            return own
        if own:
            await own.close()
        if invitation is None:
            raise Trouble(Why.NO_REMATCH)
        return await self.follow(invitation)

    async def _found_unless_invited(self, found: Callable[[], Awaitable[T]]) -> T | None:
        await self._get_back_in_touch()
        known = self.handover().invitation
        if known and await is_at(known.table, known.addresses, self.interface):
            return None
        own = await found()
        await self.invite(Invitation(own.id, own.addresses, known.attempt + 1 if known else 0))
        return own

    async def _get_back_in_touch(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_REACHING_SECONDS):
                while self.handover().cut_off:  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_SECONDS)
