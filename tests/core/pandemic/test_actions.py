import pytest

from core.flow import Decision, Over, Result
from core.pandemic.reasons import Illegal
from tests.core.pandemic.staging import (
    BLUE_FIVE,
    SEVEN,
    SIX_STATIONS,
    after,
    cities,
    hands,
    refused,
    state,
)

BOTH = pytest.mark.parametrize("rules", ["guide", "classic"])


@pytest.mark.parametrize(
    ("rules", "move", "city", "spent"),
    [
        ("classic", "drive miami", "miami", []),
        ("classic", "direct lima", "lima", ["lima"]),
        ("classic", "charter osaka", "osaka", ["atlanta"]),
        ("classic", "shuttle cairo", "cairo", []),
        ("guide", "special lima", "lima", ["lima"]),
    ],
)
def test_travel(rules, move, city, spent):
    end = after(
        "medic atlanta atlanta lima", rules=rules, moves=move, stations=["atlanta", "cairo"]
    )
    assert (cities(end)[0], end["player_discard"], end["actions_left"]) == (city, spent, 3)


@pytest.mark.parametrize(
    ("rules", "who", "move", "reason"),
    [
        ("classic", "medic atlanta", "drive paris", Illegal.NOT_LINKED),
        ("classic", "medic atlanta", "direct paris", Illegal.CARD_NOT_HELD),
        ("classic", "medic atlanta paris", "charter paris", Illegal.CARD_NOT_HELD),
        ("classic", "medic atlanta atlanta", "direct atlanta", Illegal.ALREADY_THERE),
        ("classic", "medic atlanta atlanta", "charter atlanta", Illegal.ALREADY_THERE),
        ("classic", "medic atlanta", "shuttle atlanta", Illegal.ALREADY_THERE),
        ("classic", "medic atlanta", "shuttle paris", Illegal.NO_STATION),
        ("classic", "medic paris", "shuttle atlanta", Illegal.NO_STATION),
        ("classic", "medic atlanta paris", "special paris", Illegal.OTHER_RULES),
        ("guide", "medic atlanta", "shuttle paris", Illegal.OTHER_RULES),
        ("guide", "medic lima paris", "special paris", Illegal.NO_STATION),
        ("guide", "medic atlanta", "special paris", Illegal.CARD_NOT_HELD),
        ("guide", "medic atlanta", "forecast", Illegal.OTHER_RULES),
        ("classic", "medic paris", "build", Illegal.CARD_NOT_HELD),
        ("classic", "medic atlanta atlanta", "build", Illegal.HAS_STATION),
        ("classic", "medic paris paris", "build atlanta", Illegal.STATIONS_REMAIN),
        ("classic", "medic atlanta", "treat blue", Illegal.NO_CUBES),
        ("classic", "medic atlanta paris", "give paris 1", Illegal.NOT_THIS_CITYS_CARD),
        ("classic", "medic paris paris", "give paris 1", Illegal.NOT_TOGETHER),
        ("classic", "medic atlanta atlanta", "give atlanta 0", Illegal.OWN_SEAT),
        ("classic", "medic atlanta atlanta", "give atlanta 2", Illegal.NO_SUCH_SEAT),
        ("classic", "medic atlanta", "take atlanta 1", Illegal.CARD_NOT_HELD),
        ("classic", "medic atlanta paris", "discard paris", Illegal.WITHIN_HAND_LIMIT),
        ("classic", "medic atlanta", "1: drive miami", Illegal.NOT_YOUR_TURN),
        ("classic", "medic atlanta", "pass", Illegal.NOTHING_TO_PASS),
        ("classic", "medic atlanta", "order paris", Illegal.NO_FORECAST),
    ],
)
def test_refusals(rules, who, move, reason):
    with refused(reason):
        after(who, rules=rules, moves=move)


def test_the_fourth_action_does_not_end_the_turn():
    walk = "drive miami, drive bogota, drive lima, drive santiago"
    assert state("medic atlanta", moves=walk).legal_moves(0, {}) == ["end", "undo"]
    with refused(Illegal.NO_ACTIONS_LEFT):
        after("medic atlanta", moves=f"{walk}, drive lima")


@BOTH
def test_a_player_may_pass_the_rest_and_play_goes_round(rules):
    end = after(rules=rules, moves="1: end", turn=1, infect="lima paris")
    assert (end["turn"], end["actions_left"], hands(end)) == (0, 4, ["", "riyadh seoul"])


@BOTH
def test_building(rules):
    end = after("medic paris paris", rules=rules, moves="build")
    assert (end["stations"], end["player_discard"]) == (["atlanta", "paris"], ["paris"])


@BOTH
def test_the_seventh_station_is_moved(rules):
    table = {"rules": rules, "stations": SIX_STATIONS}
    end = after("medic osaka osaka", moves="build lima", **table)
    assert end["stations"] == ["atlanta", "cairo", "delhi", "osaka", "paris", "tokyo"]
    with refused(Illegal.NAME_A_STATION):
        after("medic osaka osaka", moves="build", **table)
    with refused(Illegal.NO_STATION, city="essen"):
        after("medic osaka osaka", moves="build essen", **table)


@BOTH
@pytest.mark.parametrize(("cured", "left"), [([], {"blue": 2, "red": 1}), (["blue"], {"red": 1})])
def test_treating_takes_one_cube_or_all_of_a_cured_colour(rules, cured, left):
    cubes = {"paris": {"blue": 3, "red": 1}}
    end = after("scientist paris", rules=rules, moves="treat blue", cubes=cubes, cured=cured)
    assert end["cubes"] == {"paris": left}


@pytest.mark.parametrize(("cured", "eradicated"), [([], []), (["blue"], ["blue"])])
def test_the_last_cube_eradicates_only_a_cured_colour(cured, eradicated):
    end = after("scientist paris", moves="treat blue", cubes={"paris": {"blue": 1}}, cured=cured)
    assert end["eradicated"] == eradicated


def test_the_citys_card_passes_either_way():
    assert hands(after("medic atlanta atlanta", moves="give atlanta 1")) == ["", "atlanta"]
    end = after("medic lima", "scientist lima lima", moves="take lima 1")
    assert (hands(end), end["actions_left"]) == (["lima", ""], 3)


def test_a_classic_cure_removes_nothing():
    cubes = {"madrid": {"blue": 2}}
    cure = "cure paris chicago milan essen london"
    end = after(f"medic atlanta {BLUE_FIVE} madrid", moves=cure, cubes=cubes)
    assert (end["cured"], end["eradicated"], end["cubes"]) == (["blue"], [], cubes)
    assert (hands(end)[0], end["player_discard"]) == ("madrid", BLUE_FIVE.split())


def test_a_guide_cure_may_use_both_copies_and_returns_the_cubes():
    cards = "chicago chicago essen paris paris"
    cubes = {"madrid": {"blue": 2, "red": 1}}
    board = state(f"medic atlanta {cards}", rules="guide", moves=f"cure {cards}", cubes=cubes).board
    assert (board.supply("blue"), board.supply("red"), board.eradicated) == (24, 23, ())


@pytest.mark.parametrize(
    ("cards", "cured", "reason"),
    [
        ("chicago essen london milan", [], Illegal.CURE_CARD_COUNT),
        ("chicago essen london milan lima", [], Illegal.CURE_MIXES_COLOURS),
        ("chicago essen london milan milan", [], Illegal.CARD_NOT_HELD),
        ("chicago essen london milan airlift", [], Illegal.NOT_A_CITY_CARD),
        (BLUE_FIVE, ["blue"], Illegal.ALREADY_CURED),
    ],
)
def test_bad_cures(cards, cured, reason):
    with refused(reason):
        after(f"medic atlanta {BLUE_FIVE} lima airlift", moves=f"cure {cards}", cured=cured)


@BOTH
def test_the_fourth_cure_wins_at_once(rules):
    table = {"rules": rules, "cured": ["black", "red", "yellow"]}
    won = state(f"medic atlanta {BLUE_FIVE}", moves=f"cure {BLUE_FIVE}", **table)
    assert won.awaiting() == Over(Result((0, 1), "cured"))
    with refused(Illegal.GAME_OVER):
        after(f"medic atlanta {BLUE_FIVE}", moves=f"cure {BLUE_FIVE}, undo", **table)


class TestHandLimit:
    PLAYERS = ("medic atlanta atlanta", f"scientist atlanta {SEVEN}")

    def test_it_binds_at_once_on_anyones_turn(self):
        assert state(*self.PLAYERS, moves="give atlanta 1").awaiting() == Decision(1)
        end = after(*self.PLAYERS, moves="give atlanta 1, 1: discard lima, drive miami")
        assert (end["player_discard"], end["actions_left"]) == (["lima"], 2)

    def test_in_the_guide_any_card_may_be_given_away_for_no_action(self):
        end = after(*self.PLAYERS, rules="guide", moves="give atlanta 1, 1: give lima 0")
        assert (hands(end)[0], end["actions_left"]) == ("lima", 3)
        with refused(Illegal.MUST_DISCARD, seat=1):
            after(*self.PLAYERS, moves="give atlanta 1, 1: give lima 0")

    @pytest.mark.parametrize(
        ("teammate", "reason"),
        [
            ("scientist paris", Illegal.NOT_TOGETHER),
            (f"scientist atlanta {BLUE_FIVE} cairo delhi", Illegal.NO_ROOM_IN_HAND),
        ],
    )
    def test_but_only_to_someone_here_with_room(self, teammate, reason):
        with refused(reason):
            after(f"medic atlanta {SEVEN}", teammate, rules="guide", moves="end, give lima 1")

    def test_events_count_and_may_be_played_instead(self):
        full = f"scientist atlanta {BLUE_FIVE} lima airlift"
        assert state(self.PLAYERS[0], full, moves="give atlanta 1").awaiting() == Decision(1)
        played = state(self.PLAYERS[0], full, moves="give atlanta 1, 1: airlift 0 lima")
        assert played.awaiting() == Decision(0)

    @BOTH
    def test_after_the_draw_it_comes_before_infection(self, rules):
        waiting = state(f"medic atlanta {SEVEN}", rules=rules, moves="end, discard lima")
        assert (waiting.awaiting(), waiting.board.infection_discard) == (Decision(0), ())
        moves = "end, discard lima, discard seoul"
        assert after(f"medic atlanta {SEVEN}", rules=rules, moves=moves, infect="lima paris")[
            "turn"
        ]

    @BOTH
    def test_and_after_the_epidemics(self, rules):
        deck = [{"cards": 1, "epidemic": True}]
        table = {"rules": rules, "player_deck": deck, "draws": "seoul epidemic", "infect": "cairo"}
        end = after(f"medic atlanta {SEVEN}", moves="end", **table)
        assert (end["phase"], end["cubes"]) == ("discard", {"cairo": {"black": 3}})
