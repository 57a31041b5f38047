"""A newcomer's side of gathering: waiting to be let in, and signing the founder's proposal."""

from typing import Final

from net import keys
from net.keys import Hash
from net.notices import Failed
from net.record import dice
from net.record.chain import Chain
from net.record.formats import Opening
from net.record.opening import FIRST_ANCHOR, PURPOSE, game_of, proposed, read_proposal
from net.table.desk import Desk, Neighbour
from net.table.journal import Agreed
from net.table.messages import Agree, Roster
from net.trouble import Trouble, Why

_PATIENCE_SECONDS: Final = 10
"""How long a table that has not begun may be out of reach."""
_QUEUEING_SECONDS: Final = 20
"""How much longer the first link may take, since a crowd may be calling at once."""


def first_commitment(desk: Desk) -> Hash:
    return dice.commit(desk.signer, desk.memory.identity.table, 0, FIRST_ANCHOR)


class Guest:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._linked_at = desk.now + _QUEUEING_SECONDS
        self.roster: Roster | None = None

    def hear_roster(self, neighbour: Neighbour, roster: Roster) -> None:
        if self._is_founder(neighbour):
            game_of(roster.terms, roster.seats, self._desk.games)
            self.roster = roster

    def consider(self, neighbour: Neighbour, proposal: bytes) -> None:
        desk = self._desk
        if not self._is_founder(neighbour) or desk.memory.began:
            return
        standing = proposed(proposal, desk.games)
        company, pledge = standing.company, standing.pledges.get(desk.key)
        if (
            company.id != desk.memory.identity.table
            or pledge is None
            or pledge.commitment != first_commitment(desk)
            or company.chairs[company.veterans[desk.key]].name != desk.memory.identity.name
        ):
            raise Trouble(Why.MALFORMED)
        if desk.memory.agreed != company.table:
            desk.note(Agreed(company.table))
        desk.send(Agree(desk.signer.sign(PURPOSE, proposal)), neighbour)

    def chain_from(self, opening: Opening) -> Chain:
        memory, (founder, _) = self._desk.memory, read_proposal(opening.proposal).peers[0]
        if keys.table_id(founder) != memory.identity.table:
            raise Trouble(Why.MALFORMED)
        chain = Chain(opening, self._desk.games)
        if self._desk.key in chain.tip.company.peers and chain.table != memory.agreed:
            raise Trouble(Why.MALFORMED)
        return chain

    def keep_waiting(self) -> None:
        if self._desk.neighbours:
            self._linked_at = self._desk.now
        elif self._desk.now - self._linked_at > _PATIENCE_SECONDS and not self._desk.memory.began:
            self._desk.tell(Failed(Trouble(Why.TABLE_CLOSED)))

    def _is_founder(self, neighbour: Neighbour) -> bool:
        return keys.table_id(neighbour.key) == self._desk.memory.identity.table
