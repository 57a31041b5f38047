"""What the network sees of the hands: who is collecting each colour, and how far they have got."""

from collections import Counter
from functools import lru_cache
from itertools import permutations
from typing import Final, NamedTuple

from core.flow import Seat
from core.pandemic.bots.planning.network import ONE, Row
from core.pandemic.bots.planning.outlook import ROLE_NUMBERS, Outlook
from core.pandemic.bots.planning.remembering import remembered
from core.pandemic.components import (
    DRAWS_A_TURN,
    EVENT_CARDS,
    HAND_LIMIT,
    EventCard,
    PlayerCard,
    Role,
)
from core.pandemic.tabletop import Cards
from core.pandemic.world import COLOURS, WORLD, City, Colour

ALL_LACKING: Final = 5
_EVENT_NUMBERS: Final = {card.value: number for number, card in enumerate(EventCard)}


class Offer(NamedTuple):
    """Cards that would help another player."""

    giver: Seat
    taker: Seat
    cards: Cards
    first: Seat
    """Whichever of the two moves sooner."""
    second: Seat


class Collection(NamedTuple):
    """Of a colour that has no cure yet."""

    colour: Colour
    collector: Seat
    lack: int
    lacks: list[int]
    """For each seat."""
    held: int
    """By the collector."""
    trades: list[Offer]
    """To whoever lacks fewest, each card in its own city."""
    visits: list[Offer]
    """Between players who may pass cards in any city."""
    is_hopeless: bool
    row: Row


class Prospect(NamedTuple):
    collections: list[Collection]
    is_hopeless: bool
    """Whether some colour has too few cards left for its cure."""
    row: Row


@lru_cache(maxsize=2048)
def suits(hand: Cards) -> tuple[Cards, ...]:
    """A hand's city cards, in the order of `COLOURS`."""
    cities = [card for card in hand if card in WORLD]
    return tuple(tuple(c for c in cities if WORLD[c].colour is colour) for colour in COLOURS)


class Prospects:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._rows, roles = outlook, outlook.network.rows, outlook.roles
        self._unseen = Counter(WORLD[card].colour for card in outlook.board.pool if card in WORLD)
        # A scenario may have a short deck, which leaves most of the unseen cards in the box.
        self._cards_left = max(outlook.board.cards_left, len(outlook.board.pool), DRAWS_A_TURN)
        self._anywhere = {
            (giver, taker): roles[giver] is Role.RESEARCHER or roles[taker] is Role.EPIDEMIOLOGIST
            for giver, taker in permutations(outlook.seats, 2)
        }
        self.of = remembered(self._judge)
        self._collection = remembered(self._collect)
        self._hand = remembered(self._hand_row)

    def _judge(
        self, hands: tuple[Cards, ...], cured: tuple[Colour, ...], stored: PlayerCard | None
    ) -> Prospect:
        outlook, rows = self._outlook, self._rows
        by_colour = zip(COLOURS, zip(*map(suits, hands), strict=True), strict=True)
        collections = [self._collection(*each) for each in by_colour if each[0] not in cured]
        wanted, work = [0] * len(hands), 0
        for each in collections:
            wanted[each.collector] += each.held
            work += min(each.lack, 4) + 1
        held = sum(hands, (stored,))
        shortcuts = (EventCard.AIRLIFT in held) + (EventCard.GOVERNMENT_GRANT in held)
        total = rows.pace[work][min(outlook.turns_left // 2, 8)]
        total += rows.turns[min(len(cured), 3)][min(outlook.turns_left, 27)]
        for each in collections:
            rivals = min(wanted[each.collector] - each.held, 4)
            fullness = min(max(len(hands[each.collector]) - 5, 0), 3)
            total += each.row + rows.crowded[each.lack][rivals][fullness]
            total += rows.shortcut[each.lack][shortcuts]
        for seat, hand in enumerate(hands):
            total += self._hand(seat, hand, cured)
        if stored:
            total += rows.event[_EVENT_NUMBERS[stored]][outlook.era][0]
        return Prospect(collections, any(each.is_hopeless for each in collections), total)

    def _hand_row(self, seat: Seat, hand: Cards, cured: tuple[Colour, ...]) -> Row:
        outlook, rows = self._outlook, self._rows
        role = ROLE_NUMBERS[outlook.roles[seat]]
        tickets = sum(len(suits(hand)[COLOURS.index(colour)]) for colour in cured)
        total: Row = rows.hand[role][min(len(hand), 9)] + rows.tickets[role][min(tickets, 3)]
        for card in EVENT_CARDS.intersection(hand):
            total += rows.event[_EVENT_NUMBERS[card]][outlook.era][len(hand) >= HAND_LIMIT - 1]
        return total

    def _collect(self, colour: Colour, cards: tuple[tuple[City, ...], ...]) -> Collection:
        outlook, rows, waits = self._outlook, self._rows, self._outlook.waits
        lacks = [
            max(need - len(held), 0) if turns else ALL_LACKING
            for need, held, turns in zip(outlook.needs, cards, outlook.turns, strict=True)
        ]
        seat = min(
            outlook.seats, key=lambda s: (lacks[s], outlook.roles[s] is Role.RESEARCHER, waits[s])
        )
        lack, pooled = lacks[seat], lacks.copy()
        trades: list[Offer] = []
        visits: list[Offer] = []
        for (giver, taker), anywhere in self._anywhere.items():
            if cards[giver] and (anywhere or lacks[taker] == lack < ALL_LACKING):
                pooled[taker] -= anywhere * len(cards[giver])
                order = (giver, taker) if waits[giver] < waits[taker] else (taker, giver)
                if lack and outlook.turns[taker]:
                    offered = cards[giver] if anywhere else tuple(dict.fromkeys(cards[giver]))
                    (visits if anywhere else trades).append(Offer(giver, taker, offered, *order))

        unseen, held, in_hands = self._unseen[colour], len(cards[seat]), sum(map(len, cards))
        luck = DRAWS_A_TURN * ONE * unseen // self._cards_left
        row = (
            rows.held[lack][min(in_hands - held, 4)]
            + rows.unseen[lack][min(unseen, 9)]
            + rows.spare[lack][min(max(in_hands + unseen - outlook.needs[seat], 0), 5)]
            + luck * rows.luck[lack][outlook.draws > 0 and seat == outlook.board.turn]
            + rows.time[lack][min(outlook.turns[seat], 6)]
            + rows.runner_up[lack][sorted(lacks)[1]]
            + rows.collector[lack][ROLE_NUMBERS[outlook.roles[seat]]]
            + rows.pooled[lack][max(min(pooled), 0)]
        )
        is_hopeless = in_hands + unseen < min(outlook.needs)
        return Collection(colour, seat, lack, lacks, held, trades, visits, is_hopeless, row)
