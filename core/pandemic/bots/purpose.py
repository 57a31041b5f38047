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

_WORTH_MENTIONING: Final = 0.8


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
    seat, stations = appraisal.mover, end.stations
    here = end.pawns[seat]
    prospect = appraisal.prospects.of(end.hands, end.cured)
    for collector, colour, missing in prospect.collectors:
        if collector == seat and not missing and stations:
            return intents.HeadForStation(
                colour, min(stations, key=distances.by_road(here).__getitem__)
            )

    meetings = [
        (appraisal.meeting(trade, end.pawns, stations), trade)
        for trades in prospect.trades
        for trade in trades
        if seat in (trade.giver, trade.taker) and (trade.anywhere or trade.card == here)
    ]
    if meetings and max(meetings)[0] > _WORTH_MENTIONING:
        _, (_, giver, taker, card, _) = max(meetings)
        return intents.MeetTeammate(taker if giver == seat else giver, here, card)

    shares, away = appraisal.exposure(seat, here, stations), appraisal.away(here, stations)
    relief = [
        (away[city] < ACTIONS_A_TURN, danger * (1 - share) / share, city)
        for danger, share, (city, _) in zip(
            appraisal.dangers(end), shares, appraisal.threat.spots, strict=True
        )
        if danger
    ]
    if not relief:
        return intents.HoldPosition()
    _, _, city = max(relief)
    if appraisal.roles[seat] is Role.QUARANTINE_SPECIALIST and city in (here, *WORLD[here].links):
        return intents.GuardCity(city)
    return intents.HeadForCity(city)
