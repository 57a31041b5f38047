"""The mathematics of cards that no one deals, as pure functions. See docs/secret-cards.md.

Each `prove_*` makes a message. Its `verify_*` takes the message as bytes, and returns what it
establishes or raises `BadProof`. Who may be given which share, and when, is the protocol's job.
"""

from net.cards.claims import prove_claim, verify_claim
from net.cards.deck import Deck, Pair, Place, card_of, deck_digest, starting_pairs
from net.cards.group import BadProof, Entropy, Point
from net.cards.hashes import Prover
from net.cards.keys import Secret, joint_key, new_secret, prove_key, verify_key, verify_secret
from net.cards.shares import point_in, prove_share, share_of, unmask, verify_share
from net.cards.shuffle import Round, deck_in, prove_shuffle, verify_shuffle

__all__ = [
    "BadProof",
    "Deck",
    "Entropy",
    "Pair",
    "Place",
    "Point",
    "Prover",
    "Round",
    "Secret",
    "card_of",
    "deck_digest",
    "deck_in",
    "joint_key",
    "new_secret",
    "point_in",
    "prove_claim",
    "prove_key",
    "prove_share",
    "prove_shuffle",
    "share_of",
    "starting_pairs",
    "unmask",
    "verify_claim",
    "verify_key",
    "verify_secret",
    "verify_share",
    "verify_shuffle",
]
