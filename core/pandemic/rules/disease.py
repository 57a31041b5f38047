"""Cubes going on to the map and coming off it."""

from collections import deque

from core.flow import Seat
from core.pandemic import events
from core.pandemic.components import CUBES_A_CITY, FATAL_OUTBREAK, Role, Rules
from core.pandemic.events import Ending, Removal, Shield
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City, Colour


def infect(board: Tabletop, city: City, cubes: int) -> None:
    """Resolve one infection card, a cube at a time, with every outbreak that follows."""
    colour = WORLD[city].colour
    queue: deque[tuple[City, City | None]] = deque([(city, None)] * cubes)
    settled: set[City] = set()
    while queue and not board.ending:
        city, spread_from = queue.popleft()
        if city in settled:
            continue
        if shield := shield_of(board, city, colour):
            settled.add(city)
            board.note(events.CubePrevented(city, colour, shield))
        elif board.cubes[colour].get(city, 0) < CUBES_A_CITY:
            place_cube(board, city, colour, spread_from)
        else:
            settled.add(city)
            _break_out(board, city, colour, spread_from)
            queue.extend((neighbour, city) for neighbour in WORLD[city].links)


def shield_of(board: Tabletop, city: City, colour: Colour) -> Shield | None:
    cured = colour in board.cured
    if cured and board.is_eradicated(colour):
        return Shield.ERADICATED
    for role, at, _, _ in board.players:
        if role is Role.QUARANTINE_SPECIALIST and (at == city or city in WORLD[at].links):
            return Shield.QUARANTINE
        if cured and at == city and role is Role.MEDIC:
            return Shield.MEDIC
    return None


def card_is_harmless(board: Tabletop, city: City) -> bool:
    """In the guide, a cured colour's cards place nothing, unless an epidemic draws them."""
    return WORLD[city].colour in board.cured and board.rules is Rules.GUIDE


def place_cube(
    board: Tabletop, city: City, colour: Colour, spread_from: City | None = None
) -> None:
    if not board.supply(colour):
        board.finish(Ending.CUBES)
        return
    total = board.cubes[colour].get(city, 0) + 1
    board.set_cubes(city, colour, total)
    board.note(events.CubePlaced(city, colour, total, spread_from))


def _break_out(board: Tabletop, city: City, colour: Colour, spread_from: City | None) -> None:
    board.outbreaks += 1
    board.note(events.Outbreak(city, colour, board.outbreaks, spread_from))
    if board.rules is Rules.GUIDE:
        remove_cubes(board, city, colour, 1, Removal.OUTBREAK)
    elif board.outbreaks == FATAL_OUTBREAK:
        board.finish(Ending.OUTBREAKS)


def treat_cubes(board: Tabletop, seat: Seat, colour: Colour, count: int) -> None:
    city = board.players[seat].city
    left = board.cubes[colour][city] - count
    board.set_cubes(city, colour, left)
    board.note(events.CityTreated(seat, city, colour, count, left))
    note_eradication(board, colour)


def remove_cubes(board: Tabletop, city: City, colour: Colour, count: int, cause: Removal) -> None:
    left = board.cubes[colour][city] - count
    board.set_cubes(city, colour, left)
    board.note(events.CubesRemoved(city, colour, count, left, cause))
    note_eradication(board, colour)


def note_eradication(board: Tabletop, colour: Colour) -> None:
    if board.is_eradicated(colour):
        board.note(events.DiseaseEradicated(colour))


def clear_medics_city(board: Tabletop) -> None:
    """Cubes of cured colours vanish wherever the Medic stands."""
    for colour in board.cured:
        for player in board.players:
            if player.role is Role.MEDIC and (count := board.cubes[colour].get(player.city)):
                remove_cubes(board, player.city, colour, count, Removal.MEDIC)
