"""One peer, from its first knock to the sealed record. Inputs go in, and effects come out.

    peer = Peer(memory, games, os.urandom, now, Found(plan), run)
    for effects in peer.handle(Received(link, frame), now):
        carry_out(effects)

The other methods only read. To follow a move: `Table.obey` gives `Choose` to `Prompts`, and
`Gameplay.speak` signs it. On the other laptops `Table.receive` gives it to `OpenStep`, which checks
it and completes the step in the `Ledger`, which tells the screen.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from core.flow import Seat, Shuffle, Tell
from core.game import Games, State, View
from core.refusal import Refusal
from net import limits
from net.cards import Entropy
from net.keys import Key
from net.listing import Address
from net.notices import Failed, Moment, Refused, Snapshot, Started
from net.record.chain import Chain
from net.record.file import Record, write_record
from net.table import inputs as i
from net.table import messages as m
from net.table.context import Context
from net.table.effects import Effect, HangUp, LinkId, ReplaceRecord
from net.table.gathering.door import Door, trouble_of
from net.table.gathering.founder import Founder
from net.table.gathering.guest import Guest
from net.table.gathering.roster import first_commitment
from net.table.journal import Memory, Ran
from net.table.links import HEARTBEAT_SECONDS, SILENCE_SECONDS, Neighbour
from net.table.table import Table
from net.trouble import Trouble, Why

ANYONE: Final[Key] = b""
"""Stands for any peer of the table, among those that are sought."""
_RUN_SPREAD: Final = 65_521
_WATCHER_SILENCE_SECONDS: Final = 20
"""A slow watcher holds no one up, and would miss the end if it were cut off."""
_FATAL: Final = (Why.UNKNOWN_GAME, Why.WE_MUST_UPGRADE, Why.THEY_MUST_UPGRADE, Why.TERMS_CHANGED)
_NOTHING_YET: Final = m.Have(0, (), False, (), 0)


@dataclass(frozen=True, slots=True)
class Handover:
    """What a rematch needs to know of the table before it."""

    seats: Mapping[Key, Seat] = field(default_factory=dict)
    invitation: m.Invitation | None = None
    in_touch: bool = False
    """Whether any other player can be heard."""
    cut_off: bool = False
    """Whether none can, and not because they have all quit."""
    misses_someone: bool = False
    """Whether a player's or a watcher's link fell silent, so that they may yet be back."""


class Peer:
    def __init__(
        self,
        memory: Memory,
        games: Games,
        entropy: Entropy,
        now: float,
        beginning: i.Beginning,
        run: int,
    ) -> None:
        """`run` should rise with each start, as a calendar's time does, even if files are put back.

        Raises a `Refusal` for a plan that cannot be played.
        """
        self._context = context = Context(memory, games, entropy, now)
        self._links, self._door = context.links, Door(context)
        self._beginning, self._beat_at = beginning, now
        self._wants_seat = not isinstance(beginning, i.Watch)
        self._restarted = isinstance(beginning, i.Resume)
        self.stirred = True
        """False if the last input can have changed nothing that the reading methods give."""
        # With the clock behind the files, two laptops that have one copy must still differ.
        context.note(Ran(run if run > memory.run else memory.run + 1 + run % _RUN_SPREAD))
        shown = beginning.shown if isinstance(beginning, i.Join) else None
        self._table: Table | None = None
        self._phase: Founder | Guest | Table = Guest(
            context, self._door, wants_seat=self._wants_seat, shown=shown
        )
        match beginning:
            case i.Found():
                self._phase = Founder(context, self._door, beginning)
            case i.Resume(record) if record.chain:
                self._begin(record, rewrite=record.fault is not None)

    def handle(self, given: i.Input, now: float) -> Iterator[list[Effect]]:
        """Take every batch before giving another input. What is refused comes back as a notice.

        Each batch is handed over as soon as it is ready, so an entry is on its way to the others
        while this peer applies it.
        """
        context = self._context
        self._set_time(now)
        self.stirred = True
        try:
            self._take(given)
        except Refusal as refusal:
            context.tell(Refused(refusal))
        if self.stirred:
            yield from self._move_on()
        yield self._effects()

    def wake_at(self) -> float:
        """When to give a `Tick`, if nothing else happens."""
        return min([self._beat_at, *(self._table.due() if self._table else ())])

    def is_proving(self) -> bool:
        """Whether a long proof is due, which would make a screen stutter."""
        if self._table is None:
            return False
        tip = self._table.ledger.tip
        telling = isinstance(tip.awaited, Tell) and self._context.key in tip.speakers
        return telling or isinstance(tip.awaited, Shuffle)

    def snapshot(self) -> Snapshot:
        return self._phase.snapshot()

    def history(self, since: int) -> list[Moment]:
        if (table := self._table) is None:
            return []
        return [
            table.play.pawns.with_people(s.moment) for s in table.ledger.chain.standings[since:]
        ]

    def players(self) -> tuple[Key, ...]:
        """The keys of those who have a seat."""
        if isinstance(self._phase, Table):
            return self._phase.ledger.company.peers
        chairs = self._phase.roster.chairs if self._phase.roster else ()
        return tuple(chair.controller for chair in chairs if not chair.bot)

    def view(self, seat: Seat) -> View[State] | None:
        """What a seat knows, if this laptop plays it."""
        table = self._table
        if table is None or seat not in table.ledger.company.seats_of(self._context.key):
            return None
        tip = table.ledger.tip
        return table.play.cards.view(tip, seat) if table.play.cards.has_key(tip.decks) else None

    def sought(self) -> Mapping[Key, Sequence[Address]]:
        """The peers that this one should be linked to and is not, and where they last were."""
        table, links = self._table, self._links
        if table is None:
            known = [
                at for addresses in self._context.memory.addresses.values() for at in addresses
            ]
            return {ANYONE: known} if isinstance(self._phase, Guest) and not links else {}
        company, where = table.ledger.company, table.play.presence.addresses_of
        if not table.ledger.playing:  # Even after the end, to hear of a rematch.
            addresses = [address for peer in company.peers for address in where(peer)]
            return {} if links.to(company.peers) else {ANYONE: addresses}
        if table.play.ending.finished:
            return {peer: where(peer) for peer in company.peers if links.lost_at(peer) is not None}
        # Those who were voted out are sought too, in case they play on in another branch.
        wanted = company.veterans.keys() - {self._context.key, *company.banned}
        return {
            peer: where(peer) for peer in company.veterans if peer in wanted and peer not in links
        }

    def handover(self) -> Handover:
        assert self._table is not None
        company, offer = self._table.ledger.company, self._table.play.talk.rematch
        links, others = self._links, set(company.peers) - {self._context.key}
        in_touch = bool(links.sound(others, self._context.now))
        silent = any(peer in links or links.lost_at(peer) is not None for peer in others)
        return Handover(
            seats={peer: company.veterans[peer] for peer in company.peers},
            invitation=offer[1] if offer else None,
            in_touch=in_touch,
            cut_off=silent and not in_touch,
            misses_someone=links.misses_anyone,
        )

    def _move_on(self) -> Iterator[list[Effect]]:
        now = self._context.now
        if heartbeat := now >= self._beat_at:
            self._beat_at = now + HEARTBEAT_SECONDS
            self._drop_idle_links()
        self._door.review()
        if isinstance(self._phase, Guest):
            self._phase.review()
        elif isinstance(self._phase, Founder) and (opening := self._phase.review()):
            self._begin(Record(Chain(opening, self._context.games)), rewrite=True)
        if table := self._table:
            for _ in table.move_on(heartbeat=heartbeat):
                yield self._effects()
        elif heartbeat:
            self._links.send(_NOTHING_YET, *self._links)

    def _effects(self) -> list[Effect]:
        effects = self._context.outbox.take_all()
        if not (self._table and self._table.play.pawns.any):
            return effects
        pawns = self._table.play.pawns
        return [pawns.with_people(e) if isinstance(e, Moment | Started) else e for e in effects]

    def _take(self, given: i.Input) -> None:
        match self._phase, given:
            case _, i.Received(link, frame):
                if source := self._links.on(link):
                    self._receive(source, frame)
            case _, i.Tick(trickling):
                self._hear_bytes(trickling)
            case phase, i.Slept():
                self._restarted = True
                for neighbour in self._links:
                    self._links.lose(
                        neighbour, self._context.now, remember=self._matters(neighbour)
                    )
                if isinstance(phase, Table):
                    phase.catch_up.restart.doubt_again()
            case _, i.Connected():
                self._connect(given)
            case _, i.Disconnected(link, by_them):
                if gone := self._links.on(link):
                    self._links.lose(
                        gone, self._context.now, remember=not by_them and self._matters(gone)
                    )
            case phase, i.CallRefused():
                if isinstance(phase, Guest):
                    phase.call_refused()
            case _, i.Listening(addresses):
                self._context.addresses = addresses
            case phase, i.Behaviour():
                handed_over = given.covered != self._context.behaviour.covered
                self._context.behaviour = given
                if handed_over and isinstance(phase, Table):
                    phase.play.prompts.ask_again()
            case phase, i.Admit(fingerprint, welcome):
                neighbour = self._door.answer(fingerprint, welcome)
                if welcome and isinstance(phase, Table) and neighbour.have:
                    phase.receive(neighbour, neighbour.have)
            case phase, i.Expect(key):
                if isinstance(phase, Founder):
                    self._door.let_in(key)
            case Founder() as founder, i.Rearrange(plan):
                founder.rearrange(plan)
            case Founder() as founder, i.Drop(seats):
                founder.put_out(seats)
            case phase, i.Rearrange():
                raise Trouble(Why.NOT_FOUNDER if isinstance(phase, Guest) else Why.ALREADY_STARTED)
            case Table() as table, order if isinstance(order, i.InPlay):
                table.obey(order)
            case _:
                raise Trouble(Why.NOT_STARTED)

    def _connect(self, new: i.Connected) -> None:
        context, table, now = self._context, self._table, self._context.now
        earlier = self._links.get(new.key)
        # When two peers dial each other at once, both keep the link that the lower key dialled.
        crossed = earlier and earlier.dialled != new.dialled and now - earlier.opened_at < 2
        if (crossed and new.dialled != (context.key < new.key)) or not self._has_room_for(new.key):
            context.outbox.put(HangUp(new.link))
            return
        neighbour = Neighbour(new.link, new.key, new.dialled, new.extras, now, heard_at=now)
        self._links.open(neighbour)
        if not isinstance(self._phase, Founder) and not self._is_known_to_all():
            commitment = first_commitment(context) if self._wants_seat else None
            voucher = self._beginning.voucher if isinstance(self._beginning, i.Join) else None
            self._links.send(
                m.Knocking(context.memory.identity.name, commitment, voucher), neighbour
            )
        if table is None:
            self._links.send(_NOTHING_YET, neighbour)
            return
        if new.key in table.ledger.company.veterans:
            self._links.admit(neighbour)
            table.play.presence.greet(neighbour)
            table.catch_up.echo(neighbour)
        table.catch_up.send_have(neighbour)

    def _receive(self, source: Neighbour, frame: bytes) -> None:
        try:
            privileged = source.dialled or self._plays(source.key)
            if not (privileged or source.allowance.spend(self._context.now)):
                raise Trouble(Why.MALFORMED)
            message = m.read_message(frame)
            self._links.heard(source, message, self._context.now)
            self._dispatch(source, message)
        except Trouble as trouble:
            # Bad bytes prove nothing about anyone. Close the link, and play on.
            self._links.hang_up(source)
            if isinstance(self._phase, Guest) and trouble.reason in _FATAL:
                self._context.tell(Failed(trouble))

    def _dispatch(self, source: Neighbour, message: m.Message) -> None:
        match self._phase, message:
            case _, m.Knocking() if self._door.knock_of(source):
                pass
            case Founder() as founder, m.Knocking():
                founder.hear_knock(source, message)
            case Table() as table, m.Knocking() if table.ledger.playing and not source.admitted:
                company = table.ledger.company
                self._door.hear_watcher(
                    source, message, company.peers, private=company.terms.private
                )
            case _, m.Rebuffed(why) if source.dialled and not self._has_a_branch():
                self._context.tell(Failed(trouble_of(why)))
            case Founder() as founder, m.Agree():
                founder.hear_agreement(source, message)
            case Guest() as guest, m.Roster():
                guest.hear_roster(source, message)
            case Guest() as guest, m.Propose(proposal):
                guest.hear_proposal(source, proposal)
            case Guest() as guest, m.Opened(opening):
                self._begin(Record(guest.chain_from(opening)), rewrite=True)
            case Table() as table, _:
                self.stirred = table.receive(source, message)

    def _begin(self, record: Record, *, rewrite: bool) -> None:
        assert record.chain is not None
        context, chain, company = self._context, record.chain, record.chain.tip.company
        if rewrite:
            context.outbox.put(ReplaceRecord(write_record(chain, record.verdicts.values())))
        table = Table(context, self._door, record, restarted=self._restarted)
        self._phase = self._table = table
        if rewrite and chain.tip.step == 0:
            context.tell(chain.tip.moment)
        table.changes.consent.ask_for_seat(self._wants_seat)
        if not any(chair.bot for chair in company.chairs):
            self._door.turn_away_players()
        for neighbour in self._links.to(company.veterans):
            self._links.admit(neighbour)
        waiting = (n for n in self._links.admitted() if n.have and not n.have.trail)
        self._links.send(m.Opened(chain.opening), *waiting)
        table.catch_up.send_have(*self._links)

    def _set_time(self, now: float) -> None:
        stalled = now - self._context.now - HEARTBEAT_SECONDS
        self._context.now = now
        if 1 < stalled < SILENCE_SECONDS * 2:
            # This program was busy, not asleep, and has yet to read what the others sent.
            self._links.forgive(stalled)
            if self._table:
                self._table.play.presence.forgive(stalled)

    def _hear_bytes(self, trickling: Mapping[LinkId, float]) -> None:
        for link, at in trickling.items():
            if (neighbour := self._links.on(link)) and at > neighbour.heard_at:
                self._links.heard_bytes(neighbour, at)
                if self._table:
                    self._table.play.presence.heard_bytes(neighbour.key, at)

    def _plays(self, key: Key) -> bool:
        return self._table is not None and key in self._table.ledger.company.peers

    def _has_a_branch(self) -> bool:
        table = self._table
        return table is not None and self._context.key in table.ledger.recorded.tip.company.veterans

    def _is_known_to_all(self) -> bool:
        """One who joined by a ballot is a stranger to a peer for whom it did not pass."""
        table, me = self._table, self._context.key
        return bool(
            table and self._plays(me) and me in table.ledger.chain.standings[0].company.peers
        )

    def _has_room_for(self, key: Key) -> bool:
        if self._table and key in self._table.ledger.company.veterans:
            return key not in self._table.ledger.company.banned
        return len(self._links) - len(self._links.admitted()) < limits.HANDSHAKES + limits.KNOCKS

    def _matters(self, neighbour: Neighbour) -> bool:
        """Whether it was let in, or is whom a guest or a watcher follows."""
        return neighbour.admitted or (neighbour.dialled and not self._plays(self._context.key))

    def _drop_idle_links(self) -> None:
        now, table = self._context.now, self._table
        for neighbour in self._links:
            matters = self._matters(neighbour)
            watches = (
                table and table.ledger.playing and not table.play.presence.is_insider(neighbour)
            )
            loiters = not (matters or self._door.is_knocking(neighbour))
            if now - neighbour.heard_at > (
                _WATCHER_SILENCE_SECONDS if watches else SILENCE_SECONDS
            ):
                self._links.lose(neighbour, now, remember=matters)
            elif loiters and now - neighbour.opened_at > limits.HANDSHAKE_SECONDS:
                self._links.hang_up(neighbour)
