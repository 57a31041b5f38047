"""What a bot is after, and why it will not do as it is asked.

These depend on the board alone, so every screen can say them, whichever laptop runs the bot.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Final

from core.flow import Seat
from core.game import Intent
from core.pandemic import what_if
from core.pandemic.bots import helping, intents
from core.pandemic.bots.planner import PlannedMove, usual_plan
from core.pandemic.bots.requests import Keep, Meet, PlayEvent, Request, Treat
from core.pandemic.bots.wishes import Wishes
from core.pandemic.components import EVENT_CARDS, cards_to_cure
from core.pandemic.moments import fatal_odds
from core.pandemic.reasons import Illegal, Unwilling
from core.pandemic.rules import playing, turn
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import SET_UP, Tabletop
from core.pandemic.world import COLOURS, WORLD, Colour
from core.refusal import IllegalMove, Refusal

_RECKLESS: Final = Fraction(1, 10)
"""So much more chance of losing in the coming infection step throws the game away."""

_MOST_TELLING: Final = (
    intents.CureDisease,
    intents.MeetTeammate,
    intents.GiveCard | intents.TakeCard,
    intents.HeadForStation,
    intents.TreatCity,
    Intent,
)


def aim(board: Tabletop, seat: Seat) -> Intent | None:
    """What the bot would make of its turn, this one or its next, if nothing changed till then."""
    if (start := _turn_of(board, seat)) is None:
        return None
    reasons = [planned.advice.intent for planned in usual_plan(start)]
    return next((why for kind in _MOST_TELLING for why in reasons if isinstance(why, kind)), None)


def objection(board: Tabletop, seat: Seat, request: Request) -> Refusal | None:
    """The bot does as it is asked exactly when this is None."""
    if board.ending:
        return IllegalMove(Illegal.GAME_OVER)
    if board.phase in SET_UP:
        return IllegalMove(Illegal.NOT_AWAITED)
    match request:
        case Meet(teammate) if teammate == seat:
            return IllegalMove(Illegal.OWN_SEAT)
        case Meet(teammate) if teammate >= len(board.players):
            return IllegalMove(Illegal.NO_SUCH_SEAT, seat=teammate)
        case Treat(city) if not board.cubes_in(city):
            return Refusal(Unwilling.NOTHING_TO_TREAT, city=city)
        case Meet() | Treat() if start := _turn_of(board, seat):
            end = _end_of(usual_plan(start, Wishes(request)))
            return Refusal(Unwilling.CAN_WIN_NOW) if end.ending else _harm(start, end)
        case Keep(colour) if colour in board.cured:
            return Refusal(Unwilling.NOT_NEEDED, colour=colour)
        case PlayEvent(card) if card not in EVENT_CARDS:
            return IllegalMove(Illegal.NOT_AN_EVENT, card=card)
        case PlayEvent(card) if not board.players[seat].holds(card):
            return IllegalMove(Illegal.CARD_NOT_HELD, seat=seat, card=card)
        case PlayEvent(card) if not helping.best_use(board, seat, card):
            return Refusal(Unwilling.NO_USE_FOR_EVENT, card=card)
    return None


def objection_to_moves(
    board: Tabletop, seat: Seat, lines: Sequence[what_if.Line]
) -> Refusal | None:
    """To the bot's part in a suggestion. It finishes by itself a turn that is left unfinished."""
    start = what_if.begin(PandemicState(board.copy()))
    try:
        boards = [state.board for state in (start, *what_if.follow(start, lines))]
    except Refusal as refusal:
        return refusal
    own = [at for at, (mover, _) in enumerate(lines) if mover == seat]
    for at in own:
        if refusal_of_cure := _lost_cure(boards[at], boards[at + 1]):
            return refusal_of_cure
    actions = [at for at in own if _can_act(boards[at], seat)]
    if not actions:
        return None
    ended = next((at for at in actions if lines[at][1] == "end"), None)
    if ended is not None:
        return _harm(boards[actions[0]], boards[ended])
    last = boards[-1]
    return _harm(boards[actions[0]], _end_of(usual_plan(last)) if _can_act(last, seat) else last)


def _can_act(board: Tabletop, seat: Seat) -> bool:
    return board.is_acting(seat) and board.over_limit() is None


def _turn_of(board: Tabletop, seat: Seat) -> Tabletop | None:
    """The board as the seat would find it, if no one else moved and nothing were drawn."""
    if board.ending or board.phase in SET_UP or board.over_limit() is not None:
        return None
    start = what_if.begin(PandemicState(board.copy())).board.copy()
    if start.turn != seat:
        turn.begin(start, seat)
    return start


def _end_of(plan: Sequence[PlannedMove]) -> Tabletop:
    board, advice = plan[-1]
    if board.ending or advice.move == "end":
        return board
    return playing.decide(board, board.turn, advice.move)


def _harm(start: Tabletop, end: Tabletop) -> Refusal | None:
    """What a turn that ends like this throws away, next to the bot's own plan."""
    if end.ending:
        return None
    own = _end_of(usual_plan(start))
    if own.ending:
        return Refusal(Unwilling.CAN_WIN_NOW)
    risks, own_risks = fatal_odds(end), fatal_odds(own)
    if sum(risks.values()) - sum(own_risks.values()) >= _RECKLESS:
        city = max(sorted(risks), key=lambda city: risks[city] - own_risks.get(city, 0))
        return Refusal(Unwilling.CITY_WOULD_LOSE_GAME, city=city)
    return _lost_cure(own, end)


def _lost_cure(better: Tabletop, worse: Tabletop) -> Refusal | None:
    for colour in COLOURS:
        if _is_curable(better, colour) and not _is_curable(worse, colour):
            return Refusal(Unwilling.WOULD_LOSE_CURE, colour=colour)
    return None


def _is_curable(board: Tabletop, colour: Colour) -> bool:
    cards = (*board.pool, *(card for player in board.players for card in player.hand))
    left = Counter(WORLD[card].colour for card in cards if card in WORLD)[colour]
    return colour in board.cured or left >= min(cards_to_cure(p.role) for p in board.players)
