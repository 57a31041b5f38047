"""Whatever is played can be reviewed: undoing, raised hands, Forecasts and changes of players."""

from itertools import pairwise

import pytest

from core.catalogue import GAMES
from core.flow import Answers, Play, Window
from core.pandemic import what_if
from net.audit import audit
from net.notices import Moment, Plan, Player
from tests.core.random_play import RULESETS, game_of, start, walk
from tests.tui.league.season import KEPT
from tui.review.words import Commentary


def plays_of(given):
    return given.plays if isinstance(given, Answers) else (given,) * isinstance(given, Play)


def commentary_on(ruleset, seed):
    game, (count, state) = game_of(ruleset), start(ruleset, seed)
    players = (Player("", True, ""),) * count
    history = [Moment(0, b"", state, (), players)]
    for number, (step, after) in enumerate(pairwise(walk(ruleset, seed)), 1):
        plays = plays_of(step.given)
        history.append(Moment(number, b"", after.state, step.events, players, plays=plays))
    options = game.settle(count, RULESETS[ruleset])
    return Commentary(Plan(game.name, "", count, 0, options, rules_version=game.version), history)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_random_play_is_reviewed(ruleset):
    commentary = commentary_on(ruleset, seed=1)
    analysis = commentary.analysis
    while not analysis.complete:
        analysis.proceed()
    winners = commentary.history[-1].state.awaiting().result.winners
    assert all(swing.after == (swing.seat in winners) for swing in analysis.overall())
    assert not any(
        "{" in line for line in (*commentary.report(), *map(commentary.news, analysis.turns))
    )
    for turn in filter(lambda turn: turn.alternative, analysis.turns):
        before = commentary.history[turn.start].state
        for moves in (turn.alternative.moves, turn.alternative.played):
            board = what_if.follow(before, moves)[-1].board
            assert board.ending or board.turn != turn.mover


def test_a_record_tells_which_moves_made_each_step():
    history = audit(KEPT / "pandemic-classic" / "finished.roomizi", GAMES).history
    for before, moment in pairwise(history):
        assert bool(moment.plays) == (moment.draw is moment.ballot is None)
        if moment.plays:
            is_window = isinstance(before.state.awaiting(), Window)
            given = Answers(moment.plays) if is_window else moment.plays[0]
            assert before.state.apply(given) == (moment.state, moment.events)
