"""What the network sees of where the pawns stand: how near they are to trades and to stations."""

from itertools import combinations
from typing import Final

from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.distances import Distances
from core.pandemic.bots.planning.network import Row
from core.pandemic.bots.planning.outlook import ROLE_NUMBERS, Outlook
from core.pandemic.bots.planning.prospects import Collection, Prospect
from core.pandemic.bots.planning.remembering import remembered
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.bots.planning.threat import FAR
from core.pandemic.components import ACTIONS_A_TURN, HAND_LIMIT, Role
from core.pandemic.world import CITIES, WORLD, City

_CITY_NUMBERS: Final = {city: number for number, city in enumerate(CITIES)}
_FIRST_CAN_TRADE: Final = 2
_NOT_THIS_ROUND: Final = 4


def _readiness(first: int, second: int) -> int:
    """How near a trade is, from 0, by the steps of whoever moves first and of the other.

    The first can trade if the other is already there. Or else the first goes there and waits.
    """
    if not second and first < ACTIONS_A_TURN:
        return min(first, 1)
    if first <= ACTIONS_A_TURN and second < ACTIONS_A_TURN:
        return _FIRST_CAN_TRADE + min(first, 1)
    return _NOT_THIS_ROUND + (0 if not (first and second) else 1 + (max(first, second) > FAR))


_STEPS: Final = range(distances.FARTHEST + 1)
_NEARNESS: Final = [[(_readiness(a, b), min(a + b, 7)) for b in _STEPS] for a in _STEPS]


class Pawns:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._rows, roles = outlook, outlook.network.rows, outlook.roles
        self._playing = [seat for seat in outlook.seats if outlook.turns[seat]]
        self._pairs = [
            (one, other, self._rows.pair[_kind_of_pair(roles[one], roles[other])])
            for one, other in combinations(self._playing, 2)
        ]
        self._places = remembered(self._places_of)
        self._stations = remembered(self._stations_row)

    def row(self, sketch: Sketch, prospect: Prospect) -> Row:
        pawns, hands, _, stations, _, _, _ = sketch
        total, away, near = self._places(pawns, stations)
        for collection in prospect.collections:
            if collection.lack <= 2:
                total += self._to_station(sketch, collection, near)
            if collection.trades:
                total += self._trade(sketch, collection, away, near)
            if collection.visits:
                total += self._visit(sketch, collection, away)
        for seat in self._playing:
            if pawns[seat] in hands[seat]:
                colour = WORLD[pawns[seat]].colour
                use = [
                    1 + (c.collector == seat) for c in prospect.collections if c.colour is colour
                ]
                total += self._rows.charter[self._outlook.waits[seat]][sum(use)]
        return total

    def _places_of(
        self, pawns: tuple[City, ...], stations: tuple[City, ...]
    ) -> tuple[Row, list[Distances], Distances]:
        outlook, rows, near = self._outlook, self._rows, distances.to_station(stations)
        away = [outlook.away(city, stations) for city in pawns]
        total = self._stations(stations)
        for seat in self._playing:
            total += rows.pawn[_CITY_NUMBERS[pawns[seat]]]
            total += rows.pawn_station[ROLE_NUMBERS[outlook.roles[seat]]][min(near[pawns[seat]], 4)]
        for one, other, by_steps in self._pairs:
            total += by_steps[min(away[one][pawns[other]], FAR)]
        return total, away, near

    def _stations_row(self, stations: tuple[City, ...]) -> Row:
        rows, era = self._rows, self._outlook.era
        total: Row = rows.stations[len(stations)][era]
        total += distances.remoteness(stations) // 2 * rows.remoteness[era]
        total += sum(rows.site[_CITY_NUMBERS[city]] for city in stations)
        return Row(total)

    def _to_station(self, sketch: Sketch, collection: Collection, near: Distances) -> Row:
        outlook, seat, lack = self._outlook, collection.collector, collection.lack
        here = sketch.pawns[seat]
        can_build = outlook.roles[seat] is Role.OPERATIONS_EXPERT or (
            here in sketch.hands[seat] and WORLD[here].colour is not collection.colour
        )
        way = min(near[here], 1 if can_build else FAR)
        total: Row = self._rows.station[lack][outlook.waits[seat]][way]
        if outlook.turns[seat] == 1:
            total += self._rows.last_station[lack][way]
        return total

    def _trade(
        self, sketch: Sketch, collection: Collection, away: list[Distances], near: Distances
    ) -> Row:
        """The nearest trade of a colour, and a glance at the next."""
        outlook, rows, lack = self._outlook, self._rows, collection.lack - 1
        trades = [
            (_NEARNESS[away[first][card]][away[second][card]], card, taker, first, second)
            for _, taker, cards, first, second in collection.trades
            for card in cards
        ]
        trades.sort()
        ready, steps = nearest = trades[0][0]
        details = []
        for nearness, card, taker, first, second in trades:
            if nearness != nearest:
                break
            actor = first if ready < _FIRST_CAN_TRADE else second
            soon = ready < _NOT_THIS_ROUND and outlook.turns[actor]
            to_cure = near[card] + (away[actor][card] + 1 if actor == taker else 0)
            is_full = len(sketch.hands[taker]) >= HAND_LIMIT
            wait = outlook.waits[actor] if soon else _NOT_THIS_ROUND
            details.append((wait, min(to_cure, 6), actor == taker, is_full))
        wait, to_cure, is_taken, is_full = min(details)
        kind = 2 * (ready >= _FIRST_CAN_TRADE) + is_taken
        total: Row = rows.trade[lack][ready][steps] + rows.trade_turn[lack][kind][wait]
        total += rows.trade_hand[lack][ready][is_full]
        if not lack and wait < _NOT_THIS_ROUND:
            total += rows.cure_by_trade[kind][to_cure]
        if len(trades) > 1:
            total += rows.next_trade[lack][trades[1][0][0]]
        return Row(total)

    def _visit(self, sketch: Sketch, collection: Collection, away: list[Distances]) -> Row:
        """The best meeting of two who may trade anywhere. A card lacking counts as three steps."""
        visits = []
        for giver, taker, cards, first, _ in collection.visits:
            steps = min(away[giver][sketch.pawns[taker]], FAR)
            lack, wait = collection.lacks[taker] - 1, self._outlook.waits[first]
            visits.append((3 * lack + steps, lack, steps, min(len(cards), 3), wait, first == taker))
        _, lack, steps, count, wait, is_taken = min(visits)
        total: Row = self._rows.visit[lack][count - 1][steps]
        total += self._rows.visit_turn[is_taken][wait][steps]
        return Row(total)


def _kind_of_pair(*roles: Role | None) -> int:
    return 2 if Role.RESEARCHER in roles else Role.DISPATCHER in roles
