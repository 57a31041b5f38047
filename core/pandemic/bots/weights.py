"""What a bot thinks that things are worth, in about the worth of one action.

`scripts/tune_pandemic.py` searches for better values.
"""

from dataclasses import dataclass, fields
from typing import Final


@dataclass(frozen=True, slots=True)
class Weights:
    # A colour's worth, by how many cards its collector lacks. Each adds to the one before.
    four_missing: float = 1.77
    three_missing: float = 3.04
    two_missing: float = 3.03
    one_missing: float = 4.73
    none_missing: float = 12.8
    cure: float = 19.2
    eradication: float = 4.82
    # The share of a card that counts while a teammate holds it, or one who can pass it anywhere.
    teammate_card: float = 0.197
    researcher_card: float = 0.486
    luck: float = 0.129
    crowded_out: float = 0.433
    scarcity: float = 9.27
    scarcity_decay: float = 0.559
    progress: float = 1.13
    urgency: float = 1.25
    crowd: float = 0.0871

    card: float = 0.525
    event: float = 3.21
    station_spread: float = 4.7
    station_distance: float = 1.37
    # The share of a trade that counts once it is arranged, or is a round further off.
    meeting: float = 0.537
    researcher_meeting: float = 0.346
    later_meeting: float = 0.137
    meeting_decay: float = 0.488

    cube: float = 0.499
    shortage: float = 3.74
    shortage_decay: float = 0.699
    outbreak: float = 11.3
    last_outbreak: float = 40.2
    outbreak_decay: float = 0.63
    chain: float = 0.401
    # How much of a full city's danger a city has with two cubes, and with one.
    two_cubes: float = 0.283
    one_cube: float = 0.071
    patience: float = 0.724
    # The share of a city's danger that a pawn there takes away, and what each step leaves of it.
    reach: float = 0.286
    medic_reach: float = 0.389
    quarantine_reach: float = 0.654
    reach_decay: float = 0.595
    wait_decay: float = 0.882

    # The harm that must be in store before an event is spent against it.
    quiet_night_harm: float = 7.91
    forecast_harm: float = 3.63


SHARES: Final = frozenset(
    {"teammate_card", "researcher_card", "crowded_out", "two_cubes", "one_cube", "patience"}
    | {each.name for each in fields(Weights) if each.name.endswith(("decay", "meeting", "reach"))}
)
"""The weights that lie between 0 and 1. The others are just positive."""

TUNED: Final = Weights()
