"""What the forms remember and offer, and what the lobby's rows say."""

from dataclasses import replace

import pytest

from core.game import Level
from net.listing import Listing, Nearby, Stage
from net.notices import Plan
from tests.tui.app.laptops import office
from tui.app.lobby.founding import memory
from tui.app.lobby.listings import setup_of
from tui.games import GAMES
from tui.settings import load
from tui.words.game import words_for

FRESH = Plan("pandemic", "Sara's table", 3)


async def test_the_form_opens_as_it_was_last_used_even_after_a_restart():
    async with office() as room:
        sara = await room.open()
        await sara.press("n", "down", "right", "down", "down", "right")
        plan = sara.page.plan
        assert (plan.game, plan.players) == ("payday", 4)
        await sara.click("Open the table")
        await sara.until(lambda: sara.waits)

        again = await room.open(last_table=load().last_table)
        await again.press("n")
        assert again.page.plan == plan
        await again.press("escape", "b")
        assert again.page.plan.game == "pandemic"


def test_chosen_roles_a_title_and_a_level_are_remembered():
    options = GAMES["pandemic"].settle(2, {"rules": "classic", "roles": ("medic", "scientist")})
    plan = Plan("pandemic", "Lunch", 2, 1, options, open=True)
    assert memory.recall(memory.note(plan, Level.HARD, FRESH), FRESH) == (plan, Level.HARD)


@pytest.mark.parametrize(
    "fault",
    [
        {"game": "chess"},
        {"players": "many"},
        {"players": -7, "bots": 99},
        {"options": {"epidemics": 99, "colour": ["x"]}},
        {"options": []},
        {"title": "x" * 999},
        {"rules_version": 99},
    ],
)
def test_a_spoilt_memory_still_gives_a_playable_plan(fault):
    plan, _level = memory.recall(memory.note(FRESH, Level.EASY, FRESH) | fault, FRESH)
    assert (plan.game, plan.title, plan.rules_version) == ("pandemic", FRESH.title, None)
    assert 0 <= plan.bots < plan.players
    GAMES["pandemic"].settle(plan.players, plan.options)


async def test_older_rules_can_be_chosen():
    async with office() as room:
        sara = await room.open()
        await sara.press("b")
        assert "Rules version" not in sara.text()
        await sara.press("down", "right")
        await sara.click("Rules version")
        await sara.click("Start the game")
        await sara.until(lambda: sara.table)
        assert sara.now.plan.rules_version == 1 < GAMES["payday"].version


def test_a_row_tells_a_tables_options_unless_they_are_nonsense(monkeypatch):
    monkeypatch.setattr(type(words_for("payday")), "setup", lambda _, n, o: f"{o['months']} moons")
    game = GAMES["payday"]
    listing = Listing(
        b"t" * 16, "T", "payday", game.version, Stage.GATHERING, 3, 1, (), True, False
    )
    options = game.settle(3, {"months": 5})
    table = Nearby(listing, (), options)
    assert "5 moons" in setup_of(table)
    assert setup_of(replace(table, options={"months": "\x1b[2J"})) == ""
    for version, told in ((1, "rules version 1"), (99, "needs a newer Roomizi")):
        other = Listing(b"t" * 16, "T", "payday", version, Stage.PLAYING, 3, 0, (), True, False)
        assert told in setup_of(Nearby(other, ()))
