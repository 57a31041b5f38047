"""Finding tables: `Radar` for a lobby, and `Scout` for one table's peers."""

import asyncio
import math
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Final

from net import limits
from net.keys import TableId
from net.link.addresses import MOST_ADDRESSES
from net.link.advertisements import MOST_HOSTS, Hint, merged
from net.link.browser import Browser
from net.link.calling import first_of
from net.link.faults import Fault
from net.link.probe import probe
from net.listing import Address, Nearby
from net.trouble import Trouble, Why

_ASK_TICKS: Final = 3
_SCOUT_ASK_SECONDS: Final = 0.9
_RECHECK_SECONDS: Final = 1.5
_HEAD_START_SECONDS: Final = 0.3
_REVIEW_SECONDS: Final = 0.05
_TRIALS: Final = 32
_TRIALS_PER_SOURCE: Final = 4


class Scout(Browser):
    """Keeps up with where one table's laptops say that they are."""

    def __init__(self, interface: str | None, table_id: TableId) -> None:
        super().__init__(interface, only=table_id)
        self._asked = -math.inf

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Unchecked hints. Only reading them prompts a new question, so a full table is quiet."""
        if time.monotonic() - self._asked >= _SCOUT_ASK_SECONDS:
            self._asked = time.monotonic()
            self.ask()
        return merged(list(self.hints))

    def _tick(self, age: int) -> None:
        if age == 0:
            self._asked = time.monotonic()
            self.ask()


class Radar(Browser):
    """Lists the tables that are advertised, for as long as they answer over TCP."""

    def __init__(self, interface: str | None) -> None:
        super().__init__(interface)
        self.tables: tuple[Nearby, ...] = ()
        """In the order they were found, each with the address that answered first."""
        self.unanswered: dict[TableId, Trouble] = {}
        """Why each of the other advertised tables is not listed."""
        self._answered: dict[TableId, Nearby] = {}
        self._checked: dict[TableId, float] = {}
        self._checks: dict[TableId, asyncio.Task[None]] = {}
        self._trials: dict[TableId, str] = {}
        """The checks of tables that have yet to answer, and who advertised each."""
        self._review_timer: asyncio.TimerHandle | None = None
        self._reviewed = -math.inf
        self._published: object = ((), False, None)
        self._changed = asyncio.Event()

    @property
    def mismatch(self) -> Trouble | None:
        """Who must upgrade, if some table is left out for speaking another version."""
        return next((t for t in self.unanswered.values() if isinstance(t.reason, Why)), None)

    async def changed(self) -> None:
        """Waits until `tables`, `failed` or `mismatch` has changed since the last call."""
        await self._changed.wait()
        self._changed.clear()

    async def _close(self, for_good: bool) -> None:
        await super()._close(for_good)
        if for_good:
            for check in self._checks.values():
                check.cancel()
            if self._review_timer:
                self._review_timer.cancel()
            await asyncio.gather(*self._checks.values(), return_exceptions=True)

    def _tick(self, age: int) -> None:
        if age < _ASK_TICKS or age % _ASK_TICKS == 0:
            self.ask()
        self._review_soon()

    def _noticed(self, table: TableId) -> None:
        if table not in self._answered:
            self._checked.pop(table, None)
        self._review_soon()

    def _review_soon(self) -> None:
        """At once when all is quiet, but only so often under a flood."""
        if self._review_timer is None:
            delay = self._reviewed + _REVIEW_SECONDS - time.monotonic()
            self._review_timer = asyncio.get_running_loop().call_later(max(delay, 0), self._review)

    def _review(self) -> None:
        self._review_timer, self._reviewed = None, time.monotonic()
        hints = self.hints.by_table()
        for table in self._checked.keys() - hints.keys() - self._answered.keys():
            del self._checked[table]
        self.unanswered = {table: why for table, why in self.unanswered.items() if table in hints}
        self._start_checks(hints)
        self._publish(hints)

    def _start_checks(self, hints: dict[TableId, list[Hint]]) -> None:
        waiting = {
            table: self._checked.get(table, -math.inf)
            for table in (*self._answered, *hints)
            if table not in self._checks
        }
        busy = Counter(self._trials.values())
        for table in sorted(waiting, key=waiting.__getitem__):
            if time.monotonic() - waiting[table] < _RECHECK_SECONDS:
                break
            if table not in self._answered:
                # Each advertiser has its own share of the trials, so a flood delays only itself.
                source = min((hint.source for hint in hints[table]), key=busy.__getitem__)
                if busy[source] >= _TRIALS_PER_SOURCE or len(self._trials) >= _TRIALS:
                    continue
                busy[source] += 1
                self._trials[table] = source
            check = self._check(table, merged(hints.get(table, []))[:MOST_HOSTS])
            self._checks[table] = asyncio.create_task(check)

    async def _check(self, table: TableId, addresses: tuple[Address, ...]) -> None:
        known = self._answered[table].addresses if table in self._answered else ()
        attempt = partial(self._probe, table, known)
        try:
            nearby = await first_of(map(attempt, dict.fromkeys(known + addresses)))
        except Trouble as trouble:
            self._answered.pop(table, None)
            self.unanswered[table] = trouble
        else:
            self.unanswered.pop(table, None)
            if known or len(self._answered) < limits.TABLES_LISTED:
                self._answered[table] = nearby
        self._checked[table] = time.monotonic()
        self._trials.pop(table, None)
        del self._checks[table]
        self._review_soon()

    async def _probe(self, table: TableId, known: tuple[Address, ...], address: Address) -> Nearby:
        if known and address not in known:
            await asyncio.sleep(_HEAD_START_SECONDS)
        nearby = await probe(address, self._interface)
        if nearby.listing.id != table:
            raise Trouble(Fault.OTHER_TABLE, address=str(address))
        return nearby

    def _publish(self, hints: dict[TableId, list[Hint]]) -> None:
        def with_hints(nearby: Nearby) -> Nearby:
            others = set(merged(hints.get(nearby.listing.id, []))) - set(nearby.addresses)
            return replace(nearby, addresses=(*nearby.addresses, *sorted(others))[:MOST_ADDRESSES])

        self.tables = tuple(map(with_hints, self._answered.values()))
        picture = (self.tables, self.failed, self.mismatch and self.mismatch.reason)
        if picture != self._published:
            self._published = picture
            self._changed.set()
