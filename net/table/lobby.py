"""The founder's side of gathering: who sits where, and collecting everyone's signature."""

from collections.abc import Mapping
from typing import Final

from net import keys
from net.keys import Key
from net.notices import Plan
from net.record.formats import RECORD_VERSION, Chair, Opening, Proposal, Terms
from net.record.opening import PURPOSE, game_named, table_hash
from net.table.desk import Desk, Neighbour
from net.table.door import Door
from net.table.guest import first_commitment
from net.table.journal import Agreed
from net.table.messages import Agree, Knocking, Propose, Rebuff, Roster
from net.table.names import checked_name
from net.trouble import Trouble, Why
from net.wire import encode

VOUCHER_PURPOSE: Final = "voucher"


class Lobby:
    def __init__(self, desk: Desk, door: Door, plan: Plan, expected: Mapping[Key, int]) -> None:
        """`expected` has the keys and seats of the last table's players, for a rematch."""
        self._desk, self._door, self._expected = desk, door, expected
        self._guests: dict[Key, Knocking] = {}
        self._places: dict[Key, int] = {}
        self._proposal: bytes | None = None
        self._signatures: dict[Key, bytes] = {}
        self._told: dict[Neighbour, Roster] = {}
        self.rearrange(plan)
        self.roster = self._roster()

    def keep_place(self, peer: Key, seat: int) -> None:
        self._places[peer] = seat

    def rearrange(self, plan: Plan) -> None:
        game = game_named(plan.game, plan.rules_version, self._desk.games)
        options = tuple(sorted(game.settle(plan.players, plan.options).items()))
        if not 0 <= plan.bots < plan.players:
            raise Trouble(Why.TOO_MANY_BOTS)
        if 1 + len(self._guests) + plan.bots > plan.players:
            raise Trouble(Why.TOO_FEW_SEATS)
        title = checked_name(plan.title)
        self._plan = plan
        self._terms = Terms(title, game.name, game.version, options, plan.open, plan.private)

    def knocked(self, neighbour: Neighbour, knock: Knocking) -> None:
        if knock.commitment is None:
            self._door.knock(neighbour, self._guests, watcher=True, freely=not self._plan.private)
        elif self._is_full() and neighbour.key not in self._guests:
            self._door.rebuff(neighbour, Rebuff.TABLE_FULL)
        else:
            vouched = self._is_vouched_for(neighbour.key, knock)
            self._door.knock(
                neighbour, self._guests, watcher=False, freely=self._plan.open or vouched
            )

    def agreed(self, neighbour: Neighbour, agree: Agree) -> None:
        # A signature that fails may be an honest one for an earlier proposal.
        if self._proposal and keys.verify(neighbour.key, PURPOSE, self._proposal, agree.signature):
            self._signatures[neighbour.key] = agree.signature

    def settle(self) -> Opening | None:
        """Seat who has been let in, and give the opening once all have signed it."""
        self._seat_guests()
        roster = self._roster()
        if roster != self.roster:
            self.roster, self._proposal = roster, None
        if self._proposal is None and self._is_full():
            self._proposal = self._propose()
            self._told.clear()
        self._tell_everyone()
        signers = (self._desk.key, *self._guests)
        if self._proposal and all(peer in self._signatures for peer in signers):
            return Opening(self._proposal, tuple(self._signatures[peer] for peer in signers))
        return None

    def _is_full(self) -> bool:
        return 1 + len(self._guests) + self._plan.bots >= self._plan.players

    def _is_vouched_for(self, peer: Key, knock: Knocking) -> bool:
        voucher = knock.voucher
        if voucher is None or voucher.former not in self._expected:
            return False
        if keys.verify(voucher.former, VOUCHER_PURPOSE, peer, voucher.signature):
            self.keep_place(peer, self._expected[voucher.former])
        return peer in self._places

    def _seat_guests(self) -> None:
        neighbours = self._desk.neighbours
        self._guests = {peer: knock for peer, knock in self._guests.items() if peer in neighbours}
        for neighbour in list(neighbours.values()):
            knock = neighbour.knock
            if not (knock and knock.commitment) or neighbour.key in self._guests:
                continue
            if neighbour.admitted and self._is_full():
                self._door.rebuff(neighbour, Rebuff.TABLE_FULL)
            elif neighbour.admitted:
                self._guests[neighbour.key] = knock

    def _roster(self) -> Roster:
        me = self._desk.key
        people = {me: self._desk.memory.identity.name}
        people |= {peer: knock.name for peer, knock in self._guests.items()}
        chairs = [
            Chair(name, peer, False) for peer, name in people.items() if peer not in self._places
        ]
        chairs += [Chair(None, me, True)] * self._plan.bots
        for peer in sorted(people.keys() & self._places.keys(), key=self._places.__getitem__):
            chairs.insert(self._places[peer], Chair(people[peer], peer, False))
        return Roster(self._terms, self._plan.players, tuple(chairs))

    def _propose(self) -> bytes:
        desk = self._desk
        peers = [(desk.key, first_commitment(desk))]
        peers += ((peer, g.commitment) for peer, g in self._guests.items() if g.commitment)
        chairs, nonce = self.roster.chairs, desk.entropy(32)
        proposal = encode(Proposal(RECORD_VERSION, self._terms, tuple(peers), chairs, nonce))
        desk.note(Agreed(table_hash(proposal)))
        self._signatures = {desk.key: desk.signer.sign(PURPOSE, proposal)}
        return proposal

    def _tell_everyone(self) -> None:
        admitted = [n for n in self._desk.neighbours.values() if n.admitted]
        uninformed = [n for n in admitted if self._told.get(n) is not self.roster]
        self._told = dict.fromkeys(admitted, self.roster)
        self._desk.send(self.roster, *uninformed)
        if self._proposal:
            guests = (n for n in uninformed if n.key in self._guests)
            self._desk.send(Propose(self._proposal), *guests)
