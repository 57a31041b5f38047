"""The five events, and the windows in which they are played."""

import pytest

from core.flow import RAISED_HAND, Answers, Chance, Decision, GiveWay, Outcome, Play, Window
from core.pandemic.events import EventPlayed, EventReturned
from core.pandemic.reasons import Illegal, Impossible
from core.pandemic.rules import chance
from core.pandemic.world import CITIES
from tests.core.pandemic.staging import (
    EPIDEMIC_NEXT,
    SIX_STATIONS,
    TWO_EPIDEMICS,
    after,
    cities,
    hands,
    refused,
    state,
)

SIX = "lima paris cairo tokyo essen miami"
TWO_TURNS = "seoul riyadh essen milan"


def answer(state, *moves):
    seats = state.awaiting().seats
    return state.apply(Answers(tuple(map(Play, seats, moves or ["pass"] * len(seats)))))


def draw(state, *cards):
    for card in cards:
        state, _ = state.apply(Outcome(chance.outcomes(state.board).index(card)))
    return state


def drawn(*players, cards=("seoul", "riyadh"), **position):
    start = state(*players, **position)
    return draw(start.apply(Play(start.board.turn, "end"))[0], *cards)


def test_an_event_costs_no_action_and_anyone_may_play_it():
    end = after("medic lima", "scientist paris airlift", moves="1: airlift 0 osaka")
    assert (cities(end), end["actions_left"]) == (["osaka", "paris"], 4)
    assert end["player_discard"] == ["airlift"]


@pytest.mark.parametrize(
    ("move", "stations", "reason"),
    [
        ("airlift 0 lima", ["atlanta"], Illegal.ALREADY_THERE),
        ("airlift 3 lima", ["atlanta"], Illegal.NO_SUCH_SEAT),
        ("government-grant atlanta", ["atlanta"], Illegal.HAS_STATION),
        ("government-grant osaka atlanta", ["atlanta"], Illegal.STATIONS_REMAIN),
        ("government-grant osaka", SIX_STATIONS, Illegal.NAME_A_STATION),
        ("resilient-population lima", ["atlanta"], Illegal.NOT_IN_INFECTION_DISCARD),
        ("forecast", ["atlanta"], Illegal.CARD_NOT_HELD),
    ],
)
def test_refusals(move, stations, reason):
    with refused(reason):
        after(
            "medic lima airlift government-grant resilient-population",
            moves=move,
            stations=stations,
        )


def test_government_grant():
    holder = "medic lima government-grant"
    assert after(holder, moves="government-grant osaka")["stations"] == ["atlanta", "osaka"]
    end = after(holder, moves="government-grant osaka atlanta", stations=SIX_STATIONS)
    assert end["stations"] == sorted([*SIX_STATIONS[1:], "osaka"])


class TestForecast:
    def test_it_sees_through_the_layers(self):
        table = {"moves": "forecast", "infection_deck": [["lima", "paris"]]}
        open_ = state("medic lima forecast", infect=SIX, **table)
        assert len(open_.legal_moves(0, {})) == 720
        with refused(Impossible.IMPOSSIBLE_DRAW, card="cairo"):
            state("medic lima forecast", infect="lima cairo", **table)

    def test_its_player_orders_it_and_nothing_is_played_in_between(self):
        players = ("medic lima airlift", "scientist lima forecast")
        assert state(*players, moves="1: forecast", infect=SIX).awaiting() == Decision(1)
        for move in ("airlift 0 osaka", "drive bogota", f"order {SIX}", "undo"):
            with refused(Illegal.FORECAST_UNFINISHED):
                after(*players, moves=f"1: forecast, {move}", infect=SIX)

    @pytest.mark.parametrize("order", ["lima", "lima lima cairo tokyo essen miami", f"{SIX} osaka"])
    def test_the_same_cards_go_back(self, order):
        with refused(Illegal.NOT_THE_FORECAST_CARDS):
            after("medic lima forecast", moves=f"forecast, order {order}", infect=SIX)

    def test_a_short_deck_shows_what_it_has(self):
        discards = [city for city in CITIES if city not in ("lima", "paris")]
        moves = "forecast, order paris lima"
        end = after("medic lima forecast", moves=moves, infect=SIX, infection_discard=discards)
        assert end["infection_deck"] == [["paris"], ["lima"]]


class TestOneQuietNight:
    HOLDER = "medic lima one-quiet-night"

    @pytest.mark.parametrize("moves", ["one-quiet-night, end", "end, one-quiet-night"])
    def test_it_skips_one_step(self, moves):
        assert after(self.HOLDER, moves=moves)["cubes"] == {}
        end = after(self.HOLDER, moves=f"{moves}, 1: end", draws=TWO_TURNS, infect="lima paris")
        assert len(end["cubes"]) == 2

    def test_once_a_card_is_drawn_it_skips_the_following_step(self):
        moves = "end, pass, one-quiet-night, 1: end"
        end = after(self.HOLDER, moves=moves, draws=TWO_TURNS, infect="lima paris")
        assert (len(end["cubes"]), end["turn"], end["quiet_night"]) == (2, 0, False)

    def test_two_do_not_add_up(self):
        moves = "one-quiet-night, store one-quiet-night, one-quiet-night, end, 1: end"
        planner = "contingency-planner lima one-quiet-night"
        assert len(after(planner, moves=moves, draws=TWO_TURNS, infect="lima paris")["cubes"]) == 2

    def test_it_does_not_stop_an_epidemic(self):
        table = {"player_deck": EPIDEMIC_NEXT, "draws": "epidemic seoul", "infect": "paris"}
        end = after(self.HOLDER, moves="one-quiet-night, end", **table)
        assert end["cubes"] == {"paris": {"blue": 3}}


class TestAtAnEpidemic:
    def struck(self, hand):
        cards = ("epidemic", "seoul", "lima")
        return drawn(f"medic paris {hand}", cards=cards, player_deck=EPIDEMIC_NEXT)

    def test_only_resilient_population_comes_before_the_reshuffle(self):
        window = self.struck("resilient-population airlift")
        assert window.awaiting() == Window((0,), "before-reshuffle", reaction=True)
        assert window.legal_moves(0, {}) == ["pass", "resilient-population lima"]
        with refused(Illegal.ONLY_RESILIENT_POPULATION_NOW):
            answer(window, "airlift 0 lima")
        board = answer(window, "resilient-population lima")[0].board
        assert (board.infection_removed, len(board.infection_deck)) == (("lima",), 1)

    def test_no_one_else_is_asked_then(self):
        assert self.struck("airlift").awaiting().occasion == "before-infection"

    def test_any_event_comes_between_two(self):
        cards = ("epidemic", "epidemic", "lima")
        window = drawn("medic paris airlift", cards=cards, player_deck=TWO_EPIDEMICS)
        assert window.awaiting() == Window((0,), "between-epidemics", reaction=True)
        assert window.board.epidemics == 1

    def test_a_card_drawn_with_the_epidemic_is_in_hand_first(self):
        table = {"player_deck": EPIDEMIC_NEXT, "draws": "epidemic resilient-population"}
        end = after(moves="end, resilient-population lima", infect="lima paris essen", **table)
        assert (end["infection_removed"], end["outbreaks"]) == (["lima"], 0)


class TestWindows:
    def test_none_opens_without_a_playable_event(self):
        assert drawn("medic lima").awaiting() == Chance(48, "infection")
        assert drawn("medic lima resilient-population").awaiting() == Chance(48, "infection")

    def test_one_opens_before_each_card_and_only_the_first_prompts(self):
        window = drawn("medic lima airlift")
        assert window.awaiting() == Window((0,), "before-infection", reaction=True)
        card_due = answer(window)[0]
        with refused(Illegal.NOT_AWAITED):
            card_due.check(Play(0, "airlift 0 osaka"))
        window = draw(card_due, "paris")
        assert window.awaiting() == Window((0,), "before-infection", reaction=False)
        assert draw(answer(window)[0], "essen").awaiting() == Decision(1, (0,))

    def test_one_player_can_play_two_events_at_one_moment(self):
        window = draw(answer(drawn("medic lima airlift government-grant"))[0], "paris")
        again = answer(window, "airlift 0 osaka")[0]
        assert again.awaiting() == Window((0,), "before-infection", reaction=True)
        end = answer(again, "government-grant osaka")[0]
        assert (end.awaiting(), hands(end.position())[0]) == (
            Chance(47, "infection"),
            "riyadh seoul",
        )

    def test_plays_resolve_from_the_active_seat(self):
        window = drawn("medic lima airlift", "scientist lima government-grant", turn=1)
        _, happened = answer(window, "government-grant osaka", "airlift 0 osaka")
        assert [event.seat for event in happened if isinstance(event, EventPlayed)] == [1, 0]

    def test_a_play_that_has_become_illegal_goes_back_and_is_offered_again(self):
        window = drawn("medic lima forecast", "scientist lima airlift")
        forecast, happened = answer(window, "forecast", "airlift 0 osaka")
        assert happened == (EventPlayed(0, "forecast"), EventReturned(1, "airlift"))
        ordered, _ = draw(forecast, *SIX.split()).apply(Play(0, f"order {SIX}"))
        assert ordered.awaiting() == Window((1,), "before-infection", reaction=True)

    def test_every_seat_answers_and_only_with_an_event(self):
        window = drawn("medic lima airlift")
        with refused(Illegal.NOT_AWAITED):
            window.apply(Answers(()))
        with refused(Illegal.ONLY_EVENTS_NOW):
            answer(window, "drive bogota")
        with refused(Illegal.NOT_IN_WINDOW):
            window.check(Play(1, "pass"))

    def test_a_raised_hand_gets_a_window_and_then_the_decision_comes_back(self):
        deciding = state("medic lima", "scientist lima airlift", moves="drive bogota")
        assert deciding.awaiting() == Decision(0, (1,))
        window, _ = deciding.apply(GiveWay(1))
        assert window.awaiting() == Window((1,), RAISED_HAND)
        assert answer(window)[0] == deciding
        assert answer(window, "airlift 1 osaka")[0].awaiting() == Decision(0)
        with refused(Illegal.NOT_IN_WINDOW):
            deciding.apply(GiveWay(0))
