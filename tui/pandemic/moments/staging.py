"""A step's events one at a time: the board after each, and how long to dwell on it."""

from dataclasses import dataclass

from core.game import Event
from core.pandemic import events
from core.pandemic.events import Source
from core.pandemic.tabletop import SET_UP, Tabletop, plus
from core.pandemic.world import WORLD, City
from tui.pandemic.map.geometry import Link


@dataclass(frozen=True, slots=True)
class Beat:
    seconds: float = 0
    city: City | None = None
    spreading: frozenset[Link] = frozenset()
    alarming: bool = False


def beat(event: Event, board: Tabletop) -> Beat:
    """A player's own actions take no time, so that none of their keys is spent on skipping."""
    match event:
        case events.InfectionCardDrawn(city, Source.SET_UP):
            return Beat(0.2, city)
        case events.CubePlaced(city) if board.phase in SET_UP:
            return Beat(0.06, city)
        case events.CardDrawn():
            return Beat(0.6)
        case events.EpidemicDrawn() | events.EpidemicBegan() | events.InfectionReshuffled():
            return Beat(1.0, alarming=True)
        case events.InfectionCardDrawn(city, source):
            return Beat(0.8, city, alarming=True) if source is Source.EPIDEMIC else Beat(0.4, city)
        case events.CubePlaced(city, spread_from=None):
            return Beat(0.35, city)
        case events.CubePlaced(city, spread_from=str(origin)):
            return Beat(0.45, city, frozenset({frozenset((origin, city))}))
        case events.CubePrevented(city):
            return Beat(0.7, city)
        case events.Outbreak(city):
            links = frozenset(frozenset((city, other)) for other in WORLD[city].links)
            return Beat(1.1, city, links, alarming=True)
        case events.InfectionSkipped():
            return Beat(0.8)
    return Beat()


def advanced(board: Tabletop, event: Event) -> Tabletop:
    """The board with one event's visible effect. It is for looking at, not for playing on."""
    board = board.copy()
    match event:
        case events.RoleDrawn(seat, role):
            board.set_player(seat, board.players[seat]._replace(role=role))
        case events.PawnMoved(seat, _origin, city):
            board.set_player(seat, board.players[seat]._replace(city=city))
        case events.CardDealt(seat, card) | events.CardDrawn(seat, card):
            board.add_card(seat, card)
        case events.CardSpent(seat, card) | events.CardDiscarded(seat, card):
            if card in board.players[seat].hand:
                board.remove_card(seat, card)
        case events.InfectionCardDrawn(city):
            board.infection_discard = plus(board.infection_discard, city)
        case events.InfectionReshuffled() | events.InfectionDeckRenewed():
            board.infection_discard = ()
        case events.CubePlaced(city, colour, total):
            board.set_cubes(city, colour, total)
        case events.CityTreated(city=city, colour=colour, left=left):
            board.set_cubes(city, colour, left)
        case events.CubesRemoved(city=city, colour=colour, left=left):
            board.set_cubes(city, colour, left)
        case events.Outbreak(number=number):
            board.outbreaks = number
        case events.EpidemicBegan(number):
            board.epidemics = number
    return board
