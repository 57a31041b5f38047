import json
from copy import deepcopy
from random import Random

import pytest

from core.documents import Flaw
from core.flow import Decision, Over
from core.pandemic import GAME
from core.pandemic.reasons import Illegal, Impossible, Malformed
from core.pandemic.scenarios import loading
from core.pandemic.state import PandemicState
from core.pandemic.world import CITIES
from core.refusal import Refusal
from tests.core.pandemic.staging import (
    SEVEN,
    SIX_STATIONS,
    after,
    player,
    random_states,
    random_states_from,
    refused,
    scenario,
    state,
)


def test_defaults_and_the_form_of_the_output():
    end = GAME.stage({"position": scenario("medic lima tokyo cairo")["position"]}).state.position()
    assert {
        "rules": "guide",
        "players": [player("medic lima cairo tokyo"), player("scientist atlanta")],
        "stations": ["atlanta"],
        "cubes": {},
        "cured": [],
        "eradicated": [],
        "player_deck": [{"cards": 57, "epidemic": False}],
        "player_discard": [],
        "infection_discard": [],
        "outbreaks": 0,
        "epidemics": 0,
        "turn": 0,
        "actions_left": 4,
    }.items() <= end.items()


def test_zero_counts_and_empty_piles_are_dropped():
    end = after(cubes={"lima": {"red": 0}}, player_deck=[{"cards": 0}])
    assert (end["cubes"], end["player_deck"]) == ({}, [])


def test_names_may_be_written_as_people_write_them():
    typed = after(
        {"role": "Operations Expert", "city": "São Paulo", "hand": ["NEW YORK", "One Quiet Night"]},
        moves=" 0 :  Direct NEW YORK , ۰: One Quiet Night",
        cubes={"Ho Chi Minh City": {"RED": 1}},
        rules="Classic",
    )
    assert typed == after(
        "operations-expert sao-paulo new-york one-quiet-night",
        moves="direct new-york, one-quiet-night",
        cubes={"ho-chi-minh-city": {"red": 1}},
    )


@pytest.mark.parametrize(
    ("fields", "reason", "details"),
    [
        ({"cubez": {}}, Flaw.UNKNOWN_FIELD, {"nearest": "cubes"}),
        ({"stations": ["pariss"]}, Flaw.UNKNOWN_NAME, {"nearest": "paris"}),
        ({"cubes": {"lima": {"red": 4}}}, Flaw.OUT_OF_RANGE, {}),
        ({"turn": 2}, Flaw.OUT_OF_RANGE, {}),
        ({"actions_left": 5}, Flaw.OUT_OF_RANGE, {}),
        ({"outbreaks": 9}, Flaw.OUT_OF_RANGE, {}),
        ({"cubes": {city: {"red": 1} for city in CITIES[:25]}}, Impossible.TOO_MANY_CUBES, {}),
        ({"stations": [*SIX_STATIONS, "osaka"]}, Impossible.CONTRADICTION, {"field": "stations"}),
        ({"stations": ["lima", "lima"]}, Impossible.CONTRADICTION, {"field": "stations"}),
        ({"player_discard": ["paris"]}, Impossible.CARD_TOO_OFTEN, {"card": "paris"}),
        ({"player_discard": ["airlift"], "rules": "guide"}, Impossible.CARD_NOT_IN_RULES, {}),
        ({"infection_discard": ["lima", "lima"]}, Impossible.INFECTION_CARD_TWICE, {}),
        ({"player_deck": [{"cards": 53}]}, Impossible.DECK_TOO_LARGE, {"most": 52}),
        ({"epidemics": 6, "player_deck": [{"epidemic": True}]}, Impossible.TOO_MANY_EPIDEMICS, {}),
        ({"eradicated": ["red"]}, Impossible.NOT_ERADICATED, {}),
        ({"ending": "cured"}, Impossible.CONTRADICTION, {"field": "ending"}),
        ({"moves": "end"}, Impossible.MISSING_DRAW, {"field": "infection_draws"}),
        ({"moves": "end", "draws": "paris"}, Impossible.IMPOSSIBLE_DRAW, {"card": "paris"}),
        ({"moves": "end", "draws": "epidemic"}, Impossible.IMPOSSIBLE_DRAW, {}),
        ({"moves": "drive cairo"}, Illegal.NOT_LINKED, {"scripted": "0: drive cairo"}),
        ({"moves": "7: end"}, Illegal.NO_SUCH_SEAT, {}),
        ({"moves": "x: end"}, Malformed.WRONG_FORM, {"form": "SEAT: MOVE"}),
        ({"moves": "drvie lima"}, Malformed.UNKNOWN_MOVE, {"nearest": "drive"}),
        ({"moves": "drive bogata"}, Malformed.UNKNOWN_CITY, {"nearest": "bogota"}),
        ({"moves": "treat blu"}, Malformed.UNKNOWN_COLOUR, {"nearest": "blue"}),
        ({"moves": "give paris -1"}, Malformed.NOT_A_SEAT, {}),
        ({"moves": "give paris"}, Malformed.WRONG_FORM, {"form": "give CARD SEAT"}),
    ],
)
def test_what_is_wrong_is_named(fields, reason, details):
    with refused(reason, **details):
        after("medic lima paris", **fields)


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        (["medic lima"] * 2, Impossible.ROLE_TWICE),
        (["medic lima"] * 5, Impossible.PLAYER_COUNT),
        (["epidemiologist lima"], Impossible.ROLE_NOT_IN_RULES),
        ([f"medic lima {SEVEN} paris essen milan"], Impossible.CONTRADICTION),
        ([player("medic lima") | {"stored": "airlift"}], Impossible.CONTRADICTION),
    ],
)
def test_impossible_players(players, reason):
    with refused(reason):
        after(*players)


def test_a_window_passes_unless_the_next_move_is_legal_in_it():
    players, draws = (
        ("quarantine-specialist osaka", "medic paris airlift"),
        {"infect": "lima santiago"},
    )
    assert len(after(*players, moves="end, 1: airlift 0 lima", **draws)["cubes"]) == 0
    assert len(after(*players, moves="end, 1: pass, 1: airlift 0 lima", **draws)["cubes"]) == 1
    assert len(after(*players, moves="end, 1: drive essen", **draws)["cubes"]) == 2


def test_an_output_can_be_played_on_from():
    halfway = after("medic atlanta", moves="drive miami, drive bogota")
    assert GAME.stage({"position": halfway, "moves": ["0: undo"] * 2}).state == state(
        "medic atlanta"
    )


@pytest.mark.parametrize("rules", ["guide", "classic"])
def test_every_position_loads_as_the_same_state(rules):
    phases = set()
    for seed in range(8):
        for each in random_states(2 + seed % 3, {"rules": rules}, seed):
            document = json.loads(json.dumps(each.position()))
            assert PandemicState(loading.read(document, None)) == each
            phases.add(document["phase"])
            if isinstance(each.awaiting(), Over) or (
                seed == 0 and isinstance(each.awaiting(), Decision)
            ):
                assert GAME.stage({"position": document}).state == each
    assert phases >= {"roles", "deal", "actions", "draw", "epidemic", "discard", "over"}


def test_a_mangled_position_is_refused_or_plays_on():
    random = Random(0)
    positions = [
        each.position()
        for seed in range(3)
        for each in random_states(3, {"rules": "classic"}, seed)
    ]
    junk = [
        None,
        -1,
        0,
        1,
        2,
        10**30,
        1.5,
        True,
        "",
        "lima",
        [],
        {},
        [[]],
        [{}],
        ["lima"] * 3,
        list(CITIES),
    ]
    played = 0
    for _ in range(1500):
        position = deepcopy(random.choice(positions))
        for field in random.sample(sorted(position), random.randint(1, 3)):
            position[field] = random.choice([random.choice(junk), random.choice(positions)[field]])
        try:
            start = PandemicState(loading.read(position, None))
        except Refusal:
            continue
        played += 1
        for _, each in zip(range(25), random_states_from(start, played), strict=False):
            assert each.position()
    assert played > 200
