"""Choosing a plan: the best few may be tried against imagined cards and the next player's turn."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeAlias

from core.pandemic.bots.planning.appraisal import VICTORY, Appraisal, share
from core.pandemic.bots.planning.network import LOGIT
from core.pandemic.bots.planning.search import Plan, best_plans
from core.pandemic.bots.planning.sketch import Sketch, board_after, sketch_of
from core.pandemic.bots.planning.successors import least_needed
from core.pandemic.rules import chance, turn
from core.pandemic.tabletop import WINDOWS, Phase, Tabletop

_CLOSE: Final = LOGIT // 3
_FOR_ONE_CITY: Final = 3
_CANDIDATES: Final = 64
_WIDTH_AHEAD: Final = 5
_MOST_FUTURES: Final = 8
_STARTING_A_SEARCH: Final = 50
"""About as much work as judging so many plans."""
_WHOLE: Final = 1 << 20


@dataclass(frozen=True, slots=True)
class Effort:
    width: int
    """How many plans of each length are extended."""
    finalists: int = 1
    """How many of the best plans are tried against the turn that follows."""
    work: int = 0
    """Once so many plans have been judged, no further future is imagined."""


Chooser: TypeAlias = Callable[[Appraisal, Effort, int], Plan]
"""`choose`, or something faster that chooses the same."""


def choose(appraisal: Appraisal, effort: Effort, seed: int) -> Plan:
    """Every finalist meets the same futures, so that luck favours none of them."""
    board = appraisal.board
    plans = best_plans(appraisal, sketch_of(board), board.actions_left, effort.width)
    finalists = _finalists(plans, board.turn, effort.finalists)
    if len(finalists) == 1 or plans[0].worth > VICTORY / 2:
        return plans[0]
    work, scores = len(plans), [0] * len(finalists)
    for future in range(_MOST_FUTURES):
        for at, plan in enumerate(finalists):
            scores[at] += int(_WHOLE * share(plan.worth))
            later = _next_turn(board, plan.sketch, _Luck(seed + future))
            if not later.ending:
                replies = best_plans(
                    Appraisal(later), sketch_of(later), later.actions_left, _WIDTH_AHEAD
                )
                scores[at] += int(_WHOLE * share(replies[0].worth))
                work += _STARTING_A_SEARCH + len(replies)
        if work >= effort.work:
            break
    return finalists[scores.index(max(scores))]


def _finalists(plans: list[Plan], mover: int, count: int) -> list[Plan]:
    chosen = []
    taken: Counter[str] = Counter()
    for plan in plans[:_CANDIDATES]:
        taken[city := plan.sketch.pawns[mover]] += 1
        if plan.worth > plans[0].worth - _CLOSE and taken[city] <= _FOR_ONE_CITY:
            chosen.append(plan)
    return chosen[:count]


class _Luck:
    """SplitMix64, which the C that measures these bots can follow draw for draw."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, bound: int) -> int:
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return (mixed >> 32) * bound >> 32


def _next_turn(before: Tabletop, sketch: Sketch, luck: _Luck) -> Tabletop:
    """By the real rules, with no event played on the way."""
    board = board_after(before, sketch)
    turn.end_actions(board)
    while True:
        turn.run_on(board)
        if board.phase in (Phase.ACTIONS, Phase.OVER):
            return board
        if board.phase in WINDOWS:
            turn.close_window(board)
        elif board.phase is Phase.DISCARD:
            board.remove_card(board.turn, least_needed(sketch_of(board), board.turn))
        else:
            outcomes = chance.outcomes(board)
            chance.resolve(board, outcomes[luck.below(len(outcomes))])
