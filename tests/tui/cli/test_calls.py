"""Calls that go wrong, and the options that every command shares."""

import os
import subprocess
import sys

import pytest

from tests.checkout import ROOT
from tui import __version__, settings
from tui.text import language

QUICK = ("simulate", "pandemic", "--games", "1", "--level", "random")


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("nwe", "There is no command “nwe”. Did you mean “new”?"),
        ("new", "needs a GAME"),
        ("new pandemik", "Did you mean “pandemic”?"),
        ("new payday --palyers 3", "Did you mean “--players”?"),
        ("new payday --players", "--players is missing"),
        ("new payday --players three", "whole number"),
        ("new payday --players 9", "4"),
        ("new payday --months 13", "12"),
        ("new payday --months 0", "12"),
        ("new payday --seats 2", "one seat"),
        ("new pandemic --seats 0", "from 1 to"),
        ("new pandemic --seats 5", "4"),
        ("new pandemic --seats 2 --bots 1 --players 2", "seats"),
        ("new payday --youngest 2", "from 0 to 1"),
        ("new pandemic --youngest 0", "youngest"),
        ("new pandemic --rules-version 9", "no version 9 of these rules here, only 1."),
        ("simulate payday --rules-version 0", "no version 0"),
        ("new payday --epidemics 5", "epidemics"),
        ("new pandemic --roles medik,scientist", "medic"),
        ("new pandemic --rules clasic", "classic"),
        ("new pandemic --players 2 --bots 2", "too many bots"),
        ("new pandemic --title " + "x" * 33, "32 characters"),
        ("new pandemic --name=\x1b", "cannot be empty"),
        ("tables --lang de", "en, fa, ar"),
        ("tables --wait nan", "from 0 to"),
        ("tables --port 65536", "65535"),
        ("tables --interface wlan0", "IPv4"),
        ("join lunch table", "one word too many"),
        ("doctor 1.2.3", "not an address"),
        ("simulate payday --games 0", "from 1 to"),
        ("simulate payday --level hard,easy --players 3", "one for each seat"),
        ("simulate payday --level expert", "random, easy, normal, hard"),
    ],
)
def test_a_wrong_call_gets_one_sentence_and_status_2(run, call, complaint):
    plain, scripted = run(*call.split()), run("--json", *call.split())
    assert (plain.status, plain.out, plain.err.count("\n")) == (2, "", 1)
    assert complaint in plain.err
    assert (scripted.status, scripted.err) == (2, "")
    assert [(line["type"], line["message"]) for line in scripted.lines] == [
        ("error", plain.err.strip())
    ]


@pytest.mark.parametrize("call", [[], ["new", "payday"], ["join"]])
def test_the_screen_needs_a_terminal(run, call):
    ran = run(*call)
    assert ran.status == 2
    assert "add “--json”" in ran.err


def test_the_version_is_known_without_installing(run):
    assert run("--version").out == f"roomizi {__version__}\n"


def test_shared_options_go_before_or_after_the_command_and_the_last_wins(run):
    assert run("--json", "--name", "Sam", *QUICK).lines[0]["games"] == 1
    assert settings.load().name == "Sam"
    assert run("--name", "Sam", *QUICK, "--json", "--name", " Kim  Lee ").lines[0]["games"] == 1
    assert settings.load().name == "Kim Lee"


def test_the_language_is_the_locale_then_the_setting_then_the_option(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ar")
    for option, expected in (
        ([], "ar"),
        (["--lang", "fa"], "fa"),
        ([], "fa"),
        (["--lang=en"], "en"),
    ):
        run(*QUICK, *option)
        assert language() == expected


def test_a_faulty_setting_is_mentioned_and_stops_nothing(run):
    settings.settings_file().parent.mkdir()
    settings.settings_file().write_text('{"nmae": "Sam"}')
    ran = run(*QUICK, "--json")
    assert (ran.status, ran.lines[0]["type"]) == (0, "summary")
    assert "Did you mean “name”?" in ran.err


def test_a_bug_shows_its_place_but_no_traceback_or_values(run, monkeypatch):
    def broken(*arguments):
        raise KeyError("a hidden card")

    monkeypatch.setattr("tui.cli.offline.simulation.simulate", broken)
    ran = run(*QUICK)
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert "KeyError, test_calls.py" in ran.err
    assert "hidden" not in ran.err


def test_a_closed_output_ends_a_command_quietly():
    unread, output = os.pipe()
    os.close(unread)
    with os.fdopen(output, "wb") as stdout:
        ran = subprocess.run(
            [sys.executable, "-m", "tui", *QUICK], cwd=ROOT, stdout=stdout, stderr=subprocess.PIPE
        )
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_a_console_that_has_only_ascii_still_gets_the_sentence():
    ran = subprocess.run(
        [sys.executable, "-m", "tui", *QUICK, "--rules", "کلاسیک"],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (ran.returncode, ran.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize(
    ("call", "unwanted"),
    [
        (["--help"], {"core.catalogue", "cryptography", "zeroconf", "asyncio"}),
        (QUICK, {"cryptography", "zeroconf"}),
        (["new", "pandemic", "--bots", "1", "--json"], {"core.payday"}),
    ],
)
def test_english_commands_without_a_screen_import_only_what_they_need(call, unwanted):
    program = (
        "import sys, tui.cli; assert tui.cli.main() == 0; print(*sys.modules, file=sys.stderr)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, *call],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=True,
    )
    assert not set(ran.stderr.split()) & {"textual", "babel", "bidi", "arabic_reshaper", *unwanted}
