"""Bots that say what they want, and do as they are asked."""

from dataclasses import replace

import pytest

from core.pandemic.bots import teamwork
from core.pandemic.bots.intents import MeetTeammate, TreatCity
from core.pandemic.events import ActionsEnded
from core.pandemic.world import WORLD
from net.notices import Manner, Said
from tests.tui.app.laptops import whoever_must_choose
from tests.tui.pandemic.laptops import board, two_laptops
from tests.tui.pandemic.sights import at, sight, staged

TEAMMATE = ("medic", "atlanta")


async def test_a_bot_says_what_it_wants_of_you_and_flags_the_city():
    bot = ("medic", "chicago", "washington")
    async with at(("scientist", "miami", "essen", "london", "paris"), bot) as t:
        await t.until("Razi (bot): Sara, meet me in Washington.")
        assert "(B?)" in t.text()
        assert any("Medic" in line and "meet me in Washington" in line for line in t.lines())


async def test_a_bot_that_declines_says_why():
    bot = ("scientist", "atlanta", "chicago", "essen", "london", "paris")
    async with at(("medic", "sydney"), bot, cured=["black", "red", "yellow"]) as t:
        await t.press("k", "k", "4")
        assert "Sara: Razi, keep your red cards." in t.text()
        assert "No. The red disease is cured" in t.text()
        await t.press("k", "m", "enter")
        assert "No. I can win the game this turn." in t.text()


@pytest.mark.parametrize("text", ["", "1", "0: wait", "7: wait", "1: meet 0 [b]", "1: dance"])
async def test_a_request_that_is_none_is_ignored(text):
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        t.stage.notice(Said(0, Manner.ASK, text))
        await t.settle()
        assert "Sara:" not in t.text()


async def test_a_bot_that_went_to_be_met_goes_on_asking_through_your_turn(monkeypatch):
    def aim(board, seat):
        return MeetTeammate(0, "lima", "lima") if board.turn == seat else TreatCity("paris", "blue")

    monkeypatch.setattr(teamwork, "aim", aim)
    team = ("scientist", "atlanta"), ("medic", "lima", "lima")
    async with at(*team) as t:
        for turn in (1, 0):
            with t.app._context():
                shown = sight(staged(*team, turn=turn))
                t.board.show(replace(shown, players=t.board.sight.players))
            await t.until(lambda turn=turn: t.board.bots._aimed_on.turn == turn)
            assert t.board.bots.aims(t.state.board)[1] == "Sara, meet me in Lima."


async def end_turns_until_the_bot_has_played(*people):
    """Returns the city in which the bot ended its turn."""
    steps = len(people[0].session.history)

    def ended_in():
        for moment in people[0].session.history[steps:]:
            if any(isinstance(e, ActionsEnded) and e.seat == 2 for e in moment.events):
                return moment.state.board.players[2].city
        return None

    for _ in range(10):
        await people[0].until(lambda: ended_in() or whoever_must_choose(*people))
        if ended_in():
            break
        person = whoever_must_choose(*people)
        turn = person.table.prompt.turn
        await person.press(*([] if person.table.board.discarding else ["e"]), "enter")
        await person.until(lambda p=person, t=turn: not p.table.prompt or p.table.prompt.turn != t)
    return ended_in()


async def test_a_bot_on_another_laptop_comes_to_meet_whoever_asks():
    async with two_laptops(bots=1) as (*people, _place):
        sara, reza = sorted(people, key=lambda person: person.now.you)
        near = WORLD[board(reza).players[2].city].links[0]
        await reza.press("k", "m")
        await reza.type(WORLD[near].names["en"])
        await reza.press("enter")
        for person in people:
            await person.until("Pasteur (bot): Will do.")
        assert await end_turns_until_the_bot_has_played(sara, reza) == near


async def test_a_bot_on_another_laptop_plays_the_turn_that_is_suggested():
    async with two_laptops(bots=1) as (*people, _place):
        sara, reza = sorted(people, key=lambda person: person.now.you)
        await reza.press("w", *"e" * (2 - board(reza).turn), "1", "1", "e")
        city = reza.table.board.offer.board.players[2].city
        await reza.press("w")
        await sara.until("Pasteur (bot): Will do.")
        assert sara.table.board.bots.aims(board(sara))[2] == "As Reza suggests."
        assert await end_turns_until_the_bot_has_played(sara, reza) == city


async def test_a_bot_no_longer_heads_for_a_city_that_someone_else_has_cleared():
    async with at(("scientist", "paris"), TEAMMATE, cubes={"paris": {"blue": 1}}) as t:
        await t.press("k", "t", "enter")
        assert "To Paris, as asked." in t.text()
        await t.press("t")
        assert "as asked" not in t.text()
