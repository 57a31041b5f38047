from collections import Counter

import pytest

from core.flow import Over, Play, Result
from core.pandemic import events
from core.pandemic.reasons import Impossible
from core.pandemic.rules import chance
from core.pandemic.world import CITIES, WORLD
from tests.core.pandemic.staging import (
    EPIDEMIC_NEXT,
    TWO_EPIDEMICS,
    after,
    hands,
    refused,
    scene,
    state,
)

BOTH = pytest.mark.parametrize("rules", ["guide", "classic"])
EPIDEMIC = {"moves": "end", "player_deck": EPIDEMIC_NEXT, "draws": "epidemic seoul"}
FAR_APART = "sydney santiago essen lagos moscow beijing miami"
YELLOW = [city for city in CITIES if WORLD[city].colour == "yellow"]


def lost(reason):
    return Over(Result((), reason))


def kinds(happened, *wanted):
    return [type(event) for event in happened if isinstance(event, wanted)]


class TestDrawing:
    def next_cards(self, rules, cards):
        start = state(rules=rules, player_deck=[{"cards": cards, "epidemic": True}])
        drawing, _ = start.apply(Play(0, "end"))
        outcomes = Counter(chance.outcomes(drawing.board))
        assert outcomes.total() == drawing.awaiting().sides
        return outcomes

    def test_a_classic_epidemic_is_anywhere_in_its_pile(self):
        outcomes = self.next_cards("classic", 9)
        assert outcomes.pop("epidemic") * 9 == outcomes.total()
        assert (len(outcomes), len(set(outcomes.values()))) == (53, 1)

    def test_a_guide_epidemic_ends_its_pile(self):
        outcomes = self.next_cards("guide", 1)
        assert (outcomes["epidemic"], outcomes["paris"], outcomes["lima"]) == (0, 2, 1)
        assert set(self.next_cards("guide", 0)) == {"epidemic"}

    @pytest.mark.parametrize(("rules", "drawn"), [("guide", "seoul"), ("classic", "")])
    def test_one_card_is_not_enough(self, rules, drawn):
        end = state(rules=rules, moves="end", player_deck=[{"cards": 1}])
        assert (end.awaiting(), hands(end.position())[0]) == (lost("cards"), drawn)

    @BOTH
    def test_the_last_two_cards_allow_another_turn(self, rules):
        table = {"rules": rules, "player_deck": [{"cards": 2}], "infect": "lima paris"}
        assert state(moves="end", **table).awaiting().seat == 1
        assert state(moves="end, 1: end", **table).awaiting() == lost("cards")

    @pytest.mark.parametrize(
        ("rules", "order"),
        [
            ("guide", [events.EpidemicBegan, events.CardDrawn]),
            ("classic", [events.CardDrawn, events.EpidemicBegan]),
        ],
    )
    def test_an_epidemic_resolves_at_once_or_after_both_cards(self, rules, order):
        infect = "lima paris cairo delhi" if rules == "guide" else "lima lima paris"
        end = scene(rules=rules, infect=infect, **EPIDEMIC)
        assert kinds(end.events, *order) == order
        assert hands(end.state.position())[0] == "seoul"


class TestInfection:
    @pytest.mark.parametrize(
        ("rules", "rates"), [("classic", [2, 2, 2, 3, 3, 4, 4]), ("guide", [2, 3, 4, 5, 6, 7])]
    )
    def test_rates(self, rules, rates):
        ends = [
            after(rules=rules, moves="end", infect=FAR_APART, epidemics=n)
            for n in range(len(rates))
        ]
        assert [len(end["cubes"]) for end in ends] == rates

    def test_the_limit_of_three_is_for_each_colour(self):
        end = after(moves="end", infect="lima paris", cubes={"lima": {"red": 3, "yellow": 2}})
        assert (end["cubes"]["lima"], end["outbreaks"]) == ({"red": 3, "yellow": 3}, 0)

    def test_a_chain_is_told_cube_by_cube_from_a_queue(self):
        cubes = {"osaka": {"red": 3}, "taipei": {"red": 3}}
        happened = scene(moves="end", infect="osaka paris", cubes=cubes).events
        start = happened.index(events.InfectionCardDrawn("osaka", "infection"))
        assert happened[start + 1 : start + 7] == (
            events.Outbreak("osaka", "red", 1, None),
            events.Outbreak("taipei", "red", 2, "osaka"),
            events.CubePlaced("tokyo", "red", 1, "osaka"),
            events.CubePlaced("hong-kong", "red", 1, "taipei"),
            events.CubePlaced("manila", "red", 1, "taipei"),
            events.CubePlaced("shanghai", "red", 1, "taipei"),
        )

    @pytest.mark.parametrize(("rules", "left"), [("guide", 2), ("classic", 3)])
    def test_a_city_that_broke_out_takes_no_more_from_that_card(self, rules, left):
        cubes = {"lima": {"yellow": 3}, "santiago": {"yellow": 3}}
        end = after(rules=rules, moves="end", infect="lima paris", cubes=cubes)
        assert [end["cubes"][city]["yellow"] for city in cubes] == [left, left]
        assert end["outbreaks"] == 2

    def test_but_the_next_card_starts_afresh(self):
        cubes = {"lima": {"yellow": 3}, "santiago": {"yellow": 3}}
        assert after(moves="end", infect="lima santiago", cubes=cubes)["outbreaks"] == 4

    def test_in_classic_a_cured_colour_still_infects(self):
        end = after(moves="end", infect="paris lima", cubes={"paris": {"blue": 1}}, cured=["blue"])
        assert end["cubes"]["paris"] == {"blue": 2}

    def test_the_eighth_outbreak_loses_in_mid_chain(self):
        cubes = {"lima": {"yellow": 3}, "bogota": {"yellow": 3}}
        end = state(moves="end", infect="lima", cubes=cubes, outbreaks=6)
        assert (end.awaiting(), end.position()["cubes"]) == (lost("outbreaks"), cubes)
        assert (end.board.outbreaks, end.board.infection_discard) == (8, ("lima",))

    def test_in_the_guide_outbreaks_only_count(self):
        table = {"cubes": {"lima": {"yellow": 3}}, "outbreaks": 7, "infect": "lima paris"}
        end = after(rules="guide", moves="end", **table)
        assert (end["outbreaks"], end["ending"]) == (8, None)

    @BOTH
    def test_only_a_cube_that_is_really_needed_loses(self, rules):
        cubes = {city: {"yellow": 2} for city in YELLOW}
        table = {"rules": rules, "moves": "end", "cubes": cubes, "infect": "lima paris"}
        assert state(**table).awaiting() == lost("cubes")
        assert after("quarantine-specialist lima", **table)["ending"] is None
        cubes["lagos"] = {"yellow": 1}
        assert after(**table)["ending"] is None

    def test_an_empty_deck_is_renewed_from_the_discards(self):
        discards = [city for city in CITIES if city != "lima"]
        end = after(rules="guide", moves="end", infect="lima lima", infection_discard=discards)
        assert (end["cubes"], end["infection_discard"]) == ({"lima": {"yellow": 2}}, ["lima"])


class TestEpidemic:
    def test_in_classic_the_discards_go_on_top_and_the_rate_rises(self):
        table = EPIDEMIC | {"epidemics": 2, "infection_discard": ["paris", "essen", "cairo"]}
        end = after(infect="lima paris essen cairo", **table)
        assert (end["epidemics"], end["infection_deck"][0]) == (3, ["lima"])
        with refused(Impossible.IMPOSSIBLE_DRAW, card="osaka"):
            after(infect="lima osaka", **table)

    def test_it_draws_from_the_bottom(self):
        with refused(Impossible.IMPOSSIBLE_DRAW, card="lima"):
            after(infect="lima", infection_deck=[["lima", "paris"]], **EPIDEMIC)

    def test_in_the_guide_nothing_is_reshuffled(self):
        end = after(rules="guide", infect="lima paris essen cairo", **EPIDEMIC)
        assert end["infection_discard"] == ["cairo", "essen", "lima", "paris"]

    @pytest.mark.parametrize("cubes", [1, 2, 3])
    def test_a_city_that_had_any_cubes_breaks_out_once(self, cubes):
        table = EPIDEMIC | {"cubes": {"santiago": {"yellow": cubes}}}
        end = after(rules="guide", infect="santiago paris essen cairo", **table)
        assert [end["cubes"][city]["yellow"] for city in ("santiago", "lima")] == [2, 1]
        assert end["outbreaks"] == 1

    def test_nothing_places_an_eradicated_colour(self):
        end = after(infect="lima lima bogota", cured=["yellow"], **EPIDEMIC)
        assert (end["cubes"], end["eradicated"]) == ({}, ["yellow"])

    def test_in_the_guide_it_brings_a_cured_colour_back_which_spreads(self):
        table = EPIDEMIC | {"cured": ["yellow"], "cubes": {"santiago": {"yellow": 1}}}
        end = after(rules="guide", infect="santiago lima miami lagos", **table)
        assert end["cubes"] == {"lima": {"yellow": 1}, "santiago": {"yellow": 2}}

    def test_two_resolve_one_after_the_other(self):
        table = {"player_deck": TWO_EPIDEMICS, "draws": "epidemic epidemic"}
        end = after(moves="end", infect="santiago osaka osaka santiago", **table)
        assert (end["epidemics"], end["outbreaks"], hands(end)[0]) == (2, 2, "")
        with refused(Impossible.IMPOSSIBLE_DRAW, card="santiago"):
            after(moves="end", infect="santiago osaka santiago", **table)

    def test_the_sixth_loses_only_in_the_guide(self):
        assert state(rules="guide", epidemics=5, **EPIDEMIC).awaiting() == lost("spread")
        assert (
            after(epidemics=5, infect="lima lima paris essen cairo", **EPIDEMIC)["ending"] is None
        )
