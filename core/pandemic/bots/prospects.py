"""How near the team's hands are to the cures, and which trades would bring them nearer."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple, TypeAlias

from core.flow import Seat
from core.pandemic.board import Board, Cards
from core.pandemic.bots.weights import Weights
from core.pandemic.components import EVENT_CARDS, Role, cards_to_cure
from core.pandemic.world import COLOURS, WORLD, City, Colour

Counts: TypeAlias = tuple[int, ...]
"""The cards of one colour in each hand."""

HOPELESS: Final = -200.0
_HAND_WORTH: Final = (0, 1, 2, 3, 4, 4.9, 5.4, 5.6, 5.6, 5.6, 5.6)
"""In cards, by size: a full hand is about to lose some anyway."""


class Trade(NamedTuple):
    gain: float
    giver: Seat
    taker: Seat
    card: City
    anywhere: bool
    """Whether the two may meet in any city, and not only the card's."""


class Prospect(NamedTuple):
    worth: float
    collectors: tuple[tuple[Seat, Colour, int], ...]
    """Whoever lacks at most one card for a cure, and how many."""
    trades: tuple[tuple[Trade, ...], ...]
    """By colour."""


@lru_cache(maxsize=2048)
def suits(hand: Cards) -> tuple[Cards, ...]:
    """A hand's city cards, in the order of `COLOURS`."""
    cities = [card for card in hand if card in WORLD]
    return tuple(tuple(c for c in cities if WORLD[c].colour is colour) for colour in COLOURS)


class Prospects:
    def __init__(self, board: Board, weights: Weights, turns_left: list[int]) -> None:
        """`turns_left` is for each seat, after the turn that is being planned."""
        self._weights, self._turns_left = weights, turns_left
        self._roles = [player.role for player in board.players]
        self._needs = [cards_to_cure(role) for role in self._roles]
        self._unseen = Counter(WORLD[card].colour for card in board.pool if card in WORLD)
        turns = sum(turns_left)
        self.urgency = 1 + weights.urgency * (len(COLOURS) - len(board.cured)) / (turns / 2 + 1)
        self.event_worth = weights.event * min(1, turns / 8)
        w = weights
        steps = (0, w.four_missing, w.three_missing, w.two_missing, w.one_missing, w.none_missing)
        self._by_missing = [self.urgency * worth for worth in accumulate(steps)][::-1]
        self._cure_worth = self._by_missing[0] + self.urgency * weights.cure
        self._known: dict[tuple[tuple[Cards, ...], tuple[Colour, ...]], Prospect] = {}
        self._colours: dict[tuple[Colour, Counts], tuple[float, Seat]] = {}
        self._trades: dict[tuple[Colour, tuple[Cards, ...]], tuple[Trade, ...]] = {}

    def of(self, hands: tuple[Cards, ...], cured: tuple[Colour, ...]) -> Prospect:
        if (prospect := self._known.get((hands, cured))) is None:
            prospect = self._known[hands, cured] = self._judge(hands, cured)
        return prospect

    def _judge(self, hands: tuple[Cards, ...], cured: tuple[Colour, ...]) -> Prospect:
        weights = self._weights
        worth = self._cure_worth * len(cured)
        for hand in hands:
            worth += weights.card * _HAND_WORTH[len(hand)]
            worth += self.event_worth * len(EVENT_CARDS.intersection(hand))
        collectors, trades = [], []
        largest: dict[Seat, float] = {}
        for colour, held in zip(COLOURS, zip(*map(suits, hands), strict=True), strict=True):
            if colour in cured:
                continue
            counts = tuple(map(len, held))
            progress, seat = self._progress(colour, counts)
            worth += progress
            # One hand has no room to finish two collections at once.
            other = largest.get(seat, 0)
            worth -= weights.two_collections * max(min(progress, other), 0)
            largest[seat] = max(progress, other)
            if (missing := self._needs[seat] - counts[seat]) <= 1 and self._turns_left[seat]:
                collectors.append((seat, colour, max(missing, 0)))
            if missing > 0 and (useful := self._useful_trades(colour, held)):
                trades.append(useful)
        return Prospect(worth, tuple(collectors), tuple(trades))

    def _progress(self, colour: Colour, counts: Counts) -> tuple[float, Seat]:
        """What a colour's cards are worth to whoever is best placed to collect them."""
        if (best := self._colours.get((colour, counts))) is None:
            best = max(
                (self._as_collector(seat, colour, counts), seat) for seat in range(len(counts))
            )
            self._colours[colour, counts] = best
        return best

    def _as_collector(self, seat: Seat, colour: Colour, counts: Counts) -> float:
        weights = self._weights
        missing = self._needs[seat] - counts[seat]
        to_spare = sum(counts) + self._unseen[colour] - self._needs[seat]
        if to_spare < 0 or not self._turns_left[seat]:
            return HOPELESS
        if missing <= 0:
            return self._by_missing[0]
        shares = [
            weights.researcher_card if self._anywhere(giver, seat) else weights.teammate_card
            for giver, count in enumerate(counts)
            if giver != seat
            for _ in range(count)
        ]
        whole, part = divmod(max(missing - sum(sorted(shares)[-missing:]), 0), 1)
        worth = self._by_missing[int(whole)]
        if part:
            worth += part * (self._by_missing[int(whole) + 1] - worth)
        return worth - self.urgency * weights.scarcity * 0.55**to_spare

    def _useful_trades(self, colour: Colour, held: tuple[Cards, ...]) -> tuple[Trade, ...]:
        if (known := self._trades.get((colour, held))) is not None:
            return known
        counts = tuple(map(len, held))
        now, _ = self._progress(colour, counts)
        lacks = [need - count for need, count in zip(self._needs, counts, strict=True)]
        trades = []
        for giver, cards in enumerate(held):
            for taker in range(len(held)) if cards else ():
                if taker == giver or lacks[taker] > min(lacks) + (lacks[giver] > min(lacks)):
                    continue
                after = list(counts)
                after[giver] -= 1
                after[taker] += 1
                if (gain := self._progress(colour, tuple(after))[0] - now) > 0:
                    anywhere = self._anywhere(giver, taker)
                    offered = cards[:1] if anywhere else cards
                    trades += [Trade(gain, giver, taker, card, anywhere) for card in offered]
        self._trades[colour, held] = tuple(trades)
        return tuple(trades)

    def _anywhere(self, giver: Seat, taker: Seat) -> bool:
        return self._roles[giver] is Role.RESEARCHER or self._roles[taker] is Role.EPIDEMIOLOGIST
