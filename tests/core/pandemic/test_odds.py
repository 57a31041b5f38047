from fractions import Fraction

import pytest

from core.pandemic.odds import cube_odds, epidemic_first_odds, epidemic_odds, infection_odds
from core.pandemic.world import CITIES
from tests.core.pandemic.staging import state


@pytest.mark.parametrize(
    ("rules", "piles", "odds"),
    [
        ("classic", [(9, True)], Fraction(2, 10)),
        ("classic", [(1, False), (9, True)], Fraction(1, 10)),
        ("classic", [(3, False), (9, True)], 0),
        ("classic", [(0, True), (9, True)], 1),
        ("classic", [(9, False)], 0),
        ("guide", [(2, True)], 0),
        ("guide", [(1, True)], 1),
    ],
)
def test_an_epidemic_in_the_next_draw(rules, piles, odds):
    deck = [{"cards": cards, "epidemic": epidemic} for cards, epidemic in piles]
    assert epidemic_odds(state(rules=rules, player_deck=deck).board) == odds


def test_infection_goes_down_through_the_layers():
    board = state(epidemics=3, infection_deck=[["lima"], ["paris", "essen", "cairo"]]).board
    assert infection_odds(board) == {"lima": 1} | dict.fromkeys(
        ("paris", "essen", "cairo"), Fraction(2, 3)
    )


def test_and_on_into_a_renewed_deck():
    odds = infection_odds(state(rules="guide", infection_discard=CITIES[1:]).board)
    assert odds == dict.fromkeys(CITIES, Fraction(1, 48)) | {CITIES[0]: 1}


def test_a_quiet_night_infects_nothing():
    assert infection_odds(state(quiet_night=True).board) == {}


def test_cubes_are_not_foretold_for_a_protected_city_or_past_a_sure_epidemic():
    deck = {"infection_deck": [["paris", "lima"], sorted(set(CITIES) - {"paris", "lima"})]}
    assert cube_odds(state("quarantine-specialist paris", **deck).board) == {"lima": 1}
    sure = state(player_deck=[{"cards": 1, "epidemic": True}], **deck).board
    assert (epidemic_first_odds(sure), cube_odds(sure)) == (1, {})
