import pytest

from core.flow import Play
from core.pandemic.routes import routes
from core.pandemic.world import CITIES
from tests.core.pandemic.staging import state


def ways(*players, to, pawn=None, **position):
    return [", ".join(route.moves) for route in routes(state(*players, **position).board, to, pawn)]


def test_the_quickest_comes_first_and_the_free_one_last():
    assert ways("medic atlanta lima santiago osaka", to="santiago") == [
        "direct santiago",
        "direct lima, drive santiago",
        "drive chicago, drive mexico-city, drive lima, drive santiago",
    ]


def test_no_card_is_spent_where_driving_is_as_quick():
    assert ways("medic atlanta miami atlanta", to="miami") == ["drive miami"]


@pytest.mark.parametrize(
    ("players", "position", "best"),
    [
        (["medic atlanta miami"], {}, "drive miami, charter delhi"),
        (["medic atlanta"], {"stations": ["atlanta", "delhi"]}, "shuttle delhi"),
        (["operations-expert atlanta lima"], {}, "fly delhi lima"),
        (["dispatcher atlanta", "medic mumbai"], {}, "summon 0 mumbai, drive delhi"),
    ],
)
def test_flights_and_roles(players, position, best):
    assert ways(*players, to="delhi", **position)[0] == best


def test_no_second_fly_and_no_shuttle_in_the_guide():
    table = {"ability_used": True, "stations": ["atlanta", "paris"], "rules": "guide"}
    assert ways("operations-expert atlanta lima", to="paris", **table) == [
        "drive washington, drive new-york, drive london, drive paris"
    ]


def test_only_the_dispatcher_routes_a_teammate():
    assert ways("dispatcher lima", "medic paris", to="essen", pawn=1) == ["drive essen 1"]
    assert ways("medic lima", to="essen", pawn=1) == ways("medic lima", to="lima") == []


@pytest.mark.parametrize("role", ["dispatcher", "operations-expert"])
def test_every_short_route_can_be_played(role):
    start = state(
        f"{role} miami bogota cairo tokyo airlift", "medic delhi", stations=["atlanta", "paris"]
    )
    for city in CITIES:
        for route in routes(start.board, city):
            if len(route.moves) <= 4:
                end = start
                for move in route.moves:
                    end, _ = end.apply(Play(0, move))
                assert (end.board.active.city, end.board.player_discard) == (city, route.cards)


def test_both_copies_of_a_card_can_be_spent():
    quickest = ways("medic sydney paris paris", to="johannesburg", rules="guide")[0]
    assert quickest == "direct paris, charter johannesburg"
