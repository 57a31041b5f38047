"""Playing an event for the team's sake: in another's turn, or because someone asked."""

from typing import Final, NamedTuple

from core.flow import Seat
from core.game import Advice
from core.pandemic import moves
from core.pandemic.bots import purpose, timing
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.network import LOGIT
from core.pandemic.bots.planning.search import best_plans
from core.pandemic.bots.planning.sketch import Sketch, sketch_of
from core.pandemic.bots.planning.successors import Successor, Successors
from core.pandemic.components import EventCard, PlayerCard
from core.pandemic.notation import parse
from core.pandemic.rules.event_cards import playable
from core.pandemic.tabletop import Phase, Tabletop

_ON_THE_MAP: Final = (EventCard.AIRLIFT, EventCard.GOVERNMENT_GRANT)
_WIDTH: Final = 8
_WORTH_INTERRUPTING: Final = LOGIT // 2
"""As much as a cure, and not a mere shortcut: it is someone else's turn, and pawn."""


class _Use(NamedTuple):
    gain: int
    move: str


def help_mover(board: Tabletop, seat: Seat) -> Advice | None:
    """An Airlift or a Government Grant that makes much more of the turn in progress."""
    in_others_actions = board.phase is Phase.ACTIONS and board.actions_left and board.turn != seat
    if not in_others_actions or board.forecast or board.over_limit() is not None:
        return None
    cards = [card for card in playable(board, seat) if card in _ON_THE_MAP]
    uses = [use for card in cards for use in _uses(board, seat, card, asked=False)]
    if not uses or (best := max(uses)).gain < _WORTH_INTERRUPTING:
        return None
    return Advice(best.move, purpose.deed_or_heading(board, seat, best.move))


def best_use(board: Tabletop, seat: Seat, card: PlayerCard) -> Advice | None:
    """Of a card that must be played now. None if it would do nothing."""
    if card not in _ON_THE_MAP:
        return timing.play_now(board, card)
    if not (uses := _uses(board, seat, card, asked=True)):
        return None
    return Advice(max(uses).move, purpose.deed_or_heading(board, seat, max(uses).move))


def _uses(board: Tabletop, seat: Seat, card: PlayerCard, *, asked: bool) -> list[_Use]:
    """Each is judged by the best that the mover could then do with the actions that are left."""
    appraisal, start = Appraisal(board), sketch_of(board)

    def outcome(sketch: Sketch) -> int:
        plan = best_plans(appraisal, sketch, board.actions_left, _WIDTH)[0]
        return plan.worth + _WORTH_INTERRUPTING * len(plan.sketch.cured)

    def is_for_mover(play: Successor) -> bool:
        match parse(play[0]):
            case moves.Airlift(pawn, city):
                return pawn == board.turn or (pawn == seat and city == board.active.city)
            case moves.GovernmentGrant(city):
                return city == board.active.city
        return False

    successors = Successors(appraisal, seat, start).event_plays(start)
    plays = [(move, sketch) for move, sketch in successors if move.startswith(card)]
    tried = list(filter(is_for_mover, plays))
    if asked and plays:
        tried.append(max(plays, key=lambda play: appraisal.worth(play[1])))
    without = outcome(start) if tried else 0
    return [_Use(outcome(sketch) - without, move) for move, sketch in tried]
