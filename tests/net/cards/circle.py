"""Some peers with card keys, doing honestly what the protocol would have them do."""

import random

from net import cards
from net.cards import Place, Prover, Round


class Circle:
    def __init__(self, peers, seed=0):
        self.entropy = random.Random(seed).randbytes
        self.provers = [Prover(b"g" * 32, peer) for peer in range(peers)]
        self.secrets = [cards.new_secret(self.entropy) for _ in range(peers)]
        self.keys = [
            cards.verify_key(prover, cards.prove_key(prover, secret, self.entropy))
            for prover, secret in zip(self.provers, self.secrets, strict=True)
        ]
        self.round = Round(cards.joint_key(self.keys), deck_number=0, number=0)

    def fresh(self, numbers):
        return cards.starting_pairs(numbers, self.round.joint)

    def shuffle(self, deck):
        for prover in self.provers:
            after, message = cards.prove_shuffle(prover, self.round, deck, self.entropy)
            deck = cards.verify_shuffle(prover, self.round, deck, message)
            assert deck == after
        return deck

    def draw(self, deck, position, holder=None):
        """The place of a card, and its pair less the share of everyone but the holder."""
        place, pair = Place(cards.deck_digest(deck), position), deck[position - 1]
        shares = []
        for prover, secret, key in zip(self.provers, self.secrets, self.keys, strict=True):
            if prover.peer != holder:
                message = cards.prove_share(prover, place, pair, secret, self.entropy)
                shares.append(cards.verify_share(prover, place, pair, key, message))
        return place, cards.unmask(pair, shares)

    def open(self, deck, numbers):
        return [cards.card_of(self.draw(deck, i + 1)[1].b, numbers) for i in range(len(deck))]
