"""`review`, on the records of 1.0.0."""

import re
import sys
from pathlib import Path

import pytest

from core.catalogue import GAMES
from core.pandemic import what_if
from net.audit import audit
from tests.tui.cli.promises import check_fields

KEPT = Path(__file__).parents[2] / "releases" / "1.0.0"
GUIDE = KEPT / "pandemic-guide" / "finished.roomizi"
RECORDS = [
    "pandemic-classic/finished",
    "pandemic-guide/finished",
    "pandemic-guide/half-played-0/game",
    "payday/finished",
]


def of_type(kind, lines):
    return [line for line in lines if line["type"] == kind]


@pytest.mark.parametrize("name", RECORDS)
def test_the_lines_follow_the_record(run, name):
    record = KEPT / f"{name}.roomizi"
    ran, checked = run("review", record, "--json"), audit(record, GAMES)
    assert (ran.status, ran.err) == (0, "")
    check_fields(ran.lines)
    assert ran.lines[-1]["finished"] == checked.finished
    assert "estimates" in ran.lines[-1]["message"]

    curve = {line["step"]: line["chances"] for line in of_type("chances", ran.lines)}
    begun = {m.step for m in checked.history for e in m.events if type(e).__name__ == "TurnBegan"}
    steps, seats = sorted({*begun, checked.steps}), range(checked.plan.players)
    assert [line["step"] for line in of_type("chances", ran.lines)] == steps
    assert all(
        len(each) == len(seats) and 0 <= min(each) <= max(each) <= 1 for each in curve.values()
    )
    if checked.finished:
        assert curve[checked.steps] == [seat in checked.result.winners for seat in seats]

    points = of_type("turning_point", ran.lines)
    assert checked.finished <= len(points) <= 6
    for point in points:
        before, after = (curve[step][point["seat"]] for step in steps[point["turn"] - 1 :][:2])
        assert point["step"] == steps[point["turn"] - 1]
        assert point["change"] == pytest.approx(after - before, abs=1e-3)
        assert point["change"] == pytest.approx(point["draw"] + point["choice"], abs=1e-3)
        if point["better"]:
            lines = what_if.read("\n".join(point["lines"]))
            assert [move for _seat, move in lines] == point["better"]
            what_if.follow(checked.history[point["step"]].state, lines)


@pytest.mark.parametrize("form", [(), ("--json",)], ids=["text", "json"])
@pytest.mark.parametrize("damage", ["changed", "cut", "empty", "missing"])
def test_a_damaged_record_is_refused_as_verify_refuses_it(run, tmp_path, damage, form):
    data, path = GUIDE.read_bytes(), tmp_path / "game.roomizi"
    changed = data[:3000] + bytes([data[3000] ^ 1]) + data[3001:]
    if damage != "missing":
        path.write_bytes({"changed": changed, "cut": data[:-9], "empty": b""}[damage])
    refused = run("review", path, *form)
    assert refused.status == 1 and refused == run("verify", path, *form)


def test_a_pipe_gets_text_in_the_readers_language(run):
    english = run("review", GUIDE).out
    assert english.startswith("Review · Pandemic · Guide, 6 epidemics\n")
    assert re.search(r"The team: \d+% → 0% \(draw [-+\d]+, choice [-+\d]+\)", english)
    assert re.search(r"^Turn \d+ · ", english, re.M)
    assert english.endswith("The chances are estimates, for play like the bots'.\n")
    assert not re.search("[A-Za-z]", run("review", GUIDE, "--lang", "fa").out)


def test_a_terminal_sees_progress_and_is_left_clean(run, monkeypatch):
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    monkeypatch.setattr("tui.cli.output._columns", lambda stream: 80)
    ran = run("review", KEPT / "pandemic-guide" / "half-played-0" / "game.roomizi", "--text")
    assert "The game is not finished." in ran.out
    assert "Reviewing turn 2 of 7…" in ran.err
    assert not ran.err.split("\r")[-1].strip()
