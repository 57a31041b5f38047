"""The team's chance of winning from here, if `normal` bots play on."""

from typing import Final

from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.foresight import Chooser, Effort, choose
from core.pandemic.bots.planning.network import learnt
from core.pandemic.bots.planning.sketch import sketch_of
from core.pandemic.events import Ending
from core.pandemic.tabletop import SET_UP, Phase, Tabletop

_QUICK: Final = Effort(width=6)
_EDGE: Final = 1.3
"""`normal` has so much better odds than the narrower search that the network learnt from."""


def chance(board: Tabletop, chooser: Chooser = choose) -> float:
    learnt_chance = _as_learnt(board, chooser)
    return _EDGE * learnt_chance / (_EDGE * learnt_chance + (1 - learnt_chance))


def _as_learnt(board: Tabletop, chooser: Chooser) -> float:
    """During the actions it is that of the best plan that a quick search finds for the rest."""
    if board.ending:
        return float(board.ending is Ending.CURED)
    if board.phase in SET_UP:
        epidemics = sum(pile.epidemic for pile in board.player_deck)
        return learnt(board.rules).weights.openings[len(board.players)][epidemics]
    appraisal, sketch = Appraisal(board), sketch_of(board)
    if board.phase is Phase.ACTIONS:
        sketch = chooser(appraisal, _QUICK, 0).sketch
    return appraisal.chance(sketch)
