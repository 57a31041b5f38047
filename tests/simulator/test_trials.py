import pytest

from net.record import dice
from net.table.catching_up.branches import Branches
from net.table.catching_up.restart import Restart
from net.table.changing_players.votes import Votes
from net.table.play.ledger import Ledger
from net.table.play.open_step import OpenStep
from net.table.play.secret_uses import SecretUses
from tests.simulator.checks import Violation
from tests.simulator.trial import TABLES, run_trial

PIG_SEEDS = [seed for seed in range(900) if TABLES[seed % len(TABLES)][0] == "pig"]
ONCE_FAILED = (21, 84, 186)
FOLLOWS_UNASKED = Branches._follows_unasked


def complaint(seed):
    try:
        run_trial(seed)
    except Violation as violation:
        return str(violation)
    return ""


def follows_anything_once_unseated(branches, rival):
    return not branches._ledger.playing or FOLLOWS_UNASKED(branches, rival)


@pytest.mark.parametrize("seed", [*range(len(TABLES)), *ONCE_FAILED])
def test_a_game_survives_its_faults(seed):
    assert run_trial(seed).faults


def test_a_seed_replays_exactly():
    assert run_trial(3) == run_trial(3)


@pytest.mark.parametrize(
    ("without_the_rule", "violation"),
    [
        pytest.param([(Votes, "binding", lambda self: [])], "disagree", id="a yes binds"),
        pytest.param([(OpenStep, "speak_again", lambda self: False)], "twice", id="sign once"),
        pytest.param(
            [(dice, "secret", lambda signer, *_: signer.derive("x"))], "secret", id="new secrets"
        ),
        # Release 1.0.0 lacked each of these three.
        pytest.param(
            [
                (Ledger, "visit", Ledger.switch_to),
                (Branches, "_follows_unasked", follows_anything_once_unseated),
            ],
            "unasked",
            id="give up nothing unasked",
        ),
        pytest.param(
            [(SecretUses, "_fits", lambda *_: True)], "two histories", id="one history a secret"
        ),
        pytest.param(
            [(Restart, "allows_signing_with", lambda *_: True)],
            "proved an honest peer",
            id="doubt the files after a restart",
        ),
    ],
)
def test_the_simulator_notices_a_missing_rule(monkeypatch, without_the_rule, violation):
    for owner, name, replacement in without_the_rule:
        monkeypatch.setattr(owner, name, replacement)
    assert any(violation in complaint(seed) for seed in PIG_SEEDS)
