"""The big moments, the log, the story and the prompts for event cards."""

from dataclasses import replace

import pytest

from core.flow import Play
from core.pandemic import GAME
from core.pandemic.rules import chance
from tests.tui.app.laptops import office
from tests.tui.kit import CALM
from tests.tui.pandemic.sights import NAMES, at
from tui.pandemic.words import WORDS

LIVELY = replace(CALM, animation=True)
TEAMMATE = ("medic", "tokyo")
BLUES = ("chicago", "essen", "london", "madrid")
CALM_DECK = [{"cards": 20, "epidemic": False}]
PARIS_NEXT = {
    "cubes": {"paris": {"blue": 3}, "milan": {"blue": 3}},
    "infection_deck": [["paris"], ["lima"], ["osaka", "cairo", "delhi", "seoul"]],
    "player_deck": CALM_DECK,
    "actions_left": 0,
}


async def frames(t, *keys):
    """Every screen of what the keys set off, without the waits. The bots stay still."""
    t.table.pauses = lambda: True
    timers = []
    t.board.set_timer = lambda seconds, then: timers.append(then)
    await t.press(*keys)
    screens = []
    while timers:
        screens.append(t.text())
        with t.app._context():
            timers.pop()()
        await t.settle()
    return screens


def draw_first(t, card):
    ended, _ = t.state.apply(Play(0, "end"))
    t.table.outcomes.append(chance.outcomes(ended.board).index(card))


@pytest.mark.parametrize("rules", ["guide", "classic"])
async def test_an_epidemic_is_staged_and_its_odds_do_not_stay_up(rules):
    deck = [{"cards": 0, "epidemic": True}, {"cards": 9, "epidemic": True}]
    position = {"rules": rules, "player_deck": deck, "actions_left": 0}
    async with at(("scientist", "paris"), TEAMMATE, settings=LIVELY, **position) as t:
        assert "Epidemic 100%" in t.text()
        screens = await frames(t, "e")
    assert "Sara draws epidemic 1 of 2" in screens[0]
    assert "Sara draws an epidemic!" in screens[0]
    assert "Epidemic now" in screens[0]
    assert "strikes" not in screens[0]
    assert not [screen for screen in screens if "Epidemic 100%" in screen]


async def test_the_log_and_the_track_count_a_chain_in_step():
    async with at(("scientist", "madrid"), TEAMMATE, settings=LIVELY, **PARIS_NEXT) as t:
        t.table.outcomes.extend([1, 1])
        screens = await frames(t, "e")
    counts = []
    for screen in screens:
        if "Chain reaction" not in screen and "Infected: ▲Lima" not in screen:
            (count,) = (n for n in range(3) if f"{n}/8" in screen)
            log = "\n".join(screen.splitlines()[20:])
            assert max((n for n in (1, 2) if f"Outbreak {n}:" in log), default=0) == count
            counts.append(count)
    assert counts == sorted(counts)
    assert set(counts) == {0, 1, 2}
    (chain,) = (screen for screen in screens if "Chain reaction: 2 outbreaks" in screen)
    assert "●Paris › ●Milan" in chain
    assert "Outbreak 2: the blue disease breaks out of Paris and Milan!" in chain


async def test_a_cure_is_staged_with_its_track_already_full():
    async with at(("scientist", "atlanta", *BLUES), TEAMMATE, settings=LIVELY) as t:
        first, *_ = await frames(t, "c")
    assert "1 of 4 cures" in first
    assert "Cures  ● ✓" in first


async def test_a_key_that_skips_a_moment_still_shows_the_world():
    async with at(("scientist", "madrid"), TEAMMATE, settings=LIVELY, **PARIS_NEXT) as t:
        await t.press("e")
        assert t.stage.playback.busy
        await t.press("z")
        assert all(city in t.text() for city in ("Santiago", "Beijing"))


async def test_a_route_a_draw_and_an_infection_step_are_one_line_each():
    position = {"infection_deck": [["lima"], ["osaka"], ["cairo"]], "player_deck": CALM_DECK}
    position["cubes"] = {"bogota": {"yellow": 2}}
    async with at(("scientist", "atlanta"), TEAMMATE, size=(120, 60), **position) as t:
        t.table.pauses = lambda: True
        await t.press(*"gbogo", "enter", "enter")
        await t.until("2 actions left")
        await t.press("t", "t", "e")
        *_, route, treated, drawn, infected, _turn = (
            line.strip("▌ ") for line in t.lines() if line.startswith("▌") and line.strip("▌ ")
        )
    assert route == "Sara travels to Bogotá by way of Miami."
    assert treated == "Sara treats 2 yellow cubes in Bogotá."
    assert drawn.startswith("Sara draws ")
    assert " and " in drawn
    assert infected == "Infected: ▲Lima ◆Osaka"


async def test_the_story_counts_no_move_that_was_undone():
    position = {"cured": ["black", "red", "yellow"], "cubes": {"atlanta": {"blue": 3}}}
    position["player_deck"] = [{"cards": 2, "epidemic": False}]
    async with at(("scientist", "atlanta", *BLUES), TEAMMATE, **position, outbreaks=7) as t:
        await t.press("t", "t", "u", "c")
        facts = {fact.label: fact.text for fact in WORDS.story(t.table.history, NAMES).facts}
        assert "● Sara" in t.text()
    assert facts["Cures"] == "Sara: blue"
    assert facts["Closest call"] == "Outbreaks reached 7 of 8."
    assert facts["Hardest worker"] == "Sara treated 1 cube."


async def test_the_story_of_a_defeat_has_the_chain_and_the_nearest_cure():
    async with at(("scientist", "madrid", *BLUES), TEAMMATE, outbreaks=6, **PARIS_NEXT) as t:
        await t.press("e")
        for text in ("2 outbreaks, starting in Paris.", "Sara held 4 of 4 blue cards."):
            assert text in t.text()
        assert t.text().count("not cured") == 4


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({"epidemics": 4}, {"Harder": "Guide, 5 epidemics"}),
        (
            {"roles": ("epidemiologist", "medic")},
            {"Harder": "Classic, 4 epidemics", "Easier": "Guide, 5 epidemics"},
        ),
        ({"rules": "classic", "epidemics": 6}, {"Easier": "Classic, 5 epidemics"}),
    ],
)
def test_a_rematch_can_be_one_step_harder_or_easier(options, steps):
    variants = WORDS.variants(2, GAME.settle(2, options))
    assert {each.label: WORDS.setup(2, GAME.settle(2, each.options)) for each in variants} == steps


@pytest.mark.parametrize("rules", ["guide", "classic"])
@pytest.mark.parametrize("players", GAME.players)
def test_the_form_says_how_hard_each_set_up_is(rules, players):
    (field,) = (f for f in WORDS.fields(players, {"rules": rules}) if f.key == "epidemics")
    assert all("bots wins about" in choice.help for choice in field.choices)


async def test_the_form_points_those_who_know_the_box_to_classic():
    async with office() as place:
        sara = await place.open()
        await sara.press("n")
        await sara.click("Rules  ")
        if "‹ Classic ›" in sara.text():
            await sara.press("left")
        words = " ".join(sara.text().replace("│", " ").split())
        assert "choose Classic" in words
        assert "99% of such games." in words


async def test_a_government_grant_never_stops_the_table():
    async with at(("scientist", "madrid", "government-grant"), TEAMMATE, **PARIS_NEXT) as t:
        t.table.pauses = lambda: True
        draw_first(t, "cairo")
        t.table.outcomes.append(1)
        await t.press("e")
        await t.until(lambda: t.state.board.turn == 1)


async def test_a_quiet_night_is_asked_for_by_name_when_a_city_is_in_danger():
    async with at(("scientist", "madrid", "one-quiet-night"), TEAMMATE, **PARIS_NEXT) as t:
        t.table.pauses = lambda: True
        draw_first(t, "cairo")
        t.table.outcomes.append(1)
        await t.press("e")
        assert "One Quiet Night would skip this infection, which threatens Paris." in t.text()
        assert t.stage.countdown.left is None
        await t.press("enter", "enter")
        assert (t.state.board.turn, t.state.board.outbreaks) == (1, 0)
