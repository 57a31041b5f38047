"""Playing alone: it plans a whole turn, and follows the plan for as long as the board does."""

from collections import deque
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from core.flow import Decision, Seat
from core.game import Advice, Level, View
from core.pandemic.bots import helping, purpose, timing
from core.pandemic.bots.planning.appraisal import VICTORY, Appraisal
from core.pandemic.bots.planning.search import Plan, best_plans
from core.pandemic.bots.planning.sketch import sketch_of
from core.pandemic.bots.planning.successors import Successors
from core.pandemic.bots.weights import TUNED, Weights
from core.pandemic.bots.wishes import NO_WISHES, Wishes, appraise
from core.pandemic.components import ACTIONS_A_TURN, EVENT_CARDS, HAND_LIMIT
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop


@dataclass(frozen=True, slots=True)
class Effort:
    width: int
    """How many plans of each length are extended."""
    finalists: int = 1
    """How many of the best plans are tried against the turns that follow."""
    turns_ahead: int = 0
    width_ahead: int = 0


EFFORTS: Final = {
    Level.EASY: Effort(width=2),
    Level.NORMAL: Effort(width=16),
    Level.HARD: Effort(width=24, finalists=6, turns_ahead=1, width_ahead=6),
}

_TIE: Final = 1e-9


class PlannedMove(NamedTuple):
    board: Tabletop
    advice: Advice


class Planner:
    def __init__(self, effort: Effort, seed: int, weights: Weights = TUNED) -> None:
        self._effort, self._weights = effort, weights
        self._random = Random(seed)
        self._plan: deque[PlannedMove] = deque()
        self._planned_for = NO_WISHES

    def advise(self, view: View[PandemicState], wishes: Wishes = NO_WISHES) -> Advice:
        """At another seat's decision this is `pass`, until the bot has raised its hand."""
        board, seat, awaited = view.state.board, view.seat, view.state.awaiting()
        weights = self._weights
        if board.forecast:
            return timing.order_forecast(board, board.forecast, weights)
        if board.raised_hand == seat and (advice := helping.help_mover(board, seat, weights)):
            return advice
        if not isinstance(awaited, Decision) or awaited.seat != seat:
            return timing.answer_window(board, seat, weights)
        if len(board.players[seat].hand) > HAND_LIMIT:
            return _shed_card(board, seat, weights, Wishes(keep=wishes.keep))
        if not self._plan or self._plan[0].board != board or wishes != self._planned_for:
            self._plan, self._planned_for = deque(self.plan_turn(board, wishes)), wishes
        return self._plan.popleft().advice

    def plan_turn(self, board: Tabletop, wishes: Wishes) -> list[PlannedMove]:
        """Up to the end of the active player's actions, or to a discard."""
        weights = self._weights
        appraisal = appraise(board, board.turn, weights, wishes)
        plans = best_plans(appraisal, sketch_of(board), board.actions_left, self._effort.width)
        if self._effort.turns_ahead and plans[0].worth < VICTORY / 2:
            plans = self._look_ahead(plans, appraisal, weights)
        plan = self._random.choice([each for each in plans if each.worth > plans[0].worth - _TIE])

        steps = []
        for move in (*plan.moves, "end"):
            steps.append((board, move))
            # A discard is a choice of its own, and what follows it is planned afresh.
            if (
                move == "end"
                or (board := playing.decide(board, board.turn, move)).over_limit() is not None
            ):
                break
        reasons = purpose.intents_of(steps, appraisal, plan.sketch)
        return [
            PlannedMove(at, Advice(move, why))
            for (at, move), why in zip(steps, reasons, strict=True)
        ]

    def _look_ahead(self, plans: list[Plan], appraisal: Appraisal, weights: Weights) -> list[Plan]:
        """Judge the best plans again, by what the next players could make of them."""
        effort = self._effort
        turns = range(1, min(effort.turns_ahead, appraisal.turns_left) + 1)
        appraisals = [
            Appraisal(appraisal.board, weights, appraisal.threat, ahead) for ahead in turns
        ]
        finalists: dict[object, Plan] = {}
        for plan in plans:
            if len(finalists) == effort.finalists:
                break
            finalists.setdefault((plan.sketch.pawns, plan.sketch.cured, plan.sketch.stations), plan)
        judged = []
        for plan in finalists.values():
            worth, sketch = plan.worth, plan.sketch
            for later in appraisals:
                start = sketch._replace(ability_used=False)
                best = best_plans(later, start, ACTIONS_A_TURN, effort.width_ahead)[0]
                worth, sketch = worth + best.worth, best.sketch
            judged.append(plan._replace(worth=worth))
        return sorted(judged, reverse=True, key=lambda plan: plan.worth)


def best_turn(board: Tabletop) -> tuple[str, ...]:
    """The moves that `normal` would make of the actions that are left, the same every time.

    They are all the active player's, and stop at `end`, at a win, or where someone must discard.
    """
    steps = Planner(EFFORTS[Level.NORMAL], seed=0).plan_turn(board, NO_WISHES)
    return tuple(advice.move for at, advice in steps if not at.ending)


def _shed_card(board: Tabletop, seat: Seat, weights: Weights, wishes: Wishes) -> Advice:
    """An event is played rather than thrown away, and then it is only half wasted."""
    appraisal = appraise(board, seat, weights, wishes)
    start = sketch_of(board)._replace(stored=None)
    options = []
    for move, sketch in Successors(appraisal, seat, start).sheddings(start):
        worth = appraisal.worth(sketch)
        advice = Advice(move, purpose.deed_or_heading(board, seat, move))
        card = move.removeprefix("discard ")
        if card in EVENT_CARDS:
            if not (played := timing.play_now(board, card, appraisal.threat)):
                continue
            worth, advice = worth + appraisal.prospects.event_worth / 2, played
        options.append((worth, advice))
    return max(options, key=lambda option: option[0])[1]
