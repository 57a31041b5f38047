"""`history` and `league`."""

from net import keys
from tests.net.league.kit import person
from tests.tui.league.season import from_release_one, season
from tui.league import home


def test_a_new_laptop_has_nothing_to_list_and_listing_makes_no_key(run):
    assert "not finished a game" in run("history").out and "Nothing counts" in run("league").out
    assert run("--json", "history").out == run("--json", "league").out == ""
    assert not home.key_file().exists()


def test_a_game_of_release_one_is_listed_unrated_and_a_damaged_one_is_named(run):
    record, damaged = from_release_one(), from_release_one("pandemic-classic")
    damaged.write_bytes(damaged.read_bytes().replace(b"Lunch", b"Lynch"))
    ran = run("--json", "history")
    (game,) = ran.lines
    verified = run("--json", "verify", record).lines[-1]
    assert {key: game[key] for key in ("id", "game", "result", "head")}.items() <= verified.items()
    assert (game["record"], game["rated"], game["players"][:2]) == (str(record), False, ["0", "1"])
    assert game["options"]["rules"] == "guide"
    assert ran.status == 0 and str(damaged) in ran.err


def test_the_history_has_ones_own_games_newest_first_and_can_be_searched(run):
    season()
    lines = run("--json", "history").lines
    assert [(x["title"], x["you"], x["rated"]) for x in lines] == [
        ("Lunch 5", 0, False),
        ("Lunch 4", 0, True),
        ("Lunch 2", 0, True),
        ("Lunch 1", 1, True),
    ]
    assert [x["title"] for x in run("--json", "history", "NIMA pay").lines] == ["Lunch 2"]
    said = run("history").out
    assert "Reza won" in said and "[/][2J'; DROP--" in said and "\x1b" not in said


def test_the_league_has_standings_best_first_and_then_teams(run):
    season()
    *standings, team = run("--json", "league").lines
    assert [(x["name"], x["games"], x["wins"]) for x in standings] == [
        ("Sara", 3, 2),
        ("Reza", 3, 2),
        ("[/][2J'; DROP--", 1, 0),
        ("Nima", 2, 0),
    ]
    assert standings[0]["person"] == keys.fingerprint(person("Sara"))
    assert standings[0]["rating"] > standings[1]["rating"] > 1500
    assert team == {
        "type": "team",
        "game": "pandemic",
        "options": {"epidemics": 4, "rules": "classic"},
        "people": ["Reza", "Sara"],
        "games": 1,
        "wins": 1,
    }
    assert f"1. Sara · {standings[0]['rating']}? · won 2 of 3" in run("league").out


def test_a_damaged_personal_key_is_reported_and_the_history_is_still_listed(run):
    season()
    home.key_file().write_text("spilt tea")
    ran = run("--json", "history")
    assert len(ran.lines) == 4 and str(home.key_file()) in ran.err
    assert home.key_file().read_text() == "spilt tea"
