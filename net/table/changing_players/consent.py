"""Finding out which change people want, before anyone is bound by a vote.

What each wants travels in statuses, and can be withdrawn. A ballot is put only when every peer in
it wants the same, so a slow person holds no one up, and a vote takes a moment.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Final

from core.flow import Seat
from net.keys import Key
from net.notices import Motion, Refused
from net.record.ballots import is_possible, motion_of
from net.record.formats import NOTHING, Change, Newcomer
from net.table.context import Context
from net.table.messages import Stance
from net.table.play.gameplay import Gameplay
from net.trouble import Trouble, Why

_WARY_SECONDS: Final = 120
"""For so long after a return has cancelled a call to drop someone, or they have let a seat wait,
their coming back changes nothing unasked."""


def _covers(wanted: Change, change: Change) -> bool:
    return (
        set(change.leaving) <= set(wanted.leaving)
        and change.newcomer in (None, wanted.newcomer)
        and change.ends <= wanted.ends
    )


class Consent:
    def __init__(self, context: Context, play: Gameplay) -> None:
        self._context, self._ledger, self._presence = context, play.ledger, play.presence
        self._farewells, self._pawns = play.farewells, play.pawns
        self.wants_seat = False
        self.refused: tuple[Change, ...] = ()
        self._dropping: set[Key] = set()
        self._wary_until: dict[Key, float] = {}
        self._ousted: dict[Key, int] = {}
        """Who was dropped though present, and in which run of its program."""
        self._welcomed: set[Newcomer] = set()
        """Each under the name, and for the seat, that the person was asked about."""
        self._ending = False
        self._asked: dict[Change, str] = {}
        """Each with its motion's id, oldest first."""

    def wanted(self) -> Change:
        if not self._ledger.playing:
            return Change(newcomer=self._own_request())
        if not (self._dropping or self._welcomed or self._ending):
            return NOTHING
        leaving = tuple(peer for peer in self._ledger.company.peers if peer in self._dropping)
        welcome = (n for n in self._requests() if n in self._welcomed)
        return Change(leaving, None if self._ending else min(welcome, default=None), self._ending)

    def question(self) -> Change | None:
        """The most pressing of the others' changes on which this peer's person has not spoken."""
        changes = self._wanted_by_others() if self._presence.anyone_wants_change else ()
        return next(filter(self._is_open, changes), None)

    def undecided(self) -> list[Key]:
        """Who would stay, and has yet to want all that this peer does."""
        ledger, wanted = self._ledger, self.wanted()
        if wanted == NOTHING or not ledger.playing or ledger.tip.result:
            return []
        unasked = self._leaving_unasked()
        asked = Change(tuple(set(wanted.leaving) - unasked), wanted.newcomer, wanted.ends)
        return self._yet_to_want(asked, unasked, self._presence.stances())

    def motion(self, change: Change) -> Motion:
        return replace(motion_of(self._ledger.tip, change, {}), id=self._asked.get(change, ""))

    def ask_for_seat(self, wanted: bool = True) -> None:
        self.wants_seat = wanted

    def drop(self, seats: Sequence[Seat]) -> None:
        chairs = self._ledger.company.chairs
        for seat in seats:
            if not 0 <= seat < len(chairs):
                raise Trouble(Why.NO_SUCH_SEAT, seat=seat)
        # Bots change laptops, so a late call to drop a leaver would fall on whoever has theirs.
        free = self._free_seats()
        peers = tuple(chairs[seat].controller for seat in seats if seat not in free)
        if seats and not peers:
            raise Trouble(Why.ONLY_BOTS)
        if self._context.key in peers:
            raise Trouble(Why.OWN_SEAT)
        self.support(Change(peers))

    def end_early(self) -> None:
        self.support(Change(tuple(self._presence.absent()), ends=True))

    def answer(self, yes: bool, on: Motion | str | None = None) -> None:
        """By default the oldest question, so that a newer one cannot take the answer."""
        open_questions = filter(self._is_open, self._asked)
        change = next((each for each in open_questions if self._is_meant(each, on)), None)
        if change and yes:
            self.support(change)
        elif change:
            self.refuse(change)
        elif on is not None or self.wanted() == NOTHING:
            raise Trouble(Why.NO_BALLOT)
        elif not yes:
            self.withdraw(self.wanted())

    def support(self, change: Change) -> None:
        self._dropping.update(change.leaving)
        for peer in change.leaving:
            if status := self._presence.status(peer):
                self._ousted[peer] = status.serial[0]
        if change.newcomer:
            self._welcomed.add(change.newcomer)
        self._ending |= change.ends
        self.refused = tuple(refused for refused in self.refused if not _covers(change, refused))

    def refuse(self, change: Change) -> None:
        self.withdraw(Change(newcomer=change.newcomer))
        self.refused += (change,)

    def withdraw(self, change: Change) -> None:
        self._dropping.difference_update(change.leaving)
        self._ending &= not change.ends
        if change.newcomer:
            self._welcomed.discard(change.newcomer)
            self.wants_seat &= change.newcomer.key != self._context.key

    def came_back(self, peers: Iterable[Key]) -> None:
        """There is no need to go on without one who is here again, unless it comes and goes."""
        for peer in self._dropping.intersection(peers):
            if not self._is_wary_of(peer):
                self._wary_until[peer] = self._context.now + _WARY_SECONDS
                self._dropping.remove(peer)

    def give_up_on(self, newcomer: Newcomer) -> None:
        self._wary_until[newcomer.key] = self._context.now + _WARY_SECONDS
        self.refuse(Change(newcomer=newcomer))

    def review(self) -> None:
        """Bring what this peer wants up to date with what has happened, and ask its person."""
        remembered = self._dropping or self._welcomed or self._ousted or self._asked or self.refused
        if not (remembered or self._presence.anyone_wants_change) and self.wanted() == NOTHING:
            return
        self._ousted = {
            peer: run
            for peer, run in self._ousted.items()
            if (status := self._presence.status(peer)) and status.serial[0] == run
        }
        self._dropping.intersection_update(self._ledger.company.peers)
        self._welcomed.intersection_update(self._requests())
        self._give_way_to_refusals()
        self._ask()

    def give_up_if_full(self) -> None:
        tip = self._ledger.tip
        if self._ledger.playing or not self.wants_seat or tip.result:
            return
        caught_up = any(n.head == tip.head for n in self._context.links.to(tip.company.peers))
        if caught_up and not self._free_seats():
            self.wants_seat = False
            self._context.tell(Refused(Trouble(Why.TABLE_FULL)))

    def agreed(self) -> Change | None:
        """The largest change that everyone who would stay wants."""
        company, wanted = self._ledger.company, self.wanted()
        unasked = self._leaving_unasked()
        if wanted == NOTHING and not unasked:
            return None
        stances = self._presence.stances()
        for change in self._parts_of(wanted):
            leaving = tuple(p for p in company.peers if p in unasked or p in change.leaving)
            whole = Change(leaving, change.newcomer, change.ends)
            if whole != NOTHING and not self._yet_to_want(change, unasked, stances):
                return whole
        return None

    def _yet_to_want(
        self, change: Change, unasked: set[Key], stances: dict[Key, Stance]
    ) -> list[Key]:
        """The others who would stay, and whose stances do not cover it."""
        no_say = {self._context.key, *unasked, *change.leaving}
        others = (peer for peer in self._ledger.company.peers if peer not in no_say)
        return [p for p in others if not (p in stances and _covers(stances[p].wants, change))]

    def _give_way_to_refusals(self) -> None:
        wanted, stances = self.wanted(), self._presence.stances()
        staying = (p for p in self._ledger.company.peers if p not in wanted.leaving)
        refusals = (change for p in staying if p in stances for change in stances[p].refuses)
        if refused := next((change for change in refusals if _covers(wanted, change)), None):
            self.withdraw(refused)
            why = Why.MOTION_REFUSED if self._ledger.playing else Why.SEAT_REFUSED
            self._context.tell(Refused(Trouble(why)))

    def _ask(self) -> None:
        changes = list(self._wanted_by_others())
        self.refused = tuple(change for change in self.refused if change in changes)
        self._asked = {change: id for change, id in self._asked.items() if change in changes}
        for change in filter(self._is_open, changes):
            if change not in self._asked:
                self._asked[change] = self._context.entropy(8).hex()
                self._context.tell(self.motion(change))
            if self._needs_no_answer(change):
                self.support(change)

    def _needs_no_answer(self, change: Change) -> bool:
        """A covering bot lets a player who was away back in. At a screen, only if that is safe."""
        behaviour, newcomer = self._context.behaviour, change.newcomer
        if not (behaviour.covered and newcomer) or newcomer.key in self._ousted:
            return False
        if self._is_wary_of(newcomer.key):
            return False
        motion = self.motion(change)
        gained = motion.forced_draw or motion.forced_deal or motion.redeals
        return newcomer.key in self._ledger.company.veterans and not (
            gained and behaviour.on_screen
        )

    def _is_wary_of(self, peer: Key) -> bool:
        return peer in self._wary_until and self._context.now < self._wary_until[peer]

    def _is_meant(self, change: Change, on: Motion | str | None) -> bool:
        if isinstance(on, Motion):
            return on.id == self._asked[change] if on.id else on == self.motion(change)
        return on in (None, self._asked[change])

    def _leaving_unasked(self) -> set[Key]:
        me, peers = self._context.key, self._ledger.company.peers
        parting = set(self._farewells.in_force())
        if not (parting or self._ledger.verdicts):
            return parting
        # One who has said farewell leaves it to the others, unless there are none to go on.
        if me in parting and not (self.wants_seat and me == peers[0] and parting == set(peers)):
            parting.clear()
        return {*self._ledger.cheats, *parting} - {me}

    def _parts_of(self, wanted: Change) -> Iterator[Change]:
        unasked = self._leaving_unasked()
        dropping = [peer for peer in wanted.leaving if peer not in unasked]
        for size in range(len(dropping), -1, -1):
            for leaving in combinations(dropping, size):
                if wanted.ends:
                    yield Change(leaving, ends=True)
                if wanted.newcomer and not self._ledger.tip.drawing and not self._ledger.cheats:
                    yield Change(leaving, wanted.newcomer)
                yield Change(leaving)

    def _free_seats(self) -> list[Seat]:
        players = self._pawns.as_people(self._ledger.company.players)
        return [seat for seat, player in enumerate(players) if player.bot]

    def _own_request(self) -> Newcomer | None:
        company, me = self._ledger.company, self._context.key
        if not (self.wants_seat and (free := self._free_seats())) or self._ledger.tip.result:
            return None
        own = company.veterans.get(me)
        seat = min(free, key=lambda seat: (seat != own, company.chairs[seat].name is not None))
        return Newcomer(me, self._context.memory.identity.name, seat)

    def _requests(self) -> list[Newcomer]:
        company = self._ledger.company
        return [
            newcomer
            for peer, stance in self._presence.stances().items()
            if (newcomer := stance.wants.newcomer)
            and newcomer.key == peer
            and peer not in self._ledger.verdicts
            and not self._presence.is_elsewhere(peer)
            and is_possible(company, Change(newcomer=newcomer))
        ]

    def _wanted_by_others(self) -> Iterator[Change]:
        company, unasked = self._ledger.company, self._leaving_unasked()
        if not self._ledger.playing or self._ledger.tip.result:
            return
        for peer, stance in self._presence.stances().items():
            wanted = stance.wants
            leaving = tuple(p for p in company.peers if p in wanted.leaving and p not in unasked)
            counts = peer in company.peers and peer not in unasked
            if counts and self._context.key not in leaving and (leaving or wanted.ends):
                yield Change(leaving, ends=wanted.ends)
        yield from (Change(newcomer=newcomer) for newcomer in self._requests())

    def _is_open(self, change: Change) -> bool:
        if change in self.refused:
            return False
        if change.newcomer:
            return change.newcomer not in self._welcomed
        return not _covers(self.wanted(), change)
