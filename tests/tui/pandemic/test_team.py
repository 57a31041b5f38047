"""What-if and suggestions, through the real screens: on two laptops, and in set positions."""

from dataclasses import replace
from random import Random

import pytest

from net.notices import Manner, Said
from tests.tui.pandemic.laptops import board, two_laptops
from tests.tui.pandemic.sights import at
from tui.app.table.talk.suggestions import Suggestions

TEAMMATE = ("medic", "atlanta")
CHICAGO = {"chicago": {"blue": 2}}


@pytest.fixture(autouse=True)
def _no_rate_limit(monkeypatch):
    monkeypatch.setattr(Suggestions, "SECONDS_APART", 0)


def suggest(t, seat, *lines):
    """As from a person on another laptop."""
    t.table._players = tuple(replace(player, bot=False) for player in t.table._players)
    with t.app._context():
        t.stage.notice(Said(seat, Manner.SUGGEST, "\n".join(lines)))
    return t.settle()


async def test_a_turn_is_suggested_played_and_undone_with_a_watcher_looking_on():
    async with two_laptops() as (mover, other, place):
        watcher = await place.watch(mover)
        await watcher.until("Atlanta")
        start, map_before = board(mover), [line[:9] for line in mover.lines()[1:13]]
        await other.press("w", "3")
        assert "What if" in other.lines()[0]
        assert "not the real game" in other.lines()[0]
        await other.press("3", "3", "2", "w")
        assert "What if" not in other.lines()[0]
        plan = "Washington › New York › Madrid › São Paulo"
        for person in (mover, other, watcher):
            await person.until(lambda person=person: "suggests" in person.text())
            assert plan in person.text()
            assert "(2)" in person.text()
        assert board(mover) == start
        assert [line[:9] for line in mover.lines()[1:13]] == map_before

        await mover.press("y")
        await other.until(lambda: board(other).active.city == "sao-paulo")
        assert not other.table.board.planning.suggestions.standing
        await mover.until("no actions left")
        await mover.press("u")
        await other.until(lambda: board(other) == start)
        assert other.table.board.planning.suggestions.standing

        await other.press("backspace")
        await mover.until(lambda: "Do it" not in mover.text() and "4 actions left" in mover.text())


async def test_a_plan_for_two_turns_waits_for_the_second_player():
    async with two_laptops() as (mover, other, _place):
        await other.press("w", "1", "e", "2", "w")
        await mover.until("Do it")
        await mover.press("y")
        await mover.until("3 actions left")
        assert "Do it" not in mover.text()
        await mover.press("e", "enter")
        await other.until("Do it")
        await other.press("y")
        await mover.until(lambda: {p.city for p in board(mover).players} == {"chicago", "miami"})


async def test_off_turn_the_cursor_shows_the_movers_route_and_the_hint_key_works():
    async with two_laptops() as (mover, other, _place):
        name = mover.app.settings.name
        await other.press("up")
        assert any(name in line and "1 action" in line for line in other.lines())
        await other.press("h")
        await other.until(f"Hint for {name}: ")
        await other.press("y")
        assert "What if" in other.lines()[0]
        await other.press("escape")
        assert "What if" not in other.lines()[0]
        assert board(mover).actions_left == 4


async def test_a_what_if_goes_on_from_what_the_mover_really_does():
    async with two_laptops() as (mover, other, _place):
        await other.press("w", "3", "3")
        await mover.press("3")
        await other.until(lambda: board(other).active.city == "washington")
        assert [m for _, m in other.table.board.planning.what_if.plan.lines] == ["drive new-york"]
        assert "2 actions left" in other.lines()[0]


async def test_two_suggestions_are_compared_and_the_chosen_one_is_played():
    async with at(("scientist", "atlanta"), TEAMMATE, ("researcher", "lima"), cubes=CHICAGO) as t:
        await suggest(t, 1, "0: drive miami")
        await suggest(t, 2, "0: drive chicago", "0: treat blue", "0: treat blue")
        assert "1/2" in t.text()
        await t.press("tab")
        first, second = (line for line in t.lines()[:19] if "suggests" in line)
        assert "Miami" in first
        assert second.startswith("▸")
        assert "treat ● ×2" in second
        assert "Cubes -2" in second
        await t.press("y")
        await t.until(lambda: not t.state.board.cubes_in("chicago"))


async def test_a_suggestion_goes_when_it_is_no_longer_possible():
    async with at(("scientist", "atlanta"), TEAMMATE, cubes=CHICAGO) as t:
        await suggest(t, 1, "0: drive chicago", "0: treat blue")
        await t.press("1")
        assert "Do it" in t.text()
        await t.press("1")
        assert "Do it" not in t.text()


@pytest.mark.parametrize(
    "lines",
    [
        ["0: drive tokyo"],
        ["1: drive miami"],
        ["9: drive miami"],
        ["0: drive miami", "0: undo"],
        ["0: pass"],
        ["0: [bold]\x1b[2J"],
        ["0: drive miami", "0: drive atlanta"] * 3,
    ],
)
async def test_a_suggestion_against_the_rules_is_thrown_away(lines):
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        await suggest(t, 1, *lines)
        assert "suggests" not in t.text()
        assert not t.board.sight.suggestions


async def test_a_what_if_charges_the_usual_costs_and_undoes_a_route_as_one():
    async with at(("scientist", "atlanta", "tokyo"), ("medic", "lima", "airlift")) as t:
        real = t.state
        await t.press("w", *"gtokyo", "enter", "2", *"gbeij", "enter", "enter")
        assert "Cards -1" in t.text()
        assert "1 action left" in t.lines()[0]
        await t.press("u")
        assert "3 actions left" in t.lines()[0]
        await t.press("v", "enter", "2", *"paris", "enter")
        assert t.board.planning.what_if.plan.lines[-1] == (1, "airlift 1 paris")
        await t.press("u", "u", "u")
        assert "no move that you can take back" in t.text()
        assert t.state is real


async def test_moves_made_one_by_one_are_undone_one_by_one():
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        await t.press(*"gbogo", "enter", "enter")
        await t.until("2 actions left")
        await t.press("u")
        await t.until("4 actions left")
        await t.press("2", "2", "u")
        assert t.state.board.active.city == "miami"


@pytest.mark.parametrize("seed", range(2))
async def test_random_keys_in_a_what_if_never_touch_the_game(seed):
    random = Random(seed)
    keys = [*"123456eeetbscvuahyzg", "enter", "enter", "enter", "down", "right", "left"]
    team = (
        ("dispatcher", "atlanta", "airlift", "atlanta", "chicago", "essen", "london", "paris"),
        ("researcher", "atlanta", "forecast", "government-grant", "lima", "madrid", "milan"),
        ("contingency-planner", "atlanta", "one-quiet-night", "resilient-population"),
    )
    position = {"cubes": CHICAGO, "cured": ["black", "red", "yellow"], "turn": 0}
    async with at(*team, infection_discard=["lima"], **position) as t:
        real = t.state
        await t.press("w")
        for _ in range(80):
            await t.press(random.choice(keys))
        assert t.board.planning.what_if.plan.lines
        assert t.state is real


async def test_an_event_of_ones_other_pawn_is_played_for_that_pawn():
    played = []
    async with at(("scientist", "paris"), ("medic", "lima", "one-quiet-night")) as t:
        t.stage.play = lambda move, seat: played.append((seat, move))
        t.board.show(replace(t.board.sight, yours=(0, 1)))
        await t.press("v", "enter")
        assert played == [(1, "one-quiet-night")]
