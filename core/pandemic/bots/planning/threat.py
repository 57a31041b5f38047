"""What the network sees of the cubes: how likely each city is to get more, and who is near it."""

from typing import Final

from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.network import ONE, Row
from core.pandemic.bots.planning.outlook import Outlook
from core.pandemic.bots.planning.remembering import remembered
from core.pandemic.bots.planning.sketch import Sketch, spots
from core.pandemic.components import ACTIONS_A_TURN, CUBES_A_CITY, FATAL_OUTBREAK, Role
from core.pandemic.world import COLOURS, WORLD, City, Colour

FAR: Final = 5
"""Longer ways are all alike."""


class Threat:
    """Sketches of one turn differ in few parts, so each part's row is remembered."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._rows = outlook, outlook.network.rows
        self.spots = spots(outlook.board)
        self._medic = outlook.seat_of(Role.MEDIC)
        self._guard = outlook.seat_of(Role.QUARANTINE_SPECIALIST)
        self._coming = {colour: [0, 0] for colour in COLOURS}
        for city, odds in outlook.odds.items():
            coming = self._coming[WORLD[city].colour]
            coming[0] += odds.now
            coming[1] += odds.later
        self._spot = remembered(self._spot_row)
        self._colours = remembered(self._colours_row)
        self._colour = remembered(self._colour_row)
        self._cover = remembered(self._cover_of)
        self._steps = remembered(self._steps_from)
        self._guarded = remembered(self._guarded_from)
        self._cured = remembered(self._cured_spots)

    def row(self, sketch: Sketch) -> Row:
        pawns, _, cubes, stations, cured, _, _ = sketch
        post = None if self._guard is None else pawns[self._guard]
        each = range(len(cubes)), cubes, self._cured(cured), *self._cover(pawns, stations)
        return sum(map(self._spot, *each), self._colours(cubes, cured, post))

    def dangers(self, sketch: Sketch) -> dict[City, int]:
        """Roughly, for choosing where to look and what to say. In order of the cities' names."""
        dangers: dict[City, int] = {}
        for (city, _), count in zip(self.spots, sketch.cubes, strict=True):
            if count:
                odds = self._outlook.odds[city]
                dangers[city] = dangers.get(city, 0) + count**2 * (odds.now + odds.later + ONE // 2)
        return dangers

    def _cover_of(self, pawns: tuple[City, ...], stations: tuple[City, ...]) -> list[list[int]]:
        """For each spot: whether it is guarded, its steps to a station, and to each pawn."""
        guarded = self._guarded(None if self._guard is None else pawns[self._guard])
        return [guarded, *[self._steps(origin, stations) for origin in (None, *pawns)]]

    def _guarded_from(self, post: City | None) -> list[int]:
        area = _around(post)
        return [city in area for city, _ in self.spots]

    def _steps_from(self, origin: City | None, stations: tuple[City, ...]) -> list[int]:
        if origin is None:
            away, most = distances.to_station(stations), 3
        else:
            away, most = self._outlook.away(origin, stations), FAR
        return [away[city] if away[city] < most else most for city, _ in self.spots]

    def _cured_spots(self, cured: tuple[Colour, ...]) -> list[bool]:
        return [colour in cured for _, colour in self.spots]

    def _spot_row(
        self, index: int, count: int, cured: bool, guarded: bool, station: int, *steps: int
    ) -> Row:
        if not count:
            return 0
        outlook, rows, size = self._outlook, self._rows, count - 1
        city, colour = self.spots[index]
        nearest, first_aid = FAR, 16
        for away, wait, turns in zip(steps, outlook.waits, outlook.turns, strict=True):
            if turns and away < nearest:
                nearest = away
            if turns and away < ACTIONS_A_TURN:
                first_aid = min(first_aid, ACTIONS_A_TURN * wait + away)
        total: Row
        if WORLD[city].colour is colour:
            odds = outlook.odds[city]
            later, (by_next, by_later) = odds.later, rows.first_aid[size][first_aid]
            total = odds.next * by_next + later * by_later
            for amount, row in zip((ONE, *odds), rows.cubes[size][guarded], strict=True):
                total += amount * row
        else:
            later, total = 0, rows.stray_cubes[size]
        anyway, by_later = rows.nearest_pawn[size][nearest]
        help_near = rows.nearest_station[size][station]
        if self._medic is not None:
            help_near += rows.medic[size][steps[self._medic]]
        total += ONE // 4 * anyway + later * by_later + (later + ONE // 4) * help_near
        if cured:
            total += rows.cured_cubes[size][nearest]
        return Row(total)

    def _colours_row(
        self, cubes: tuple[int, ...], cured: tuple[Colour, ...], post: City | None
    ) -> Row:
        area, odds = _around(post), self._outlook.odds
        total: Row = sum(odds[city].now for city in area) * self._rows.guarded[0]
        total += sum(odds[city].later for city in area) * self._rows.guarded[1]
        counts: dict[Colour, list[tuple[City, int, bool]]] = {colour: [] for colour in COLOURS}
        for (city, colour), count in zip(self.spots, cubes, strict=True):
            counts[colour].append((city, count, count == CUBES_A_CITY and city in area))
        return sum((self._colour(c, c in cured, *counts[c]) for c in COLOURS), total)

    def _colour_row(self, colour: Colour, cured: bool, *cities: tuple[City, int, bool]) -> Row:
        """The supply of a colour's cubes, and the outbreaks that its full cities would start."""
        outlook, rows = self._outlook, self._rows
        cubes = {city: count for city, count, _ in cities}
        placed = sum(cubes.values())
        total: Row = rows.colour_cubes[cured][placed]
        if cured and not placed:
            return total
        for coming, row in zip(self._coming[colour], rows.coming[placed // 2], strict=True):
            total += coming // 2 * row
        to_spare = min(FATAL_OUTBREAK - 1 - outlook.board.outbreaks, 3) if outlook.classic else 3
        for city, count, guarded in cities:
            if count == CUBES_A_CITY and WORLD[city].colour is colour:
                odds, around = outlook.odds[city], list(map(cubes.get, WORLD[city].links))
                for when, amount in enumerate((0 if guarded else odds.now, odds.later)):
                    total += amount * rows.chain[to_spare][min(around.count(count), 2)][when]
                    total += amount * around.count(count - 1) * rows.spill[0][when]
                    total += amount * len(around) // 4 * rows.spill[1][when]
        return total


def _around(post: City | None) -> tuple[City, ...]:
    """What the Quarantine Specialist guards from there."""
    return (post, *WORLD[post].links) if post else ()
