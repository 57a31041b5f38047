"""The playing screen on a local table, where every card and roll is the same on each run."""

import os
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from core.catalogue import GAMES
from core.flow import Chance, Decision
from tests.tui.kit import CALM, lesson, table
from tui.app.board import RESERVED_KEYS
from tui.app.rulebook.book import sections
from tui.app.rulebook.page import RulebookPage
from tui.app.table.fairness import tally
from tui.app.table.reactions import Countdown
from tui.app.widgets.page import Page
from tui.text import LANGUAGES

WITH_AN_EVENT = {
    "rules": "classic",
    "position": {
        "players": [
            {"role": "medic", "city": "atlanta", "hand": ["airlift", "paris"]},
            {"role": "scientist", "city": "tokyo", "hand": []},
        ],
        "actions_left": 0,
    },
}

WITH_PARIS_IN_HAND = {
    "rules": "classic",
    "position": {
        "players": [
            {"role": "scientist", "city": "atlanta", "hand": ["paris"]},
            {"role": "medic", "city": "tokyo", "hand": []},
        ],
        "cubes": {"atlanta": {"blue": 2}},
    },
}


@asynccontextmanager
async def at_the_turns_end():
    """Airlift does not matter to the infection that follows, so the prompt has a countdown."""
    async with table("pandemic", scenario=WITH_AN_EVENT) as person:
        person.stage.always_asked = True
        yield person


async def test_the_hint_is_said_in_words_and_played_by_one_key():
    async with table("pandemic") as person:
        steps = len(person.table.history)
        await person.press("y")
        assert len(person.table.history) == steps
        await person.press("h")
        assert "Hint: " in person.text()
        await person.press("y")
        assert len(person.table.history) > steps
        assert "Hint: " not in person.text()


async def test_a_reaction_passes_by_itself(monkeypatch):
    monkeypatch.setattr(Countdown, "TICK", 0.01)
    async with at_the_turns_end() as person:
        person.stage.play("end")
        await person.until(lambda: person.table.moves[:2] == ["end", "pass"])


async def test_space_holds_a_reaction_and_escape_ends_it():
    async with at_the_turns_end() as person:
        await person.press("e")
        assert "Passing in 5 s." in person.text()
        await person.press("space")
        assert "The table waits for you." in person.text()
        assert person.stage.countdown.left is None
        await person.press("escape")
        assert person.table.moves == ["end", "pass"]


async def test_a_key_on_its_way_does_not_answer_a_reaction():
    async with at_the_turns_end() as person:
        Page.GUARD_SECONDS = 60
        await person.press("e", "escape")
        assert person.table.moves == ["end"]
        assert person.stage.countdown.left == 5


async def test_a_boards_dialog_closes_when_its_prompt_ends():
    async with table("pandemic") as person:
        await person.press("g")
        assert person.page is not person.stage
        person.table.play("end")
        await person.settle()
        assert person.page is person.stage


async def test_the_table_does_not_wait_for_animation_and_a_key_only_skips_it():
    async with table("pandemic", settings=replace(CALM, animation=True)) as person:
        person.stage.play("end")
        await person.settle()
        assert person.stage.playback.busy
        assert person.table.snapshot.prompt is not None
        assert person.board.sight.prompt is None
        await person.press("1")
        assert person.table.moves == ["end"]
        assert person.board.sight.state is person.state
        assert person.board.sight.prompt is not None


async def test_a_refusal_leads_to_its_rule():
    async with table("pandemic") as person:
        person.stage.play("drive paris")
        await person.settle()
        assert "✗" in person.text()
        await person.click("Why?")
        assert isinstance(person.page, RulebookPage)
        assert "▸ Moving" in person.text()


async def test_a_log_line_leads_to_its_rule():
    async with table("pandemic") as person:
        await person.press("1", "l")
        for _ in range(3):  # A bot may have spoken since.
            if "▸ Sara drives" not in person.text():
                await person.press("up")
        await person.press("enter")
        assert "▸ Moving" in person.text()
        await person.press("escape")
        await person.click("Sara drives")
        assert "▸ Moving" in person.text()


async def test_the_rulebook_is_searched_by_typing():
    async with table("pandemic") as person:
        await person.press("?")
        await person.type("OUTBREAK")
        assert "▸ Outbreaks" in person.text()
        assert "Moving" not in person.text()
        await person.type(" zebra")
        assert "Nothing matches." in person.text()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_section_of_a_rulebook_fits_its_width(game, language):
    replace(CALM, language=language).apply()
    try:
        for section in sections(game, language):
            lines = section.lay_out(48, [])
            assert len(lines) > 2
            assert max(line.cell_length for line in lines) <= 48, section.id
            assert not any("**" in line.plain or "|" in line.plain for line in lines), section.id
    finally:
        CALM.apply()


@pytest.mark.parametrize("game", GAMES)
async def test_no_board_takes_a_key_of_the_tables(game):
    async with table(game) as person:
        for _ in range(25):
            assert not {command.key for command in person.board.commands()} & RESERVED_KEYS
            await person.press("h")
            await person.press("y")
        assert len(person.table.moves) > 10


@pytest.mark.parametrize("game", GAMES)
async def test_plain_characters_are_all_ascii(game):
    async with table(game, size=(120, 40), settings=replace(CALM, ascii=True)) as person:
        assert person.text().isascii()
        await person.press(":")
        assert person.text().isascii()


@pytest.mark.parametrize("game", GAMES)
async def test_the_turn_can_be_told_without_colour(game, monkeypatch):
    monkeypatch.setitem(os.environ, "NO_COLOR", "1")
    async with table(game) as person:
        assert isinstance(person.state.awaiting(), Decision)
        assert "Your turn" in person.lines()[0]


async def test_a_lesson_turns_down_a_move_that_it_did_not_ask_for():
    async with lesson("pandemic") as person:
        assert "step 1 of" in person.text()
        assert "Press Enter to go on with the lesson." in person.lines()[0]
        await person.press("1")
        assert person.table.moves == []
        assert "✗ Press Enter to go on with the lesson." in person.text()
        await person.press("enter")
        assert "step 2 of" in person.text()
        assert "Your turn" in person.lines()[0]


def test_a_die_is_tallied_by_face():
    counted = tally([(Chance(6, "die"), face) for face in (0, 5, 5)])
    assert counted.seen == (1, 0, 0, 0, 0, 2)
    assert counted.expected == pytest.approx([0.5] * 6)


def test_a_shrinking_deck_is_tallied_by_quarter_against_its_exact_odds():
    counted = tally([(Chance(40, "card"), 39), (Chance(5, "card"), 1)])
    assert counted.seen == (1, 0, 0, 1)
    assert counted.expected == pytest.approx([0.65, 0.45, 0.45, 0.45])


async def test_a_double_click_does_not_answer_the_menu_that_it_opened():
    async with table("pandemic", scenario=WITH_PARIS_IN_HAND) as person:
        before = person.state
        Page.GUARD_SECONDS = 60
        await person.click("Paris", times=2)
        assert person.state == before
        assert "Direct flight" in person.text()
        assert person.page is not person.stage


async def test_a_double_click_makes_one_move():
    async with table("pandemic", scenario=WITH_PARIS_IN_HAND) as person:
        Page.GUARD_SECONDS = 60
        await person.click("t Treat", times=2)
        assert person.state.board.actions_left == 3
