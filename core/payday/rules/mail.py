"""Mail: bills to keep, and insurance and boosts to buy or throw away."""

from collections.abc import Sequence

from core.flow import Awaited, Card, Chance, Seat
from core.payday.components import MAIL, MailType
from core.payday.events import DeckEmpty, MailBought, MailDiscarded, MailDrawn, MailShuffled
from core.payday.moves import Move, Verb
from core.payday.rules.steps import Choice, Roll
from core.payday.tabletop import Tabletop

LETTER = "mail"


class DrawLetter(Roll, frozen=True, tag="draw-letter"):
    """Letters are drawn face up, so each is a fresh chance among those left."""

    seat: Seat

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Chance(len(table.mail), LETTER) if table.mail else None

    def run(self, table: Tabletop) -> None:
        if table.mail_discards:
            table.mail, table.mail_discards = tuple(sorted(table.mail_discards)), ()
            table.note(MailShuffled())
            table.do(self)
        else:
            table.note(DeckEmpty("mail"))

    def fall(self, table: Tabletop, index: int) -> None:
        letter = table.mail[index]
        table.mail = table.mail[:index] + table.mail[index + 1 :]
        table.note(MailDrawn(self.seat, letter))
        if MAIL[letter].type is MailType.BILL:
            table.players[self.seat].bills += (letter,)
        else:
            table.post += (letter,)


class ReadPost(Choice, frozen=True, tag="read-post"):
    """Buy or discard each offer in the order drawn. A second policy of a kind is discarded."""

    def arises(self, table: Tabletop) -> bool:
        return bool(table.post) and not table.players[self.seat].covers(table.post[0])

    def run(self, table: Tabletop) -> None:
        if table.post:
            self.choose(table, Move(Verb.DECLINE), None)

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("buy", "decline")

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        player, card = table.players[self.seat], MAIL[table.post[0]]
        table.post = table.post[1:]
        table.do(self)
        if move.verb is Verb.DECLINE:
            table.mail_discards += (card.id,)
            table.note(MailDiscarded(self.seat, card.id))
            return
        table.charge(self.seat, card.price)
        if card.type is MailType.INSURANCE:
            player.insurance += (card.id,)
        else:
            player.boosts += (card.id,)
        table.note(MailBought(self.seat, card.id, card.price))
