"""Playing alone: it plans a whole turn, and follows the plan for as long as the board does."""

from collections import deque
from random import Random
from typing import Final, NamedTuple

from core.flow import Decision
from core.game import Advice, Level, View
from core.pandemic.bots import helping, purpose, timing
from core.pandemic.bots.planning.foresight import Chooser, Effort, choose
from core.pandemic.bots.wishes import NO_WISHES, Wishes, appraise
from core.pandemic.components import HAND_LIMIT
from core.pandemic.rules import playing
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import Tabletop

EFFORTS: Final = {
    Level.EASY: Effort(width=2),
    Level.NORMAL: Effort(width=24),
    Level.HARD: Effort(width=48, finalists=8, work=5500),
}


class PlannedMove(NamedTuple):
    board: Tabletop
    advice: Advice


class Planner:
    def __init__(self, effort: Effort, seed: int, chooser: Chooser = choose) -> None:
        self._effort, self._choose = effort, chooser
        self._random = Random(seed)
        self._plan: deque[PlannedMove] = deque()
        self._planned_for = NO_WISHES

    def advise(self, view: View[PandemicState], wishes: Wishes = NO_WISHES) -> Advice:
        """At another seat's decision this is `pass`, until the bot has raised its hand."""
        board, seat, awaited = view.state.board, view.seat, view.state.awaiting()
        if board.forecast:
            return timing.order_forecast(board, board.forecast)
        if board.raised_hand == seat and (advice := helping.help_mover(board, seat)):
            return advice
        if not isinstance(awaited, Decision) or awaited.seat != seat:
            return timing.answer_window(board, seat)
        if len(board.players[seat].hand) > HAND_LIMIT:
            return timing.shed_card(board, seat, Wishes(keep=wishes.keep))
        if not self._plan or self._plan[0].board != board or wishes != self._planned_for:
            self._plan, self._planned_for = deque(self.plan_turn(board, wishes)), wishes
        return self._plan.popleft().advice

    def plan_turn(self, board: Tabletop, wishes: Wishes) -> list[PlannedMove]:
        """Up to the end of the active player's actions, or to a discard."""
        appraisal = appraise(board, board.turn, wishes)
        plan = self._choose(appraisal, self._effort, self._random.getrandbits(32))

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


def usual_plan(board: Tabletop, wishes: Wishes = NO_WISHES) -> list[PlannedMove]:
    """What `normal` would make of the actions that are left, the same every time."""
    return Planner(EFFORTS[Level.NORMAL], seed=0).plan_turn(board, wishes)


def best_turn(board: Tabletop) -> tuple[str, ...]:
    """The usual plan's moves. They stop at `end`, at a win, or where someone must discard."""
    return tuple(advice.move for at, advice in usual_plan(board) if not at.ending)
