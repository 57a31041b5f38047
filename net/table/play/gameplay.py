"""The parts that play a game on one chain, and when this peer makes its entry."""

from net.record import dice
from net.record.file import Record
from net.record.formats import Body, Reveal
from net.table.context import Context
from net.table.play.cheats import Cheats
from net.table.play.ending import Ending
from net.table.play.farewells import Farewells
from net.table.play.hidden_cards import HiddenCards
from net.table.play.ledger import Ledger
from net.table.play.open_step import OpenStep
from net.table.play.pawns import Pawns
from net.table.play.presence import Presence
from net.table.play.prompts import Prompts
from net.table.play.secret_uses import SecretUses
from net.table.play.talk import Talk
from net.table.play.web_pages import WebPages


class Gameplay:
    def __init__(self, context: Context, record: Record) -> None:
        assert record.chain is not None
        self._context = context
        self.uses = uses = SecretUses(context)
        self.ledger = ledger = Ledger(context, uses, record.chain, record.verdicts)
        self.presence = presence = Presence(context, ledger)
        self.cheats = Cheats(context, ledger)
        self.farewells = Farewells(context, ledger, presence, uses)
        self.step = OpenStep(context, ledger, presence, self.cheats)
        self.cards = HiddenCards(context)
        self.pawns = Pawns(context, ledger)
        self.prompts = Prompts(context, ledger, presence, self.cards, self.pawns)
        self.ending = Ending(context, ledger, presence, record.seal)
        self.talk = Talk(context, ledger)
        self.web_pages = WebPages(context, ledger)

    @property
    def has_left(self) -> bool:
        """Whether this peer's own farewell is in force."""
        return self._context.key in self.farewells.in_force()

    @property
    def has_left_for_good(self) -> bool:
        return self.has_left and self.farewells.meant_for_good

    @property
    def needs_new_secrets(self) -> bool:
        """Whether this peer's have served another history, or its card key is lost."""
        ledger = self.ledger
        if not ledger.playing or ledger.tip.result or self.has_left:
            return False
        return not (self.uses.may_speak(ledger.chain) and self.cards.has_key(ledger.tip.decks))

    def speak(self, *, may_sign: bool) -> bool:
        """Make this peer's entry, if one is due and it has all that it needs. Whether it did."""
        ledger = self.ledger
        if not self.step.awaits(self._context.key) or ledger.cheats or self.has_left:
            return False
        if self.step.speak_again():
            return True
        if self.needs_new_secrets:
            return False
        if ledger.tip.choosers:
            self.prompts.ask()
        if not may_sign or (body := self._body()) is None:
            return False
        self.uses.spoke(ledger.chain, ledger.tip)
        self.step.speak(body)
        return True

    def _body(self) -> Body | None:
        signer, tip = self._context.signer, self.ledger.tip
        if tip.choosers:
            return self.prompts.body()
        self.ledger.make_durable()
        if not tip.drawing:
            return self.cards.owed(tip)
        upcoming = dice.commit(signer, tip.company.id, tip.draw + 1, tip.head)
        return Reveal(tip.owed_secret(signer), upcoming)
