"""Who may make which kind of move when, and how far back `undo` reaches."""

from core.flow import Seat
from core.pandemic import events, moves
from core.pandemic.components import HAND_LIMIT, Rules
from core.pandemic.notation import parse
from core.pandemic.reasons import Illegal
from core.pandemic.rules import actions, event_cards, pieces, turn
from core.pandemic.tabletop import Phase, Tabletop, Undoable
from core.refusal import IllegalMove


def decide(before: Tabletop, seat: Seat, text: str) -> Tabletop:
    """The board after a move at a decision, whether it is the decider's or an interruption."""
    move = parse(text)
    board = before.copy()
    over_limit = board.over_limit()
    if board.forecast:
        if seat != board.forecast.seat or not isinstance(move, moves.Order):
            raise IllegalMove(Illegal.FORECAST_UNFINISHED, seat=board.forecast.seat)
        event_cards.order_forecast(board, board.forecast, move.cities)
    elif type(move) in moves.CARD_PLAYED:
        return play_event(before, seat, text)
    elif isinstance(move, moves.Undo) and seat == board.turn and over_limit in (None, seat):
        return _undo(before)
    elif over_limit is not None:
        # No step is added, so that undoing the cause also undoes the discard.
        _shed_card(board, seat, move, over_limit)
    elif seat != board.turn:
        raise IllegalMove(Illegal.NOT_YOUR_TURN, seat=board.turn)
    else:
        board.undo = Undoable(text, before)
        _take_turn(board, move)
    return board


def play_event(before: Tabletop, seat: Seat, text: str) -> Tabletop:
    move = parse(text)
    if not isinstance(move, moves.EventPlay):
        raise IllegalMove(Illegal.ONLY_EVENTS_NOW)
    if before.forecast:
        raise IllegalMove(Illegal.FORECAST_UNFINISHED, seat=before.forecast.seat)
    board = before.copy()
    event_cards.play(board, seat, move)
    like_an_action = seat == board.turn and board.phase is Phase.ACTIONS
    reveals_cards = board.forecast is not None
    board.undo = Undoable(text, before) if like_an_action and not reveals_cards else None
    return board


def _take_turn(board: Tabletop, move: moves.Move) -> None:
    if isinstance(move, moves.Action):
        actions.act(board, move)
        return
    match move:
        case moves.End():
            board.undo = None
            turn.end_actions(board)
        case moves.Borrow(card, teammate):
            actions.borrow(board, card, teammate)
        case moves.Discard():
            raise IllegalMove(Illegal.WITHIN_HAND_LIMIT)
        case moves.Order():
            raise IllegalMove(Illegal.NO_FORECAST)
        case _:
            raise IllegalMove(Illegal.NOTHING_TO_PASS)


def _shed_card(board: Tabletop, seat: Seat, move: moves.Move, over_limit: Seat) -> None:
    """Over the hand limit: discard, or in the guide give any card to someone here with room."""
    match move:
        case moves.Discard(card) if seat == over_limit:
            pieces.discard(board, seat, card)
            board.note(events.CardDiscarded(seat, card))
        case moves.Give(card, teammate) if seat == over_limit and board.rules is Rules.GUIDE:
            pieces.require_together(board, seat, teammate)
            if len(board.players[teammate].hand) >= HAND_LIMIT:
                raise IllegalMove(Illegal.NO_ROOM_IN_HAND, seat=teammate)
            pieces.pass_card(board, seat, teammate, card)
        case _:
            raise IllegalMove(Illegal.MUST_DISCARD, seat=over_limit)


def _undo(board: Tabletop) -> Tabletop:
    if not board.undo:
        raise IllegalMove(Illegal.NOTHING_TO_UNDO)
    restored = board.undo.before.copy()
    restored.note(events.MoveUndone(board.turn, board.undo.move))
    return restored
