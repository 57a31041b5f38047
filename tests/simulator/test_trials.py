import pytest

from net.record import dice
from net.table.changing_players.votes import Votes
from net.table.play.open_step import OpenStep
from tests.simulator.checks import Violation
from tests.simulator.trial import TABLES, run_trial

PIG_SEEDS = [seed for seed in range(400) if TABLES[seed % len(TABLES)][0] == "pig"]
ONCE_FAILED = (1043, 1172, 2502, 12029, 17768)


def complaint(seed):
    try:
        run_trial(seed)
    except Violation as violation:
        return str(violation)
    return ""


@pytest.mark.parametrize("seed", [*range(len(TABLES)), *ONCE_FAILED])
def test_a_game_survives_its_faults(seed):
    assert run_trial(seed).faults


def test_a_seed_replays_exactly():
    assert run_trial(3) == run_trial(3)


@pytest.mark.parametrize(
    ("owner", "name", "without_the_rule", "violation"),
    [
        pytest.param(Votes, "binding", lambda self: [], "disagree", id="a yes binds"),
        pytest.param(OpenStep, "speak_again", lambda self: False, "twice", id="never sign twice"),
        pytest.param(
            dice,
            "secret",
            lambda signer, *_: signer.derive("x"),
            "secret",
            id="no secret serves twice",
        ),
    ],
)
def test_the_simulator_notices_a_missing_rule(
    monkeypatch, owner, name, without_the_rule, violation
):
    monkeypatch.setattr(owner, name, without_the_rule)
    assert any(violation in complaint(seed) for seed in PIG_SEEDS)
