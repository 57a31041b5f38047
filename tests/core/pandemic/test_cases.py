"""Faults that other Pandemic programs have shipped."""

import json
from pathlib import Path

import pytest

from core.pandemic import GAME
from core.refusal import IllegalMove

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    if case["expect"].get("error"):
        with pytest.raises(IllegalMove):
            GAME.stage(case["scenario"])
        return
    state = GAME.stage(case["scenario"]).state
    found = state.position()
    if "winners" in case["expect"]:
        found["winners"] = list(state.awaiting().result.winners)
    assert {field: found[field] for field in case["expect"]} == case["expect"]
