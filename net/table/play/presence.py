"""Who is there and what they want, from the signed status that each peer floods every second."""

from dataclasses import dataclass

from net import limits
from net.keys import Key
from net.listing import Address
from net.notices import Failed
from net.record.formats import NOTHING, Signed
from net.table.context import Context
from net.table.journal import Met, Ran
from net.table.links import SILENCE_SECONDS, Allowance, Neighbour
from net.table.messages import ECHO, STATUS, Have, Message, Report, Stance, Status
from net.table.play.ledger import Ledger
from net.trouble import Trouble, Why


@dataclass(slots=True)
class Heard:
    status: Status
    signed: Signed
    at: float
    together_at: float
    """When it was last on this peer's branch."""
    moves: Allowance
    """Bounds how often a change of address is written down."""


class Presence:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._heard: dict[Key, Heard] = {}
        self.anyone_wants_change = False
        """By their last statuses. It is nearly always false, which spares much work."""
        self._since = context.now
        self._own: Status | None = None
        self._hearsay: dict[Key, tuple[Address, ...]] = {}

    def is_present(self, peer: Key) -> bool:
        if peer == self._context.key:
            return True
        if not self._ledger.playing:
            return peer in self._reported() or self._is_fresh(peer)
        return self._is_fresh(peer)

    def absent(self) -> list[Key]:
        """No one counts as absent before there has been time to hear from them."""
        if self._context.now - self._since < SILENCE_SECONDS:
            return []
        peers = self._ledger.company.peers
        return [peer for peer in peers if not self.is_present(peer) or self.is_elsewhere(peer)]

    def status(self, peer: Key) -> Status | None:
        return self._heard[peer].status if self._is_fresh(peer) else None

    def stances(self) -> dict[Key, Stance]:
        """Of the other peers and the petitioners who are present."""
        return {peer: h.status.stance for peer, h in self._heard.items() if self._is_fresh(peer)}

    def addresses_of(self, peer: Key) -> tuple[Address, ...]:
        if peer == self._context.key:
            return self._context.addresses
        known = self._context.memory.addresses.get(peer, ())
        return known if self._ledger.playing and known else self._hearsay.get(peer, known)

    def whereabouts(self) -> tuple[tuple[Key, tuple[Address, ...]], ...]:
        peers = self._ledger.company.peers
        return tuple((peer, self.addresses_of(peer)) for peer in peers if self.is_present(peer))

    def learn(self, have: Have) -> None:
        """A watcher hears where the other players are, in case the one it follows goes."""
        peers = self._ledger.company.peers
        self._hearsay |= {peer: at for peer, at in have.present if peer in peers}

    def watchers(self) -> int:
        """At the whole table, as far as this peer knows."""
        if not self._ledger.playing:
            return max((n.have.watchers for n in self._upstream() if n.have), default=0)
        count = self._own.watchers if self._own else 0
        for peer, heard in self._heard.items():
            if (
                heard.status.watchers
                and peer in self._ledger.company.peers
                and self._is_fresh(peer)
            ):
                count += heard.status.watchers
        return count

    def is_insider(self, neighbour: Neighbour) -> bool:
        """Whether it takes part in ballots: it plays, has played, or asks to."""
        return neighbour.key in self._ledger.company.veterans or self._is_fresh(neighbour.key)

    def insiders(self) -> list[Neighbour]:
        return self._context.links.to(
            dict.fromkeys([*self._ledger.company.veterans, *self.stances()])
        )

    def flood(self, message: Message, source: Neighbour | None = None) -> None:
        self._context.links.send(message, *(n for n in self.insiders() if n is not source))

    def relay(self, message: Message, author: Key, source: Neighbour | None = None) -> None:
        """Pass a peer's message to the peers that the author does not reach itself."""
        status = self.status(author)
        reached = (author, *(status.linked if status else ()))
        peers = self._context.links.to(p for p in self._ledger.company.peers if p not in reached)
        self._context.links.send(message, *(n for n in peers if n is not source))

    def hear(self, source: Neighbour, signed: Signed) -> None:
        status = STATUS.verify(signed, self._ledger.chain.table).value
        author, last = status.author, self._heard.get(status.author)
        if author == self._context.key:
            self._hear_own(status)
            return
        if last and status.serial <= last.status.serial and not self._is_put_back(source, status):
            return
        if not (author in self._ledger.company.veterans or self._may_petition(status)):
            return
        now = self._context.now
        apart = self._is_fresh(author) and self._is_apart(status)
        together_at = last.together_at if last and apart else now
        heard = Heard(status, signed, now, together_at, last.moves if last else Allowance(1))
        self._heard[author] = heard
        self.anyone_wants_change = any(
            h.status.stance.wants != NOTHING for h in self._heard.values()
        )
        moved = self._context.memory.addresses.get(author) != status.addresses
        if (
            moved
            and author in self._ledger.company.veterans
            and heard.moves.spend(self._context.now)
        ):
            self._context.note(Met(author, status.addresses), durable=False)
        if last and status.serial[0] > last.status.serial[0]:
            # The link to that key may be to another laptop, on which the earlier run goes on.
            for neighbour in self._context.links.to([author]):
                if neighbour is not source and ECHO in neighbour.extras:
                    self.echo(neighbour)
        if self._ledger.playing:
            unreached = (n for n in self.insiders() if n.key not in (author, *status.linked))
            self._context.links.send(Report(signed), *(n for n in unreached if n is not source))

    def greet(self, neighbour: Neighbour) -> None:
        """At once: before a heartbeat, the game may end, or a second laptop take the link."""
        if self._own:
            report = Report(STATUS.sign(self._context.signer, self._own).signed)
            self._context.links.send(report, neighbour)

    def echo(self, neighbour: Neighbour) -> None:
        if self._is_fresh(neighbour.key):
            self._context.links.send(Report(self._heard[neighbour.key].signed), neighbour)

    def report(self, stance: Stance, watchers: int, *, always: bool) -> None:
        context, own = self._context, self._own
        petitions = stance.wants != NOTHING or (own and own.stance.wants != NOTHING)
        if not (petitions or context.key in self._ledger.company.veterans):
            return
        linked = tuple(n.key for n in context.links.sound(self._ledger.company.peers, context.now))
        if own and not always and (own.stance, own.linked) == (stance, linked):
            return
        # A game that is over is a branch of its own: no ballot brings its players back.
        tip = self._ledger.tip
        table, branch = tip.company.table, tip.head if tip.result else tip.company.branch
        self._own = Status(
            table,
            context.key,
            context.next_serial(),
            branch,
            context.addresses,
            linked,
            watchers,
            stance,
        )
        self.flood(Report(STATUS.sign(context.signer, self._own).signed))

    def heard_bytes(self, peer: Key, at: float) -> None:
        """Its next status may be queued behind a large frame."""
        if (heard := self._heard.get(peer)) and at > heard.at:
            heard.together_at += at - heard.at
            heard.at = at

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

    def _hear_own(self, status: Status) -> None:
        """A later run of this key is on another laptop. Both would sign, so this one stops."""
        run, _ = status.serial
        if run > self._context.memory.run:
            self._context.note(Ran(run))
            self._context.tell(Failed(Trouble(Why.OPEN_ON_ANOTHER_LAPTOP)))

    def _is_put_back(self, source: Neighbour, status: Status) -> bool:
        """Release 1.0.0 counts its runs in a file, which may have been put back from a copy."""
        return source.key == status.author and not self._is_fresh(status.author)

    def _is_apart(self, status: Status) -> bool:
        return status.branch not in (self._ledger.company.branch, self._ledger.tip.head)

    def _is_fresh(self, peer: Key) -> bool:
        return peer in self._heard and self._context.now - self._heard[peer].at < SILENCE_SECONDS

    def _may_petition(self, status: Status) -> bool:
        veterans, newcomer = self._ledger.company.veterans, status.stance.wants.newcomer
        self._heard = {k: h for k, h in self._heard.items() if k in veterans or self._is_fresh(k)}
        if status.author in self._heard:
            return True
        petitioners = len(self._heard.keys() - veterans.keys())
        return bool(newcomer and newcomer.key == status.author and petitioners < limits.KNOCKS)

    def _upstream(self) -> list[Neighbour]:
        return self._context.links.to(self._ledger.company.peers)

    def _reported(self) -> set[Key]:
        return {peer for n in self._upstream() if n.have for peer, _ in n.have.present}
