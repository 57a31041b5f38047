"""The founder's side of gathering: who sits where, and collecting everyone's signature."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from core.flow import Seat
from net import keys
from net.keys import Key
from net.notices import Plan, Snapshot, Waiting
from net.record.formats import RECORD_VERSION, Chair, Opening, Proposal, Terms
from net.record.opening import PURPOSE, game_named, table_hash
from net.table.context import Context
from net.table.gathering.door import Door
from net.table.gathering.roster import ABSENCE_SECONDS, first_commitment, snapshot_of
from net.table.inputs import Found
from net.table.journal import Agreed, Pawns
from net.table.links import Neighbour
from net.table.messages import VOUCHER_PURPOSE, Agree, Knocking, Propose, Rebuff, Roster
from net.table.names import checked_name, encodable
from net.trouble import Trouble, Why
from net.wire import encode

_SIGNING_SECONDS: Final = 5
"""A guest who has not signed by then is named. It allows for one who is reading new terms."""


class Founder:
    def __init__(self, context: Context, door: Door, found: Found) -> None:
        self._context, self._links, self._door = context, context.links, door
        self._unused_vouchers = dict(found.former_seats)
        self._guests: dict[Key, Knocking] = {}
        self._places: dict[Key, Seat] = {} if found.seat is None else {context.key: found.seat}
        self._proposal: bytes | None = None
        self._proposed_at = context.now
        self._signatures: dict[Key, bytes] = {}
        self._told: dict[Neighbour, Roster] = {}
        self._waiting: tuple[Seat, ...] = ()
        self.rearrange(found.plan)
        self.roster = self._draw_up_roster()

    def snapshot(self) -> Snapshot:
        shown = snapshot_of(self.roster, self._context.key, self._door)
        here = {self._context.key, *(neighbour.key for neighbour in self._links)}
        players = [
            replace(player, present=chair.controller in here)
            for player, chair in zip(shown.players, self.roster.chairs, strict=True)
        ]
        for seat, name in self._pawns().items():
            players[seat] = replace(players[seat], name=name, bot=False)
        assert shown.plan is not None
        seats = (*shown.seats, *self._pawns())
        plan = replace(shown.plan, bots=self._plan.bots, pawns=self._plan.pawns)
        return replace(
            shown,
            plan=plan,
            players=tuple(players),
            seats=seats,
            founder=True,
            waiting=self._waiting,
        )

    def rearrange(self, plan: Plan) -> None:
        game = game_named(plan.game, plan.rules_version, self._context.games)
        if game.name != self._context.memory.identity.game:
            raise Trouble(Why.OTHER_GAME)
        options = tuple(sorted(game.settle(plan.players, plan.options).items()))
        if plan.pawns and not game.cooperative:
            raise Trouble(Why.ONE_PAWN_EACH)
        if not 0 <= plan.bots < plan.players:
            raise Trouble(Why.TOO_MANY_BOTS)
        if 1 + len(plan.pawns) + len(self._guests) + plan.bots > plan.players:
            raise Trouble(Why.TOO_FEW_SEATS)
        title = checked_name(plan.title)
        pawns = tuple(encodable(name) and checked_name(name) for name in plan.pawns)
        self._plan = replace(plan, pawns=pawns)
        self._terms = Terms(title, game.name, game.version, options, plan.open, plan.private)

    def put_out(self, seats: Sequence[Seat]) -> None:
        chairs = self.roster.chairs
        for seat in seats:
            if not 0 <= seat < len(chairs):
                raise Trouble(Why.NO_SUCH_SEAT, seat=seat)
            if chairs[seat].controller == self._context.key:
                raise Trouble(Why.ONLY_BOTS if chairs[seat].bot else Why.OWN_SEAT)
        for seat in seats:
            self._guests.pop(chairs[seat].controller, None)
            self._door.put_out(chairs[seat].controller)

    def hear_knock(self, neighbour: Neighbour, knock: Knocking) -> None:
        key = neighbour.key
        if knock.commitment is None:
            self._door.hear_watcher(neighbour, knock, self._guests, private=self._plan.private)
        elif self._is_full() and key not in self._guests:
            self._door.rebuff(neighbour, Rebuff.TABLE_FULL)
        else:
            self._take_voucher(key, knock)
            known = key in self._places or key in self._guests
            self._door.hear(neighbour, knock, freely=self._plan.open or known)

    def hear_agreement(self, neighbour: Neighbour, agree: Agree) -> None:
        # A signature that fails may be an honest one for an earlier proposal.
        if self._proposal and keys.verify(neighbour.key, PURPOSE, self._proposal, agree.signature):
            self._signatures[neighbour.key] = agree.signature

    def review(self) -> Opening | None:
        """Seat who has been let in, and give the opening once all have signed it."""
        self._seat_guests()
        roster = self._draw_up_roster()
        if roster != self.roster:
            self.roster, self._proposal = roster, None
        if self._proposal is None and self._is_full():
            self._propose()
        self._tell_everyone()
        signers = (self._context.key, *self._guests)
        unsigned = [peer for peer in signers if peer not in self._signatures]
        overdue = self._proposal and self._context.now - self._proposed_at > _SIGNING_SECONDS
        self._wait_for(unsigned if overdue else [])
        if self._proposal and not unsigned:
            return Opening(self._proposal, tuple(self._signatures[peer] for peer in signers))
        return None

    def _pawns(self) -> dict[Seat, str]:
        bots = (seat for seat, chair in enumerate(self.roster.chairs) if chair.bot)
        return dict(zip(bots, self._plan.pawns, strict=False))

    def _is_full(self) -> bool:
        plan = self._plan
        return 1 + len(plan.pawns) + len(self._guests) + plan.bots >= plan.players

    def _take_voucher(self, peer: Key, knock: Knocking) -> None:
        voucher = knock.voucher
        if (
            voucher
            and peer not in self._places
            and voucher.former in self._unused_vouchers
            and keys.verify(voucher.former, VOUCHER_PURPOSE, peer, voucher.signature)
        ):
            self._places[peer] = self._unused_vouchers.pop(voucher.former)

    def _seat_guests(self) -> None:
        self._guests = {peer: knock for peer, knock in self._guests.items() if self._stays(peer)}
        for neighbour in self._links.admitted():
            knock = self._door.knock_of(neighbour)
            if not (knock and knock.commitment) or neighbour.key in self._guests:
                continue
            if self._is_full():
                self._door.rebuff(neighbour, Rebuff.TABLE_FULL)
            else:
                self._guests[neighbour.key] = knock

    def _stays(self, guest: Key) -> bool:
        """One who has quit frees the seat. One whose lid is shut keeps it."""
        lost_at = self._links.lost_at(guest)
        if lost_at is None:
            return guest in self._links
        return self._context.now - lost_at < ABSENCE_SECONDS

    def _draw_up_roster(self) -> Roster:
        me = self._context.key
        people = {me: self._context.memory.identity.name}
        people |= {peer: knock.name for peer, knock in self._guests.items()}
        chairs = [
            Chair(name, peer, False) for peer, name in people.items() if peer not in self._places
        ]
        # Further pawns sit beside the founder. The record knows them as its bots.
        chairs[1:1] = [Chair(None, me, True)] * len(self._plan.pawns)
        chairs += [Chair(None, me, True)] * self._plan.bots
        for peer in sorted(people.keys() & self._places.keys(), key=self._places.__getitem__):
            chairs.insert(self._places[peer], Chair(people[peer], peer, False))
        return Roster(self._terms, self._plan.players, tuple(chairs))

    def _propose(self) -> None:
        context = self._context
        peers = [(context.key, first_commitment(context))]
        peers += ((peer, g.commitment) for peer, g in self._guests.items() if g.commitment)
        chairs, nonce = self.roster.chairs, context.entropy(32)
        proposal = encode(Proposal(RECORD_VERSION, self._terms, tuple(peers), chairs, nonce))
        if self._plan.pawns or context.memory.pawns:
            context.note(Pawns(tuple(self._pawns().items())))
        context.note(Agreed(table_hash(proposal)))
        self._proposal, self._proposed_at = proposal, context.now
        self._signatures = {context.key: context.signer.sign(PURPOSE, proposal)}
        self._told.clear()

    def _tell_everyone(self) -> None:
        admitted = self._links.admitted()
        uninformed = [n for n in admitted if self._told.get(n) is not self.roster]
        self._told = dict.fromkeys(admitted, self.roster)
        self._links.send(self.roster, *uninformed)
        if self._proposal:
            guests = (n for n in uninformed if n.key in self._guests)
            self._links.send(Propose(self._proposal), *guests)

    def _wait_for(self, guests: Sequence[Key]) -> None:
        chairs = enumerate(self.roster.chairs)
        seats = tuple(seat for seat, chair in chairs if chair.controller in guests)
        if seats != self._waiting:
            self._waiting = seats
            self._context.tell(Waiting(seats))
