"""The moves that are worth trying from a sketch, each with the sketch that it leads to.

This is a quick outline of the rules. The planner plays every plan on the real ones.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, TypeAlias, TypeVar

from core.flow import Seat
from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.prospects import suits
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.components import (
    EVENT_CARDS,
    HAND_LIMIT,
    STATIONS,
    EventCard,
    PlayerCard,
    Role,
    Rules,
    cards_to_cure,
)
from core.pandemic.tabletop import Cards, minus, plus
from core.pandemic.world import CITIES, COLOURS, WORLD, City

Successor: TypeAlias = tuple[str, Sketch]
T = TypeVar("T")

_WORST_CITIES: Final = 5
_HUBS: Final = tuple(city for city in CITIES if len(WORLD[city].links) >= 5)


class Successors:
    def __init__(self, appraisal: Appraisal, seat: Seat, start: Sketch) -> None:
        self._appraisal, self._seat = appraisal, seat
        self._roles = appraisal.outlook.roles
        self._role = self._roles[seat]
        self._classic = appraisal.board.rules is Rules.CLASSIC
        self._spots = appraisal.threat.spots
        self._spots_in: dict[City, list[int]] = {}
        for index, (city, _) in enumerate(self._spots):
            self._spots_in.setdefault(city, []).append(index)
        self._goals = self._worth_flying_to(start)
        self._discarded_events = [c for c in appraisal.board.player_discard if c in EVENT_CARDS]

    def actions(self, sketch: Sketch) -> Iterator[Successor]:
        seat, here = self._seat, sketch.pawns[self._seat]
        yield from self._travels(sketch, seat, "")
        yield from self._treatments(sketch, here)
        if here in sketch.stations:
            yield from self._cures(sketch)
        elif self._role is Role.OPERATIONS_EXPERT:
            yield from self._stations(sketch, "build", here)
        elif here in sketch.hands[seat]:
            yield from self._stations(self._without(sketch, here), "build", here)
        for teammate in self._companions(sketch):
            for card in self._shareable(sketch, seat):
                yield f"give {card} {teammate}", self._passed(sketch, card, seat, teammate)
            for card in self._shareable(sketch, teammate):
                yield f"take {card} {teammate}", self._passed(sketch, card, teammate, seat)
        yield from self._role_actions(sketch, here)

    def free_moves(self, sketch: Sketch) -> Iterator[Successor]:
        if self._role is Role.EPIDEMIOLOGIST and not sketch.ability_used:
            for teammate in self._companions(sketch):
                for card in _cities(sketch.hands[teammate]):
                    after = self._passed(sketch, card, teammate, self._seat)
                    yield f"borrow {card} {teammate}", after._replace(ability_used=True)
        yield from self.event_plays(sketch)

    def sheddings(self, sketch: Sketch) -> Iterator[Successor]:
        """Ways to get rid of one card."""
        for card in _cities(sketch.hands[self._seat]):
            yield f"discard {card}", self._without(sketch, card)
            for teammate in () if self._classic else self._companions(sketch):
                if len(sketch.hands[teammate]) < HAND_LIMIT:
                    after = self._passed(sketch, card, self._seat, teammate)
                    yield f"give {card} {teammate}", after
        for move, after in self.event_plays(sketch):
            if after.stored == sketch.stored:
                yield move, after

    def event_plays(self, sketch: Sketch) -> Iterator[Successor]:
        if played := self._played(sketch, EventCard.AIRLIFT):
            for pawn, origin in enumerate(sketch.pawns):
                for city in self._far_goals(origin):
                    yield f"airlift {pawn} {city}", self._moved(played, pawn, city)
        if played := self._played(sketch, EventCard.GOVERNMENT_GRANT):
            for city in sorted({*sketch.pawns, *_HUBS}):
                if city not in sketch.stations:
                    yield from self._stations(played, f"government-grant {city}", city)

    def _travels(self, sketch: Sketch, pawn: Seat, whose: str) -> Iterator[Successor]:
        origin, hand = sketch.pawns[pawn], sketch.hands[self._seat]
        links = WORLD[origin].links
        for city in links:
            yield f"drive {city}{whose}", self._moved(sketch, pawn, city)
        if self._classic and origin in sketch.stations:
            for city in sketch.stations:
                if city != origin:
                    yield f"shuttle {city}{whose}", self._moved(sketch, pawn, city)
        away = self._appraisal.outlook.away(origin, sketch.stations)
        for card in _cities(hand):
            if card == origin:
                paid = self._without(sketch, card)
                for city in self._far_goals(origin):
                    yield f"charter {city}{whose}", self._moved(paid, pawn, city)
            elif away[card] > 2 and (not whose or card in self._goals):
                yield f"direct {card}{whose}", self._moved(self._without(sketch, card), pawn, card)

    def _role_actions(self, sketch: Sketch, here: City) -> Iterator[Successor]:
        if self._role is Role.DISPATCHER:
            for pawn, origin in enumerate(sketch.pawns):
                if pawn != self._seat:
                    yield from self._travels(sketch, pawn, f" {pawn}")
                for city in sketch.pawns:
                    if city != origin:
                        yield f"summon {pawn} {city}", self._moved(sketch, pawn, city)
        elif self._role is Role.OPERATIONS_EXPERT:
            if (
                _cities(sketch.hands[self._seat])
                and here in sketch.stations
                and not sketch.ability_used
            ):
                card = least_needed(sketch, self._seat)
                paid = self._without(sketch, card)._replace(ability_used=True)
                for city in self._far_goals(here):
                    yield f"fly {city} {card}", self._moved(paid, self._seat, city)
        elif self._role is Role.CONTINGENCY_PLANNER and not (sketch.stored or sketch.ability_used):
            # A sketch has no discard pile, so a plan stores just once.
            for card in self._discarded_events:
                yield f"store {card}", sketch._replace(stored=card, ability_used=True)

    def _treatments(self, sketch: Sketch, here: City) -> Iterator[Successor]:
        indexes = self._spots_in.get(here, ())
        for index in indexes:
            if not (count := sketch.cubes[index]):
                continue
            colour = self._spots[index][1]
            clears = self._role is Role.MEDIC or colour in sketch.cured
            cubes = _with(sketch.cubes, index, 0 if clears else count - 1)
            if self._role is Role.MEDIC and not self._classic:
                cubes = tuple(0 if i in indexes else n for i, n in enumerate(cubes))
            yield f"treat {colour}", Sketch(sketch.pawns, sketch.hands, cubes, *sketch[3:])

    def _cures(self, sketch: Sketch) -> Iterator[Successor]:
        needed = cards_to_cure(self._role)
        for colour, cards in zip(COLOURS, suits(sketch.hands[self._seat]), strict=True):
            if len(cards) < needed or colour in sketch.cured:
                continue
            after = sketch._replace(cured=tuple(sorted((*sketch.cured, colour))))
            # A card that is left over is for flying, so keep the best connected.
            spent = sorted(sorted(cards, key=lambda card: len(WORLD[card].links))[:needed])
            for card in spent:
                after = self._without(after, card)
            if not self._classic:
                pairs = zip(self._spots, after.cubes, strict=True)
                after = after._replace(cubes=tuple(n * (c is not colour) for (_, c), n in pairs))
            elif Role.MEDIC in self._roles:
                medic = self._roles.index(Role.MEDIC)
                after = self._moved(after, medic, after.pawns[medic])
            yield " ".join(("cure", *spent)), after

    def _stations(self, sketch: Sketch, move: str, city: City) -> Iterator[Successor]:
        stations = plus(sketch.stations, city)
        if len(stations) > STATIONS:
            old = min(sketch.stations, key=lambda s: distances.remoteness(minus(stations, s)))
            move, stations = f"{move} {old}", minus(stations, old)
        yield move, sketch._replace(stations=stations)

    def _moved(self, sketch: Sketch, pawn: Seat, city: City) -> Sketch:
        pawns, hands, cubes, stations, cured, stored, ability_used = sketch
        if cured and self._roles[pawn] is Role.MEDIC:
            for index in self._spots_in.get(city, ()):
                if self._spots[index][1] in cured:
                    cubes = _with(cubes, index, 0)
        return Sketch(_with(pawns, pawn, city), hands, cubes, stations, cured, stored, ability_used)

    def _without(self, sketch: Sketch, card: PlayerCard) -> Sketch:
        hands = _with(sketch.hands, self._seat, minus(sketch.hands[self._seat], card))
        return Sketch(sketch.pawns, hands, *sketch[2:])

    def _played(self, sketch: Sketch, card: EventCard) -> Sketch | None:
        if card in sketch.hands[self._seat]:
            return self._without(sketch, card)
        if sketch.stored == card and self._role is Role.CONTINGENCY_PLANNER:
            return sketch._replace(stored=None)
        return None

    def _passed(self, sketch: Sketch, card: City, giver: Seat, taker: Seat) -> Sketch:
        """Supposing that a taker who is over the limit lets go of the right card."""
        hands = _with(sketch.hands, giver, minus(sketch.hands[giver], card))
        after = sketch._replace(hands=_with(hands, taker, plus(hands[taker], card)))
        if len(hand := after.hands[taker]) <= HAND_LIMIT:
            return after
        kept = minus(hand, least_needed(after, taker))
        return after._replace(hands=_with(hands, taker, kept))

    def _companions(self, sketch: Sketch) -> list[Seat]:
        here = sketch.pawns[self._seat]
        return [i for i, city in enumerate(sketch.pawns) if city == here and i != self._seat]

    def _shareable(self, sketch: Sketch, giver: Seat) -> Cards:
        hand, city = sketch.hands[giver], sketch.pawns[giver]
        if self._roles[giver] is Role.RESEARCHER:
            return _cities(hand)
        return (city,) if city in hand else ()

    def _far_goals(self, origin: City) -> list[City]:
        return [city for city in self._goals if city != origin and city not in WORLD[origin].links]

    def _worth_flying_to(self, start: Sketch) -> tuple[City, ...]:
        dangers = self._appraisal.threat.dangers(start)
        worst = sorted(dangers, key=dangers.__getitem__, reverse=True)[:_WORST_CITIES]
        goals = {*self._appraisal.goals, *worst}
        for collection in self._appraisal.prospect(start).collections:
            if collection.lack <= 1:
                goals.update(start.stations)
            if collection.lack <= 3:
                goals.update(card for offer in collection.trades for card in offer.cards)
                for giver, taker, *_ in collection.visits:
                    if collection.lacks[taker] == collection.lack:
                        goals.update((start.pawns[giver], start.pawns[taker]))
        return tuple(sorted(goals))


@lru_cache(maxsize=2048)
def _cities(hand: Cards) -> Cards:
    """Each of them once."""
    return tuple(dict.fromkeys(card for card in hand if card in WORLD))


def least_needed(sketch: Sketch, seat: Seat) -> City:
    def need(card: City) -> int:
        colour = WORLD[card].colour
        counts = [len(suits(hand)[COLOURS.index(colour)]) for hand in sketch.hands]
        own, most = counts[seat], max(counts)
        return 0 if colour in sketch.cured else 2 * own + most + 2 * (own == most)

    return min(_cities(sketch.hands[seat]), key=need)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
