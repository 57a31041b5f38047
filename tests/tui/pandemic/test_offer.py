"""The menus lead to every legal move, and to nothing else."""

import pytest

from core.flow import Play
from core.pandemic import GAME
from core.pandemic.moves import Discard
from core.pandemic.world import CITIES
from tests.tui.pandemic.sights import random_steps, scenario, sight, staged
from tui.pandemic.choosing import actions, travel
from tui.pandemic.choosing.discarding import Discarding
from tui.pandemic.choosing.journey import Journey
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.options import at_home
from tui.pandemic.choosing.questions import Ask, Do, Question

EVENTS = ("airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population")
BLUES = ("atlanta", "chicago", "essen", "london", "madrid", "milan", "paris")
SIX_STATIONS = ["atlanta", "cairo", "lima", "osaka", "sydney", "tehran"]
TEAMMATE = ("medic", "atlanta", "tokyo")

POSITIONS = {
    "dispatcher": staged(
        ("dispatcher", "atlanta", "paris", "lima"),
        ("medic", "paris"),
        ("scientist", "cairo"),
        stations=["atlanta", "cairo"],
    ),
    "special flights": staged(("dispatcher", "atlanta", "lima"), TEAMMATE, rules="guide"),
    "expert": staged(("operations-expert", "atlanta", "atlanta", "lima"), TEAMMATE),
    "cures and gifts": staged(("researcher", "atlanta", *BLUES), TEAMMATE, actions_left=1),
    "borrowing": staged(("epidemiologist", "atlanta"), TEAMMATE, rules="guide", actions_left=0),
    "storing": staged(("contingency-planner", "lima"), TEAMMATE, player_discard=list(EVENTS)),
    "events": staged(
        ("scientist", "paris", "paris", *EVENTS),
        TEAMMATE,
        stations=SIX_STATIONS,
        infection_discard=["lima", "essen"],
        cubes={"paris": {"blue": 1, "black": 2}},
    ),
    "a teammate's turn": staged(("scientist", "paris", *EVENTS), TEAMMATE, turn=1),
    "discarding": GAME.stage(
        scenario(("scientist", "atlanta", *BLUES), TEAMMATE, rules="guide")
        | {"moves": ["0: end"], "player_draws": ["lima", "cairo"]}
    ).state,
    "forecast": GAME.stage(
        scenario(("scientist", "paris", "forecast"), TEAMMATE)
        | {"moves": ["0: forecast"], "infection_draws": list(BLUES)}
    ).state,
}


def plays(answer):
    match answer:
        case Ask(then):
            yield from plays(then())
        case Question(_, items):
            assert items
            for item in items:
                yield from plays(item.value)
        case Do(moves) if moves:
            yield moves


def assert_offers_exactly_the_legal_moves(state, seat):
    offer = Offer(sight(state, seat))
    offered = set(plays(at_home(offer, offer.player.city)))
    if offer.of(Discard):
        offered |= {(f"discard {card}",) for card in Discarding(offer).cards}
    assert {moves[0] for moves in offered if len(moves) == 1} == set(state.legal_moves(seat, {}))
    for moves in offered:
        if len(moves) > 1:
            after = state
            for move in moves:
                after, _ = after.apply(Play(seat, move))


@pytest.mark.parametrize("name", POSITIONS)
def test_the_menus_of_every_role_and_card(name):
    assert_offers_exactly_the_legal_moves(POSITIONS[name], 0)


@pytest.mark.parametrize("seed", range(2))
def test_the_menus_throughout_a_random_game(seed):
    steps = random_steps("classic", 3, seed)
    moments = [(s, seat) for _, _, s in steps for seat in range(3) if s.legal_moves(seat, {})]
    assert len(moments) > 20
    for state, seat in moments[::6]:
        assert_offers_exactly_the_legal_moves(state, seat)


def test_a_watcher_is_offered_nothing():
    offer = Offer(sight(POSITIONS["events"], None))
    assert not [play for city in CITIES for play in plays(travel.visit(offer, False, city, 0))]


def test_the_first_way_offered_keeps_the_cards_if_the_turn_allows():
    holder = ("scientist", "atlanta", "london")
    leisurely, hurried = (Offer(sight(staged(holder, TEAMMATE, actions_left=n))) for n in (3, 2))
    assert travel.best_route(leisurely, "london").moves[-2:] == ("drive new-york", "drive london")
    assert travel.best_route(hurried, "london").moves == ("direct london",)


def test_a_journey_waits_for_each_move_and_stops_if_a_teammate_steps_in():
    start = staged(("scientist", "atlanta"), ("medic", "lima", "airlift"))
    journey = Journey(start, 0, ("drive chicago", "drive montreal", "drive new-york"))
    assert journey.next_move(start) == "drive chicago"
    assert journey.next_move(start) is None
    chicago, _ = start.apply(Play(0, "drive chicago"))
    assert journey.next_move(chicago) == "drive montreal"
    assert journey.next_move(staged(("scientist", "washington"), ("medic", "lima"))) is None
    assert journey.next_move(chicago.apply(Play(0, "drive montreal"))[0]) is None


def test_with_every_station_built_a_missing_card_is_still_the_reason():
    stations = ["atlanta", "cairo", "lima", "osaka", "sydney", "tehran"]
    state = staged(("scientist", "paris"), ("medic", "atlanta"), stations=stations)
    assert actions.build(Offer(sight(state))).sentence == "That takes the Paris card."
