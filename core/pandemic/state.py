"""Pandemic as the table sees it: what a board awaits, and what each input makes of it."""

from collections.abc import Sequence
from typing import final

from core.flow import (
    PASS,
    RAISED_HAND,
    Answers,
    Awaited,
    Chance,
    Decision,
    GiveWay,
    Input,
    Outcome,
    Over,
    Play,
    Regather,
    Result,
    Seat,
    Secrets,
    Window,
)
from core.game import Event, Json, State
from core.pandemic import legal, position
from core.pandemic.components import EventCard
from core.pandemic.events import Ending, EventReturned
from core.pandemic.notation import respell
from core.pandemic.reasons import Illegal
from core.pandemic.rules import chance, event_cards, pieces, playing, turn
from core.pandemic.tabletop import DECISIONS, WINDOWS, Phase, Tabletop
from core.refusal import IllegalMove


@final
class PandemicState(State):
    __slots__ = ("_awaited", "_tried", "board")

    def __init__(self, board: Tabletop) -> None:
        """Takes the board over, and runs it on until it awaits something."""
        turn.run_on(board)
        self.board = board
        self._awaited = _awaited_by(board)
        self._tried: tuple[Play, PandemicState] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PandemicState) and self.board == other.board

    def awaiting(self) -> Awaited:
        return self._awaited

    def legal_moves(self, seat: Seat, secrets: Secrets) -> Sequence[str]:
        match awaited := self._awaited:
            case Decision() if seat == awaited.seat:
                return legal.decisions(self.board, seat)
            case Decision() if seat in awaited.interrupters:
                return legal.event_plays(self.board, seat)
            case Window() if seat in awaited.seats:
                return [PASS, *legal.event_plays(self.board, seat)]
        return []

    def declare(self, seat: Seat, move: str, secrets: Secrets) -> Play:
        declared = Play(seat, respell(move))
        self.check(declared)
        return declared

    def check(self, play: Play) -> None:
        if isinstance(window := self._awaited, Window):
            self._admit(play)
            if play.move != PASS:
                playing.play_event(self.board, play.seat, play.move)
            if play.seat not in window.seats:
                raise IllegalMove(Illegal.NOT_IN_WINDOW)
        else:
            self._after(play)

    def apply(self, given: Input) -> tuple["PandemicState", tuple[Event, ...]]:
        awaited = self._awaited
        match given:
            case Play() if isinstance(awaited, Decision):
                after = self._after(given)
                return after, tuple(after.board.events)
            case Outcome() if isinstance(awaited, Chance) and 0 <= given.index < awaited.sides:
                board = self.board.copy()
                chance.resolve(board, chance.outcomes(board)[given.index])
            case Answers() if isinstance(awaited, Window):
                board = self._resolve(awaited, given.plays)
            case GiveWay(seat) if isinstance(awaited, Decision):
                if seat not in awaited.interrupters:
                    raise IllegalMove(Illegal.NOT_IN_WINDOW)
                board = self.board.copy()
                board.raised_hand = seat
            case Regather():
                return self, ()
            case _:
                raise self._unexpected()
        return PandemicState(board), tuple(board.events)

    def position(self) -> Json:
        return position.write(self.board)

    def _admit(self, play: Play) -> None:
        pieces.player_at(self.board, play.seat)
        if play.claims or not isinstance(self._awaited, Decision | Window):
            raise self._unexpected()

    def _after(self, play: Play) -> "PandemicState":
        """To check a move is to make it, so the result is kept for the `apply` that follows."""
        tried = self._tried
        if tried is None or tried[0] != play:
            self._admit(play)
            board = playing.decide(self.board, play.seat, play.move)
            tried = self._tried = play, PandemicState(board)
        return tried[1]

    def _resolve(self, window: Window, answers: tuple[Play, ...]) -> Tabletop:
        """A window that saw a play opens again, so that anyone can follow it with another."""
        if tuple(answer.seat for answer in answers) != window.seats:
            raise self._unexpected()
        for answer in answers:
            self.check(answer)
        plays = [answer for answer in answers if answer.move != PASS]
        board = self.board.copy()
        board.raised_hand = None
        for answer in plays:
            board = _play_or_return(board, answer)
        if window.occasion == RAISED_HAND:
            return board
        if plays:
            board.window_reopened = True
        else:
            turn.close_window(board)
        return board

    def _unexpected(self) -> IllegalMove:
        return IllegalMove(Illegal.GAME_OVER if self.board.ending else Illegal.NOT_AWAITED)


def _play_or_return(before: Tabletop, answer: Play) -> Tabletop:
    try:
        board = playing.play_event(before, answer.seat, answer.move)
    except IllegalMove:
        before.note(EventReturned(answer.seat, EventCard(answer.move.split()[0])))
        return before
    board.events[:0] = before.events
    return board


def _awaited_by(board: Tabletop) -> Awaited:
    if board.forecast:
        if event_cards.forecast_is_ready(board, board.forecast):
            return Decision(board.forecast.seat)
    elif board.raised_hand is not None:
        return Window((board.raised_hand,), RAISED_HAND)
    elif board.phase in DECISIONS:
        over_limit = board.over_limit()
        seat = board.turn if over_limit is None else over_limit
        return Decision(
            seat, tuple([other for other in event_cards.holders(board) if other != seat])
        )
    elif board.phase in WINDOWS:
        between_cards = board.phase is Phase.BEFORE_INFECTION and board.infections_done
        reaction = board.window_reopened or not between_cards
        return Window(event_cards.holders(board), board.phase.value, reaction)
    elif board.ending:
        winners = range(len(board.players)) if board.ending is Ending.CURED else ()
        return Over(Result(tuple(winners), board.ending.value))
    return Chance(len(chance.outcomes(board)), chance.occasion(board))
