"""Each seat's chance of winning, from what is public.

A seat's final money is taken to be normal, with a mean and a variance that are weighted sums of
its `features`. `scripts/train_payday.py` learns the weights.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import erf, hypot, prod, sqrt
from operator import mul
from statistics import NormalDist
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace

from core.flow import Over, Seat
from core.payday.bots.stance import Stance
from core.payday.chances.features import features_of
from core.payday.state import PayDayState
from core.payday.tabletop import Tabletop

_DEVIATIONS: Final = (-4, -2.4, -1.6, -1, -0.5, 0, 0.5, 1, 1.6, 2.4, 4)
"""Where each seat's bell is cut, to be summed in slices."""
_BELL: Final = NormalDist()
_LEAST_SPREAD: Final = 200


class Model(msgspec.Struct, frozen=True):
    gains: dict[str, float]
    """In dollars, for each of a seat's `Features.gains`."""
    risks: dict[str, float]
    """In square dollars, for each of its `Features.risks`."""


class Fortune(NamedTuple):
    """The money that a seat will end with."""

    mean: float
    deviation: float

    def below(self, dollars: float) -> float:
        return (1 + erf((dollars - self.mean) / (self.deviation * sqrt(2)))) / 2


@cache
def learnt(version: int) -> Model:
    text = files(__package__).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(text, type=dict[int, Model])[version]


def chances(state: PayDayState) -> tuple[float, ...]:
    table, seats = state.table, range(len(state.table.players))
    if isinstance(awaited := state.awaiting(), Over):
        return tuple(float(seat in awaited.result.winners) for seat in seats)
    model = learnt(table.rules.number)
    return chances_of_most([fortune(table, seat, model) for seat in seats])


def stance_of(table: Tabletop, seat: Seat) -> Stance:
    """How the seat stands, leaving out any lottery, which is one of the gambles to be judged."""
    table, model = replace(table, pot=0), learnt(table.rules.number)
    fortunes = [fortune(table, each, model) for each in range(len(table.players))]
    own = fortunes[seat]
    spreads = [max(hypot(own.deviation, each.deviation), _LEAST_SPREAD) for each in fortunes]
    threats = []
    for rival, (mean, _) in enumerate(fortunes):
        lead = max(-5, min((own.mean - mean) / spreads[rival], 5))
        threats.append((rival != seat) * _BELL.pdf(lead) / _BELL.cdf(lead) / spreads[rival])
    threats = [threat / sum(threats) for threat in threats]
    chance = max(0.001, min(chances_of_most(fortunes)[seat], 0.999))
    return Stance(threats, _BELL.inv_cdf(chance), sum(map(mul, threats, spreads)))


def fortune(table: Tabletop, seat: Seat, model: Model) -> Fortune:
    money, gains, risks = features_of(table, seat)
    variance = sum(map(mul, risks, model.risks.values()))
    return Fortune(money + sum(map(mul, gains, model.gains.values())), sqrt(max(variance, 1)))


def chances_of_most(fortunes: Sequence[Fortune]) -> tuple[float, ...]:
    cuts = sorted(mean + deviation * z for mean, deviation in fortunes for z in _DEVIATIONS)
    below = [[each.below(cut) for each in fortunes] for cut in cuts]
    shares = [0.0] * len(fortunes)
    for low, high in pairwise(below):
        middle = [(start + end) / 2 for start, end in zip(low, high, strict=True)]
        for seat in range(len(shares)):
            shares[seat] += (high[seat] - low[seat]) * prod(middle[:seat] + middle[seat + 1 :])
    return tuple(share / sum(shares) for share in shares)
