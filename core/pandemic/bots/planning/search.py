"""Finding the best ways to spend a turn: a beam search, one action deep at a time."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter
from typing import Final, NamedTuple

from core.pandemic.bots.planning.appraisal import VICTORY, Appraisal
from core.pandemic.bots.planning.network import LOGIT
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.bots.planning.successors import Successor, Successors

MOVE_COST: Final = LOGIT // 256
"""So that of two plans that end alike, the shorter wins."""

_by_worth: Final = attrgetter("worth")


class Plan(NamedTuple):
    worth: int
    moves: tuple[str, ...]
    sketch: Sketch


def best_plans(appraisal: Appraisal, start: Sketch, actions: int, width: int) -> list[Plan]:
    """Every plan that was judged, best first. Only `width` plans of each length are extended."""
    mover = appraisal.board.turn
    successors = Successors(appraisal, mover, start)
    plans = {start: Plan(appraisal.worth(start), (), start)}

    def extended(plan: Plan, options: Iterable[Successor]) -> list[Plan]:
        new = []
        cost = MOVE_COST * (len(plan.moves) + 1)
        for move, sketch in options:
            if sketch not in plans:
                plans[sketch] = Plan(appraisal.worth(sketch) - cost, (*plan.moves, move), sketch)
                new.append(plans[sketch])
        return new

    latest = list(plans.values())
    for actions_left in range(actions, -1, -1):
        beam = _varied(latest, width, mover)
        if beam and beam[0].worth > VICTORY / 2:
            break
        free = [
            new
            for plan in beam[: width // 3 + 1]
            for new in extended(plan, successors.free_moves(plan.sketch))
        ]
        if actions_left:
            beam += _varied(free, width // 3 + 1, mover)
            latest = [
                new for plan in beam for new in extended(plan, successors.actions(plan.sketch))
            ]
    return sorted(plans.values(), key=_by_worth, reverse=True)


def _varied(plans: list[Plan], width: int, mover: int) -> list[Plan]:
    """The best, but few for any one city, lest a long walk be crowded out before it pays."""
    chosen = []
    taken: Counter[str] = Counter()
    for plan in sorted(plans, key=_by_worth, reverse=True):
        city = plan.sketch.pawns[mover]
        if taken[city] <= width // 5:
            taken[city] += 1
            chosen.append(plan)
            if len(chosen) == width:
                break
    return chosen
