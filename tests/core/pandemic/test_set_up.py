from collections import Counter

import pytest

from core.flow import Chance, Outcome
from core.pandemic import GAME
from core.pandemic.components import PLAYER_CARDS, Rules
from core.pandemic.events import InfectionCardDrawn
from core.pandemic.reasons import Unplayable
from core.pandemic.rules import chance
from core.pandemic.world import WORLD
from core.referee import Referee
from tests.core.pandemic.staging import refused


def dealt(players=2, seed=0, **options):
    referee = Referee(GAME.start(players, options), seed)
    events = referee.run_on()
    return referee.state.board, events


def until(state, occasion):
    for _ in range(30):
        if state.awaiting().occasion == occasion:
            return state
        state, _ = state.apply(Outcome(0))
    raise AssertionError(occasion)


def test_the_map():
    assert list(Counter(place.colour for place in WORLD.values()).values()) == [12] * 4
    links = {(city, other) for city, place in WORLD.items() for other in place.links}
    assert len(links) == 2 * 93
    assert links == {(other, city) for city, other in links}


def test_the_player_cards():
    guide, classic = Counter(PLAYER_CARDS[Rules.GUIDE]), Counter(PLAYER_CARDS[Rules.CLASSIC])
    twice = (
        "baghdad bangkok bogota chicago delhi hong-kong istanbul manila mexico-city paris sao-paulo"
    )
    assert guide == Counter([*WORLD, *twice.split()])
    events = "airlift forecast government-grant one-quiet-night resilient-population"
    assert classic == Counter([*WORLD, *events.split()])


def test_defaults():
    assert GAME.settle(2, {}) == {"rules": "guide", "epidemics": 6, "roles": ()}
    settled = GAME.settle(3, {"rules": "Classic", "roles": ("", "Operations Expert")})
    assert settled == {"rules": "classic", "epidemics": 4, "roles": ("", "operations-expert")}
    assert GAME.settle(3, settled) == settled


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, Unplayable.PLAYER_COUNT),
        (5, {}, Unplayable.PLAYER_COUNT),
        (2, {"epidemics": 3}, Unplayable.EPIDEMIC_COUNT),
        (2, {"epidemics": 7}, Unplayable.EPIDEMIC_COUNT),
        (2, {"epidemics": "5"}, Unplayable.EPIDEMIC_COUNT),
        (2, {"months": 2}, Unplayable.UNKNOWN_OPTION),
        (2, {"rules": 4}, Unplayable.UNKNOWN_RULES),
        (2, {"roles": ("medik",)}, Unplayable.UNKNOWN_ROLE),
        (2, {"roles": ("medic", "medic")}, Unplayable.ROLE_TWICE),
        (2, {"roles": ("", "", "")}, Unplayable.MORE_ROLES_THAN_PLAYERS),
        (2, {"roles": ("contingency-planner",)}, Unplayable.ROLE_NOT_IN_RULES),
        (2, {"rules": "classic", "roles": ("epidemiologist",)}, Unplayable.ROLE_NOT_IN_RULES),
    ],
)
def test_bad_options(players, options, reason):
    with refused(reason):
        GAME.start(players, options)


def test_a_seat_that_chose_no_role_draws_one_of_the_rest():
    start = GAME.start(3, {"roles": ("", "medic")})
    assert start.awaiting() == Chance(6, "roles")
    assert start.apply(Outcome(0))[0].awaiting() == Chance(5, "roles")
    roles = [player.role for player in dealt(3, roles=("", "medic"))[0].players]
    assert roles[1] == "medic"
    assert len(set(roles)) == 3


def test_nine_cities_are_infected_whatever_the_roles():
    state = GAME.start(2, {"roles": ("quarantine-specialist", "medic")})
    state, _ = state.apply(Outcome(chance.outcomes(state.board).index("atlanta")))
    assert state.board.cubes_in("atlanta") == {"blue": 3}
    board, events = dealt()
    drawn = [event.city for event in events if isinstance(event, InfectionCardDrawn)]
    assert [board.cubes[WORLD[city].colour][city] for city in drawn] == [3] * 3 + [2] * 3 + [1] * 3
    assert board.infection_discard == tuple(sorted(drawn))


@pytest.mark.parametrize(
    ("players", "options", "hand", "piles"),
    [
        (2, {"rules": "classic"}, 4, [12, 11, 11, 11]),
        (3, {"rules": "classic", "epidemics": 5}, 3, [9, 9, 9, 9, 8]),
        (4, {}, 2, [9, 9, 9, 8, 8, 8]),
    ],
)
def test_hands_and_piles(players, options, hand, piles):
    board, _ = dealt(players, **options)
    assert [(len(each.hand), each.city) for each in board.players] == [(hand, "atlanta")] * players
    assert list(board.player_deck) == [(cards, True) for cards in piles]
    assert board.stations == ("atlanta",)


@pytest.mark.parametrize(
    ("first", "second", "starter"),
    [
        ("essen", "jakarta", 1),
        ("jakarta", "essen", 0),
        ("lima", "chicago", 0),
        ("chicago", "lima", 0),
    ],
)
def test_in_classic_the_most_populous_city_starts(first, second, starter):
    state = until(GAME.start(2, {"rules": "classic"}), "deal")
    for card in (first, second, "airlift", "forecast", "osaka", "algiers", "sydney", "montreal"):
        state, _ = state.apply(Outcome(chance.outcomes(state.board).index(card)))
    assert state.board.turn == state.awaiting().seat == starter


def test_in_the_guide_a_draw_says_who_starts():
    state = until(GAME.start(3, {}), "first-player")
    assert state.awaiting().sides == 3
    assert [state.apply(Outcome(seat))[0].awaiting().seat for seat in range(3)] == [0, 1, 2]
