"""What must hold of every game and ruleset, over seeded random play."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from core.catalogue import GAMES
from core.flow import (
    PASS,
    Answers,
    Chance,
    Decision,
    Done,
    GiveWay,
    Outcome,
    Over,
    Play,
    Regather,
    Window,
)
from core.refusal import IllegalMove, MalformedMove, Refusal
from tests.core.random_play import RULESETS, digest, game_of, start, walk

SEEDS = range(9)
NONSENSE = ["", " ", "fly", "pass pass", "\x00", "\ud800", "end " * 500, "bid -10", "bid 1e3"]


@pytest.fixture(params=RULESETS)
def ruleset(request):
    return request.param


def steps(ruleset, awaiting=object, sample=None):
    found = [
        step
        for seed in SEEDS
        for step in walk(ruleset, seed)
        if isinstance(step.state.awaiting(), awaiting)
    ]
    assert found
    return Random(0).sample(found, min(sample, len(found))) if sample else found


def test_no_game_is_left_out():
    assert {game_of(ruleset).name for ruleset in RULESETS} == set(GAMES)


def test_random_play_ends_despite_interruptions(ruleset):
    for seed in SEEDS:
        last = walk(ruleset, seed)[-1]
        assert set(last.state.awaiting().result.winners) <= set(range(len(last.secrets)))
    inputs = {type(step.given) for step in steps(ruleset)}
    interruptible = any(step.state.awaiting().interrupters for step in steps(ruleset, Decision))
    assert Regather in inputs
    assert (GiveWay in inputs) == interruptible


def test_pieces_and_cards_are_conserved(ruleset):
    invariants = import_module(f"tests.core.{game_of(ruleset).name}.invariants")
    for step in steps(ruleset):
        invariants.check(step.state)


def test_exactly_those_who_are_asked_have_moves(ruleset):
    for step in steps(ruleset, sample=300):
        moves = [step.state.legal_moves(seat, held) for seat, held in enumerate(step.secrets)]
        able = {seat for seat, listed in enumerate(moves) if listed}
        match step.state.awaiting():
            case Decision(seat, interrupters):
                assert {seat} <= able <= {seat, *interrupters}
            case Window(seats):
                assert able == set(seats)
                assert all(PASS in moves[seat] for seat in seats)
            case _:
                assert not able
        assert all(len(set(listed)) == len(listed) for listed in moves)


def as_input(play, awaited):
    """A play as `apply` takes it. At a window, everyone else passes."""
    if isinstance(awaited, Window):
        return Answers(tuple(play if s == play.seat else Play(s, PASS) for s in awaited.seats))
    return play


def verdict(attempt, given):
    try:
        attempt(given)
    except Refusal as refusal:
        return refusal.reason
    return None


def test_apply_refuses_exactly_what_check_does(ruleset):
    """Whoever plays, and whether the move is of this moment or another."""
    random, verdicts = Random(0), set()
    others = [step.given for step in steps(ruleset) if isinstance(step.given, Play)]
    for step in steps(ruleset, Decision | Window, sample=150):
        state, awaited = step.state, step.state.awaiting()
        for seat in getattr(awaited, "seats", range(len(step.secrets))):
            held = step.secrets[seat]
            plays = [state.declare(seat, move, held) for move in state.legal_moves(seat, held)[-3:]]
            plays += [replace(play, seat=seat) for play in random.sample(others, 3)]
            for play in plays:
                checked = verdict(state.check, play)
                assert verdict(state.apply, as_input(play, awaited)) is checked, play
                verdicts.add(checked is None)
    assert verdicts == {True, False}


def test_every_listed_move_is_accepted_as_it_is_spelt(ruleset):
    random = Random(0)
    for step in steps(ruleset, Decision | Window, sample=100):
        for seat, held in enumerate(step.secrets):
            listed = step.state.legal_moves(seat, held)
            for move in random.sample(listed, min(len(listed), 20)):
                play = step.state.declare(seat, move, held)
                assert (play.seat, play.move) == (seat, move)
                assert all(held[claim.handle] in claim.among for claim in play.claims)
                step.state.check(play)
                step.state.apply(as_input(play, step.state.awaiting()))


def test_every_other_move_is_refused(ruleset):
    """The candidates are moves that were legal at other moments, some of every kind."""
    random, kinds = Random(0), {}
    for step in steps(ruleset):
        if isinstance(step.given, Play):
            kinds.setdefault(step.given.move.split()[0], []).append(step.given.move)
    for step in steps(ruleset, Decision | Window, sample=100) + steps(ruleset, sample=20):
        for seat, held in enumerate(step.secrets):
            listed = set(step.state.legal_moves(seat, held))
            others = [random.choice(moves) for moves in kinds.values() for _ in range(2)]
            for move in {*others, random.choice(NONSENSE), PASS} - listed:
                with pytest.raises((IllegalMove, MalformedMove)):
                    step.state.declare(seat, move, held)
                with pytest.raises((IllegalMove, MalformedMove)):
                    step.state.check(Play(seat, move))


def test_an_input_that_is_not_awaited_is_refused(ruleset):
    for step in steps(ruleset, Chance | Decision | Window | Over, sample=100):
        sides = getattr(step.state.awaiting(), "sides", 0)
        stranger = len(step.secrets)
        for given in (
            Outcome(sides),
            Outcome(-1),
            Done(),
            GiveWay(stranger),
            Play(stranger, "end"),
        ):
            with pytest.raises(Refusal):
                step.state.apply(given)


def test_a_state_never_changes_once_it_is_returned(ruleset):
    for step in steps(ruleset):
        assert json.dumps(step.state.position()) == step.position


def test_the_same_inputs_replay_to_the_same_states_and_events(ruleset):
    _, state = start(ruleset, 0)
    for step in walk(ruleset, 0):
        assert json.dumps(state.position()) == step.position
        if step.given:
            state, events = state.apply(step.given)
            assert events == step.events


def test_a_position_loads_again(ruleset):
    game = game_of(ruleset)
    for step in steps(ruleset, Decision, sample=100) + steps(ruleset, Over):
        position = json.loads(step.position)
        state = game.stage({"game": game.name, "position": position}).state
        assert json.loads(json.dumps(state.position())) == position
        assert state.awaiting() == step.state.awaiting()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_games_do_not_depend_on_the_hash_seed(hash_seed):
    elsewhere = subprocess.run(
        [sys.executable, "-m", "tests.core.random_play"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.split() == [digest(ruleset) for ruleset in RULESETS]
