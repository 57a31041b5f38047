"""Which table a person means by a title, the start of an id, or an address."""

import asyncio
from collections.abc import Iterable
from typing import Final, Protocol, TypeVar

from core.documents import nearest, visible
from core.refusal import Refusal
from net.link.adapters import trouble_with
from net.link.addresses import is_ipv6, parse_address
from net.link.discovery import Radar
from net.link.faults import Fault
from net.link.probe import probe
from net.listing import Address, Nearby, Stage
from net.trouble import Trouble, Why
from tui.cli.output import Failure
from tui.text import _, clean, fold, latin_digits, listed
from tui.words.trouble import suggesting

_LINGER_SECONDS: Final = 0.5
"""How long a second table has to answer, before the first is taken for the only one."""
_RETRY_SECONDS: Final = 0.5
_BARE_HOST_SECONDS: Final = 2.0
"""A plain word is most likely a title, so it is not looked up as a host's name at once."""
_SHORTEST_WAIT_SECONDS: Final = 1.0
_LISTED: Final = 6


class Titled(Protocol):
    @property
    def id(self) -> bytes: ...
    @property
    def title(self) -> str: ...


TitledT = TypeVar("TitledT", bound=Titled)


class Ambiguous(Failure):
    def __init__(self, tables: Iterable[Titled]) -> None:
        choices = [f"{clean(table.title)} ({short_id(table)})" for table in tables][:_LISTED]
        super().__init__(
            _("Say which table you mean, by its title or its id: {tables}.").format(
                tables=listed(choices)
            ),
            "ambiguous_table",
        )


def short_id(table: Titled) -> str:
    return table.id.hex()[:8]


def matching(typed: str, tables: Iterable[TitledT]) -> list[TitledT]:
    """Those with this title, or failing that, those whose id starts like this."""
    tables = list(tables)
    prefix = latin_digits(visible(typed)).strip().lower()
    return (
        [table for table in tables if table.title.casefold() == typed.casefold()]
        or [table for table in tables if fold(table.title) == fold(typed)]
        or [table for table in tables if table.id.hex().startswith(prefix)]
    )


def plain_address(typed: str) -> Address | None:
    """The address, if the text is more than a word that might be a host's name."""
    address = parse_address(typed)
    if address and ("." in address.host or ":" in typed or address.host == "localhost"):
        return address
    return None


def blind_spot(radar: Radar, interface: str | None) -> Refusal | None:
    """Why there may be a table that the radar does not list."""
    return trouble_with(interface) or radar.mismatch


async def find(typed: str | None, interface: str | None, wait: float) -> Nearby:
    """Listen for the table and dial it side by side, for a title can look like an address."""
    async with Radar(interface) as radar:
        search = _Search(typed, interface, radar)
        attempts = [asyncio.create_task(search.listen()), asyncio.create_task(search.dial())]
        try:
            done, _pending = await asyncio.wait(
                attempts,
                timeout=max(wait, _SHORTEST_WAIT_SECONDS),
                return_when=asyncio.FIRST_COMPLETED,
            )
            return done.pop().result() if done else search.conclude()
        finally:
            for attempt in attempts:
                attempt.cancel()
            await asyncio.gather(*attempts, return_exceptions=True)


class _Search:
    def __init__(self, typed: str | None, interface: str | None, radar: Radar) -> None:
        self._typed = typed
        self._interface = interface
        self._radar = radar
        self._unreachable: Refusal | None = None

    async def listen(self) -> Nearby:
        while True:
            if self._candidates():
                await asyncio.sleep(_LINGER_SECONDS)
                if self._candidates():
                    return self.conclude()
            await self._radar.changed()

    async def dial(self) -> Nearby:
        address = plain_address(self._typed or "")
        explicit = address is not None
        if not explicit:
            await asyncio.sleep(_BARE_HOST_SECONDS)
            address = parse_address(self._typed or "")
        if explicit:  # In case the wait ends before the first call does.
            self._unreachable = Trouble(Fault.NO_ANSWER, address=str(address))
        while address:
            try:
                return await probe(address, self._interface)
            except Refusal as refusal:
                if refusal.reason in (Why.WE_MUST_UPGRADE, Why.THEY_MUST_UPGRADE):
                    raise
                if not explicit:
                    break
                self._unreachable = refusal
            await asyncio.sleep(_RETRY_SECONDS)
        return await asyncio.Future[Nearby]()

    def _candidates(self) -> list[Nearby]:
        tables = {
            table.listing: table
            for table in self._radar.tables
            if table.listing.stage is not Stage.OVER
        }
        return [tables[listing] for listing in matching(self._typed or "", tables)]

    def conclude(self) -> Nearby:
        match self._candidates():
            case [table]:
                return table
            case [_, *_] as tables:
                raise Ambiguous(table.listing for table in tables)
        if cause := self._unreachable or blind_spot(self._radar, self._interface):
            raise cause
        if is_ipv6(self._typed or ""):
            raise Trouble(Fault.NEEDS_IPV4)
        if not self._typed:
            raise Failure(
                _("No table was found. Give its address, or run “roomizi doctor”."), "no_table"
            )
        sentence = _("No table “{table}” was found. Give its address, or run “roomizi doctor”.")
        titles = [clean(table.listing.title) for table in self._radar.tables]
        raise Failure(
            suggesting(sentence.format(table=clean(self._typed)), nearest(self._typed, titles)),
            "no_table",
        )
