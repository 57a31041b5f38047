"""`scenario` and `simulate`."""

import json
import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[3] / "docs" / "command-line.md").read_text(encoding="utf-8")
PANDEMIC, PAYDAY = re.findall(r'```json\n(\{\n  "game".*?)```', MANUAL, re.S)


@pytest.fixture
def stage(run, tmp_path):
    def stage(content, *options):
        path = tmp_path / "scenario.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("scenario", path, *options)

    return stage


def test_the_manuals_pandemic_scenario(stage):
    (line,) = stage(PANDEMIC).lines
    position = line["position"]
    assert (line["type"], line["result"], position["turn"]) == ("position", None, 1)
    assert position["players"][0] == {"role": "medic", "city": "paris", "hand": ["cairo", "osaka"]}
    assert "paris" not in position["cubes"]
    assert position["outbreaks"] == 1


def test_the_manuals_pay_day_scenario(stage):
    assert stage(PAYDAY).lines[0]["position"]["players"][0]["cash"] == 2000


@pytest.mark.parametrize("scenario", [PANDEMIC, PAYDAY], ids=["pandemic", "payday"])
def test_the_output_loads_again(stage, scenario):
    (line,) = stage(scenario).lines
    again = {"game": json.loads(scenario)["game"], "position": line["position"]}
    assert stage(json.dumps(again)).lines == [line]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_any_editor_and_any_spelling_give_the_same_result(stage, encoding):
    typed = PANDEMIC.replace("\n", "\r\n").replace("paris", "PARÍS").replace("pandemic", "Pandemic")
    assert stage(typed.encode(encoding)).lines == stage(PANDEMIC).lines
    typed = PAYDAY.replace("\n", "\r\n").replace("not_today", "Not Today").replace("0:", "\u200f۰:")
    assert stage(typed.encode(encoding)).lines == stage(PAYDAY).lines


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "line 1, column 1"),
        ("[]", "must be a JSON object"),
        ("{}", "“game” is missing"),
        (b"\xff\xfe\x00", "UTF-8"),
        (" " * 2**20 + "{}", "at most 1048576 bytes"),
        (PANDEMIC.replace("pandemic", "pandemik"), "Did you mean “pandemic”?"),
        (PANDEMIC.replace("cubes", "cubs"), "Did you mean “cubes”?"),
        (PANDEMIC.replace("tokyo", "tokio"), "Did you mean “tokyo”?"),
        (PANDEMIC.replace("direct", "drive"), "At “0: drive paris”"),
        (PANDEMIC.replace('"cairo", ', ""), "player_draws"),
        (PAYDAY.replace('"rolls"', '"months": 13, "rolls"'), "12"),
    ],
    ids=range(11),
)
def test_a_bad_scenario_is_an_error_that_names_the_fault(stage, content, complaint):
    ran = stage(content, "--json")
    assert (ran.status, [line["type"] for line in ran.lines]) == (1, ["error"])
    assert complaint in ran.lines[0]["message"]


@pytest.mark.parametrize("command", ["scenario", "verify", "replay"])
@pytest.mark.parametrize("name", ["absent", "."])
def test_a_file_that_cannot_be_read_is_a_failure(run, tmp_path, command, name):
    ran = run(command, tmp_path / name)
    assert ran.status == 1
    assert ran.err.startswith("Cannot read")


@pytest.fixture
def simulate(run):
    def simulate(*options):
        call = "simulate payday --months 1 --level easy,random,random --rotate --json"
        (summary,) = run(*call.split(), *options).lines
        assert summary.pop("seconds") >= 0
        return summary

    return simulate


def test_the_number_of_jobs_changes_nothing(simulate):
    summary = simulate("--games", 12, "--jobs", 1)
    assert simulate("--games", 12, "--jobs", 3) == summary
    assert summary["games"] == 12 <= sum(summary["wins"]) == sum(summary["level_wins"])
    assert summary["wins"] != summary["level_wins"]


def test_any_game_of_a_run_can_be_played_alone_from_its_seed(simulate):
    together = simulate("--games", 3, "--seed", 7, "--jobs", 1)
    alone = [simulate("--games", 1, "--seed", seed) for seed in (7, 8, 9)]
    assert together["steps"] == sum(summary["steps"] for summary in alone)
    assert together["wins"] == [
        sum(summary["wins"][seat] for summary in alone) for seat in range(3)
    ]


def test_a_person_gets_rates_and_intervals(run):
    ran = run(*["simulate", "pandemic", "--level", "random", "--games", "4", "--jobs", "1"])
    assert "Bot 2 (random) won 0: 0.0%, with a 95% interval of 0.0% to 49.0%." in ran.out
    assert ran.err == ""
