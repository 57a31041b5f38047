"""Real processes at one table, on loopback."""

import re
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path
from uuid import uuid4

import pytest

from tests.checkout import ROOT
from tests.lan.playing import harmless
from tests.lan.programs import until
from tests.tui.cli.promises import LISTED_TABLE, check_fields

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
PANDEMIC = ("new", "pandemic", "--level", "random")


def play_by_hand(laptop):
    for line in laptop:
        if line["type"] == "prompt":
            laptop.send(
                move="end" if "end" in line["moves"] else line["moves"][0], turn=line["turn"]
            )


def test_a_table_is_found_played_watched_and_verified(laptop, run, tmp_path):
    title = f"Lunch {uuid4().hex[:8]}"
    ada = laptop("Ada", *PANDEMIC, "--players", 3, "--bots", 1, "--title", title)
    table = ada.next("table")
    cy = laptop("Cy", "watch", f" tcp://{table['address']}/ ".replace("1", "۱"))
    assert cy.next("table")["id"] == table["id"]
    bo = laptop("Bo", "join", title.upper(), "--autoplay", "--level", "random")
    bo.process.stdin.close()
    knock = ada.next("knock")
    assert (knock["name"], knock["fingerprint"]) == ("Bo", bo.next("table")["fingerprint"])

    listed = run("tables", "--json", "--wait", 1.5).lines
    assert [line["vacancies"] for line in listed if line["id"] == table["id"]] == [1]
    assert listed[0].keys() >= set(LISTED_TABLE.split())

    ada.send(admit=knock["fingerprint"])
    started = ada.next("started")
    assert sorted((seat["bot"], seat["name"][:3]) for seat in started["seats"]) == [
        (False, "Ada"),
        (False, "Bo"),
        (True, "Bot"),
    ]
    cy.next("started")
    cy.send(move="end")
    assert cy.next("error")["reason"] == "not_seated"
    ada.send(chat="[/]hi\x1b[2J سلام")
    assert bo.next("chat")["text"] == "[/]hi[2J سلام"
    play_by_hand(ada)
    assert [ada.wait(), bo.wait(), cy.wait()] == [0, 0, 0]
    over = ada.last("over")
    assert bo.last("over") == cy.last("over") == over

    record = Path(started["record"])
    (verified,) = run("verify", record, "--json").lines
    assert verified.items() >= (over | {"type": "verified", "finished": True}).items()
    assert over["head"] in run("verify", bo.last("started")["record"]).out
    replayed = run("replay", record, "--json").lines
    steps = [line for line in ada.lines if line["type"] == "step"]
    assert replayed[-len(steps) - 1 :] == [*steps, over]
    check_fields([*ada.lines, *bo.lines, *cy.lines, *listed, *replayed, verified])

    altered = bytearray(record.read_bytes())
    altered[len(altered) // 2] ^= 1
    (tmp_path / "altered.roomizi").write_bytes(altered)
    ran = run("verify", tmp_path / "altered.roomizi", "--json")
    assert (ran.status, [line["type"] for line in ran.lines]) == (1, ["error"])


BAD_LINES = [
    (b"drive paris", "not_json"),
    (b"[]", "not_an_object"),
    (b'{"move": "\xff"}', "not_text"),
    (b"{}", "not_an_order"),
    (b'{"move": "end", "chat": "hi"}', "not_an_order"),
    (b'{"mvoe": "end"}', "unknown_field"),
    (b'{"chat": "hi", "turn": 1}', "unknown_field"),
    (b'{"move": 5}', "not_a_string"),
    (b'{"move": "levitate"}', "unknown_move"),
    (b'{"move": "\\ud800"}', "unknown_move"),
    (b'{"move": "end", "turn": 999999}', "too_late"),
    (b'{"drop": [9]}', "no_such_seat"),
    (b'{"drop": "all"}', "not_a_list"),
    (b'{"vote": "yes"}', "not_a_flag"),
    (b'{"vote": true}', "no_ballot"),
    (b'{"admit": "nobody"}', "no_such_knock"),
    (b'{"rejoin": true}', "no_other_branch"),
    (b'{"chat": "' + b"x" * 501 + b'"}', "chat_too_long"),
    (b"x" * 1_000_000, "line_too_long"),
]


def test_bad_lines_harm_nothing_and_the_end_of_input_pauses_the_game(laptop, run):
    ada = laptop("Ada", *PANDEMIC, "--bots", 1, "--title", "São Paulo")
    prompt = ada.next("prompt")
    for line, reason in BAD_LINES:
        ada.send(line)
        assert ada.next("error")["reason"] == reason, line[:40]
    again = laptop("Ada", "resume")
    assert (again.wait(), again.last("error")["reason"]) == (1, "open_elsewhere")
    ada.process.stdin.close()
    assert ada.wait() == 0

    (verified,) = run("verify", ada.last("started")["record"], "--json").lines
    assert (verified["finished"], verified["result"]) == (False, None)
    ada = laptop("Ada", "resume", "sao paulo")
    assert ada.next("prompt")["view"] == prompt["view"]
    ada.send(end=True)
    over = ada.next("over")
    assert (over["result"]["reason"], over["ballots"][0]["ends"], ada.wait()) == ("ended", True, 0)


@pytest.fixture
def on_hangup():
    """Sets how new processes take SIGHUP, which they would inherit from whatever runs the tests."""
    if sys.platform == "win32":
        pytest.skip("a process cannot be sent these signals")
    inherited = signal.getsignal(signal.SIGHUP)
    yield lambda action: signal.signal(signal.SIGHUP, action)
    signal.signal(signal.SIGHUP, inherited)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_closes_the_session(laptop, on_hangup, name):
    on_hangup(signal.SIG_DFL)
    ada = laptop("Ada", *PANDEMIC, "--bots", 1)
    ada.next("prompt")
    ada.process.send_signal(getattr(signal, name))
    assert ada.wait() == 0


def test_under_nohup_a_closed_terminal_changes_nothing(laptop, on_hangup):
    on_hangup(signal.SIG_IGN)
    ada = laptop("Ada", *PANDEMIC, "--bots", 1)
    ada.next("prompt")
    ada.process.send_signal(signal.SIGHUP)
    ada.send(cover=True)
    ada.next("over")
    assert ada.wait() == 0


def test_people_leave_and_come_and_every_ballot_is_listed(laptop, run):
    ada = laptop("Ada", *PANDEMIC, "--open")
    address = ada.next("table")["address"]
    bo = laptop("Bo", "join", address)
    seat = bo.next("started")["you"]
    ada.next("started")

    full = run("join", address, "--json")
    assert (full.status, full.lines[-1]["reason"]) == (1, "table_full")

    bo.send(farewell=True)
    assert bo.wait() == 0
    assert next(line for line in ada if line.get("ballot"))["ballot"]["leaving"] == [seat]

    cy = laptop("Cy", "watch", address)
    cy.next("started")
    cy.send(seat=True)
    assert ada.next("ballot")["joining"] == [seat]
    ada.send(vote=True)
    assert cy.next("started")["you"] == seat

    cy.process.kill()
    assert next(line for line in ada if line.get("seats") == [seat])["type"] == "waiting"
    ada.send(drop=[seat])
    next(line for line in ada if line.get("ballot"))
    ada.send(end=True)
    assert ada.wait() == 0
    ballots = ada.last("over")["ballots"]
    assert [(b["leaving"], b["joining"]) for b in ballots[:3]] == [
        ([seat], []),
        ([], [seat]),
        ([seat], []),
    ]
    check_fields(ada.lines)
    told = run("verify", ada.last("started")["record"]).out
    story = "Bo said farewell.*Cy took a seat, with a new key.*Cy was voted out.*Ada stopped"
    assert re.search(f"{story} the game alone.*ended early", told, re.S)


def test_join_returns_to_ones_seat_and_a_farewell_waits_for_a_link(laptop):
    ada = laptop("Ada", *PANDEMIC, "--open")
    address = ada.next("table")["address"]
    bo = laptop("Bo", "join", address)
    bo.next("started")
    bo.process.stdin.close()
    assert bo.wait() == 0
    bo = laptop("Bo", "join", address)
    bo.send(farewell=True)
    assert (bo.next("started")["you"], bo.wait()) == (1, 0)
    assert next(line["ballot"] for line in ada if line.get("ballot"))["leaving"] == [1]


def test_a_farewell_that_no_one_hears_is_an_error(laptop):
    ada = laptop("Ada", *PANDEMIC, "--open")
    bo = laptop("Bo", "join", ada.next("table")["address"])
    bo.next("started")
    ada.end()
    bo.next("waiting")
    bo.send(farewell=True)
    assert bo.next("error")["reason"] == "farewell_unheard"


def test_two_saved_games_with_one_title_are_not_guessed_between(laptop):
    for _ in range(2):
        ada = laptop("Ada", *PANDEMIC, "--bots", 1, "--title", "Lunch")
        ada.next("started")
        ada.process.stdin.close()
        assert ada.wait() == 0
    assert laptop("Ada", "resume", "lunch").next("error")["reason"] == "ambiguous_table"


@pytest.mark.skipif(sys.platform != "linux", reason="it looks at the process in /proc")
def test_a_signal_ends_a_program_whose_output_no_one_reads(tmp_path):
    game = ["new", "payday", "--bots", "3", "--months", "12", "--autoplay", "--level", "random"]
    command = [sys.executable, "-m", "tui", "--json", "--name", "Ada", *game]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ada:
        try:
            until(lambda: "pipe_write" in Path(f"/proc/{ada.pid}/wchan").read_text(), "a full pipe")
            ada.terminate()
            assert ada.wait(60) == 0
        finally:
            ada.kill()


def test_a_knock_can_be_turned_down(laptop):
    ada = laptop("Ada", *PANDEMIC)
    bo = laptop("Bo", "join", ada.next("table")["address"])
    ada.send(admit=ada.next("knock")["fingerprint"], welcome=False)
    assert (bo.wait(), bo.last("error")["reason"]) == (1, "turned_away")


def test_only_one_who_asks_is_prompted_between_turns(laptop):
    ada = laptop("Ada", "new", "payday", "--bots", 1, "--months", 12, "--level", "random")

    def windows():
        while True:
            prompt = ada.next("prompt")
            ada.send(move=harmless(prompt), turn=prompt["turn"])
            yield prompt["window"], prompt["view"]["hand"]

    with_a_card = (window for window, hand in windows() if hand)
    assert "between-turns" not in islice(with_a_card, 8)
    ada.send(prompt_always=True)
    assert "between-turns" in islice(with_a_card, 30)


def test_a_game_is_resumed_by_its_tables_address(laptop):
    ada = laptop("Ada", *PANDEMIC, "--open")
    table = ada.next("table")
    copied = f"\u200f{table['id'][:8]}\u200e".translate(PERSIAN_DIGITS)
    bo = laptop("Bo", "join", copied, "--interface", "\u200f۱۲۷.۰.۰.۱")
    seat = bo.next("started")["you"]
    ada.next("started")
    bo.process.stdin.close()
    assert bo.wait() == 0
    typed = f" TCP://{table['address'].replace(':', ' : ')}/".translate(PERSIAN_DIGITS)
    bo = laptop("Bo", "resume", typed)
    assert (bo.next("table")["id"], bo.next("started")["you"]) == (table["id"], seat)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (["join", "no such table", "--wait", 0], "no_table"),
        (["watch", "127.0.0.1:1", "--wait", 0], "not_listening"),
        (["resume"], "no_game"),
    ],
)
def test_a_table_that_is_not_there_is_a_failure(run, call, reason):
    ran = run(*call, "--json")
    assert (ran.status, [line["reason"] for line in ran.lines]) == (1, [reason])


def test_the_doctor_names_what_is_wrong(run):
    ran = run("doctor", "127.0.0.1:1", "--json")
    check_fields(ran.lines)
    assert ran.status == 1
    assert [line["reason"] for line in ran.lines if line["check"] == "path"] == ["not_listening"]


def test_the_manuals_bot_plays_a_game(tmp_path):
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    (program,) = re.findall(r"```python\n(.*?)```", manual, re.S)
    # The checkout's `roomizi` need not be on the path.
    program = program.replace('["roomizi", ', '[sys.executable, "-m", "tui", ')
    ran = subprocess.run(
        [sys.executable, "-c", program, *PANDEMIC, "--bots", "1"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert re.fullmatch(r"We (won|lost): \w+\n", ran.stdout)
