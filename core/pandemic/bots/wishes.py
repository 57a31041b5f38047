"""The requests that bend a bot's plans, as a price on every sketch that falls short of them."""

from dataclasses import dataclass
from typing import Final

from core.flow import Seat
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.network import LOGIT
from core.pandemic.bots.planning.prospects import suits
from core.pandemic.bots.planning.sketch import Sketch, sketch_of
from core.pandemic.bots.requests import Meet, Treat
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import COLOURS, Colour

# Each outweighs the usual reasons for doing otherwise, but not a win or a cure made hopeless.
_DONE: Final = 8 * LOGIT
_EACH_STEP_AWAY: Final = LOGIT
_EACH_CUBE_LEFT: Final = LOGIT
_EACH_CARD_LET_GO: Final = 14 * LOGIT


@dataclass(frozen=True, slots=True)
class Wishes:
    errand: Meet | Treat | None = None
    keep: Colour | None = None


NO_WISHES: Final = Wishes()


def appraise(board: Tabletop, seat: Seat, wishes: Wishes) -> Appraisal:
    if wishes == NO_WISHES:
        return Appraisal(board)
    return _Obliging(board, seat, wishes)


class _Obliging(Appraisal):
    def __init__(self, board: Tabletop, seat: Seat, wishes: Wishes) -> None:
        super().__init__(board)
        self._seat, self._wishes, self._start = seat, wishes, sketch_of(board)
        self.goals = (wishes.errand.city,) if wishes.errand else ()
        self._spots = [at for at, (city, _) in enumerate(self.threat.spots) if city in self.goals]

    def worth(self, sketch: Sketch) -> int:
        return super().worth(sketch) - self._errand_left(sketch) - self._cards_let_go(sketch)

    def _errand_left(self, sketch: Sketch) -> int:
        if (errand := self._wishes.errand) is None:
            return 0
        steps = self.outlook.away(sketch.pawns[self._seat], sketch.stations)[errand.city]
        if isinstance(errand, Meet):
            return _DONE + _EACH_STEP_AWAY * steps if steps else 0
        cubes, at_first = self._cubes(sketch), self._cubes(self._start)
        untreated = _DONE + _EACH_STEP_AWAY * steps if cubes == at_first else 0
        return untreated + _EACH_CUBE_LEFT * cubes

    def _cubes(self, sketch: Sketch) -> int:
        return sum(sketch.cubes[at] for at in self._spots)

    def _cards_let_go(self, sketch: Sketch) -> int:
        colour = self._wishes.keep
        if colour is None or colour in sketch.cured:
            return 0
        suit = COLOURS.index(colour)
        had, has = (len(suits(each.hands[self._seat])[suit]) for each in (self._start, sketch))
        return _EACH_CARD_LET_GO * max(had - has, 0)
