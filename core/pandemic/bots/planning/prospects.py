"""How near the team's hands are to the cures, and which trades would bring them nearer."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, permutations
from typing import Final, NamedTuple, TypeAlias

from core.flow import Seat
from core.pandemic.bots.weights import Weights
from core.pandemic.components import DRAWS_A_TURN, HAND_LIMIT, Role, cards_to_cure
from core.pandemic.tabletop import Cards, Tabletop
from core.pandemic.world import COLOURS, WORLD, City, Colour

Shape: TypeAlias = tuple[int, ...]
"""How many cards a hand has of each of `COLOURS`, and then how many events."""

_SUITS: Final = range(len(COLOURS))
_HOPELESS: Final = -200.0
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
    collectors: list[tuple[Seat, Colour, int]]
    """Whoever lacks at most one card for a cure, and how many."""
    trades: list[list[Trade]]
    """By colour."""


@lru_cache(maxsize=2048)
def suits(hand: Cards) -> tuple[Cards, ...]:
    """A hand's city cards, in the order of `COLOURS`."""
    cities = [card for card in hand if card in WORLD]
    return tuple(tuple(c for c in cities if WORLD[c].colour is colour) for colour in COLOURS)


@lru_cache(maxsize=2048)
def _shape(hand: Cards) -> Shape:
    counts = tuple(map(len, suits(hand)))
    return *counts, len(hand) - sum(counts)


class Prospects:
    def __init__(self, board: Tabletop, weights: Weights, turns_left: list[int]) -> None:
        """`turns_left` is for each seat, after the turn that is being planned."""
        self._weights, self._turns_left = weights, turns_left
        roles = [player.role for player in board.players]
        self._needs = [cards_to_cure(role) for role in roles]
        self._anywhere = {
            (giver, taker): roles[giver] is Role.RESEARCHER or roles[taker] is Role.EPIDEMIOLOGIST
            for giver, taker in permutations(range(len(roles)), 2)
        }
        unseen = Counter(WORLD[card].colour for card in board.pool if card in WORLD)
        self._unseen = [unseen[colour] for colour in COLOURS]
        self._share_drawn_a_turn = DRAWS_A_TURN / max(board.cards_left, DRAWS_A_TURN)

        turns, w = sum(turns_left), weights
        pressure = (len(COLOURS) - len(board.cured)) / (turns / 2 + 1)
        self.urgency = (w.progress + w.urgency * pressure) * (1 + w.crowd * (len(roles) - 2))
        self.event_worth = w.event * min(1, turns / 8)
        steps = (0, w.four_missing, w.three_missing, w.two_missing, w.one_missing, w.none_missing)
        self._by_missing = [self.urgency * worth for worth in accumulate(steps)][::-1]
        self._cure_worth = self._by_missing[0] + self.urgency * w.cure

        self._prospects: dict[tuple[tuple[Cards, ...], tuple[Colour, ...]], Prospect] = {}
        self._worths: dict[tuple[tuple[Shape, ...], tuple[Colour, ...]], float] = {}
        self._keepable: dict[tuple[Seat, Shape, tuple[Colour, ...]], tuple[float, ...]] = {}
        self._progresses: dict[tuple[int, tuple[float, ...]], float] = {}

    def worth(self, hands: tuple[Cards, ...], cured: tuple[Colour, ...]) -> float:
        return self._worth(tuple(map(_shape, hands)), cured)

    def of(self, hands: tuple[Cards, ...], cured: tuple[Colour, ...]) -> Prospect:
        if (prospect := self._prospects.get((hands, cured))) is None:
            prospect = self._prospects[hands, cured] = self._judge(hands, cured)
        return prospect

    def _judge(self, hands: tuple[Cards, ...], cured: tuple[Colour, ...]) -> Prospect:
        shapes = tuple(map(_shape, hands))
        prospect = Prospect(self._worth(shapes, cured), [], [])
        for suit, colour in enumerate(COLOURS):
            if colour in cured:
                continue
            lacks = [need - shape[suit] for need, shape in zip(self._needs, shapes, strict=True)]
            fewest = min(lacks)
            if fewest <= 1:
                prospect.collectors.append((lacks.index(fewest), colour, max(fewest, 0)))
            trades = []
            for giver, taker in self._pairs(lacks, fewest) if fewest > 0 else ():
                after = _after_trade(shapes, suit, giver, taker, cured)
                if (gain := self._worth(after, cured) - prospect.worth) > 0:
                    anywhere = self._anywhere[giver, taker]
                    cards = suits(hands[giver])[suit][: 1 if anywhere else None]
                    trades += [Trade(gain, giver, taker, card, anywhere) for card in cards]
            if trades:
                prospect.trades.append(trades)
        return prospect

    def _pairs(self, lacks: list[int], fewest: int) -> Iterator[tuple[Seat, Seat]]:
        """Givers who have a card of the colour, and takers who are the nearest to its cure."""
        for taker, lacking in enumerate(lacks):
            if lacking == fewest:
                for giver, need in enumerate(self._needs):
                    if giver != taker and lacks[giver] < need:
                        yield giver, taker

    def _worth(self, shapes: tuple[Shape, ...], cured: tuple[Colour, ...]) -> float:
        if (worth := self._worths.get((shapes, cured))) is None:
            worth = self._cure_worth * len(cured)
            kept = []
            for seat, shape in enumerate(shapes):
                worth += self._weights.card * _HAND_WORTH[sum(shape)] + self.event_worth * shape[-1]
                kept.append(self._kept(seat, shape, cured))
            for suit, counts in enumerate(zip(*kept, strict=True)):
                if COLOURS[suit] not in cured:
                    worth += self._progress(suit, counts)
            self._worths[shapes, cured] = worth
        return worth

    def _kept(self, seat: Seat, shape: Shape, cured: tuple[Colour, ...]) -> tuple[float, ...]:
        """A hand's cards by colour, counting less those that its largest collection crowds out."""
        if (kept := self._keepable.get((seat, shape, cured))) is None:
            counts: list[float] = [shape[suit] * (COLOURS[suit] not in cured) for suit in _SUITS]
            room: float = HAND_LIMIT - self._needs[seat]
            for suit in sorted(_SUITS, key=counts.__getitem__, reverse=True)[1:]:
                crowded = max(counts[suit] - room, 0)
                room -= counts[suit] - crowded
                counts[suit] -= crowded * self._weights.crowded_out
            kept = self._keepable[seat, shape, cured] = tuple(counts)
        return kept

    def _progress(self, suit: int, counts: tuple[float, ...]) -> float:
        """What a colour's cards are worth to whoever is best placed to collect them."""
        if (best := self._progresses.get((suit, counts))) is None:
            best = max([self._as_collector(seat, suit, counts) for seat in range(len(counts))])
            self._progresses[suit, counts] = best
        return best

    def _as_collector(self, seat: Seat, suit: int, counts: tuple[float, ...]) -> float:
        weights, turns = self._weights, self._turns_left[seat]
        missing = self._needs[seat] - counts[seat]
        to_spare = sum(counts) + self._unseen[suit] - self._needs[seat]
        if to_spare <= -1 or not turns:
            return _HOPELESS
        if missing <= 0:
            return self._by_missing[0]
        # Cards that teammates hold, or that this player may yet draw, fill part of the gap.
        hope = weights.luck * self._unseen[suit] * self._share_drawn_a_turn * turns
        for giver, count in enumerate(counts):
            if count and giver != seat:
                anywhere = self._anywhere[giver, seat]
                hope += count * (weights.researcher_card if anywhere else weights.teammate_card)
        whole, part = divmod(missing * missing / (missing + hope), 1)
        worth = self._by_missing[int(whole)]
        if part:
            worth += part * (self._by_missing[int(whole) + 1] - worth)
        return worth - self.urgency * weights.scarcity * float(weights.scarcity_decay**to_spare)


def _after_trade(
    shapes: tuple[Shape, ...], suit: int, giver: Seat, taker: Seat, cured: tuple[Colour, ...]
) -> tuple[Shape, ...]:
    """A taker whose hand is full lets go of a card of a cured colour, or else of a rare one."""
    gave, took = list(shapes[giver]), list(shapes[taker])
    gave[suit] -= 1
    took[suit] += 1
    if sum(took) > HAND_LIMIT:
        held = (other for other in _SUITS if took[other])
        took[min(held, key=lambda other: took[other] * (COLOURS[other] not in cured))] -= 1
    after = list(shapes)
    after[giver], after[taker] = tuple(gave), tuple(took)
    return tuple(after)
