"""All that needs this peer's card key: its seats' hands, and its shuffles, shares and claims."""

from collections.abc import Sequence
from hashlib import shake_256

from core.flow import Card, Deal, Handle, Play, Seat, Secrets, Shuffle, Tell, TurnUp
from core.game import State, View
from net import cards
from net.keys import Hash
from net.record.decks import Decks, Held, Keeper
from net.record.formats import (
    Body,
    CardKey,
    Move,
    ProvedClaim,
    Shares,
    Shuffles,
    Telling,
)
from net.record.standing import Standing
from net.table.context import Context


def card_secret(context: Context, epoch: Hash) -> cards.Secret:
    """Derived, so that a journal that is put back from before a new deal still has it."""
    if stored := context.memory.card_secrets.get(epoch):
        return stored
    return cards.new_secret(shake_256(context.signer.derive("card-secret", epoch)).digest)


class HiddenCards:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._decks: Decks | None = None
        self._hands: dict[Seat, Secrets] = {}
        """What each seat knows of those decks."""
        self._faces: dict[cards.Pair, Card] = {}
        self._unlocked: Hash | None = None

    def has_key(self, decks: Decks) -> bool:
        """It is lost only with a journal that release 1.0.0 wrote, and that was put back."""
        me = self._context.key
        if me not in decks.keepers or self._unlocked == decks.epoch:
            return True
        if decks.unlocks(me, card_secret(self._context, decks.epoch)):
            self._unlocked = decks.epoch
        return self._unlocked == decks.epoch

    def view(self, standing: Standing, seat: Seat) -> View[State]:
        return View(standing.state, seat, self._secrets(standing.decks, seat))

    def move(self, standing: Standing, play: Play) -> Move:
        claims = tuple(
            ProvedClaim(
                (c.handle.deck, c.handle.round, c.handle.position),
                c.among,
                self._prove(standing.decks, c.handle, c.among),
            )
            for c in play.claims
        )
        return Move(play.move, claims)

    def owed(self, standing: Standing) -> Body:
        """The entry that this peer owes for a step that shuffles, deals or shows cards."""
        context, decks, company = self._context, standing.decks, standing.company
        match standing.awaited:
            case _ if not decks.keepers:
                secret = card_secret(context, decks.epoch)
                prover = cards.Prover(decks.epoch, company.peers.index(context.key))
                return CardKey(cards.prove_key(prover, secret, context.entropy))
            case Shuffle(piles):
                prover = decks.keepers[context.key].prover
                return Shuffles(
                    tuple(
                        cards.prove_shuffle(prover, decks.round(pile), deck, context.entropy)[1]
                        for pile, deck in zip(piles, decks.to_shuffle(piles), strict=True)
                    )
                )
            case Deal() | TurnUp() as step:
                keeper = decks.keepers[context.key]
                secret = self._secret_of(keeper, decks)
                return Shares(
                    tuple(
                        cards.prove_share(
                            keeper.prover, *decks.slots[handle], secret, context.entropy
                        )
                        for handle in decks.owed(context.key, step, company.controllers)
                    )
                )
            case Tell(seat, handle, groups):
                card = self._secrets(decks, seat)[handle]
                group = next(number for number, group in enumerate(groups) if card in group)
                return Telling(group, self._prove(decks, handle, groups[group]))
            case awaited:
                raise AssertionError(f"{awaited} is not a card step")

    def _secret_of(self, keeper: Keeper, decks: Decks) -> cards.Secret:
        return keeper.published or card_secret(self._context, decks.epoch)

    def _secrets(self, decks: Decks, seat: Seat) -> Secrets:
        if decks is not self._decks:
            if self._decks is None or self._decks.epoch != decks.epoch:
                self._faces = {}
            self._decks, self._hands = decks, {}
        if seat not in self._hands:
            dealt = ((handle, held) for handle, held in decks.held.items() if held.seat == seat)
            self._hands[seat] = {handle: self._look_at(held, decks) for handle, held in dealt}
        return self._hands[seat]

    def _look_at(self, held: Held, decks: Decks) -> Card:
        if held.pair not in self._faces:
            secret = self._secret_of(decks.keepers[held.keeper], decks)
            bare = cards.unmask(held.pair, [cards.share_of(held.pair, secret)])
            self._faces[held.pair] = decks.face(bare)
        return self._faces[held.pair]

    def _prove(self, decks: Decks, handle: Handle, among: Sequence[Card]) -> bytes:
        held, (place, _) = decks.held[handle], decks.slots[handle]
        keeper = decks.keepers[held.keeper]
        secret = self._secret_of(keeper, decks)
        return cards.prove_claim(
            keeper.prover, place, held.pair, among, secret, self._context.entropy
        )
