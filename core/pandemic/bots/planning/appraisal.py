"""How good a sketch would be to end a turn on.

    the hands' prospects + the trades and cures within reach + the stations
    - each infected city's threat, lessened by every pawn that is near it

Sketches of one turn differ in few parts, so each part's worth is remembered.
"""

from collections.abc import Iterator
from operator import getitem, mul
from typing import Final

from core.flow import Seat
from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.distances import Distances
from core.pandemic.bots.planning.prospects import Prospect, Prospects, Trade
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.bots.planning.threat import Threat
from core.pandemic.bots.weights import Weights
from core.pandemic.components import ACTIONS_A_TURN, DRAWS_A_TURN, Role, Rules
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.world import COLOURS, WORLD, City, Colour

VICTORY: Final = 10_000.0
_WHOLE_GAME_TURNS: Final = 24
_DISTANCES: Final = range(distances.FARTHEST + 2)


class Appraisal:
    goals: tuple[City, ...] = ()
    """Cities that are worth a flight, besides those that the board itself shows to be."""

    def __init__(self, board: Tabletop, weights: Weights, threat: Threat, ahead: int = 0) -> None:
        """For the turn that is `ahead` turns after the board's own."""
        count = len(board.players)
        self.board, self.threat, self._weights = board, threat, weights
        self.mover = (board.turn + ahead) % count
        self.roles = [player.role for player in board.players]
        has_drawn = board.phase is not Phase.ACTIONS
        self.turns_left = max(board.cards_left // DRAWS_A_TURN + has_drawn - ahead, 0)
        self._wait = [(seat - self.mover - 1) % count for seat in range(count)]
        turns = [len(range(wait, self.turns_left, count)) for wait in self._wait]
        self.prospects = Prospects(board, weights, turns)
        self._game_left = min(self.turns_left / _WHOLE_GAME_TURNS, 1)
        self._shuttles = board.rules is Rules.CLASSIC
        self._colour_spots = {
            colour: [index for index, spot in enumerate(threat.spots) if spot[1] is colour]
            for colour in COLOURS
        }
        # How surely a player gets somewhere next turn with an action to spare, and with none.
        decay = weights.meeting_decay
        self._arrives = [(1 - d / 16) * decay ** max(d - ACTIONS_A_TURN + 1, 0) for d in _DISTANCES]
        self._costs: dict[tuple[int, ...], list[float]] = {}
        self._exposures: dict[tuple[Seat, City, tuple[City, ...]], list[float]] = {}
        self._team_exposures: dict[tuple[tuple[City, ...], tuple[City, ...]], list[float]] = {}

    def worth(self, sketch: Sketch) -> float:
        pawns, hands, cubes, stations, cured, stored, _ = sketch
        if len(cured) == len(COLOURS):
            return VICTORY
        weights = self._weights
        prospect = self.prospects.of(hands, cured)
        worth = prospect.worth - sum(self.dangers(sketch))
        worth -= weights.station_spread * self._game_left * distances.mean_to_station(stations)
        for trades in prospect.trades:
            worth += max([self.meeting(trade, pawns, stations) for trade in trades])
        if prospect.collectors:
            worth -= self._way_to_cures(sketch, prospect)
        if stored:
            worth += self.prospects.event_worth
        if self._shuttles:
            for colour in cured:
                if self._is_gone(colour, cubes):
                    worth += weights.eradication * self._game_left
        return worth

    def dangers(self, sketch: Sketch) -> Iterator[float]:
        """For each spot."""
        pawns, _, cubes, stations, _, _, _ = sketch
        if (costs := self._costs.get(cubes)) is None:
            costs = self._costs[cubes] = list(map(getitem, self.threat.costs, cubes))
        if (exposure := self._team_exposures.get((pawns, stations))) is None:
            exposure = self.exposure(0, pawns[0], stations)
            for seat in range(1, len(pawns)):
                exposure = list(map(mul, exposure, self.exposure(seat, pawns[seat], stations)))
            self._team_exposures[pawns, stations] = exposure
        return map(mul, costs, exposure)

    def exposure(self, seat: Seat, city: City, stations: tuple[City, ...]) -> list[float]:
        """The share of each spot's threat that is left with this pawn here."""
        if (shares := self._exposures.get((seat, city, stations))) is None:
            weights, role, away = self._weights, self.roles[seat], self.away(city, stations)
            reach = weights.medic_reach if role is Role.MEDIC else weights.reach
            reach *= weights.wait_decay ** self._wait[seat]
            decay, spots = weights.reach_decay, self.threat.spots
            shares = [1 - reach * decay ** away[spot] for spot, _ in spots]
            if role is Role.QUARANTINE_SPECIALIST:
                for index, (spot, _) in enumerate(spots):
                    if spot == city or spot in WORLD[city].links:
                        shares[index] *= 1 - weights.quarantine_reach
            self._exposures[seat, city, stations] = shares
        return shares

    def away(self, city: City, stations: tuple[City, ...]) -> Distances:
        return distances.by_shuttle(city, stations if self._shuttles else ())

    def meeting(self, trade: Trade, pawns: tuple[City, ...], stations: tuple[City, ...]) -> float:
        """What a trade is worth before it is made, given where the two players stand."""
        gain, first, second, card, anywhere = trade
        if self._wait[first] > self._wait[second]:
            first, second = second, first
        if self._wait[first] >= self.turns_left:
            return 0.0
        away = self.away(pawns[second] if anywhere else card, stations)
        comes, follows = away[pawns[first]], away[pawns[second]]
        weights, arrives = self._weights, self._arrives
        if anywhere:
            return gain * weights.researcher_meeting * arrives[comes]
        if not follows:
            return gain * weights.meeting * arrives[comes]
        # Whoever moves first has all four actions to get there, and then waits for the other.
        return gain * weights.later_meeting * arrives[max(comes - 1, 0)] * arrives[follows]

    def _way_to_cures(self, sketch: Sketch, prospect: Prospect) -> float:
        nearest = distances.to_station(sketch.stations)
        steps = 0.0
        for seat, _, missing in prospect.collectors:
            way = nearest[sketch.pawns[seat]]
            if self.roles[seat] is Role.OPERATIONS_EXPERT:
                way = min(way, 1)
            late = max(way - ACTIONS_A_TURN + 1, 0)
            steps += min(way / 2 + late, 4) * (0.25 if missing else 1)
        return steps * self._weights.station_distance * self.prospects.urgency

    def _is_gone(self, colour: Colour, cubes: tuple[int, ...]) -> bool:
        return not any(map(cubes.__getitem__, self._colour_spots[colour]))
