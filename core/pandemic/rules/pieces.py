"""What actions and events have in common: handling cards, pawns and stations.

Each function refuses what the rules forbid, so a move is the list of things that it does.
"""

from core.flow import Seat
from core.pandemic import events
from core.pandemic.components import STATIONS, PlayerCard
from core.pandemic.events import Way
from core.pandemic.reasons import Illegal
from core.pandemic.rules.disease import clear_medics_city
from core.pandemic.tabletop import Player, Tabletop, minus, plus
from core.pandemic.world import WORLD, City
from core.refusal import IllegalMove


def player_at(board: Tabletop, seat: Seat) -> Player:
    if not 0 <= seat < len(board.players):
        raise IllegalMove(Illegal.NO_SUCH_SEAT, seat=seat)
    return board.players[seat]


def require_city_card(card: PlayerCard) -> None:
    if card not in WORLD:
        raise IllegalMove(Illegal.NOT_A_CITY_CARD, card=card)


def require_station(board: Tabletop, city: City) -> None:
    if city not in board.stations:
        raise IllegalMove(Illegal.NO_STATION, city=city)


def require_together(board: Tabletop, seat: Seat, teammate: Seat) -> None:
    if teammate == seat:
        raise IllegalMove(Illegal.OWN_SEAT)
    if player_at(board, teammate).city != board.players[seat].city:
        raise IllegalMove(Illegal.NOT_TOGETHER, seat=teammate)


def require_elsewhere(board: Tabletop, pawn: Seat, city: City) -> None:
    if player_at(board, pawn).city == city:
        raise IllegalMove(Illegal.ALREADY_THERE, city=city)


def give_up(board: Tabletop, seat: Seat, card: PlayerCard) -> None:
    if card not in board.players[seat].hand:
        raise IllegalMove(Illegal.CARD_NOT_HELD, seat=seat, card=card)
    board.remove_card(seat, card)


def discard(board: Tabletop, seat: Seat, card: PlayerCard) -> None:
    give_up(board, seat, card)
    board.player_discard = plus(board.player_discard, card)


def spend(board: Tabletop, card: PlayerCard) -> None:
    """The active player pays for an action."""
    require_city_card(card)
    discard(board, board.turn, card)
    board.note(events.CardSpent(board.turn, card))


def pass_card(board: Tabletop, giver: Seat, taker: Seat, card: PlayerCard) -> None:
    require_city_card(card)
    give_up(board, giver, card)
    board.add_card(taker, card)
    board.note(events.CardPassed(giver, taker, card))


def move_pawn(board: Tabletop, pawn: Seat, city: City, way: Way, by: Seat) -> None:
    role, origin, hand, stored = board.players[pawn]
    board.set_player(pawn, Player(role, city, hand, stored))
    board.note(events.PawnMoved(pawn, origin, city, way, by))
    clear_medics_city(board)


def require_site(board: Tabletop, city: City, moved_from: City | None) -> None:
    """One station to a city. With all six out, and only then, another city gives up its own."""
    if city in board.stations:
        raise IllegalMove(Illegal.HAS_STATION, city=city)
    all_out = len(board.stations) == STATIONS
    if moved_from is None:
        if all_out:
            raise IllegalMove(Illegal.NAME_A_STATION)
    elif not all_out:
        raise IllegalMove(Illegal.STATIONS_REMAIN)
    else:
        require_station(board, moved_from)


def place_station(board: Tabletop, seat: Seat, city: City, moved_from: City | None) -> None:
    if moved_from is not None:
        board.stations = minus(board.stations, moved_from)
    board.stations = plus(board.stations, city)
    board.note(events.StationBuilt(seat, city, moved_from))
