"""Chat, pings, nudges and the invitation to a rematch: signed, and outside the chain."""

from collections import defaultdict

from core.flow import Seat
from net import limits
from net.keys import Key
from net.notices import Manner, RematchOffered, Said
from net.record.formats import Signed
from net.table.context import Context
from net.table.links import Allowance, Neighbour
from net.table.messages import REMARK, Invitation, Line, Remark, Remarked, Serial
from net.table.names import encodable
from net.table.play.ledger import Ledger
from net.trouble import Trouble, Why


class Talk:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._latest: dict[Key, Serial] = {}
        self._allowances: dict[Key, Allowance] = defaultdict(
            lambda: Allowance(limits.CHAT_LINES_PER_SECOND)
        )
        self.rematch: tuple[RematchOffered, Invitation] | None = None
        self._invited: Signed | None = None

    def say(self, text: str, manner: Manner) -> None:
        if not self._ledger.playing:
            raise Trouble(Why.NOT_SEATED)
        line = encodable(text)
        if len(line) > limits.CHAT_CHARACTERS:
            raise Trouble(Why.CHAT_TOO_LONG, limit=limits.CHAT_CHARACTERS)
        if (line or manner is not Manner.CHAT) and not self.remark(Line(manner.value, line)):
            raise Trouble(Why.CHAT_TOO_FAST, limit=limits.CHAT_LINES_PER_SECOND)

    def invite(self, invitation: Invitation) -> None:
        """Unless another player has been quicker."""
        if self.rematch is None or self.rematch[1].attempt < invitation.attempt:
            self.remark(invitation)

    def remark(self, body: Line | Invitation) -> bool:
        context = self._context
        remark = Remark(self._ledger.chain.table, context.key, context.next_serial(), body)
        return self.hear(None, REMARK.sign(context.signer, remark).signed)

    def hear(self, source: Neighbour | None, signed: Signed) -> bool:
        context, company = self._context, self._ledger.company
        remark = REMARK.verify(signed, company.table).value
        author, seat = remark.author, company.seat_of(remark.author)
        if seat is None:
            return False
        match remark.body:
            case Line(manner, text) if self._admits_line(author, remark.serial):
                audience = context.links.to(company.peers)
                if manner in (Manner.CHEER, Manner.SUGGEST, Manner.ASK):
                    audience = context.links.admitted()
                if manner in tuple(Manner):
                    context.tell(Said(seat, Manner(manner), text))
            case Invitation() as invitation if self._prefers(seat, invitation):
                audience = context.links.admitted()
                self.rematch, self._invited = (RematchOffered(seat), invitation), signed
                if source:
                    context.tell(self.rematch[0])
            case _:
                return False
        context.links.send(
            Remarked(signed), *(n for n in audience if n is not source and n.key != author)
        )
        return True

    def repeat(self, neighbour: Neighbour) -> None:
        if self._invited:
            self._context.links.send(Remarked(self._invited), neighbour)

    def _admits_line(self, author: Key, serial: Serial) -> bool:
        if serial <= self._latest.get(author, (0, 0)):
            return False
        self._latest[author] = serial
        return self._allowances[author].spend(self._context.now)

    def _prefers(self, seat: Seat, invitation: Invitation) -> bool:
        """The latest attempt stands, and of two that crossed, the lower seat's."""
        if self.rematch is None:
            return self._ledger.tip.result is not None
        offer, known = self.rematch
        return (-invitation.attempt, seat) < (-known.attempt, offer.seat)
