"""The entries that need this peer's secrets: reveals, card keys, shuffles, shares and claims."""

from collections.abc import Sequence

from core.flow import Card, Chance, Deal, Handle, Play, Seat, Secrets, Shuffle, Tell, TurnUp
from core.game import State, View
from net import cards
from net.record import dice
from net.record.decks import Decks, Held, Keeper
from net.record.formats import (
    Body,
    CardKey,
    Move,
    ProvedClaim,
    Reveal,
    Shares,
    Shuffles,
    Telling,
)
from net.record.standing import Standing
from net.table.desk import Desk
from net.table.journal import CardSecret


class Voice:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._decks: Decks | None = None
        self._hands: dict[Seat, Secrets] = {}
        """What each seat knows of those decks."""
        self._faces: dict[cards.Pair, Card] = {}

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
        """The entry that this peer owes for a step in which no one chooses anything."""
        desk, decks, company = self._desk, standing.decks, standing.company
        match standing.awaited:
            case Chance():
                upcoming = dice.commit(desk.signer, company.id, standing.draw + 1, standing.head)
                return Reveal(standing.owed_secret(desk.signer), upcoming)
            case _ if not decks.keepers:
                secret = cards.new_secret(desk.entropy)
                desk.note(CardSecret(decks.epoch, secret), durable=False)  # The entry follows.
                prover = cards.Prover(decks.epoch, company.peers.index(desk.key))
                return CardKey(cards.prove_key(prover, secret, desk.entropy))
            case Shuffle(piles):
                prover = decks.keepers[desk.key].prover
                return Shuffles(
                    tuple(
                        cards.prove_shuffle(prover, decks.round(pile), deck, desk.entropy)[1]
                        for pile, deck in zip(piles, decks.to_shuffle(piles), strict=True)
                    )
                )
            case Deal() | TurnUp() as step:
                keeper = decks.keepers[desk.key]
                secret = self._secret_of(keeper, decks)
                return Shares(
                    tuple(
                        cards.prove_share(keeper.prover, *decks.slots[handle], secret, desk.entropy)
                        for handle in decks.owed(desk.key, step, company.controllers)
                    )
                )
            case Tell(seat, handle, groups):
                card = self._secrets(decks, seat)[handle]
                group = next(number for number, group in enumerate(groups) if card in group)
                return Telling(group, self._prove(decks, handle, groups[group]))
            case awaited:
                raise AssertionError(f"{awaited} is not automatic")

    def _secret_of(self, keeper: Keeper, decks: Decks) -> cards.Secret:
        return keeper.published or self._desk.memory.card_secrets[decks.epoch]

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
        return cards.prove_claim(keeper.prover, place, held.pair, among, secret, self._desk.entropy)
