"""The review, the replay that it leads to and practice, by their keys."""

import re
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache

import pytest

from core.catalogue import GAMES
from net.audit import audit
from tests.core.reviewing import PLAN, last_chance
from tests.tui.app.laptops import office
from tests.tui.league.season import AWKWARD, KEPT, from_release_one
from tui.app.openings import Review
from tui.review.page import ReviewPage
from tui.review.practice import PracticePage
from tui.review.replay import ReviewReplay
from tui.review.words import caveat
from tui.settings import settings_file
from tui.text.layout import lay_out

THROWN = Review(PLAN, last_chance("drive miami", "end"))


@cache
def kept(kind):
    checked = audit(KEPT / kind / "finished.roomizi", GAMES)
    return Review(checked.plan, checked.history)


async def reviewed(person):
    await person.until(
        lambda: isinstance(person.page, ReviewPage) and person.page.commentary.analysis.complete
    )
    await person.until(lambda: "…" not in person.lines()[0])


@asynccontextmanager
async def review(opening, **how):
    async with office() as room:
        sara = await room.open(opening, **how)
        await reviewed(sara)
        yield sara


def row(person, text):
    return " ".join(next(line for line in person.lines() if text in line).split())


async def test_a_missed_plan_is_told_drawn_on_the_map_and_can_be_played_for_nothing():
    async with review(THROWN) as sara:
        assert "1 turn had a clearly better plan." in sara.text()
        await sara.press("down")
        assert "Choice -100" in row(sara, "The team  ")
        assert row(sara, "Played") == "Played A: Miami"
        assert row(sara, "Better  ").endswith("cure ●")

        await sara.press("enter")
        await sara.until("Better plan")
        await sara.until(lambda: sara.page.board.map.shows_everything)
        assert re.search(r"\(\d[-,\d]*\)", sara.text()), "the plan's moves are numbered on the map"
        await sara.press("right")
        assert "Better plan" not in sara.text()

        await sara.press("p")
        assert "Your turn" in row(sara, "Practice")
        await sara.press("y")
        await sara.until("This was practice, and counts for nothing.")
        assert "The team wins!" in sara.text() and not re.search("Review|Copy", sara.lines()[-1])
        await sara.press("r")
        assert "4 actions left" in sara.text()
        await sara.press("q")
        assert isinstance(sara.page, ReviewReplay)
    assert not list(settings_file().parent.rglob("*.roomizi"))


async def test_practice_has_fresh_draws_and_bots_that_listen(monkeypatch):
    seeds = iter(range(3))
    monkeypatch.setattr("tui.review.practice.randbits", lambda bits: next(seeds))
    async with review(kept("pandemic-guide")) as sara:
        await sara.press("right")
        turn, hands = sara.page.chosen, set()
        for _ in range(2):
            await sara.press("p")
            table = sara.page.table
            assert table.state is kept("pandemic-guide").history[turn.start].state
            assert [p.bot for p in table.snapshot.players] == [s != turn.mover for s in range(3)]
            following = (turn.mover + 1) % 3
            sara.page.suggest([(turn.mover, "end"), (following, "drive miami"), (following, "end")])
            sara.page.play("end")
            await sara.settle()
            assert table.state.board.players[following].city == "miami"
            hands.add(table.state.board.players[turn.mover].hand)
            await sara.press("q")
            assert any(isinstance(page, PracticePage) for page in sara.app.pages)
            await sara.press("y")
            assert isinstance(sara.page, ReviewPage)
        assert len(hands) == 2


async def test_each_turning_point_is_marked_and_one_key_from_the_replay():
    async with review(kept("payday")) as sara:
        page = sara.page
        points = page.commentary.analysis.turning_points()
        assert re.findall(r"\d", row(sara, "└")) == [str(n + 1) for n in range(len(points))] != []
        for number, turn in enumerate(points, 1):
            await sara.press(str(number))
            assert f"step {turn.start} of" in sara.text()
            assert row(sara, "Chance of winning").count("%") == 3
            assert "Play on" not in sara.text()
            await sara.press("escape")
            assert sara.page is page and f"Turn {turn.number} · " in sara.text()
        await sara.press("down")
        assert "The whole game" in sara.text()
        await sara.press("left")
        assert page.chosen is page.commentary.analysis.turns[-1]
        await sara.click_at(7, 4)
        assert page.chosen.number == 1
        await sara.click(f"Turn {points[-1].number} ", times=2)
        assert isinstance(sara.page, ReviewReplay)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("payday", {"language": "fa"}),
        ("payday", {"ascii": True}),
        ("pandemic-classic", {"language": "ar", "theme": "light"}),
    ],
)
async def test_it_fits_and_survives_any_size_and_name(kind, settings):
    plan, history = kept(kind).plan, kept(kind).history
    named = [
        replace(m, players=tuple(replace(p, name=AWKWARD) for p in m.players)) for m in history
    ]
    async with review(Review(plan, named), **settings) as sara:
        await sara.press("down")
        for size in (120, 40), (9, 3), (30, 12), (80, 24):
            await sara.resize(*size)
            assert "\x1b" not in sara.text()
        assert lay_out(caveat()).text in sara.lines()[-2]
        assert sara.text().isascii() == ("ascii" in settings)


async def test_a_game_that_has_had_no_turn_says_so():
    async with review(Review(kept("payday").plan, kept("payday").history[:1])) as sara:
        await sara.press("down", "right", "enter", "1", "c")
        assert "The game is not finished." in sara.text()
        assert "There is no turning point." in sara.text()


async def test_the_history_and_its_replay_lead_to_it():
    from_release_one()
    async with office() as room:
        sara = await room.open()
        await sara.press("r")
        await sara.until("Team lost")
        await sara.press("v")
        await reviewed(sara)
        await sara.press("escape", "enter")
        await sara.until("Replay: step")
        await sara.press("v")
        await reviewed(sara)


async def test_a_watcher_sees_the_chance_and_a_player_only_once_the_game_has_ended():
    async with office() as room:
        sara = await room.found("pandemic", bots=1)
        watcher = await room.watch(sara)
        await sara.until("Your turn")
        await watcher.until("Sara is playing")
        (chance, _same) = GAMES["pandemic"].chances(sara.now.moment.state)
        shown = int(re.search(r"(\d+)%", row(watcher, "Chance of winning"))[1])
        assert shown == pytest.approx(100 * chance, abs=1)
        assert "Chance of winning" not in sara.text()
        assert "Review" not in [command.label for command in sara.table.commands()]
        await sara.press("[")
        assert "Replay" in sara.text() and "Chance of winning" not in sara.text()
        assert "Review" not in [command.label for command in sara.page.commands()]
        await sara.press("escape")

        sara.session.end_early()
        await sara.until("v Review")
        await sara.press("v")
        await reviewed(sara)
        assert "The game was ended early" in sara.text()
