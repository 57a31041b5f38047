"""How good a sketch would be to end a turn on, as the network judges it."""

from math import exp
from typing import Final

from core.pandemic.bots.planning.network import LOGIT, Row
from core.pandemic.bots.planning.outlook import Outlook
from core.pandemic.bots.planning.pawns import Pawns
from core.pandemic.bots.planning.prospects import Prospect, Prospects
from core.pandemic.bots.planning.remembering import remembered
from core.pandemic.bots.planning.sketch import Sketch
from core.pandemic.bots.planning.threat import Threat
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import COLOURS, City

VICTORY: Final = 1000 * LOGIT
_HOPELESS: Final = 40 * LOGIT
_EACH_CUBE: Final = LOGIT // 32
"""On a nearly clean map the network cares so little that a bot would leave cubes it stands on."""
_SAFE_CUBES: Final = 8
_SHORTAGE: Final = LOGIT // 256


class Appraisal:
    goals: tuple[City, ...] = ()
    """Cities that are worth a flight, besides those that the board itself shows to be."""

    def __init__(self, board: Tabletop) -> None:
        self.board, self.outlook = board, Outlook(board)
        self.threat = Threat(self.outlook)
        self._prospects, self._pawns = Prospects(self.outlook), Pawns(self.outlook)
        self._network, self._outlook_row = self.outlook.network, self.outlook.row()
        self._shortage = remembered(self._shortage_of)

    def worth(self, sketch: Sketch) -> int:
        """Mostly the chance of winning, with a little for winning soon and for each cure."""
        if len(sketch.cured) == len(COLOURS):
            return VICTORY
        prospect, network = self.prospect(sketch), self._network
        merit = network.output(network.weights.merit, self._row(sketch, prospect))
        merit -= _EACH_CUBE * sum(sketch.cubes)
        if not self.outlook.classic:
            merit -= self._shortage(sketch.cubes)
        return merit - _HOPELESS if prospect.is_hopeless else merit

    def chance(self, sketch: Sketch) -> float:
        if len(sketch.cured) == len(COLOURS):
            return 1.0
        prospect, network = self.prospect(sketch), self._network
        if prospect.is_hopeless or not self.outlook.turns_left:
            return 0.0
        return share(network.output(network.weights.chance, self._row(sketch, prospect)))

    def prospect(self, sketch: Sketch) -> Prospect:
        return self._prospects.of(sketch.hands, sketch.cured, sketch.stored)

    def _shortage_of(self, cubes: tuple[int, ...]) -> int:
        """A lost game of `guide` is too rare for the network to learn fear of an empty supply."""
        placed = dict.fromkeys(COLOURS, 0)
        for (_, colour), count in zip(self.threat.spots, cubes, strict=True):
            placed[colour] += count
        return sum(_SHORTAGE * max(count - _SAFE_CUBES, 0) ** 2 for count in placed.values())

    def _row(self, sketch: Sketch, prospect: Prospect) -> Row:
        cards = prospect.row + self._pawns.row(sketch, prospect)
        return self._outlook_row + cards + self.threat.row(sketch)


def share(worth: float) -> float:
    """From 0 to 1."""
    return 1 / (1 + exp(min(-worth / LOGIT, 50)))
