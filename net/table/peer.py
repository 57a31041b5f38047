"""One peer, from its first knock to the sealed record.

Links, frames, the time and its person's choices go in. `effects` gives what comes out. To follow
a move: `play` here, `Choices.play`, `Floor.speak`; then on the other laptops `receive` here,
`Floor.hear`, `Floor.complete` and `Ledger.add_checked`, which tells the screen.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from core.flow import Seat, Shuffle, Tell
from core.game import Games
from net import limits
from net.cards import Entropy
from net.keys import Key
from net.listing import Address
from net.notices import Failed, Manner, Plan, Snapshot
from net.record.chain import Chain
from net.record.file import Record, write_record
from net.record.standing import plan_of, player_in
from net.table import messages as m
from net.table.desk import HEARTBEAT_SECONDS, SILENCE_SECONDS, Desk, Neighbour
from net.table.door import Door, trouble_of
from net.table.effects import Effect, HangUp, LinkId, ReplaceRecord
from net.table.guest import Guest, first_commitment
from net.table.journal import Memory, Woke
from net.table.lobby import Lobby
from net.table.table import Table
from net.trouble import Trouble, Why

ANYONE: Final[Key] = b""
"""Stands for any peer of the table, among those that are sought."""
_WATCHER_SILENCE_SECONDS: Final = 20
"""A slow watcher holds no one up, and would miss the end if it were cut off."""
_FATAL: Final = (Why.UNKNOWN_GAME, Why.WE_MUST_UPGRADE, Why.THEY_MUST_UPGRADE)


class Peer:
    def __init__(self, memory: Memory, games: Games, entropy: Entropy, now: float) -> None:
        self.desk = desk = Desk(memory, games, entropy, now)
        self.door = Door(desk)
        self.phase: Lobby | Guest | Table = Guest(desk)
        self._links: dict[LinkId, Neighbour] = {}
        self._wants_seat = False
        self._automatic = False
        self._attentive = False
        self._voucher: m.Voucher | None = None
        self._beat_at = now
        desk.note(Woke())

    def found(self, plan: Plan, expected: Mapping[Key, Seat], seat: Seat | None = None) -> None:
        self.phase = Lobby(self.desk, self.door, plan, expected)
        if seat is not None:
            self.phase.keep_place(self.desk.key, seat)
        self._wants_seat = True

    def join(self, voucher: m.Voucher | None = None) -> None:
        self._wants_seat, self._voucher = True, voucher

    def resume(self, record: Record) -> None:
        self._wants_seat = True
        if record.chain:
            self._begin(record, rewrite=record.fault is not None)

    @property
    def table(self) -> Table:
        if not isinstance(self.phase, Table):
            raise Trouble(Why.NOT_STARTED)
        return self.phase

    @property
    def own_table(self) -> Table:
        """The table, for something that only a player in a game that goes on may do."""
        if not self.table.ledger.playing:
            raise Trouble(Why.NOT_SEATED)
        if self.table.ledger.tip.result:
            raise Trouble(Why.GAME_OVER)
        return self.table

    @property
    def is_proving(self) -> bool:
        """Whether a long proof is due, which would make a screen stutter."""
        if not isinstance(self.phase, Table):
            return False
        tip = self.phase.ledger.tip
        telling = isinstance(tip.awaited, Tell) and self.desk.key in tip.speakers
        return telling or isinstance(tip.awaited, Shuffle)

    def play(self, move: str, turn: int | None = None, seat: Seat | None = None) -> None:
        table = self.own_table
        own = table.ledger.company.veterans[self.desk.key]
        table.choices.play(own if seat is None else seat, move, turn)

    def say(self, text: str, manner: Manner) -> None:
        if not self.table.ledger.playing:
            raise Trouble(Why.NOT_SEATED)
        self.table.talk.say(text, manner)

    def admit(self, fingerprint: str, welcome: bool) -> None:
        neighbour = self.door.answer(fingerprint, welcome)
        if welcome and isinstance(self.phase, Table) and neighbour.have:
            self.phase.receive(neighbour, neighbour.have)

    def rearrange(self, plan: Plan) -> None:
        if not isinstance(self.phase, Lobby):
            raise Trouble(Why.NOT_FOUNDER if isinstance(self.phase, Guest) else Why.ALREADY_STARTED)
        self.phase.rearrange(plan)

    def take_seat(self) -> None:
        if self.table.ledger.tip.result:
            raise Trouble(Why.GAME_OVER)
        self.table.motions.wants_seat = True

    def say_farewell(self) -> None:
        table = self.own_table
        table.motions.wants_seat = False
        if len(table.ledger.company.peers) > 1:
            table.evidence.say_farewell([poll.name for poll in table.polls.binding()])

    def behave(self, *, automatic: bool, attentive: bool) -> None:
        """Whether no person is at this peer, and whether its seat wants every window's prompt."""
        handed_over = automatic != self._automatic
        self._automatic, self._attentive = automatic, attentive
        if isinstance(self.phase, Table):
            if handed_over:
                self.phase.choices.ask_again()
            self.phase.motions.unattended, self.phase.choices.attentive = automatic, attentive

    def connect(self, link: LinkId, key: Key, dialled: bool) -> None:
        desk, rival = self.desk, self.desk.neighbours.get(key)
        neighbour = Neighbour(link, key, dialled, opened_at=desk.now, heard_at=desk.now)
        # When two peers dial each other at once, both keep the link that the lower key dialled.
        crossed = rival and rival.dialled != dialled and desk.now - rival.heard_at < 2
        if (crossed and dialled != (desk.key < key)) or not self._has_room_for(key):
            desk.effects.append(HangUp(link))
            return
        if rival:
            desk.hang_up(rival)
        self._links[link] = desk.neighbours[key] = neighbour
        if isinstance(self.phase, Table):
            neighbour.admitted = key in self.phase.ledger.company.veterans
        if not isinstance(self.phase, Lobby) and not self._is_known_to_all():
            commitment = first_commitment(desk) if self._wants_seat else None
            desk.send(m.Knocking(desk.memory.identity.name, commitment, self._voucher), neighbour)
        desk.send(self._have(), neighbour)

    def disconnect(self, link: LinkId) -> None:
        if neighbour := self._links.pop(link, None):
            self.desk.hang_up(neighbour)

    def receive(self, link: LinkId, frame: bytes) -> None:
        source = self._links.get(link)
        if source is None or self.desk.neighbours.get(source.key) is not source:
            return
        source.heard_at = self.desk.now
        try:
            privileged = source.dialled or self._is_player(source.key)
            if not (privileged or source.allowance.spend(self.desk.now)):
                raise Trouble(Why.MALFORMED)
            self._dispatch(source, m.read_message(frame))
        except Trouble as trouble:
            # Bad bytes prove nothing about anyone. Close the link, and play on.
            self.desk.hang_up(source)
            if isinstance(self.phase, Guest) and trouble.reason in _FATAL:
                self.desk.tell(Failed(trouble))

    def set_time(self, now: float) -> None:
        stalled = now - self.desk.now - HEARTBEAT_SECONDS
        self.desk.now = now
        if 1 < stalled < SILENCE_SECONDS * 2:
            # This program was busy, not asleep, and has yet to read what the others sent.
            for neighbour in self.desk.neighbours.values():
                neighbour.heard_at += stalled
            if isinstance(self.phase, Table):
                self.phase.presence.forgive(stalled)

    def effects(self) -> Iterator[list[Effect]]:
        """Move things on as far as they go. Take every batch before giving another input.

        Each is handed over as soon as it is ready, so an entry is on its way to the others while
        this peer applies it.
        """
        desk = self.desk
        heartbeat = desk.now >= self._beat_at
        if heartbeat:
            self._beat_at = desk.now + HEARTBEAT_SECONDS
            self._drop_idle_links()
        if isinstance(self.phase, Lobby) and (opening := self.phase.settle()):
            self._begin(Record(Chain(opening, desk.games)), rewrite=True)
        if isinstance(self.phase, Guest):
            self.phase.keep_waiting()
        if isinstance(table := self.phase, Table):
            advanced = True
            while advanced:
                table.review()
                yield desk.empty_tray()
                advanced = table.advance()
            table.settle(heartbeat=heartbeat)
        if heartbeat:
            desk.send(self._have(), *desk.neighbours.values())
        yield desk.empty_tray()

    def wake_at(self) -> float:
        """When `effects` should next be called, if nothing else happens."""
        return min([self._beat_at, *(self.phase.due() if isinstance(self.phase, Table) else ())])

    def snapshot(self) -> Snapshot:
        if isinstance(self.phase, Table):
            return self.phase.snapshot()
        founder, roster, me = isinstance(self.phase, Lobby), self.phase.roster, self.desk.key
        chairs = roster.chairs if roster else ()
        people = {chair.controller: seat for seat, chair in enumerate(chairs) if not chair.bot}
        return Snapshot(
            plan=plan_of(roster.terms, chairs, roster.seats) if roster else None,
            players=tuple(map(player_in, chairs)),
            you=people.get(me),
            founder=founder,
            knocks=self.door.knocks,
            watchers=self.door.watchers(people),
            connected=founder or bool(self.desk.neighbours),
        )

    def sought(self) -> Mapping[Key, Sequence[Address]]:
        """The peers that this one should be linked to and is not, and where they last were."""
        desk, known = self.desk, self.desk.memory.addresses
        if isinstance(self.phase, Guest) and not desk.neighbours:
            return {ANYONE: [address for addresses in known.values() for address in addresses]}
        if not isinstance(self.phase, Table):
            return {}
        company = self.phase.ledger.company
        if not self._is_playing():  # Even after the end, to hear of a rematch.
            addresses = [address for peer in company.peers for address in known.get(peer, ())]
            return {} if desk.linked(company.peers) else {ANYONE: addresses}
        if self.phase.ending.finished:
            return {}
        # Those who were voted out are sought too, in case they play on in another branch.
        unwanted = {desk.key, *desk.neighbours, *company.banned}
        return {peer: known.get(peer, ()) for peer in company.veterans if peer not in unwanted}

    def _dispatch(self, source: Neighbour, message: m.Message) -> None:
        if isinstance(message, m.Have):
            source.have = message
        match self.phase, message:
            case _, m.Knocking() if source.knock is None:
                source.knock = message
                self._knocked(source, message)
            case _, m.Rebuffed(why) if source.dialled and not self._is_playing():
                self.desk.tell(Failed(trouble_of(why)))
            case Lobby() as lobby, m.Agree():
                lobby.agreed(source, message)
            case Guest() as guest, m.Roster():
                guest.hear_roster(source, message)
            case Guest() as guest, m.Propose(proposal) if self._wants_seat:
                guest.consider(source, proposal)
            case Guest() as guest, m.Opened(opening):
                self._begin(Record(guest.chain_from(opening)), rewrite=True)
            case Table() as table, _:
                table.receive(source, message)

    def _knocked(self, source: Neighbour, knock: m.Knocking) -> None:
        if isinstance(self.phase, Lobby):
            self.phase.knocked(source, knock)
        elif self._is_playing() and not source.admitted:
            company = self.table.ledger.company
            self.door.knock(source, company.peers, watcher=True, freely=not company.terms.private)

    def _begin(self, record: Record, *, rewrite: bool) -> None:
        assert record.chain is not None
        desk, chain = self.desk, record.chain
        if rewrite:
            desk.effects.append(ReplaceRecord(write_record(chain, record.verdicts.values())))
        self.phase = table = Table(desk, self.door, record)
        if rewrite and chain.tip.step == 0:
            desk.tell(chain.tip.moment)
        table.motions.wants_seat = self._wants_seat
        self.behave(automatic=self._automatic, attentive=self._attentive)
        if not any(chair.bot for chair in chain.tip.company.chairs):
            self.door.turn_away_players()
        for neighbour in desk.neighbours.values():
            neighbour.admitted |= neighbour.key in chain.tip.company.veterans
            if neighbour.admitted and neighbour.have and not neighbour.have.trail:
                desk.send(m.Opened(chain.opening), neighbour)
        desk.send(table.have(), *desk.neighbours.values())

    def _have(self) -> m.Have:
        return self.phase.have() if isinstance(self.phase, Table) else m.Have(0, (), False, (), 0)

    def _is_player(self, key: Key) -> bool:
        return isinstance(self.phase, Table) and key in self.phase.ledger.company.peers

    def _is_playing(self) -> bool:
        return self._is_player(self.desk.key)

    def _is_known_to_all(self) -> bool:
        """One who joined by a ballot is a stranger to a peer for whom it did not pass."""
        return self._is_playing() and (
            self.desk.key in self.table.ledger.chain.standings[0].company.peers
        )

    def _has_room_for(self, key: Key) -> bool:
        if isinstance(self.phase, Table) and key in self.phase.ledger.company.veterans:
            return key not in self.phase.ledger.company.banned
        strangers = sum(not n.admitted for n in self.desk.neighbours.values())
        return strangers < limits.HANDSHAKES + limits.KNOCKS

    def _drop_idle_links(self) -> None:
        now = self.desk.now
        for neighbour in list(self.desk.neighbours.values()):
            followed = neighbour.dialled and not self._is_playing()
            has_business = neighbour.admitted or followed or self.door.is_knocking(neighbour)
            loiters = not has_business and now - neighbour.opened_at > limits.HANDSHAKE_SECONDS
            watches = self._is_playing() and not self.table.presence.is_insider(neighbour)
            patience = _WATCHER_SILENCE_SECONDS if watches else SILENCE_SECONDS
            if loiters or now - neighbour.heard_at > patience:
                self.desk.hang_up(neighbour)
