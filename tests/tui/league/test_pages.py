"""The history and the league, by their keys."""

import pytest

from tests.tui.app.laptops import office
from tests.tui.league.season import from_release_one, row, season
from tui.app.table.replay import ReplayPage
from tui.league import home
from tui.settings import load


def titles(person):
    return [game.summary.terms.title for game in person.page.rows.items]


async def test_a_game_of_release_one_is_one_key_from_its_replay_and_can_be_saved(tmp_path):
    record = from_release_one()
    async with office() as room:
        sara = await room.open()
        await sara.press("r")
        await sara.until("Team lost")
        await sara.press("enter")
        await sara.until(lambda: isinstance(sara.page, ReplayPage))
        await sara.press("escape")
        copy = tmp_path / "a copy.roomizi"
        for typed, said in [
            (f'"{copy}"', "The record is saved"),
            (str(copy), "a file of that name already"),
            (str(tmp_path / "nowhere" / "x"), "nowhere"),
        ]:
            await sara.press("s")
            sara.page.paste(typed)
            await sara.press("enter")
            await sara.until(said)
            await sara.press("escape")
        assert copy.read_bytes() == record.read_bytes()


async def test_a_game_is_deleted_only_once_that_is_confirmed():
    record = from_release_one()
    async with office() as room:
        sara = await room.open()
        await sara.press("r")
        await sara.until("Team lost")
        await sara.press("x", "enter")
        assert record.exists()
        await sara.press("x", "y")
        await sara.until("You have not finished a game yet.")
        assert not list(record.parent.iterdir())


async def test_the_history_is_searched_and_its_figures_open_to_their_games():
    season()
    async with office() as room:
        sara = await room.open()
        await sara.press("r")
        await sara.until("4 games")
        assert row(sara, "Pay Day").startswith("Pay Day won 2 of 3")
        assert row(sara, "Streak now").startswith("Streak now 3 wins")
        assert "$4,300" in row(sara, "Best score") and "██" in sara.text()
        assert "[/][2J'; DROP--" in sara.text() and "Tab Figures" in sara.text()
        assert "Sara and Reza · All four diseases are cured" in sara.text()

        await sara.press("/")
        await sara.type("reza won pay")
        assert titles(sara) == ["Lunch 2", "Lunch 1"]
        await sara.press("tab", "down")
        assert "Reza $900 · Sara $100" in sara.text() and "Rated." in sara.text()
        await sara.press("escape", "tab", "down", "down", "enter")
        assert titles(sara) == ["Lunch 5", "Lunch 4", "Lunch 2"]


async def test_every_figure_of_the_league_opens_to_its_games():
    season()
    async with office() as room:
        sara = await room.open()
        await sara.press("g")
        await sara.until("Nima")
        await sara.click("Reza")
        assert row(sara, "Nima").endswith("Nima 2 2 0 0")
        assert row(sara, "Sara").endswith("Sara 2 1 0 1")
        await sara.click("Nima")
        assert titles(sara) == ["Lunch 3", "Lunch 2"]
        await sara.press("escape", "escape")
        await sara.click("Pandemic")
        assert row(sara, "Reza and Sara").endswith("Reza and Sara 1 1")
        await sara.press("enter")
        assert titles(sara) == ["Lunch 5"]


async def test_someone_who_is_hidden_leaves_the_league_until_counted_again():
    season()
    async with office() as room:
        sara = await room.open()
        await sara.press("g")
        await sara.until("Nima")
        await sara.press("left", "down", "x")
        await sara.until(lambda: row(sara, "Nima").endswith("hidden"))
        assert len(load().hidden) == 1
        await sara.press("right")
        assert "Reza" in sara.text() and "Nima" not in sara.text()
        await sara.press("left", "down", "x", "right")
        await sara.until("Nima")


async def test_a_damaged_personal_key_is_reported():
    season()
    home.key_file().write_text("spilt tea")
    async with office() as room:
        sara = await room.open()
        await sara.press("g")
        await sara.until("Your personal key is damaged")


@pytest.mark.parametrize(("language", "size"), [("fa", (80, 24)), ("ar", (30, 10))])
async def test_every_page_can_be_drawn_from_right_to_left_and_when_cramped(language, size):
    season()
    async with office() as room:
        sara = await room.open(language=language, size=size)
        for opening, keys in [
            ("r", "tab enter escape tab / x escape s escape x n"),
            ("g", "enter enter escape escape tab enter escape tab enter escape ? escape"),
        ]:
            await sara.press(opening)
            await sara.until(lambda: sara.page.rows.items)
            for key in [*keys.split(), "escape"]:
                assert "\x1b" not in sara.text() and len(sara.lines()) == size[1]
                await sara.press(key)
            assert len(sara.app.pages) == 1
