"""What is offered, what Enter does, and what the player is warned of."""

from dataclasses import replace

import pytest

from core.flow import Decision, Window
from core.game import View
from core.payday import GAME
from core.payday.moves import Verb
from core.payday.notation import parse
from tests.core.payday.kit import random_game
from tests.tui.kit import CALM, table
from tests.tui.payday.moments import MOMENTS, NAMES, moment
from tui.payday.choosing.offer import CARDS, offers, safest
from tui.payday.words import WORDS
from tui.payday.words.cautions import caution
from tui.payday.words.previews import preview, price
from tui.text import LANGUAGES

LAST_DAYS = {"month": 2, "day": 28, "hand": []}


def view_of(scenario, seat=0):
    scene = GAME.stage(scenario)
    return View(scene.state, seat, scene.secrets)


def default(view):
    return safest(view, offers(view, NAMES))


def test_enter_never_spends():
    for seed in range(3):
        for referee, _given in random_game(seed, months=2):
            if isinstance(awaited := referee.state.awaiting(), Decision):
                view = referee.view(awaited.seat)
                if (move := default(view)) != CARDS and parse(move).verb is not Verb.REPAY:
                    assert move in view.legal_moves()
                    assert price(view, parse(move)) == 0


@pytest.mark.parametrize("name", ["open", "auction", "plain", "letter", "lottery"])
async def test_enter_at_the_board_takes_the_way_out(name):
    async with table("payday", players=4, scenario=MOMENTS[name]) as seated:
        await seated.press("enter")
        assert seated.table.moves[0] in ("withdraw", "decline")


def test_enter_keeps_the_better_deal():
    scenario = moment(["0: roll both"], rolls=[2], faces=["deal"], deal_draws=["vase", "radio"])
    assert default(view_of(scenario)) == "keep 2"


@pytest.mark.parametrize(
    ("you", "expected"),
    [
        ({"hand": ["shredder"]}, CARDS),
        ({"hand": ["shredder"], "bills": ["pillar"]}, "settle"),
        ({"hand": ["overtime"]}, "settle"),
        ({"hand": ["overtime"], "month": 2}, CARDS),
        ({"hand": ["dibs"], "month": 2}, "settle"),
    ],
)
def test_enter_does_not_settle_past_a_card_that_would_gain(you, expected):
    assert default(view_of(moment(["0: roll"], you={"day": 30} | you, rolls=[2]))) == expected


@pytest.mark.parametrize(
    ("scenario", "why"),
    [
        (MOMENTS["open"], "It resells for only $200: any bid is a bluff."),
        (MOMENTS["plain"], ""),
        (MOMENTS["auction"], ""),
        (MOMENTS["letter"], ""),
        (
            moment(
                ["1: roll", "1: bid 300", "2: bid 1200", "3: withdraw"],
                1,
                rolls=[2],
                deal_draws=["tin"],
            ),
            "At best it resells for $1,200.",
        ),
        (
            moment(
                ["0: roll both"], you=LAST_DAYS, rolls=[4], faces=["deal"], deal_draws=["radio"]
            ),
            "Too late: you cannot sell anything more.",
        ),
        (
            moment(["0: roll"], you=LAST_DAYS | {"items": []}, rolls=[1], mail_draws=["polish"]),
            "You have no item to sell with it.",
        ),
        (
            moment(
                ["0: roll"], you=LAST_DAYS | {"items": ["piano"]}, rolls=[1], mail_draws=["polish"]
            ),
            "Each of your items has a boost already.",
        ),
        (
            moment(["0: roll"], you=LAST_DAYS, rolls=[1], mail_draws=["health_cover"]),
            "No mail day is left, and it saves only $0.",
        ),
        (moment(["0: roll"], you=LAST_DAYS, rolls=[1], mail_draws=["home_cover"]), ""),
    ],
)
def test_a_hopeless_purchase_says_why(scenario, why):
    assert caution(view_of(scenario)) == why


def test_an_empty_jackpot_is_not_promised():
    scenario = moment()
    scenario["position"]["jackpot"] = 0
    assert preview(view_of(scenario), parse("roll")) == "It is free. The jackpot is empty."


async def test_a_reaction_names_the_card_and_what_it_would_do():
    async with table("payday", players=4, scenario=MOMENTS["buyer"]) as seated:
        await seated.press("1")
        assert "Your “Not Today!” would make it $1,700, not $900." in seated.text()
        assert seated.board.choices.current.value == "play not_today"


def test_only_someone_who_holds_an_answer_is_asked():
    asked = set()
    for referee, _given in random_game(2, months=3):
        if isinstance(window := referee.state.awaiting(), Window) and window.reaction:
            for view in map(referee.view, window.seats):
                told = bool(WORDS.reaction(window, view, NAMES))
                assert told == (len(view.legal_moves()) > 1)
                asked.add(told)
    assert asked == {True, False}


async def test_a_card_in_the_hand_shows_its_face_while_it_is_highlighted():
    async with table("payday", players=4, scenario=MOMENTS["dice"]) as seated:
        await seated.press("e")
        assert "Event card" in seated.lines()[1]
        await seated.press("escape")
        assert "Birthday" in seated.text()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_label_is_cut_short_or_runs_into_its_detail(language):
    settings = replace(CALM, language=language)
    async with table("payday", players=4, scenario=MOMENTS["dice"], settings=settings) as seated:
        choices = seated.board.choices
        for name in MOMENTS:
            items = offers(view_of(MOMENTS[name]), NAMES)
            items = [item for item in items if not item.value.startswith(("sell ", "keep "))]
            choices.offer(items)
            for item, line in zip(items, choices.lines(choices.size.width), strict=False):
                assert line.plain.count("…") == item.label.count("…"), line.plain
                assert ("│" in line.plain) == bool(item.detail)
