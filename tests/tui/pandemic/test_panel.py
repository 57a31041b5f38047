"""The hands, the warnings and the discard, at the smallest size."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from core.flow import Chance, Outcome, Play
from core.pandemic import events
from core.pandemic.rules import chance
from core.pandemic.world import CITIES
from tests.tui.kit import CALM
from tests.tui.pandemic.sights import at, staged
from tui.pandemic.prospects import risks

TEAMMATE = ("medic", "tokyo")
SEVEN = ("essen", "lima", "london", "madrid", "milan", "osaka", "tehran")
FULL_TABLE = (
    ("contingency-planner", "atlanta", *SEVEN),
    ("quarantine-specialist", "paris", "johannesburg", "san-francisco", "government-grant"),
    ("operations-expert", "lima", "bogota", "cairo", "delhi", "jakarta", "khartoum", "sydney"),
    ("dispatcher", "osaka", "beijing", "chennai", "kinshasa", "montreal", "riyadh", "santiago"),
)


async def test_every_hand_and_role_can_be_read_without_a_key():
    async with at(*FULL_TABLE) as t:
        for role, (_role, _city, *hand) in zip(
            ("Planner", "Quarantine", "Operations", "Dispatcher"), FULL_TABLE, strict=True
        ):
            (line,) = (line.lower() for line in t.lines() if role in line)
            for card in hand:
                assert card.removeprefix("government-")[:5].replace("-", " ") in line.replace(
                    "á", "a"
                )


async def test_one_key_shows_every_cube_pawn_and_station():
    cubes = {"sydney": {"red": 2}, "santiago": {"yellow": 3}, "beijing": {"red": 1}}
    async with at(*FULL_TABLE, cubes=cubes, stations=["atlanta", "jakarta"]) as t:
        assert "Sydney▮" not in t.text()
        await t.press("z")
        world = "\n".join(t.lines()[1:19])
        assert [world.count(mark) for mark in "◆▲⌂"] == [3, 3, 2]
        assert len(re.findall(r"(?<![\w.])[A-D](?![\w.])", world)) == 4
        assert "z World" not in t.text()
        await t.press("escape")
        assert "Quarantine" in t.text()


async def test_discarding_opens_by_itself_and_leaves_the_hands_and_cures_in_view():
    async with at(("scientist", "paris", *SEVEN), ("researcher", "paris", "cairo", "seoul")) as t:
        await t.press("s", "1")
        assert t.page is t.stage
        for text in ("Discard which?", "Cures ●●●●", "Seoul", "Researcher", "Discard Lima"):
            assert text in t.text()
        await t.press("1", "right")
        assert len(t.state.board.players[0].hand) == 8
        await t.press("enter")
        assert t.state.board.player_discard == ("london",)
        assert "Discard which?" not in t.text()


async def test_a_city_whose_card_cannot_come_up_is_no_warning():
    position = {"cubes": {"lima": {"yellow": 3}}, "infection_discard": ["lima"]}
    async with at(("scientist", "paris"), TEAMMATE, rules="guide", **position) as t:
        assert "break out" not in t.text()


def odds_by_playing_on(state, city):
    """Of the city's own card before the next turn, over every draw. Only epidemics differ."""
    if not isinstance(awaited := state.awaiting(), Chance):
        return Fraction()
    outcomes = chance.outcomes(state.board)
    kinds = {}
    for index, card in enumerate(outcomes):
        infects = awaited.occasion != "draw"
        kinds.setdefault(card == (city if infects else "epidemic"), []).append(index)
    total = Fraction()
    for indices in kinds.values():
        after, happened = state.apply(Outcome(indices[0]))
        broke = any(isinstance(e, events.Outbreak) and e.city == city for e in happened)
        total += len(indices) * (1 if broke else odds_by_playing_on(after, city))
    return total / len(outcomes)


@pytest.mark.parametrize("rules", ["guide", "classic"])
@pytest.mark.parametrize("cards_before_the_epidemic", [1, 4])
@pytest.mark.parametrize("place", ["top", "bottom", "discards"])
def test_a_warning_has_the_odds_that_the_rules_give(rules, cards_before_the_epidemic, place):
    piles = {"top": ["essen", "miami", "cairo", "delhi"], "discards": ["milan", "osaka", "seoul"]}
    piles["bottom"] = [
        c for c in CITIES if c not in (*piles["top"], *piles["discards"], "santiago")
    ]
    piles[place].append("santiago")
    state = staged(
        ("scientist", "paris"),
        TEAMMATE,
        rules=rules,
        cubes={"santiago": {"yellow": 3}},
        player_deck=[{"cards": cards_before_the_epidemic, "epidemic": True}],
        infection_deck=[piles["top"], piles["bottom"]],
        infection_discard=piles["discards"],
    )
    board = state.board.copy()
    board.pool = tuple(card for card in board.pool if card in CITIES)
    ended, _ = type(state)(board).apply(Play(0, "end"))
    assert risks(board).get("santiago", 0) == odds_by_playing_on(ended, "santiago")


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
async def test_every_track_fits_the_smallest_screen(language):
    position = {"outbreaks": 3, "player_deck": [{"cards": 25, "epidemic": True}]}
    async with at(*FULL_TABLE, settings=replace(CALM, language=language), **position) as t:
        panel = "\n".join(t.lines()[14:16])
        assert all(mark in panel for mark in ("●●●", "3/8", "✗", "%", "4 4", "■■■"))


async def test_a_full_hand_leaves_room_to_say_that_it_can_cure():
    hand = "baghdad", "chennai", "delhi", "karachi", "kolkata", "essen", "london"
    others = ("quarantine-specialist", "lima"), ("dispatcher", "osaka")
    async with at(("medic", "paris", *hand), *others, size=(120, 40)) as t:
        assert "can cure black" in t.text()
