"""The team's chance of winning, from the board alone: a logistic regression on self-play."""

import json
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul

from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.sketch import sketch_of
from core.pandemic.bots.planning.threat import Threat
from core.pandemic.bots.weights import TUNED
from core.pandemic.components import Rules
from core.pandemic.events import Ending
from core.pandemic.tabletop import SET_UP, Tabletop


@cache
def _weights() -> list[float]:
    return list(json.loads(files(__package__).joinpath("weights.json").read_bytes()))


def features(board: Tabletop) -> list[float]:
    epidemics = board.epidemics + sum(pile.epidemic for pile in board.player_deck)
    table = [1, board.rules is Rules.GUIDE, len(board.players) - 3, epidemics - 5]
    if board.phase in SET_UP:
        return [*table, 1, *[0] * 8]
    appraisal, sketch = Appraisal(board, TUNED, Threat(board, TUNED)), sketch_of(board)
    danger = sum(appraisal.dangers(sketch))
    progress = max(appraisal.worth(sketch) + danger, 0) / appraisal.prospects.urgency / 40
    turns, cubes = appraisal.turns_left / 10, sum(sketch.cubes) / 20
    pace = (4.4 - progress) / (turns + 0.3)
    actions = board.actions_left / 4
    return [*table, 0, danger / 40, progress, pace, turns, cubes, board.outbreaks / 4, actions, 1]


def chance(board: Tabletop) -> float:
    if board.ending:
        return float(board.ending is Ending.CURED)
    logit: float = sum(map(mul, features(board), _weights()))
    return 1 / (1 + exp(min(-logit, 30)))
