"""Finding every table, for a lobby."""

import asyncio
import math
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from net import limits
from net.keys import TableId
from net.link.addresses import MOST_ADDRESSES
from net.link.discovery.advertisements import MOST_HOSTS, Hint, merged
from net.link.discovery.browser import Browser
from net.link.discovery.subscription import Subscription
from net.link.faults import Fault
from net.listing import Address, Nearby
from net.trouble import Trouble, Why

_GHOST_SECONDS: Final = 8.5
"""How long a silent table stays listed."""
_POLL_SECONDS: Final = 5.0
"""Between calls to a table that sends no updates, as one of release 1.0.0 does not."""
_FIRST_RETRY_SECONDS: Final = 1.0
_LAST_RETRY_SECONDS: Final = 30.0
_REVIEW_SECONDS: Final = 0.05
_QUIET_SECONDS: Final = 1.0
_TRIALS: Final = 32
_TRIALS_PER_SOURCE: Final = 4
_SUBSCRIPTIONS: Final = 64
_MAY_BE_LOSS: Final = (Fault.NO_ANSWER, Fault.NO_ROUTE, Fault.HUNG_UP, Fault.TOO_SLOW)


@dataclass(slots=True)
class _Contact:
    """How the calls to one advertised table stand."""

    due: float = -math.inf
    retry_seconds: float = _FIRST_RETRY_SECONDS
    heard_at: float = -math.inf
    call: asyncio.Task[None] | None = None


class Radar(Browser):
    """Lists the tables that are advertised, for as long as they answer over TCP."""

    def __init__(self, interface: str | None) -> None:
        super().__init__(interface)
        self.tables: tuple[Nearby, ...] = ()
        """In the order they were found, each with the address that answered first."""
        self.unanswered: dict[TableId, Trouble] = {}
        """Why each of the other advertised tables is not listed."""
        self._listed: dict[TableId, Nearby] = {}
        self._contacts: dict[TableId, _Contact] = {}
        self._trials: dict[TableId, str] = {}
        """The calls to tables that have yet to answer, and who advertised each."""
        self._review_timer: asyncio.TimerHandle | None = None
        self._reviewed = self._news_at = -math.inf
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

    async def settle(self, seconds: float) -> None:
        """Waits, at most so long, until advertisements stop coming and each has been tried."""
        deadline = time.monotonic() + seconds
        while (now := time.monotonic()) < deadline:
            untried = self.hints.by_table().keys() - self._listed.keys() - self.unanswered.keys()
            if not untried and now - self._news_at > _QUIET_SECONDS:
                break
            await asyncio.sleep(_REVIEW_SECONDS)
        self._publish(self.hints.by_table())

    async def _close(self, for_good: bool) -> None:
        await super()._close(for_good)
        if for_good:
            calls = [contact.call for contact in self._contacts.values() if contact.call]
            for call in calls:
                call.cancel()
            if self._review_timer:
                self._review_timer.cancel()
            await asyncio.gather(*calls, return_exceptions=True)

    def _tick(self, age: int) -> None:
        super()._tick(age)
        self._review_soon()

    def _is_confirmed(self, hint: Hint) -> bool:
        listed = self._listed.get(hint.table)
        return listed is not None and listed.addresses[0] in hint.addresses

    def _noticed(self, table: TableId) -> None:
        self._news_at = time.monotonic()
        if table in self._contacts and table not in self._listed:
            contact = self._contacts[table]
            contact.due, contact.retry_seconds = -math.inf, _FIRST_RETRY_SECONDS
        self._review_soon()

    def _review_soon(self) -> None:
        """At once when all is quiet, but only so often under a flood."""
        if self._review_timer is None:
            delay = self._reviewed + _REVIEW_SECONDS - time.monotonic()
            self._review_timer = asyncio.get_running_loop().call_later(max(delay, 0), self._review)

    def _review(self) -> None:
        self._review_timer, self._reviewed = None, time.monotonic()
        hints = self.hints.by_table()
        for table, contact in list(self._contacts.items()):
            if table in self._listed and self._reviewed - contact.heard_at > _GHOST_SECONDS:
                del self._listed[table]
                self.ask_afresh()  # It may have a new address.
            if not (contact.call or table in hints or table in self._listed):
                del self._contacts[table]
        self._contacts |= {table: _Contact() for table in hints if table not in self._contacts}
        self.unanswered = {table: why for table, why in self.unanswered.items() if table in hints}
        self._start_calls(hints)
        self._publish(hints)

    def _start_calls(self, hints: dict[TableId, list[Hint]]) -> None:
        busy = Counter(self._trials.values())
        for table, contact in sorted(self._contacts.items(), key=lambda pair: pair[1].due):
            if contact.call or contact.due > self._reviewed:
                continue
            if table not in self._listed:
                # Each advertiser has its own share of the trials, so a flood delays only itself.
                source = min((hint.source for hint in hints[table]), key=busy.__getitem__)
                if busy[source] >= _TRIALS_PER_SOURCE or len(self._trials) >= _TRIALS:
                    continue
                busy[source] += 1
                self._trials[table] = source
            addresses = merged(hints.get(table, []))[:MOST_HOSTS]
            contact.call = asyncio.create_task(self._call(table, contact, addresses))

    async def _call(self, table: TableId, contact: _Contact, hinted: tuple[Address, ...]) -> None:
        began = time.monotonic()
        known = self._listed[table].addresses if table in self._listed else ()
        stay = sum(bool(each.call) for each in self._contacts.values()) <= _SUBSCRIPTIONS
        try:
            subscription = Subscription(table, self._interface, partial(self._hear_from, contact))
            await subscription.follow(known, hinted, stay=stay)
        except Trouble as trouble:
            if trouble.reason not in _MAY_BE_LOSS:
                self._listed.pop(table, None)
            if table in self._listed:
                contact.due = began + _FIRST_RETRY_SECONDS
            else:
                self.unanswered[table] = trouble
                contact.due = time.monotonic() + contact.retry_seconds
                contact.retry_seconds = min(2 * contact.retry_seconds, _LAST_RETRY_SECONDS)
        else:
            contact.due = began + _POLL_SECONDS
        self._trials.pop(table, None)
        contact.call = None
        self._review_soon()

    def _hear_from(self, contact: _Contact, nearby: Nearby) -> None:
        table = nearby.listing.id
        contact.heard_at, contact.retry_seconds = time.monotonic(), _FIRST_RETRY_SECONDS
        self.unanswered.pop(table, None)
        self._trials.pop(table, None)
        has_room = table in self._listed or len(self._listed) < limits.TABLES_LISTED
        if has_room and nearby != self._listed.get(table):
            self._listed[table] = nearby
            self._review_soon()

    def _publish(self, hints: dict[TableId, list[Hint]]) -> None:
        def with_hints(nearby: Nearby) -> Nearby:
            others = set(merged(hints.get(nearby.listing.id, []))) - set(nearby.addresses)
            return replace(nearby, addresses=(*nearby.addresses, *sorted(others))[:MOST_ADDRESSES])

        self.tables = tuple(map(with_hints, self._listed.values()))
        picture = (self.tables, self.failed, self.mismatch and self.mismatch.reason)
        if picture != self._published:
            self._published = picture
            self._changed.set()
