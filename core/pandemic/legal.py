"""Listing the legal moves. The rules themselves decide; a property test holds the two together."""

from functools import lru_cache
from itertools import combinations, permutations

from core.flow import Seat
from core.pandemic.components import (
    EVENT_CARDS,
    HAND_LIMIT,
    STATIONS,
    EventCard,
    Role,
    Rules,
    cards_to_cure,
)
from core.pandemic.rules import event_cards
from core.pandemic.tabletop import OpenForecast, Tabletop
from core.pandemic.world import CITIES, COLOURS, WORLD, City


def decisions(board: Tabletop, seat: Seat) -> list[str]:
    """The moves of the seat that is to decide."""
    if board.forecast:
        return _orders(board.forecast)
    if len(board.players[seat].hand) > HAND_LIMIT:
        moves = _sheddings(board, seat)
    else:
        moves = _actions(board) if board.actions_left else []
        if board.active.role is Role.EPIDEMIOLOGIST and not board.ability_used:
            for teammate in _companions(board, seat):
                moves += [f"borrow {card} {teammate}" for card in _city_cards(board, teammate)]
        moves.append("end")
    moves += event_plays(board, seat)
    if board.undo and seat == board.turn:
        moves.append("undo")
    return moves


def event_plays(board: Tabletop, seat: Seat) -> list[str]:
    moves: list[str] = []
    for card in event_cards.playable(board, seat):
        match card:
            case EventCard.AIRLIFT:
                for pawn, player in enumerate(board.players):
                    moves += _anywhere(f"{card} {pawn}", player.city)
            case EventCard.GOVERNMENT_GRANT:
                moved = _stations_to_move(board)
                sites = [city for city in CITIES if city not in board.stations]
                moves += [f"{card} {city}{station}" for city in sites for station in moved]
            case EventCard.RESILIENT_POPULATION:
                moves += [f"{card} {city}" for city in board.infection_discard]
            case _:
                moves.append(card)
    return moves


def _actions(board: Tabletop) -> list[str]:
    role, city, hand, stored = board.active
    cards = _city_cards(board, board.turn)
    moves = _travels(board, city, cards)
    moves += [f"treat {colour}" for colour, cities in board.cubes.items() if city in cities]
    if city in board.stations:
        moves += _cures(board)
    elif city in hand or role is Role.OPERATIONS_EXPERT:
        moves += [f"build{station}" for station in _stations_to_move(board)]
    for teammate in _companions(board, board.turn):
        moves += [f"give {card} {teammate}" for card in _shareable(board, board.turn)]
        moves += [f"take {card} {teammate}" for card in _shareable(board, teammate)]

    if role is Role.DISPATCHER:
        occupied = sorted({player.city for player in board.players})
        for pawn, player in enumerate(board.players):
            moves += [f"summon {pawn} {other}" for other in occupied if other != player.city]
            if pawn != board.turn:
                moves += _travels(board, player.city, cards, f" {pawn}")
    elif role is Role.OPERATIONS_EXPERT and city in board.stations and not board.ability_used:
        for card in cards:
            moves += _anywhere("fly", city, f" {card}")
    elif role is Role.CONTINGENCY_PLANNER and not stored:
        moves += [f"store {card}" for card in board.player_discard if card in EVENT_CARDS]
    return moves


def _travels(board: Tabletop, origin: City, cards: list[City], pawn: str = "") -> list[str]:
    moves = [f"drive {city}{pawn}" for city in WORLD[origin].links]
    moves += [f"direct {city}{pawn}" for city in cards if city != origin]
    if origin in cards:
        moves += _anywhere("charter", origin, pawn)
    if origin in board.stations:
        if board.rules is Rules.GUIDE:
            moves += [f"special {city}{pawn}" for city in cards if city != origin]
        else:
            moves += [f"shuttle {city}{pawn}" for city in board.stations if city != origin]
    return moves


def _cures(board: Tabletop) -> list[str]:
    role, _, hand, _ = board.active
    needed = cards_to_cure(role)
    moves: list[str] = []
    for colour in COLOURS if len(hand) >= needed else ():
        if colour not in board.cured:
            cards = [card for card in hand if card in WORLD and WORLD[card].colour is colour]
            moves += dict.fromkeys(" ".join(("cure", *c)) for c in combinations(cards, needed))
    return moves


def _sheddings(board: Tabletop, seat: Seat) -> list[str]:
    cards = dict.fromkeys(board.players[seat].hand)
    moves = [f"discard {card}" for card in cards]
    if board.rules is Rules.GUIDE:
        for teammate in _companions(board, seat):
            if len(board.players[teammate].hand) < HAND_LIMIT:
                moves += [f"give {card} {teammate}" for card in cards]
    return moves


def _orders(forecast: OpenForecast) -> list[str]:
    return ["order " + " ".join(order) for order in permutations(forecast.cards)]


def _city_cards(board: Tabletop, seat: Seat) -> list[City]:
    """The guide's second copy of a card makes no second move."""
    return [card for card in dict.fromkeys(board.players[seat].hand) if card in WORLD]


def _shareable(board: Tabletop, giver: Seat) -> list[City]:
    role, city, hand, _ = board.players[giver]
    if role is Role.RESEARCHER:
        return _city_cards(board, giver)
    return [city] if city in hand else []


def _companions(board: Tabletop, seat: Seat) -> list[Seat]:
    here = board.players[seat].city
    return [i for i, player in enumerate(board.players) if player.city == here and i != seat]


def _stations_to_move(board: Tabletop) -> list[str]:
    return [f" {city}" for city in board.stations] if len(board.stations) == STATIONS else [""]


@lru_cache(maxsize=1024)
def _anywhere(prefix: str, origin: City, suffix: str = "") -> tuple[str, ...]:
    return tuple(f"{prefix} {city}{suffix}" for city in CITIES if city != origin)
