"""Finding out what people want before anyone is bound by a vote.

Wishes travel in statuses, and can be withdrawn. A ballot is put only when every peer in it
wishes the same, so a slow person holds no one up, and a vote takes a moment.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from core.flow import Seat
from net.keys import Key
from net.notices import Motion, Refused
from net.record.ballots import is_possible, motion_of, peers_after
from net.record.formats import NOTHING, Change, Newcomer
from net.table.desk import Desk
from net.table.evidence import Evidence
from net.table.ledger import Ledger
from net.table.presence import Presence
from net.trouble import Trouble, Why


def _covers(wish: Change, change: Change) -> bool:
    return (
        set(change.leaving) <= set(wish.leaving)
        and change.newcomer in (None, wish.newcomer)
        and change.ends <= wish.ends
    )


class Motions:
    def __init__(self, desk: Desk, ledger: Ledger, presence: Presence, evidence: Evidence) -> None:
        self._desk, self._ledger, self._presence, self._evidence = desk, ledger, presence, evidence
        self.unattended = False
        """With no person to ask, a player who was away is let back in unasked."""
        self.wants_seat = False
        self.refuses: tuple[Change, ...] = ()
        self._dropping: set[Key] = set()
        self._ousted: dict[Key, int] = {}
        """Who was dropped though present, and in which run of its program."""
        self._welcomed: set[Key] = set()
        self._ending = False
        self._shown: list[Change] = []
        """Oldest first."""

    def wish(self) -> Change:
        if not self._ledger.playing:
            return Change(newcomer=self._petition())
        if not (self._dropping or self._welcomed or self._ending):
            return NOTHING
        leaving = tuple(peer for peer in self._ledger.company.peers if peer in self._dropping)
        welcome = (n for n in self._petitions() if n.key in self._welcomed)
        return Change(leaving, None if self._ending else min(welcome, default=None), self._ending)

    def question(self) -> Change | None:
        """The most pressing of the others' wishes on which this peer's person has not spoken."""
        proposals = self._proposals() if self._presence.wishers else ()
        return next(filter(self._is_open, proposals), None)

    def motion(self, change: Change) -> Motion:
        return motion_of(self._ledger.tip, change, {})

    def drop(self, seats: Sequence[Seat]) -> None:
        chairs = self._ledger.company.chairs
        for seat in seats:
            if not 0 <= seat < len(chairs):
                raise Trouble(Why.NO_SUCH_SEAT, seat=seat)
        # Bots change laptops, so a late wish to drop a leaver would fall on whoever has theirs.
        peers = tuple(chairs[seat].controller for seat in seats if not chairs[seat].bot)
        if seats and not peers:
            raise Trouble(Why.ONLY_BOTS)
        if self._desk.key in peers:
            raise Trouble(Why.OWN_SEAT)
        self.support(Change(peers))

    def end_early(self) -> None:
        self.support(Change(tuple(self._presence.absent()), ends=True))

    def vote(self, yes: bool, on: Motion | None = None) -> None:
        """By default on the oldest question, so that a newer one cannot take the answer."""
        asked = filter(self._is_open, self._shown)
        change = next((each for each in asked if on in (None, self.motion(each))), None)
        if change and yes:
            self.support(change)
        elif change:
            self.refuse(change)
        elif on or self.wish() == NOTHING:
            raise Trouble(Why.NO_BALLOT)
        elif not yes:
            self.withdraw_wish()

    def support(self, change: Change) -> None:
        self._dropping.update(change.leaving)
        for peer in change.leaving:
            if status := self._presence.status(peer):
                self._ousted[peer] = status.serial[0]
        if change.newcomer:
            self._welcomed.add(change.newcomer.key)
        self._ending |= change.ends
        self.refuses = tuple(refused for refused in self.refuses if not _covers(change, refused))

    def refuse(self, change: Change) -> None:
        self.withdraw(Change(newcomer=change.newcomer))
        self.refuses += (change,)

    def withdraw(self, change: Change) -> None:
        self._dropping.difference_update(change.leaving)
        self._ending &= not change.ends
        if change.newcomer:
            self._welcomed.discard(change.newcomer.key)
            self.wants_seat &= change.newcomer.key != self._desk.key

    def withdraw_wish(self) -> None:
        self.withdraw(self.wish())

    def review(self) -> None:
        """Bring this peer's wishes up to date with what has happened, and ask its person."""
        remembered = self._dropping or self._welcomed or self._ousted or self._shown or self.refuses
        if not (remembered or self._presence.wishers) and self.wish() == NOTHING:
            return
        company, stances = self._ledger.company, self._presence.stances()
        self._ousted = {
            peer: run
            for peer, run in self._ousted.items()
            if (status := self._presence.status(peer)) and status.serial[0] == run
        }
        self._dropping.intersection_update(company.peers)
        self._welcomed.intersection_update(newcomer.key for newcomer in self._petitions())

        wish = self.wish()
        objectors = (stances[p] for p in company.peers if p in stances and p not in wish.leaving)
        for refused in [c for stance in objectors for c in stance.refuses if _covers(wish, c)]:
            self.withdraw(refused)
            self._desk.tell(
                Refused(Trouble(Why.MOTION_REFUSED if self._ledger.playing else Why.SEAT_REFUSED))
            )
            break

        proposals = list(self._proposals())
        self.refuses = tuple(change for change in self.refuses if change in proposals)
        self._shown = [change for change in self._shown if change in proposals]
        for change in filter(self._is_open, proposals):
            if change not in self._shown:
                self._shown.append(change)
                self._desk.tell(self.motion(change))
            if self.unattended and self._is_homecoming(change):
                self.support(change)

    def came_back(self, peers: Iterable[Key]) -> None:
        """There is no need to go on without someone who is here again."""
        self._dropping.difference_update(peers)

    def agreed(self) -> Change | None:
        """The largest change that everyone who would stay wishes for."""
        company, me, wish = self._ledger.company, self._desk.key, self.wish()
        unasked = self.leaving_unasked()
        if wish == NOTHING and not unasked:
            return None
        stances = self._presence.stances()
        for change in self._parts_of(wish):
            leaving = tuple(p for p in company.peers if p in unasked or p in change.leaving)
            whole = Change(leaving, change.newcomer, change.ends)
            others = (p for p in peers_after(company, Change(leaving)) if p != me)
            if whole != NOTHING and all(
                p in stances and _covers(stances[p].wish, change) for p in others
            ):
                return whole
        return None

    def leaving_unasked(self) -> set[Key]:
        me, peers = self._desk.key, self._ledger.company.peers
        parting = set(self._evidence.farewells())
        # One who has said farewell leaves it to the others, unless there are none to go on.
        if me in parting and not (self.wants_seat and me == peers[0] and parting == set(peers)):
            parting.clear()
        return {*self._ledger.cheats, *parting} - {me}

    def _parts_of(self, wish: Change) -> Iterator[Change]:
        unasked = self.leaving_unasked()
        dropping = [peer for peer in wish.leaving if peer not in unasked]
        for size in range(len(dropping), -1, -1):
            for leaving in combinations(dropping, size):
                if wish.ends:
                    yield Change(leaving, ends=True)
                if wish.newcomer and not self._ledger.tip.drawing and not self._ledger.cheats:
                    yield Change(leaving, wish.newcomer)
                yield Change(leaving)

    def _petition(self) -> Newcomer | None:
        company, me = self._ledger.company, self._desk.key
        free = [seat for seat, chair in enumerate(company.chairs) if chair.bot]
        if not (self.wants_seat and free) or self._ledger.tip.result:
            return None
        own = company.veterans.get(me)
        seat = min(free, key=lambda seat: (seat != own, company.chairs[seat].name is not None))
        return Newcomer(me, self._desk.memory.identity.name, seat)

    def _petitions(self) -> list[Newcomer]:
        company = self._ledger.company
        return [
            newcomer
            for peer, stance in self._presence.stances().items()
            if (newcomer := stance.wish.newcomer)
            and newcomer.key == peer
            and peer not in self._ledger.verdicts
            and not self._presence.is_elsewhere(peer)
            and is_possible(company, Change(newcomer=newcomer))
        ]

    def _proposals(self) -> Iterator[Change]:
        company, unasked = self._ledger.company, self.leaving_unasked()
        if not self._ledger.playing or self._ledger.tip.result:
            return
        for peer, stance in self._presence.stances().items():
            leaving = tuple(
                p for p in company.peers if p in stance.wish.leaving and p not in unasked
            )
            counts = peer in company.peers and peer not in unasked and self._desk.key not in leaving
            if counts and (leaving or stance.wish.ends):
                yield Change(leaving, ends=stance.wish.ends)
        yield from (Change(newcomer=newcomer) for newcomer in self._petitions())

    def _is_open(self, change: Change) -> bool:
        if change in self.refuses:
            return False
        if change.newcomer:
            return change.newcomer.key not in self._welcomed
        return not _covers(self.wish(), change)

    def _is_homecoming(self, change: Change) -> bool:
        newcomer, veterans = change.newcomer, self._ledger.company.veterans
        return bool(newcomer and newcomer.key in veterans and newcomer.key not in self._ousted)
