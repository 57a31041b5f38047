"""The real screen, used as a person uses it."""

import re
from dataclasses import replace

import pytest

from core.flow import Over
from core.pandemic.reasons import Illegal
from core.pandemic.world import Colour
from net.notices import Manner, Said
from tests.tui.kit import CALM, lesson, table
from tests.tui.pandemic.sights import at, random_steps, sight, staged
from tui.app.widgets.page import Page
from tui.pandemic.lesson import LESSON

TEAMMATE = ("medic", "tokyo")
BLUES = ("chicago", "essen", "london", "madrid", "milan", "paris")


def own(t):
    return t.state.board.players[0]


@pytest.mark.parametrize(("size", "rules"), [((80, 24), "classic"), ((120, 40), "guide")])
async def test_a_whole_game_by_keys_alone(size, rules):
    async with table("pandemic", size=size, players=4, options={"rules": rules}, seed=3) as t:
        played = set()
        for _ in range(300):
            if isinstance(t.state.awaiting(), Over):
                break
            verbs = {move.split()[0] for move in t.state.legal_moves(0, {})}
            keys = {
                "pass": ["escape"],
                "discard": ["enter"],
                "treat": ["t"],
                "drive": ["2"],
                "end": ["e"],
            }
            verb = next(verb for verb in keys if verb in verbs)
            steps = len(t.table.history)
            await t.press(*keys[verb])
            if t.page is not t.stage:
                await t.press("enter")
            assert len(t.table.history) > steps, t.text()
            played.add(verb)
        assert {"drive", "end"} <= played
        assert "The team" in t.lines()[0]
        assert "to break out" not in t.text()


async def test_typing_part_of_a_name_goes_there_in_one_step():
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        await t.type("gSAO p")
        assert "3 actions" in t.text()
        await t.press("enter", "enter")
        await t.until(lambda: own(t).city == "sao-paulo")
        assert "1 action left" in t.text()
        await t.press("u")
        await t.until(lambda: own(t).city == "atlanta")
        await t.until("Sara takes back: Drive to Miami, Drive to Bogotá")


async def test_a_route_goes_on_however_long_a_leg_takes():
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        play = t.table.play

        def slowly(*move):
            Page.GUARD_SECONDS, t.stage._moved_at = 60, float("-inf")
            play(*move)

        t.table.play = slowly
        await t.type("gSAO p")
        await t.press("enter", "enter")
        await t.until(lambda: own(t).city == "sao-paulo")


async def test_arrows_show_the_price_and_escape_returns():
    async with at(("scientist", "atlanta", "madrid"), TEAMMATE, actions_left=1) as t:
        await t.press("right", "right")
        assert "1 action, spending Madrid" in t.text()
        await t.press("escape")
        assert "[Atlanta]" in t.text()
        await t.press("right", "right", "enter", "enter")
        assert (own(t).city, own(t).hand) == ("madrid", ())


async def test_moves_by_mouse():
    cubes = {"montreal": {"blue": 2}}
    async with at(("scientist", "atlanta", "airlift"), TEAMMATE, cubes=cubes, size=(120, 40)) as t:
        await t.click("Montreal", which=0)
        await t.click("Drive ×2")
        await t.until(lambda: own(t).city == "montreal")
        await t.click("Treat")
        assert t.state.board.cubes_in("montreal") == {Colour.BLUE: 1}
        for text in ("★  Airlift", "★Airlift", "Medic ◆Tokyo", "Algiers"):
            await t.click(text)
        assert t.state.board.players[1].city == "algiers"


async def test_a_click_on_open_sea_pans_and_one_on_a_role_explains():
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        assert "Shanghai" not in t.text()
        await t.click_at(79, 1)
        assert "Shanghai" in t.text()
        await t.click("Scientist")
        assert "only 4 cards" in t.text()


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("t", "Paris has no cubes"),
        ("b", "takes the Paris card"),
        ("c", "4 cards of an uncured colour"),
        ("s", "meet a teammate"),
        ("u", "no move that you can take back"),
    ],
)
async def test_the_key_of_an_illegal_move_says_why(key, why):
    async with at(("scientist", "paris"), TEAMMATE) as t:
        before = t.state
        await t.press(key)
        assert why in t.text()
        assert t.state == before


async def test_the_panel_follows_a_resize_under_a_dialog():
    async with table("pandemic", players=4, options={"rules": "classic"}) as seated:
        await seated.until(lambda: any(seated.board.bots.aims(seated.state.board)))
        await seated.press("x")
        await seated.resize(120, 40)
        after_a_resize = seated.text()
    async with table("pandemic", players=4, options={"rules": "classic"}, size=(120, 40)) as seated:
        await seated.until(lambda: any(seated.board.bots.aims(seated.state.board)))
        await seated.press("x")
        assert after_a_resize == seated.text()


async def test_a_turn_with_actions_left_ends_only_when_confirmed():
    async with at(("scientist", "paris"), TEAMMATE) as t:
        await t.press("e")
        assert "4 actions unused" in t.text()
        await t.press("down", "enter")
        assert own(t).hand == ()


async def test_a_forecast_is_put_in_the_order_chosen():
    async with at(("scientist", "paris", "forecast"), TEAMMATE) as t:
        await t.press("v", "enter")
        seen = t.state.legal_moves(0, {})[0].split()[1:]
        await t.press("enter", *"654321")
        assert [layer[0] for layer in t.state.board.infection_deck[:6]] == seen[::-1]


async def test_an_event_can_be_played_on_a_teammates_turn_and_nothing_else():
    played, refused = [], []
    async with at(("scientist", "paris"), TEAMMATE) as t:
        t.stage.play = lambda move, seat: played.append(move)
        t.stage.refuse = lambda why, section: refused.append(why.reason)
        theirs = staged(("scientist", "paris", "one-quiet-night"), TEAMMATE, turn=1)
        t.board.show(sight(theirs))
        await t.press("1", "t", "v", "enter")
        assert (played, refused) == (["one-quiet-night"], [Illegal.NOT_YOUR_TURN])


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_no_english_is_left_in_persian(size):
    persian = replace(CALM, language="fa")
    async with at(("dispatcher", "paris", "airlift"), TEAMMATE, size=size, settings=persian) as t:
        # The keys of g, i, x, v, k and w on a Persian keyboard.
        for key in ("right", "enter", *"لهطرنص"):
            await t.press(key)
            assert key in ("right", "ص") or t.page is not t.stage
            assert set(re.findall("[A-Za-z]{2,}", t.text())) <= {"Enter", "Esc", "Sara"}
            await t.press("escape")


async def test_a_card_whose_name_is_cut_says_so():
    hand = ("ho-chi-minh-city", "johannesburg", "san-francisco", "st-petersburg", "lima")
    async with at(("epidemiologist", "paris", *hand), TEAMMATE, rules="guide") as t:
        assert re.search(r"Epidemiol\. .*▲Johann\w*… ▲Lima ", t.text())


async def test_a_long_list_of_cities_is_in_the_order_of_the_readers_alphabet():
    persian = replace(CALM, language="fa")
    async with at(("scientist", "paris", "government-grant"), TEAMMATE, settings=persian) as t:
        await t.press("v", "enter")
        cities = [item.value.city for item in t.page.choices.items]
        assert cities[:3] == ["istanbul", "essen", "algiers"]


async def test_the_outlook_has_the_threats_the_odds_and_the_discards():
    position = {"cubes": {"lima": {"yellow": 3}}, "infection_discard": ["osaka", "essen"]}
    async with at(("scientist", "paris", *BLUES[:3]), TEAMMATE, **position) as t:
        assert "May break out: ▲Lima 4%" in t.text()
        assert "Cures ●●●· " in t.text()
        await t.press("i")
        for fact in ("Sara has 3 of 4", "4% for each of 46 cities", "◆Osaka"):
            assert fact in t.text()
        assert "More" in t.lines()[-1]
        await t.press(*["down"] * 5)
        assert "more" not in t.text().lower()


async def test_a_ping_marks_its_city_but_never_moves_the_map():
    async with at(("scientist", "atlanta"), TEAMMATE) as t:
        for place in ("[/]\x1b[2J", "jakarta"):
            t.stage.notice(Said(1, Manner.PING, place))
        await t.until("points at Jakarta")
        assert "[Atlanta]" in t.text()
        await t.press("z")
        assert "((Jakarta))" in t.text()
        assert t.text().count("points at") == 1


async def test_the_draws_are_played_out_and_a_key_only_skips_them():

    lively = replace(CALM, animation=True)
    async with at(("scientist", "paris"), TEAMMATE, settings=lively, actions_left=0) as t:
        await t.press("e")
        assert t.stage.playback.busy
        assert t.board.sight.state != t.state
        steps = len(t.table.history)
        await t.press("1")
        assert t.board.sight.state == t.state
        assert len(t.table.history) == steps


async def test_any_moment_at_any_size_for_a_player_or_a_watcher():
    sizes = [(1, 1), (9, 40), (200, 3), (40, 12), (120, 30), (250, 70)]
    states = [state for _, _, state in random_steps("classic", 4, 1)]
    states = [states[0], *states[20::25], states[-1]]
    async with table("pandemic", players=4) as t:
        for number, state in enumerate(states):
            await t.resize(*sizes[number % len(sizes)])
            t.board.show(sight(state, None if number % 2 else 0))
            await t.settle()
            assert len(t.lines()) == sizes[number % len(sizes)][1]
        await t.resize(120, 40)
        t.board.show(sight(states[-1], None))
        await t.settle()
        assert all(city in t.text() for city in ("Montreal", "Santiago", "Sydney", "Seoul"))
        assert {command.key for command in t.board.commands()} == {"enter", "g", "i", "x"}


async def test_the_lesson_can_be_followed_to_its_win():
    keys = [
        ["enter"],
        ["1"],
        ["t"],
        [*"gpar", "enter", "enter"],
        ["t"],
        ["enter"],
        ["enter"],
        ["enter"],
        ["5", "enter", "enter"],
        ["v", "enter", "enter", "enter", "enter"],
        ["w", "2", "t", "w", "enter"],
        ["b"],
        ["s", "enter"],
        ["c"],
    ]
    async with lesson("pandemic") as t:
        for number, presses in enumerate(keys, 1):
            assert f"step {number} of {len(LESSON.steps)}" in t.text()
            await t.press(*presses)
        assert "You have won" in t.text()
        assert t.state.awaiting().result.winners == (0, 1)


@pytest.mark.parametrize("city", ["paris", "essen"])
async def test_ping_and_explain_keep_their_keys_in_every_citys_menu(city):
    async with at(("scientist", "paris"), TEAMMATE) as t:
        await t.press("g", *city, "enter")
        assert re.search(r"x +About this city", t.text())
        await t.press("p")
        await t.until(f"Sara points at {city.title()}.")


@pytest.mark.parametrize("teammates", [[TEAMMATE], [TEAMMATE, ("scientist", "lima")]])
async def test_dispatching_names_the_teammate_and_asks_whom_only_if_there_is_a_choice(teammates):
    async with at(("dispatcher", "paris"), *teammates) as t:
        await t.press("a")
        if len(teammates) > 1:
            assert "Move whose pawn?" in t.text()
            await t.press("1")
        assert "Send Razi (bot) to which city?" in t.text()
        await t.press(*"osaka", "enter", "enter")
        assert t.state.board.players[1].city == "osaka"
