"""A newcomer's side of gathering: waiting to be let in, and signing only what it was shown."""

from dataclasses import replace
from typing import Final

from core.refusal import BadOptions
from net import keys
from net.notices import Changed, Failed, Plan, Snapshot
from net.record.chain import Chain
from net.record.formats import Opening, Terms
from net.record.opening import PURPOSE, game_of, proposed, read_proposal, table_hash
from net.record.standing import Company, plan_of
from net.table.context import Context
from net.table.gathering.door import Door
from net.table.gathering.roster import ABSENCE_SECONDS, first_commitment, snapshot_of
from net.table.journal import Agreed, Saw
from net.table.links import Neighbour
from net.table.messages import Agree, Roster
from net.trouble import Trouble, Why

_CLOSED_SECONDS: Final = 10
"""How long to go on calling a table that has hung up, or has refused a call."""
_QUEUEING_SECONDS: Final = 20
"""How much longer the first link may take, since a crowd may be calling at once."""
_READING_SECONDS: Final = 3
"""How long rules stay on a screen before they are signed, unless the lobby showed the same."""


def _belies(company: Company, shown: Plan) -> bool:
    """An option that was left out stands for its default, unless all were, as by release 1.0.0."""
    terms, seats = company.terms, len(company.chairs)
    try:
        options = company.game.settle(seats, shown.options or dict(terms.options))
    except BadOptions:
        return True
    return (
        shown.players not in (0, seats)
        or shown.rules_version not in (None, terms.rules_version)
        or options != dict(terms.options)
    )


class Guest:
    def __init__(
        self, context: Context, door: Door, *, wants_seat: bool, shown: Plan | None = None
    ) -> None:
        self._context, self._links, self._door = context, context.links, door
        self._wants_seat = wants_seat
        signed = None if context.memory.began else context.memory.terms
        self._listed = self._shown = plan_of(signed, ()) if signed else shown
        """After a restart they are the terms that it signed, which give no number of players."""
        self.roster: Roster | None = None
        self._read_at = context.now
        self._to_sign: tuple[Neighbour, bytes] | None = None
        self._founder: keys.Key | None = None
        self._linked_at = context.now + _QUEUEING_SECONDS
        self._refused_at: float | None = None

    def snapshot(self) -> Snapshot:
        shown = snapshot_of(self.roster, self._context.key, self._door)
        return replace(shown, connected=bool(self._links))

    def hear_roster(self, neighbour: Neighbour, roster: Roster) -> None:
        if not self._is_founder(neighbour):
            return
        terms, context = roster.terms, self._context
        if terms.game != context.memory.identity.game or self._is_laxer(terms):
            raise Trouble(Why.TERMS_CHANGED)
        game_of(terms, roster.seats, context.games)
        plan = plan_of(terms, roster.chairs, roster.seats)
        last = self._shown or plan
        if (last.rules_version, last.options) != (plan.rules_version, plan.options):
            self._read_at = context.now + _READING_SECONDS * context.behaviour.on_screen
            context.tell(Changed())
        self.roster, self._shown, self._to_sign = roster, plan, None

    def hear_proposal(self, neighbour: Neighbour, proposal: bytes) -> None:
        context, roster = self._context, self.roster
        if not (self._wants_seat and self._is_founder(neighbour)) or context.memory.began:
            return
        standing, identity = proposed(proposal, context.games), context.memory.identity
        company, pledge = standing.company, standing.pledges.get(context.key)
        if roster is None or (company.terms, company.chairs) != (roster.terms, roster.chairs):
            raise Trouble(Why.TERMS_CHANGED)
        if (
            company.id != identity.table
            or len(company.chairs) != roster.seats
            or pledge is None
            or pledge.commitment != first_commitment(context)
            or company.names[context.key] != identity.name
        ):
            raise Trouble(Why.MALFORMED)
        self._to_sign = neighbour, proposal

    def chain_from(self, opening: Opening) -> Chain:
        memory, (founder, _) = self._context.memory, read_proposal(opening.proposal).peers[0]
        if keys.table_id(founder) != memory.identity.table:
            raise Trouble(Why.MALFORMED)
        chain = Chain(opening, self._context.games)
        terms, seated = chain.tip.company.terms, self._context.key in chain.tip.company.peers
        if seated:
            changed = self.roster is not None and self.roster.terms != terms
            changed |= self._context.now < self._read_at
        else:
            changed = self._belies_what_was_shown(chain.tip.company)
        if changed or terms.game != memory.identity.game:
            raise Trouble(Why.TERMS_CHANGED)
        if (seated and chain.table != memory.agreed) or memory.played_at not in (None, chain.table):
            raise Trouble(Why.MALFORMED)
        return chain

    def call_refused(self) -> None:
        if self._refused_at is None:
            self._refused_at = self._context.now

    def review(self) -> None:
        context = self._context
        if self._to_sign and context.now >= self._read_at:
            self._sign(*self._to_sign)
        if self._links:
            self._linked_at, self._refused_at = context.now, None
            self._founder = next((n.key for n in self._links if self._is_founder(n)), None)
        elif context.now > self._patient_until() and not context.memory.began:
            context.tell(Failed(Trouble(Why.TABLE_CLOSED)))

    def _sign(self, founder: Neighbour, proposal: bytes) -> None:
        context, self._to_sign = self._context, None
        if context.memory.agreed != (table := table_hash(proposal)):
            context.note(Saw(read_proposal(proposal).terms), durable=False)
            context.note(Agreed(table))
        self._links.send(Agree(context.signer.sign(PURPOSE, proposal)), founder)

    def _patient_until(self) -> float:
        lost_at = self._links.lost_at(self._founder) if self._founder else None
        if lost_at is None:
            return self._linked_at + _CLOSED_SECONDS
        if self._refused_at is None:
            return lost_at + ABSENCE_SECONDS
        return self._refused_at + _CLOSED_SECONDS

    def _is_laxer(self, terms: Terms) -> bool:
        shown = self._shown
        if shown is None or not self._wants_seat:
            return False
        return terms.open > shown.open or terms.private < shown.private

    def _belies_what_was_shown(self, company: Company) -> bool:
        """A latecomer is seated by a ballot, with no waiting room in which to read them."""
        belied = (_belies(company, shown) for shown in filter(None, (self._listed, self._shown)))
        unread = self._context.now < self._read_at
        return self._wants_seat and (self._is_laxer(company.terms) or unread or any(belied))

    def _is_founder(self, neighbour: Neighbour) -> bool:
        return keys.table_id(neighbour.key) == self._context.memory.identity.table
