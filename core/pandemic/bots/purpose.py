"""Saying what a plan is for."""

from collections.abc import Sequence
from typing import Final

from core.flow import Seat
from core.game import Intent
from core.pandemic import moves
from core.pandemic.bots import intents
from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.components import ACTIONS_A_TURN, Role
from core.pandemic.notation import parse
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD

_WORTH_A_VISIT: Final = 2
"""So few cards lacking."""


def intents_of(
    plan: Sequence[tuple[Tabletop, str]], appraisal: Appraisal, end: Sketch
) -> list[Intent]:
    """One for each move. A journey is for whatever is done at the end of it."""
    goal = reason_to_stand(appraisal, end)
    found = []
    for board, move in reversed(plan):
        deed = deed_of(board, board.turn, move) or _sweep(board, move)
        if deed and not isinstance(deed, intents.MoveTeammate | intents.RecoverEvent):
            goal = deed
        found.append(deed or goal)
    return found[::-1]


def deed_of(board: Tabletop, seat: Seat, text: str) -> Intent | None:
    """What a move achieves by itself. The mover's own travel achieves nothing."""
    here = board.players[seat].city
    match move := parse(text):
        case moves.Cure(cards):
            return intents.CureDisease(WORLD[cards[0]].colour, here)
        case moves.Treat(colour):
            return intents.TreatCity(here, colour)
        case moves.Build():
            return intents.BuildStation(here)
        case moves.GovernmentGrant(city):
            return intents.BuildStation(city)
        case moves.Give(card, teammate):
            return intents.GiveCard(card, teammate)
        case moves.Take(card, teammate) | moves.Borrow(card, teammate):
            return intents.TakeCard(card, teammate)
        case moves.Store(card):
            return intents.RecoverEvent(card)
        case moves.Discard(card):
            return intents.KeepBestCards(card)
        case moves.Travel() | moves.Summon() | moves.Airlift():
            if move.pawn is not None and move.pawn != seat:
                return intents.MoveTeammate(move.pawn, move.city)
    return None


def deed_or_heading(board: Tabletop, seat: Seat, text: str) -> Intent:
    """For an event or a discard, of which only an Airlift of one's own pawn is no deed."""
    return deed_of(board, seat, text) or intents.HeadForCity(text.split()[-1])


def _sweep(board: Tabletop, text: str) -> Intent | None:
    """The Medic treats cured colours just by arriving."""
    move = parse(text)
    if (
        isinstance(move, moves.Travel | moves.Summon | moves.Airlift)
        and board.active.role is Role.MEDIC
    ):
        for colour in board.cured:
            if move.city in board.cubes[colour]:
                return intents.TreatCity(move.city, colour)
    return None


def reason_to_stand(appraisal: Appraisal, end: Sketch) -> Intent:
    """Why the mover's turn ends where it does."""
    outlook, seat, stations = appraisal.outlook, appraisal.board.turn, end.stations
    here = end.pawns[seat]
    away = outlook.away(here, stations)
    collections = sorted(appraisal.prospect(end).collections, key=lambda each: each.lack)
    for collection in collections:
        if collection.collector == seat and not collection.lack and stations:
            station = min(stations, key=distances.by_road(here).__getitem__)
            return intents.HeadForStation(collection.colour, station)

    for collection in collections:
        meetings = [(offer, here) for offer in collection.trades if here in offer.cards]
        if collection.lack <= _WORTH_A_VISIT:
            wanted = (o for o in collection.visits if collection.lacks[o.taker] == collection.lack)
            meetings += [(offer, offer.cards[0]) for offer in wanted]
        for (giver, taker, *_), card in meetings:
            other = taker if giver == seat else giver
            is_near = outlook.turns[other] and away[end.pawns[other]] < ACTIONS_A_TURN
            if seat in (giver, taker) and is_near:
                return intents.MeetTeammate(other, here, card)

    if not (dangers := appraisal.threat.dangers(end)):
        return intents.HoldPosition()
    city = max(dangers, key=lambda city: dangers[city] / 2 ** away[city])
    if outlook.roles[seat] is Role.QUARANTINE_SPECIALIST and city in (here, *WORLD[here].links):
        return intents.GuardCity(city)
    return intents.HeadForCity(city)
