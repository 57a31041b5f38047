"""Who is there and what they want, from the signed status that each peer floods every second."""

from dataclasses import dataclass

from net import limits
from net.keys import Key
from net.listing import Address
from net.record.formats import NOTHING, Signed
from net.table.desk import SILENCE_SECONDS, Allowance, Desk, Neighbour
from net.table.journal import Met
from net.table.ledger import Ledger
from net.table.messages import STATUS, Have, Message, Report, Stance, Status


@dataclass(slots=True)
class Heard:
    status: Status
    at: float
    together_at: float
    """When it was last on this peer's branch."""
    moves: Allowance
    """Bounds how often a change of address is written down."""


class Presence:
    def __init__(self, desk: Desk, ledger: Ledger) -> None:
        self._desk, self._ledger = desk, ledger
        self._heard: dict[Key, Heard] = {}
        self.wishers: set[Key] = set()
        """Whose last status had a wish in it. Nearly always, no one's."""
        self._since = desk.now
        self._own: Status | None = None

    def is_present(self, peer: Key) -> bool:
        if peer == self._desk.key:
            return True
        if not self._ledger.playing:
            return peer in self._reported() or self._is_fresh(peer)
        return self._is_fresh(peer)

    def absent(self) -> list[Key]:
        """No one counts as absent before there has been time to hear from them."""
        if self._desk.now - self._since < SILENCE_SECONDS:
            return []
        peers = self._ledger.company.peers
        return [peer for peer in peers if not self.is_present(peer) or self.is_elsewhere(peer)]

    def status(self, peer: Key) -> Status | None:
        return self._heard[peer].status if self._is_fresh(peer) else None

    def stances(self) -> dict[Key, Stance]:
        """Of the other peers and the petitioners who are present."""
        return {peer: h.status.stance for peer, h in self._heard.items() if self._is_fresh(peer)}

    def whereabouts(self) -> tuple[tuple[Key, tuple[Address, ...]], ...]:
        known = self._desk.memory.addresses | {self._desk.key: self._desk.addresses}
        peers = self._ledger.company.peers
        return tuple((peer, known.get(peer, ())) for peer in peers if self.is_present(peer))

    def learn(self, have: Have) -> None:
        """A watcher hears where the other players are, in case the one it follows goes."""
        peers = self._ledger.company.peers
        self._desk.memory.addresses |= {peer: at for peer, at in have.present if peer in peers}

    def watchers(self) -> int:
        """At the whole table, as far as this peer knows."""
        if not self._ledger.playing:
            return max((n.have.watchers for n in self._upstream() if n.have), default=0)
        statuses = (self.status(peer) for peer in self._ledger.company.peers)
        return sum(status.watchers for status in (self._own, *statuses) if status)

    def is_insider(self, neighbour: Neighbour) -> bool:
        """Whether it takes part in ballots: it plays, has played, or asks to."""
        return neighbour.key in self._ledger.company.veterans or self._is_fresh(neighbour.key)

    def insiders(self) -> list[Neighbour]:
        return self._desk.linked(dict.fromkeys([*self._ledger.company.veterans, *self.stances()]))

    def flood(self, message: Message, source: Neighbour | None = None) -> None:
        self._desk.send(message, *(n for n in self.insiders() if n is not source))

    def relay(self, message: Message, author: Key, source: Neighbour | None = None) -> None:
        """Pass a peer's message to the peers that the author does not reach itself."""
        status = self.status(author)
        reached = (author, *(status.linked if status else ()))
        peers = self._desk.linked(p for p in self._ledger.company.peers if p not in reached)
        self._desk.send(message, *(n for n in peers if n is not source))

    def hear(self, source: Neighbour, signed: Signed) -> None:
        status = STATUS.verify(signed, self._ledger.chain.table).value
        author, last = status.author, self._heard.get(status.author)
        if author == self._desk.key or (last and status.serial <= last.status.serial):
            return
        if not (author in self._ledger.company.veterans or self._may_petition(status)):
            return
        now = self._desk.now
        apart = self._is_fresh(author) and self._is_apart(status)
        together_at = last.together_at if last and apart else now
        heard = Heard(status, now, together_at, last.moves if last else Allowance(1))
        self._heard[author] = heard
        self.wishers = {k for k, h in self._heard.items() if h.status.stance.wish != NOTHING}
        moved = self._desk.memory.addresses.get(author) != status.addresses
        if moved and author in self._ledger.company.veterans and heard.moves.spend(self._desk.now):
            self._desk.note(Met(author, status.addresses), durable=False)
        if self._ledger.playing:
            unreached = (n for n in self.insiders() if n.key not in (author, *status.linked))
            self._desk.send(Report(signed), *(n for n in unreached if n is not source))

    def report(self, stance: Stance, watchers: int, *, always: bool) -> None:
        desk, own = self._desk, self._own
        petitions = stance.wish != NOTHING or (own and own.stance.wish != NOTHING)
        if not (petitions or desk.key in self._ledger.company.veterans):
            return
        linked = tuple(peer for peer in self._ledger.company.peers if peer in desk.neighbours)
        if own and not always and (own.stance, own.linked) == (stance, linked):
            return
        # A game that is over is a branch of its own: no ballot brings its players back.
        tip = self._ledger.tip
        table, branch = tip.company.table, tip.head if tip.result else tip.company.branch
        self._own = Status(
            table, desk.key, desk.next_serial(), branch, desk.addresses, linked, watchers, stance
        )
        self.flood(Report(STATUS.sign(desk.signer, self._own).signed))

    def forgive(self, seconds: float) -> None:
        """This program stood still, which says nothing about the others."""
        self._since += seconds
        for heard in self._heard.values():
            heard.at += seconds
            heard.together_at += seconds

    def is_elsewhere(self, peer: Key) -> bool:
        """Whether it has been on another branch for longer than catching up would take."""
        heard = self._heard.get(peer)
        if heard is None or heard.at - heard.together_at <= SILENCE_SECONDS:
            return False
        return self._is_apart(heard.status)

    def _is_apart(self, status: Status) -> bool:
        return status.branch not in (self._ledger.company.branch, self._ledger.tip.head)

    def _is_fresh(self, peer: Key) -> bool:
        return peer in self._heard and self._desk.now - self._heard[peer].at < SILENCE_SECONDS

    def _may_petition(self, status: Status) -> bool:
        veterans, newcomer = self._ledger.company.veterans, status.stance.wish.newcomer
        self._heard = {k: h for k, h in self._heard.items() if k in veterans or self._is_fresh(k)}
        if status.author in self._heard:
            return True
        petitioners = len(self._heard.keys() - veterans.keys())
        return bool(newcomer and newcomer.key == status.author and petitioners < limits.KNOCKS)

    def _upstream(self) -> list[Neighbour]:
        return self._desk.linked(self._ledger.company.peers)

    def _reported(self) -> set[Key]:
        return {peer for n in self._upstream() if n.have for peer, _ in n.have.present}
