"""Advertising a table."""

import secrets
from typing import TYPE_CHECKING, Final

from net.keys import TableId
from net.link.discovery.roaming import Roaming

if TYPE_CHECKING:
    from net.link.discovery.mdns import Responder

_ANNOUNCING_AGES: Final = (0, 1, 3, 7, 15, 31, 63, 127)
"""As many as RFC 6762 allows. Wi-Fi loses multicast, and a lobby that is open seldom asks."""


class Beacon(Roaming):
    """Advertises a table while it is entered. It never raises for lack of mDNS: see `failed`."""

    def __init__(self, interface: str | None, table_id: TableId, port: int) -> None:
        super().__init__(interface)
        self._instance = f"{table_id.hex()}-{secrets.token_hex(4)}"
        self._port = port
        self._responder: Responder | None = None

    async def _open(self) -> None:
        from net.link.discovery.mdns import Responder

        self._responder = Responder(self.adapters, self._instance, self._port)
        await self._responder.advertise()

    async def _close(self, for_good: bool) -> None:
        if self._responder:
            await self._responder.stop(goodbye=for_good)
            self._responder = None

    def _tick(self, age: int) -> None:
        if self._responder and age in _ANNOUNCING_AGES:
            self._responder.announce()
