import pytest

from net.record import dice
from net.table.catching_up.branches import Branches
from net.table.catching_up.catch_up import CatchUp
from net.table.catching_up.restart import Restart
from net.table.changing_players.votes import Votes
from net.table.play.ledger import Ledger
from net.table.play.open_step import OpenStep
from net.table.play.secret_uses import SecretUses
from tests.simulator.checks import Violation
from tests.simulator.liars import Brancher
from tests.simulator.trial import TABLES, run_trial

PIG_SEEDS = [seed for seed in range(900) if TABLES[seed % len(TABLES)][0] == "pig"]
ONCE_FAILED = (21, 84, 186, 430, 20045, 50191, 50421, 70570, 80535, 137052)
FOLLOWS_UNASKED = Branches._follows_unasked


def complaint(seed, liar):
    try:
        run_trial(seed, liar)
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


def rule(name, violation, first_seed, *patches, liar=None):
    """The search starts at a seed that once showed the lack, only to keep it short."""
    return pytest.param(patches, violation, first_seed, liar, id=name)


@pytest.mark.parametrize(
    ("without_the_rule", "violation", "first_seed", "liar"),
    [
        rule("a yes binds", "disagree", 9, (Votes, "binding", lambda self: [])),
        rule("sign once", "twice", 39, (OpenStep, "speak_again", lambda self: False)),
        rule("new secrets", "secret", 0, (dice, "secret", lambda signer, *_: signer.derive("x"))),
        # Release 1.0.0 lacked each of these three.
        rule(
            "give up nothing unasked",
            "unasked",
            3,
            (Ledger, "visit", Ledger.switch_to),
            (Branches, "_follows_unasked", follows_anything_once_unseated),
        ),
        rule(
            "one history a secret",
            "two histories",
            18,
            (SecretUses, "_fits", lambda *_: True),
            liar=Brancher,
        ),
        rule(
            "doubt the files after a restart",
            "proved an honest peer",
            324,
            (Restart, "allows_signing_with", lambda *_, **__: True),
            (CatchUp, "echo", lambda *_: None),
        ),
    ],
)
def test_the_simulator_notices_a_missing_rule(
    monkeypatch, without_the_rule, violation, first_seed, liar
):
    for owner, name, replacement in without_the_rule:
        monkeypatch.setattr(owner, name, replacement)
    assert any(violation in complaint(seed, liar) for seed in PIG_SEEDS if seed >= first_seed)
