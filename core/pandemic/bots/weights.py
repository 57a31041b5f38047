"""What a bot thinks that things are worth, in about the worth of one action.

`scripts/tune_pandemic.py` searches for better values.
"""

from dataclasses import dataclass
from typing import Final

from core.pandemic.components import Rules


@dataclass(frozen=True, slots=True)
class Weights:
    # A colour's worth, by how many cards its collector lacks. Each adds to the one before.
    four_missing: float = 1.5
    three_missing: float = 2.5
    two_missing: float = 4.0
    one_missing: float = 5.5
    none_missing: float = 6.5
    cure: float = 14.0
    eradication: float = 5.0
    # The share of a card that counts while a teammate holds it, or one who can pass it anywhere.
    teammate_card: float = 0.25
    researcher_card: float = 0.5
    two_collections: float = 0.2
    scarcity: float = 8.0
    urgency: float = 1.0

    card: float = 0.8
    event: float = 4.0
    station_spread: float = 5.0
    station_distance: float = 1.2
    # The share of a trade that counts once it is arranged, or is a round further off.
    meeting: float = 0.6
    later_meeting: float = 0.25
    meeting_decay: float = 0.5

    cube: float = 0.45
    shortage: float = 4.0
    shortage_decay: float = 0.7
    outbreak: float = 5.0
    last_outbreaks: float = 30.0
    chain: float = 0.6
    # How much of a full city's danger a city has with two cubes, and with one.
    two_cubes: float = 0.35
    one_cube: float = 0.1
    patience: float = 0.8
    # The share of a city's danger that a pawn there takes away, and what each step leaves of it.
    reach: float = 0.25
    medic_reach: float = 0.4
    quarantine_reach: float = 0.6
    reach_decay: float = 0.7

    # The harm that must be in store before an event is spent against it.
    quiet_night_harm: float = 6.0
    forecast_harm: float = 4.0


WEIGHTS: Final = {Rules.CLASSIC: Weights(), Rules.GUIDE: Weights()}
