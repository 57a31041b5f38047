"""What a bot thinks that things are worth, in about the worth of one action.

`scripts/tune_pandemic.py` searches for better values.
"""

from dataclasses import dataclass, fields
from typing import Final

from core.pandemic.components import Rules


@dataclass(frozen=True, slots=True)
class Weights:
    # A colour's worth, by how many cards its collector lacks. Each adds to the one before.
    four_missing: float = 1.5
    three_missing: float = 2.5
    two_missing: float = 4.0
    one_missing: float = 5.5
    none_missing: float = 9.0
    cure: float = 14.0
    eradication: float = 5.0
    # The share of a card that counts while a teammate holds it, or one who can pass it anywhere.
    teammate_card: float = 0.2
    researcher_card: float = 0.4
    luck: float = 0.15
    crowded_out: float = 0.3
    scarcity: float = 8.0
    scarcity_decay: float = 0.55
    progress: float = 1.3
    urgency: float = 1.0
    crowd: float = 0.1

    card: float = 0.8
    event: float = 4.0
    station_spread: float = 5.0
    station_distance: float = 1.2
    # The share of a trade that counts once it is arranged, or is a round further off.
    meeting: float = 0.5
    researcher_meeting: float = 0.35
    later_meeting: float = 0.2
    meeting_decay: float = 0.5

    cube: float = 0.45
    shortage: float = 4.0
    shortage_decay: float = 0.7
    outbreak: float = 6.5
    last_outbreak: float = 50.0
    outbreak_decay: float = 0.55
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
    wait_decay: float = 0.85

    # The harm that must be in store before an event is spent against it.
    quiet_night_harm: float = 6.0
    forecast_harm: float = 4.0


SHARES: Final = frozenset(
    {"teammate_card", "researcher_card", "crowded_out", "two_cubes", "one_cube", "patience"}
    | {each.name for each in fields(Weights) if each.name.endswith(("decay", "meeting", "reach"))}
)
"""The weights that lie between 0 and 1. The others are just positive."""

WEIGHTS: Final = {Rules.CLASSIC: Weights(), Rules.GUIDE: Weights()}
