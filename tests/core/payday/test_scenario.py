import copy
from contextlib import suppress
from random import Random

import pytest

from core.documents import Flaw
from core.flow import Decision
from core.payday import GAME
from core.payday.notation import parse
from core.payday.reasons import Reason
from core.refusal import Refusal
from tests.core.payday.kit import FINISHED, Staged, random_game, refused

JUNK = [None, True, -1, 0, 1, 2, 3, 7, 10**30, 1.5, "", "rug", "é\0", [], [1], [[0, 0, 1]], {}]


def test_ids_are_forgiving():
    game = Staged([{"hand": ["NOT TODAY", "Wrong-Door"], "items": ["Piano"]}, {}])
    assert (game.hand(0), game.players[0].items) == (["not_today", "wrong_door"], ("piano",))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Play NOT TODAY ۲", "play not_today 2"),
        ("play Wrong Door roof 1", "play wrong_door roof 1"),
        ("play crash 500", "play crash_500"),
        ("\u200fbid \u200e$1,000\u200f", "bid 1000"),
    ],
)
def test_moves_are_forgiving(typed, meant):
    assert parse(typed).text == meant


@pytest.mark.parametrize(
    ("players", "moves", "nearest"),
    [
        ([{"items": ["pianno"]}, {}], [], "piano"),
        ([{"cashh": 1}, {}], [], "cash"),
        ([{}, {}], ["0: rol"], "roll"),
        ([{}, {}], ["0: play lunhc"], "lunch"),
    ],
)
def test_an_unknown_name_gets_the_nearest(players, moves, nearest):
    with pytest.raises(Refusal) as caught:
        Staged(players, *moves)
    assert caught.value.details["nearest"] == nearest


def test_a_refused_move_is_named():
    with pytest.raises(Refusal) as caught:
        Staged([{}, {}], "0: settle")
    assert caught.value.details == {"verbs": "roll", "scripted": "0: settle"}


@pytest.mark.parametrize(
    ("players", "moves", "fields", "reason"),
    [
        ([{}], [], {}, Reason.PLAYER_COUNT),
        ([{"items": ["rug"]}, {"items": ["rug"]}], [], {}, Reason.TOO_MANY_COPIES),
        ([{"bills": ["tap"] * 3}, {}], [], {}, Reason.TOO_MANY_COPIES),
        ([{"hand": ["crash_500"] * 2}, {}], [], {}, Reason.TOO_MANY_COPIES),
        ([{"hand": [[1, 0, 5]]}, {}], [], {}, Reason.IMPOSSIBLE_VALUE),
        ([{"debt": 50}, {}], [], {}, Reason.IMPOSSIBLE_VALUE),
        ([FINISHED, {}], [], {}, Reason.IMPOSSIBLE_VALUE),
        ([{"month": 3}, {}], [], {}, Flaw.OUT_OF_RANGE),
        ([{}, {}], ["roll"], {}, Reason.BAD_SCRIPT_LINE),
        ([{}, {}], ["2: roll"], {}, Reason.BAD_SCRIPT_LINE),
        ([{}, {}], ["0: roll"], {}, Reason.MISSING_DRAW),
        ([{}, {}], ["0: roll"], {"rolls": [2]}, Reason.MISSING_DRAW),
        (
            [{"items": ["rug"]}, {}],
            ["0: roll"],
            {"rolls": [2], "deal_draws": ["rug"]},
            Reason.IMPOSSIBLE_DRAW,
        ),
    ],
)
def test_an_impossible_scenario_is_refused(players, moves, fields, reason):
    assert refused(players, *moves, **fields) is reason


def test_a_printed_position_goes_on_with_its_hidden_cards_named_by_the_script():
    start = Staged(
        [{}, {"hand": ["dibs"]}], "0: roll", "0: bid 500", rolls=[2], deal_draws=["vase"]
    )
    script = {"position": start.state.position(), "moves": ["1: play overtime", "1: bid 510"]}
    script["moves"].append("0: withdraw")
    player = GAME.stage(script | {"deal_draws": ["coat"]}).state.table.players[1]
    assert (player.cash, player.items) == (590, ("coat",))
    with pytest.raises(Refusal) as caught:
        GAME.stage(script | {"deal_draws": ["safe"]})
    assert caught.value.reason is Reason.IMPOSSIBLE_DRAW


def places(document):
    for key, value in document.items() if isinstance(document, dict) else enumerate(document):
        yield document, key
        if isinstance(value, dict | list):
            yield from places(value)


def test_no_damaged_scenario_raises_anything_but_a_refusal():
    random, loaded = Random(0), 0
    for referee, given in random_game(5, months=2):
        if not isinstance(referee.state.awaiting(), Decision):
            continue
        moves = [f"{given.seat}: {given.move}"] if hasattr(given, "move") else []
        sound = {"position": referee.state.position(), "moves": moves, "rolls": [3, 4]}
        for part in ("agenda", "agenda", None, None, None):
            scenario = copy.deepcopy(sound)
            within = scenario["position"][part] if part else scenario
            holder, key = random.choice(list(places(within)))
            holder[key] = random.choice(JUNK)
            with suppress(Refusal):
                GAME.stage(scenario).state.position()
                loaded += 1
    assert loaded
