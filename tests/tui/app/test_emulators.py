import pytest

from tests.tui.app.laptops import office
from tui import settings
from tui.app import terminal_prepared
from tui.app.terminal.order_sample import OrderSample
from tui.settings import Settings
from tui.text.emulators import Reorder, begin_ordering, can_be_stopped, end_ordering
from tui.text.layout import printed
from tui.text.terminal import terminal

OFF, ON = "\x1b[8l", "\x1b[8h"


@pytest.mark.parametrize(
    ("variables", "stops", "begun", "ended"),
    [
        ({}, False, OFF, ON),
        ({"VTE_VERSION": "7006"}, True, OFF, ON),
        ({"VTE_VERSION": "7006", "TERM": "xterm-kitty"}, False, OFF, ON),
        ({"TERM_PROGRAM": "WezTerm"}, False, OFF, ""),
        ({"KONSOLE_VERSION": "221203", "TMUX": "1"}, False, OFF, ON),
        ({"KONSOLE_VERSION": "221203", "XTERM_VERSION": "379"}, False, OFF, ON),
        (
            {"MLTERM": "3.9.0"},
            True,
            OFF + "\x1b]5379;use_ctl=false\a",
            ON + "\x1b]5379;use_ctl=true\a",
        ),
    ],
)
def test_each_terminal_gets_its_own_switch_alone(monkeypatch, variables, stops, begun, ended):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (can_be_stopped(), begin_ordering(Reorder.APP), end_ordering()) == (stops, begun, ended)
    assert begin_ordering(Reorder.TERMINAL) == ended


def test_an_answer_from_before_the_switch_holds_only_outside_the_app(monkeypatch):
    monkeypatch.setattr("os.environ", {"KONSOLE_VERSION": "221203"})
    with terminal_prepared():
        Settings(reorder=Reorder.TERMINAL).apply()
        assert terminal().reorder is Reorder.APP
    assert terminal().reorder is Reorder.TERMINAL


@pytest.mark.parametrize(
    ("variables", "system"),
    [
        ({"TERM": "xterm", "XTERM_VERSION": "379"}, "256"),
        ({"TERM": "mlterm"}, "256"),
        ({"TERM": "xterm"}, None),
        ({"TERM": "xterm-16color", "XTERM_VERSION": "379"}, None),
        ({"TERM": "foot", "COLORTERM": "truecolor"}, None),
    ],
)
def test_a_terminal_that_is_known_to_have_more_colours_gets_them(monkeypatch, variables, system):
    monkeypatch.setattr("os.environ", variables)
    with terminal_prepared():
        assert variables.get("TEXTUAL_COLOR_SYSTEM") == system


def test_a_printed_line_that_is_in_order_says_so():
    assert printed("café") == "café\n"
    assert printed("سلام") == f"{OFF}ﻡﻼﺳ\n{ON}"


async def test_neither_names_the_terminals_own_setting_in_english(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-kitty")
    async with office() as room:
        person = await room.open(language="fa", reorder=None)
        assert isinstance(person.page, OrderSample)
        await person.click("Neither")
        assert "This terminal disturbs" in person.text() and "force_ltr" in person.text()
        assert settings.load().reorder is Reorder.APP
        await person.press("e")
        assert settings.load().language == "en"
