"""The public side of the secret cards: keys, shuffled pairs, and who holds what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, Self

from core.flow import Card, Deal, Handle, Pile, Seat, TurnUp
from net import cards
from net.cards import Deck, Pair, Place, Point, Prover
from net.keys import Hash, Key

MOST_CARDS: Final = 128
"""In one deck, so that its shuffle fits in an entry."""


@dataclass(frozen=True, slots=True)
class Keeper:
    """A peer whose mask is on every card."""

    peer: Key
    prover: Prover
    key: Point
    published: cards.Secret | None = None
    """Once it has said farewell, anyone can take its mask off."""


@dataclass(frozen=True, slots=True)
class Held:
    """A dealt card, with every mask off but one."""

    seat: Seat
    keeper: Key
    pair: Pair


@dataclass(frozen=True)
class Decks:
    epoch: Hash
    """The step that began this set of keys."""
    keepers: Mapping[Key, Keeper] = field(default_factory=dict)
    slots: Mapping[Handle, tuple[Place, Pair]] = field(default_factory=dict)
    held: Mapping[Handle, Held] = field(default_factory=dict)
    shuffled_by: tuple[Key, ...] = ()
    """Who has had a turn at the piles that are being shuffled."""
    piles: tuple[Deck, ...] = ()
    faces: frozenset[Card] = frozenset()

    @cached_property
    def joint(self) -> Point:
        return cards.joint_key(keeper.key for keeper in self.keepers.values())

    def with_keys(self, peers: Sequence[Key], points: Sequence[Point]) -> Self:
        keepers = {
            peer: Keeper(peer, Prover(self.epoch, number), point)
            for number, (peer, point) in enumerate(zip(peers, points, strict=True))
        }
        return replace(self, keepers=keepers)

    def unlocks(self, peer: Key, secret: bytes | None) -> bool:
        try:
            return bool(secret and cards.verify_secret(self.keepers[peer].key, secret))
        except cards.BadProof:
            return False

    def with_published(self, secrets: Mapping[Key, cards.Secret | None]) -> Self:
        published = {
            peer: replace(self.keepers[peer], published=secret) for peer, secret in secrets.items()
        }
        return replace(self, keepers={**self.keepers, **published})

    def next_shuffler(self) -> Key | None:
        waiting = (k.peer for k in self.keepers.values() if k.published is None)
        return next((peer for peer in waiting if peer not in self.shuffled_by), None)

    def round(self, pile: Pile) -> cards.Round:
        return cards.Round(self.joint, pile.deck, pile.round)

    def to_shuffle(self, piles: Sequence[Pile]) -> tuple[Deck, ...]:
        """What the next shuffler starts from."""
        if self.shuffled_by:
            return self.piles
        return tuple(
            tuple(self.slots[handle][1] for handle in pile.face_down)
            + cards.starting_pairs(pile.face_up, self.joint)
            for pile in piles
        )

    def with_shuffle(self, peer: Key, piles: tuple[Deck, ...]) -> Self:
        return replace(self, shuffled_by=(*self.shuffled_by, peer), piles=piles)

    def laid_out(self, piles: Sequence[Pile]) -> Self:
        """Everyone has shuffled, so the cards get their handles."""
        slots = dict(self.slots)
        for pile, deck in zip(piles, self.piles, strict=True):
            digest = cards.deck_digest(deck)
            for position, pair in enumerate(deck, 1):
                slots[Handle(pile.deck, pile.round, position)] = Place(digest, position), pair
        faces = self.faces.union(*(pile.face_up for pile in piles))
        return replace(self, slots=slots, shuffled_by=(), piles=(), faces=faces)

    def owed(self, peer: Key, step: Deal | TurnUp, controllers: Sequence[Key]) -> list[Handle]:
        """The cards that must lose this keeper's mask. It may give a share of no other."""
        if isinstance(step, Deal):
            return [handle for handle, seat in step.cards if controllers[seat] != peer]
        return [h for h in step.handles if h not in self.held or self.held[h].keeper == peer]

    def unmasked(self, handle: Handle, shares: Mapping[Key, Mapping[Handle, Point]]) -> Pair:
        """A card less the shares that were given of it, and those that anyone can work out."""
        held = self.held.get(handle)
        pair = held.pair if held else self.slots[handle][1]
        masks = [self.keepers[held.keeper]] if held else self.keepers.values()
        given = [of_peer[handle] for of_peer in shares.values() if handle in of_peer]
        known = [cards.share_of(pair, keeper.published) for keeper in masks if keeper.published]
        return cards.unmask(pair, given + known)

    def with_held(self, held: Mapping[Handle, Held]) -> Self:
        return replace(self, held={**self.held, **held})

    def face(self, pair: Pair) -> Card:
        return cards.card_of(pair.b, self.faces)
