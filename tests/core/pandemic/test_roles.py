import pytest

from core.flow import Decision
from core.pandemic.reasons import Illegal
from tests.core.pandemic.staging import (
    BLUE_FIVE,
    EPIDEMIC_NEXT,
    SEVEN,
    after,
    cities,
    hands,
    player,
    refused,
    state,
)

BOTH = pytest.mark.parametrize("rules", ["guide", "classic"])


@pytest.mark.parametrize(
    "move", ["fly lima paris", "summon 1 paris", "drive miami 1", "borrow paris 1", "store airlift"]
)
def test_an_ability_needs_its_role(move):
    with refused(Illegal.NEEDS_ROLE):
        after("medic atlanta paris", moves=move)


class TestMedic:
    @pytest.mark.parametrize(("rules", "left"), [("guide", {}), ("classic", {"lima": {"red": 2}})])
    def test_one_treatment(self, rules, left):
        cubes = {"lima": {"yellow": 3, "red": 2}}
        assert after("medic lima", rules=rules, moves="treat yellow", cubes=cubes)["cubes"] == left

    @BOTH
    @pytest.mark.parametrize("move", ["drive miami 1", "direct miami 1", "summon 1 miami"])
    def test_cured_cubes_vanish_however_the_medic_arrives(self, rules, move):
        table = {"rules": rules, "cubes": {"miami": {"blue": 2, "red": 1}}, "cured": ["blue"]}
        end = after("dispatcher miami miami", "medic atlanta", moves=move, **table)
        assert end["cubes"] == {"miami": {"red": 1}}

    def test_and_from_the_moment_of_the_cure(self):
        players, cubes = (
            (f"researcher atlanta {BLUE_FIVE}", "medic madrid"),
            {"madrid": {"blue": 3}},
        )
        end = after(*players, moves=f"cure {BLUE_FIVE}", cubes=cubes)
        assert (end["cubes"], end["eradicated"]) == ({}, ["blue"])

    @BOTH
    def test_no_cured_cube_is_placed_there(self, rules):
        table = {"cured": ["blue"], "cubes": {"essen": {"blue": 1}}, "player_deck": EPIDEMIC_NEXT}
        table |= {"draws": "epidemic seoul", "infect": "paris", "rules": rules}
        assert after(f"medic paris {SEVEN}", moves="end", **table)["cubes"] == table["cubes"]

    def test_but_others_are(self):
        assert "paris" in after("medic paris", moves="end", infect="paris lima")["cubes"]


def test_the_scientist_cures_with_exactly_four():
    scientist = f"scientist atlanta {BLUE_FIVE}"
    assert after(scientist, moves="cure essen london milan paris")["cured"] == ["blue"]
    with refused(Illegal.CURE_CARD_COUNT, count=4):
        after(scientist, moves=f"cure {BLUE_FIVE}")


class TestResearcher:
    PLAYERS = ("researcher lima paris airlift", "medic lima cairo")

    @pytest.mark.parametrize(("turn", "move"), [(0, "give paris 1"), (1, "1: take paris 0")])
    def test_any_city_card_passes_from_her(self, turn, move):
        assert hands(after(*self.PLAYERS, moves=move, turn=turn)) == ["airlift", "cairo paris"]

    @pytest.mark.parametrize(
        ("turn", "move", "reason"),
        [
            (0, "take cairo 1", Illegal.NOT_THIS_CITYS_CARD),
            (1, "1: give cairo 0", Illegal.NOT_THIS_CITYS_CARD),
            (0, "give airlift 1", Illegal.NOT_A_CITY_CARD),
        ],
    )
    def test_but_not_to_her_and_no_event(self, turn, move, reason):
        with refused(reason):
            after(*self.PLAYERS, moves=move, turn=turn)


class TestOperationsExpert:
    def test_builds_with_no_card(self):
        end = after("operations-expert lima lima", moves="build")
        assert (end["stations"], hands(end)[0]) == (["atlanta", "lima"], "lima")

    def test_flies_once_in_each_turn(self):
        expert, flight = "operations-expert atlanta paris cairo", "fly osaka paris, build"
        with refused(Illegal.ONCE_A_TURN):
            after(expert, moves=f"{flight}, fly lima cairo")
        draws = {"draws": "seoul riyadh essen milan", "infect": "lima paris cairo delhi"}
        end = after(expert, moves=f"{flight}, end, 1: end, fly lima cairo", **draws)
        assert (cities(end)[0], end["player_discard"]) == ("lima", ["cairo", "paris"])

    def test_from_a_station_and_for_a_city_card(self):
        with refused(Illegal.NO_STATION):
            after("operations-expert lima paris", moves="fly osaka paris")
        with refused(Illegal.NOT_A_CITY_CARD):
            after("operations-expert atlanta airlift", moves="fly osaka airlift")


class TestQuarantineSpecialist:
    def test_no_cube_and_no_outbreak_in_her_city_or_beside_it(self):
        cubes = {"essen": {"blue": 3}}
        end = after("quarantine-specialist paris", moves="end", infect="paris essen", cubes=cubes)
        assert (end["cubes"], end["outbreaks"]) == (cubes, 0)

    def test_an_outbreak_from_further_off_skips_them(self):
        cubes = {"lima": {"yellow": 3}}
        end = after("quarantine-specialist miami", moves="end", infect="lima miami", cubes=cubes)
        assert end["cubes"] == cubes | {"santiago": {"yellow": 1}}

    def test_so_does_an_epidemic(self):
        table = {
            "player_deck": EPIDEMIC_NEXT,
            "draws": "epidemic seoul",
            "infect": "paris paris essen",
        }
        assert after("quarantine-specialist paris", moves="end", **table)["cubes"] == {}


class TestDispatcher:
    PLAYERS = ("dispatcher lima lima atlanta paris", "operations-expert atlanta cairo")

    @pytest.mark.parametrize(
        ("rules", "move", "where", "spent"),
        [
            ("classic", "summon 1 lima", ["lima", "lima"], []),
            ("classic", "summon 0 atlanta", ["atlanta", "atlanta"], []),
            ("classic", "drive miami 1", ["lima", "miami"], []),
            ("classic", "direct paris 1", ["lima", "paris"], ["paris"]),
            ("classic", "charter osaka 1", ["lima", "osaka"], ["atlanta"]),
            ("classic", "shuttle delhi 1", ["lima", "delhi"], []),
            ("guide", "special paris 1", ["lima", "paris"], ["paris"]),
        ],
    )
    def test_moves_any_pawn_and_pays_himself(self, rules, move, where, spent):
        end = after(*self.PLAYERS, rules=rules, moves=move, stations=["atlanta", "delhi"])
        assert (cities(end), end["player_discard"], hands(end)[1]) == (where, spent, "cairo")

    @pytest.mark.parametrize(
        ("moves", "reason"),
        [
            ("summon 1 osaka", Illegal.NO_PAWN_THERE),
            ("summon 1 atlanta", Illegal.ALREADY_THERE),
            ("direct cairo 1", Illegal.CARD_NOT_HELD),
            ("drive miami 1, charter osaka 1", Illegal.CARD_NOT_HELD),
            ("fly osaka paris", Illegal.NEEDS_ROLE),
            ("drive bogota 0", Illegal.OWN_SEAT),
        ],
    )
    def test_refusals(self, moves, reason):
        with refused(reason):
            after(*self.PLAYERS, moves=moves)


class TestEpidemiologist:
    PLAYERS = ("epidemiologist lima", "medic lima paris cairo")

    def test_borrows_for_no_action_even_with_none_left(self):
        end = after(*self.PLAYERS, rules="guide", moves="borrow paris 1", actions_left=0)
        assert hands(end) == ["paris", "cairo"]

    @pytest.mark.parametrize(
        ("moves", "turn", "reason"),
        [
            ("borrow paris 1, borrow cairo 1", 0, Illegal.ONCE_A_TURN),
            ("drive bogota, borrow cairo 1", 0, Illegal.NOT_TOGETHER),
            ("borrow paris 1", 1, Illegal.NOT_YOUR_TURN),
        ],
    )
    def test_refusals(self, moves, turn, reason):
        with refused(reason):
            after(*self.PLAYERS, rules="guide", moves=moves, turn=turn)

    def test_not_after_end(self):
        with refused(Illegal.MUST_DISCARD):
            full = f"epidemiologist lima {SEVEN}"
            after(full, self.PLAYERS[1], rules="guide", moves="end, borrow paris 1")


class TestContingencyPlanner:
    DISCARDS = ("airlift", "forecast", "paris")

    def test_a_stored_event_is_outside_the_hand_limit(self):
        stored = state(
            f"contingency-planner lima {SEVEN}", moves="store airlift", player_discard=self.DISCARDS
        )
        assert (stored.board.active.stored, stored.board.actions_left) == ("airlift", 3)
        assert (stored.awaiting(), stored.board.over_limit()) == (Decision(0), None)

    def test_it_leaves_the_game_once_played(self):
        planner = player("contingency-planner lima") | {"stored": "airlift"}
        end = after(planner, moves="airlift 1 osaka", turn=1)
        assert (end["player_discard"], end["player_removed"]) == ([], ["airlift"])
        assert "stored" not in end["players"][0]

    @pytest.mark.parametrize(
        ("moves", "reason"),
        [
            ("store airlift, store forecast", Illegal.ALREADY_STORING),
            ("store paris", Illegal.NOT_AN_EVENT),
            ("store one-quiet-night", Illegal.NOT_IN_PLAYER_DISCARD),
            ("store airlift, airlift 0 osaka, store airlift", Illegal.NOT_IN_PLAYER_DISCARD),
        ],
    )
    def test_refusals(self, moves, reason):
        with refused(reason):
            after("contingency-planner lima", moves=moves, player_discard=self.DISCARDS)
