"""The bot at a table: a planner that also does as its teammates ask."""

from contextlib import suppress
from dataclasses import replace

from core.flow import Decision, Seat
from core.game import Advice, View
from core.pandemic import what_if
from core.pandemic.bots import helping, purpose, requests
from core.pandemic.bots.following import Following
from core.pandemic.bots.planner import Planner
from core.pandemic.bots.requests import Keep, Meet, PlayEvent, Treat
from core.pandemic.bots.teamwork import objection, objection_to_moves
from core.pandemic.bots.wishes import NO_WISHES, Wishes
from core.pandemic.components import PlayerCard
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop
from core.refusal import Refusal


class TeamPlayer:
    """A `Teammate`. It has one errand, one colour to keep and one suggestion: the latest."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._wishes = NO_WISHES
        self._errand_ends_at: Tabletop | None = None
        self._has_treated = False
        self._event: PlayerCard | None = None
        self._following: Following | None = None

    def hear(self, view: View[PandemicState], request: str) -> None:
        try:
            asked = requests.parse(request)
        except Refusal:
            return
        if objection(view.state.board, view.seat, asked):
            return
        match asked:
            case Meet() | Treat():
                self._wishes = replace(self._wishes, errand=asked)
                self._errand_ends_at = self._following = None
                self._has_treated = False
            case Keep(colour):
                self._wishes = replace(self._wishes, keep=colour)
            case PlayEvent(card):
                self._event = card

    def consider(self, view: View[PandemicState], author: Seat, suggestion: str) -> None:
        if self._following and self._following.author == author:
            self._following = None
        with suppress(Refusal):
            lines = what_if.read(suggestion)
            has_a_part = any(seat == view.seat for seat, _ in lines)
            if has_a_part and not objection_to_moves(view.state.board, view.seat, lines):
                self._following = Following(view, author, lines)

    def interrupts(self, view: View[PandemicState]) -> bool:
        awaited = view.state.awaiting()
        if not isinstance(awaited, Decision) or view.seat not in awaited.interrupters:
            return False
        return bool(self._as_asked(view) or helping.help_mover(view.state.board, view.seat))

    def advise(self, view: View[PandemicState]) -> Advice:
        board, seat = view.state.board, view.seat
        if self._errand_ends_at and self._errand_ends_at != board:
            self._wishes, self._errand_ends_at = replace(self._wishes, errand=None), None
        advice = self._as_asked(view) or self._planner.advise(view, self._wishes_for(board, seat))
        if board.is_acting(seat):
            self._mark_errand(board, advice.move)
        return advice

    def _as_asked(self, view: View[PandemicState]) -> Advice | None:
        """A move of a suggestion, or an event that was asked for, if this is its moment."""
        board, seat = view.state.board, view.seat
        if self._following and (move := self._following.next_move(view)):
            return Advice(move, purpose.deed_of(board, seat, move))
        if self._event and not board.players[seat].holds(self._event):
            self._event = None
        advice = helping.best_use(board, seat, self._event) if self._event else None
        return advice if advice and advice.move in view.legal_moves() else None

    def _wishes_for(self, board: Tabletop, seat: Seat) -> Wishes:
        """An errand is dropped if it has come to throw the game away, or has no point left."""
        errand = self._wishes.errand
        if errand and board.is_acting(seat) and objection(board, seat, errand):
            self._wishes = replace(self._wishes, errand=None)
        return self._wishes

    def _mark_errand(self, board: Tabletop, move: str) -> None:
        """An errand is over with the turn that ends in its city, or that treats it."""
        match self._wishes.errand:
            case Meet(_, city) if move == "end" and board.active.city == city:
                self._errand_ends_at = board
            case Treat() if move == "end" and self._has_treated:
                self._errand_ends_at = board
            case Treat(city):
                after = playing.decide(board, board.turn, move)
                self._has_treated |= after.cubes_in(city) != board.cubes_in(city)
