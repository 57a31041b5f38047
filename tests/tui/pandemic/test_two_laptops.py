"""Playing as a team from set positions, by keys alone, at a real table of two laptops."""

import pytest

from core.pandemic.events import CityTreated, EventPlayed
from net.notices import Manner
from tests.tui.pandemic.laptops import board, two_laptops_at
from tui.app.table.talk.suggestions import Suggestions

SARA, REZA = ("scientist", "atlanta"), ("medic", "atlanta")
CHICAGO = {"chicago": {"blue": 2}}
PARIS_NEXT = {
    "cubes": {"paris": {"blue": 3}},
    "infection_deck": [["paris"], ["lima"], ["osaka", "cairo", "delhi", "seoul"]],
    "actions_left": 0,
}
EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"]


@pytest.fixture(autouse=True)
def _no_rate_limit(monkeypatch):
    monkeypatch.setattr(Suggestions, "SECONDS_APART", 0)


def happened(person, kind):
    return [e for moment in person.session.history for e in moment.events if isinstance(e, kind)]


def holding(*held):
    """So that no one can draw an event, and be asked about it."""
    return {"player_discard": [card for card in EVENTS if card not in held]}


async def test_suggestions_are_compared_and_the_one_not_chosen_goes():
    async with two_laptops_at(SARA, REZA, cubes=CHICAGO) as (sara, reza, _place):
        await sara.press("w", "2", "3", "w")
        await reza.until("Sara suggests")
        await reza.press("w", "1", "t", "t", "w")
        await sara.until("1/2")
        await sara.press("tab")
        hers, his = (line for line in sara.lines()[:19] if "suggests" in line)
        assert "Miami" in hers
        assert his.startswith("▸") and "treat ● ×2" in his and "Cubes -2" in his
        await sara.press("y")
        await reza.until(lambda: not board(reza).cubes_in("chicago"))
        assert not reza.table.board.planning.suggestions.standing


async def test_a_plan_too_long_for_a_row_can_be_read_whole():
    async with two_laptops_at(SARA, REZA) as (sara, reza, _place):
        await reza.press("w", *"1121e3332")
        last = reza.table.board.offer.board.active.city
        assert last == "sao-paulo"
        assert any("› São Paulo" in line for line in reza.lines()[:19])
        await reza.press("w")
        await sara.until("Reza suggests")
        assert not any("› São Paulo" in line for line in sara.lines()[:19])
        await sara.press("tab")
        assert any("› São Paulo" in line for line in sara.lines()[:19])


async def test_a_suggestion_against_the_rules_is_not_shown_and_a_ping_moves_no_map():
    async with two_laptops_at(SARA, REZA) as (sara, reza, _place):
        world = sara.lines()[1:13]
        reza.session.say("0: drive tokyo", Manner.SUGGEST)
        await reza.press(*"gtokyo", "enter", "p")
        await sara.until("Reza points at Tokyo.")
        assert "suggests" not in sara.text()
        assert sara.lines()[1:13] == world


async def test_a_route_is_undone_as_one_and_the_log_names_it():
    async with two_laptops_at(SARA, REZA) as (sara, reza, _place):
        await sara.press(*"gbogo", "enter", "enter")
        await reza.until("Sara travels to Bogotá by way of Miami.")
        await sara.until("2 actions left")
        await sara.press("u")
        await reza.until("Sara takes back: Drive to Miami and Drive to Bogotá.")
        assert (board(reza).active.city, board(reza).actions_left) == ("atlanta", 4)


async def test_a_government_grant_stops_the_table_only_for_whoever_wants_every_chance():
    holder, position = (*REZA, "government-grant"), holding("government-grant") | PARIS_NEXT
    async with two_laptops_at(SARA, holder, **position) as (sara, reza, _place):
        await sara.press("e")
        await reza.until(lambda: reza.table.prompt)
        assert reza.table.prompt.window is None and board(reza).turn == 1
        await reza.command("Ask me at every chance to react")
        await reza.press("e", "enter")
        await reza.until("You may react")


async def test_an_event_that_matters_is_named_and_the_table_waits_for_its_holder():
    holder, position = (*REZA, "one-quiet-night"), holding("one-quiet-night") | PARIS_NEXT
    async with two_laptops_at(SARA, holder, **position) as (sara, reza, _place):
        await sara.press("e")
        await reza.until("One Quiet Night would skip this infection, which threatens Paris.")
        assert "The table waits for you." in reza.lines()[0]
        await sara.until(lambda: "Reza may react" in sara.lines()[0])
        await reza.press("enter", "enter")
        await sara.until(lambda: board(sara).turn == 1)
        assert board(sara).outbreaks == 0


async def test_a_bot_on_another_laptop_waits_and_then_treats_as_asked():
    bot, position = ("researcher", "miami"), {"turn": 1, "actions_left": 0, **holding()}
    cubes = {"chicago": {"blue": 1}, "bogota": {"yellow": 3}}
    async with two_laptops_at(SARA, REZA, bot, cubes=cubes, **position) as (sara, reza, _place):
        await reza.press("k", "w")
        await sara.until("Reza: Pasteur, wait a moment.")
        await reza.press("e")
        await reza.until("Pasteur begins a turn.")
        await reza.press("k", "t", *"chic")
        assert board(sara).actions_left == 4
        await reza.press("enter")
        await reza.until(lambda: "chicago" in [e.city for e in happened(reza, CityTreated)])


async def test_a_bot_on_another_laptop_plays_its_event_and_keeps_a_colour_or_says_why_not():
    bot = "researcher", "miami", "one-quiet-night"
    async with two_laptops_at(SARA, REZA, bot, cured=["red"]) as (sara, reza, _place):
        await reza.press("k", "k", "4")
        await sara.until("Pasteur (bot): No. The red disease is cured")
        await reza.press("k", "k", "1")
        await sara.until("Pasteur (bot): Will do.")
        await reza.press("k")
        await reza.click("Play One Quiet Night")
        await sara.until(lambda: happened(sara, EventPlayed))
        assert happened(sara, EventPlayed)[0].seat == 2


async def test_a_bot_on_another_laptop_airlifts_the_mover_to_a_cure_unasked():
    curer = "scientist", "sydney", "chicago", "essen", "london", "paris"
    bot, position = ("researcher", "miami", "airlift"), {"cured": ["black", "red", "yellow"]}
    async with two_laptops_at(REZA, curer, bot, turn=1, actions_left=1, **position) as table:
        _sara, reza, _place = table
        await reza.until("Reza is airlifted to Atlanta.")
        await reza.until("Cure")
        await reza.press("c")
        await reza.until("The team wins!")
