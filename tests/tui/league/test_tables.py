"""Colleagues and the league at real tables, each laptop with a home of its own."""

from dataclasses import replace

import pytest

from core.game import Level
from net.notices import Plan
from tests.net.league.kit import become, made_up, shelve
from tests.tui.app.laptops import HERE, office, whoever_must_choose
from tests.tui.league.season import row, season
from tui.app.openings import New, Watch
from tui.league import home
from tui.settings import load

NOTICE = "Results pass between laptops"


@pytest.fixture
def at(tmp_path, monkeypatch):
    """Go to someone's laptop. A table keeps the folders that it was opened with."""

    def go(name):
        monkeypatch.setenv("ROOMIZI_HOME", str(tmp_path / name))
        become(name, home.key_file())

    return go


async def test_a_colleague_walks_in_by_default_and_a_stranger_of_that_name_is_pointed_out(at):
    at("Sara")
    season()
    async with office() as room:
        sara = await room.open()
        await sara.press("n", "enter")
        await sara.until(NOTICE)
        at("Reza")
        reza = await room.join(sara)
        await sara.until("✓ colleague")
        assert reza.session.fingerprint not in sara.text()
        await sara.until("won 1 of 1")

        at("Mallory")
        mallory = await room.join(sara, "reza")
        await sara.until("This is not the key of the reza")
        assert mallory.session.fingerprint in sara.text()


async def test_a_colleagues_knock_has_no_code_and_the_room_says_how_they_stand(at):
    at("Sara")
    season()
    shelve(home.archive(), made_up(9, "Reza", "Sara"))
    async with office() as room:
        sara = await room.found("payday", players=3, open=False, told_of_sharing=True)
        await sara.until("rated")
        at("Reza")
        reza = await room.join(sara)
        await sara.until("A colleague: you have played together before.")
        assert reza.session.fingerprint not in sara.text()
        await sara.press("y")
        await sara.until("Reza leads Sara by 2 to 1")
        assert "rated 1666?" in row(sara, "● Reza") and NOTICE not in sara.text()


@pytest.mark.parametrize(
    ("who", "said"), [("Reza", "✓ A colleague"), ("Mallory", "This is not the key of the Reza")]
)
async def test_a_vote_on_a_seat_says_whether_it_is_the_colleague_who_asks(at, who, said):
    at("Sara")
    season()
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        at(who)
        newcomer = await room.open(Watch(await sara.nearby()), name="Reza")
        await newcomer.until(lambda: newcomer.table)
        await newcomer.command("Take a seat")
        await sara.until(said)
        assert (newcomer.session.fingerprint in sara.text()) == (who == "Mallory")


async def test_leaving_is_said_to_be_a_loss_and_the_ending_says_what_changed(at):
    async with office() as room:
        at("Reza")
        reza = await room.open(New(Plan("payday", "Lunch", 2, 0, {"months": 1}, True)), name="Reza")
        await reza.until(lambda: reza.waits)
        at("Sara")
        sara = await room.join(reza, "Sara", laptop=replace(HERE, level=Level.RANDOM))
        await reza.until(lambda: reza.table and reza.now.moment.step > 3)
        await reza.press("ctrl+q", "down")
        await reza.until("that is a loss")
        await reza.press("escape")
        await reza.session.close(farewell=True)

        sara.session.cover(True)
        await sara.until(lambda: sara.now.finished, seconds=120)
        await sara.until("Ratings: Sara 1592? (+92) · Reza 1408? (-92)", seconds=120)
        assert NOTICE in sara.text()
        await sara.until(lambda: load().told_of_sharing)
        await sara.press("g")
        await sara.until(lambda: "Head to head" in sara.text())
