import pytest

from core.documents import Flaw
from core.flow import Decision, Outcome, Over, Play, Window
from core.pandemic import what_if
from core.pandemic.moments import in_danger, matters
from core.pandemic.reasons import Illegal, Malformed
from core.pandemic.rules import chance
from core.pandemic.tabletop import SET_UP
from tests.core.pandemic.staging import BLUE_FIVE, SEVEN, cities, random_states, refused, state


def test_a_plan_runs_on_into_the_next_turn_with_nothing_drawn():
    start = state("medic atlanta chicago", "scientist washington essen london milan")
    before = start.position()
    plan = "0: drive chicago\n0: end\n1: drive montreal\n1: Drive Chicago\n1: take chicago 0"
    last = what_if.follow(start, what_if.read(plan))[-1].position()
    assert (last["turn"], last["actions_left"], cities(last)) == (1, 1, ["chicago", "chicago"])
    assert [len(player["hand"]) for player in last["players"]] == [0, 4]
    assert all(last[pile] == before[pile] for pile in ("player_deck", "infection_deck", "cubes"))
    assert start.position() == before


def test_moves_cost_what_they_always_do():
    start = state("medic atlanta", actions_left=1)
    with refused(Illegal.NO_ACTIONS_LEFT, scripted="0: drive atlanta"):
        what_if.follow(start, [(0, "drive miami"), (0, "drive atlanta")])
    with refused(Illegal.NOT_YOUR_TURN):
        what_if.play(start, 1, "drive miami")
    with refused(Illegal.NO_SUCH_SEAT):
        what_if.play(start, 7, "end")


def test_a_full_hand_must_still_discard():
    start = state(f"medic paris {SEVEN}", "scientist paris paris")
    with refused(Illegal.MUST_DISCARD):
        what_if.follow(start, [(0, "take paris 1"), (0, "end")])


def test_a_forecast_is_spent_and_turns_nothing_over():
    after = what_if.play(state("medic paris", "scientist lima forecast"), 1, "forecast")
    assert (after.awaiting(), after.board.player_discard) == (Decision(0), ("forecast",))


def test_a_win_ends_the_plan():
    start = state(f"medic atlanta {BLUE_FIVE}", cured=["black", "red", "yellow"])
    won = what_if.play(start, 0, f"cure {BLUE_FIVE}")
    assert won.awaiting().result.reason == "cured"
    with refused(Illegal.GAME_OVER):
        what_if.play(won, 0, "end")


@pytest.mark.parametrize("rules", ["guide", "classic"])
def test_it_can_begin_at_any_moment_of_play(rules):
    for seed in range(6):
        for now in random_states(2 + seed % 3, {"rules": rules}, seed):
            if now.board.phase in SET_UP or isinstance(now.awaiting(), Over):
                continue
            before, begun = now.position(), what_if.begin(now)
            seat = begun.awaiting().seat
            after = what_if.play(begun, seat, begun.legal_moves(seat, {})[0])
            assert isinstance(after.awaiting(), Decision)
            assert after.board.player_deck == now.board.player_deck
            assert now.position() == before


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("drive paris", Malformed.WRONG_FORM),
        ("0: drive atlantis", Malformed.UNKNOWN_CITY),
        ("0: end\n" * 49, Flaw.OUT_OF_RANGE),
        ("0: cure" + " paris" * 50, Flaw.TOO_COMPLEX),
    ],
)
def test_a_bad_suggestion_is_refused(text, reason):
    with refused(reason):
        what_if.read(text)


def before_infection(role="scientist", **position):
    now, _ = state(f"{role} osaka airlift", "researcher osaka", **position).apply(Play(0, "end"))
    for card in ("seoul", "riyadh"):
        now, _ = now.apply(Outcome(chance.outcomes(now.board).index(card)))
    assert isinstance(now.awaiting(), Window)
    return now.board


def that_matter(board):
    cards = "airlift forecast government-grant one-quiet-night resilient-population"
    return " ".join(card for card in cards.split() if matters(board, card))


def test_an_infection_step_matters_only_when_it_threatens():
    full = {"cubes": {"lima": {"yellow": 3}}}
    soon = full | {"infection_deck": [["lima", "cairo", "delhi", "paris"]]}
    assert that_matter(before_infection(**full)) == ""
    assert that_matter(before_infection(**soon)) == "forecast one-quiet-night"
    assert in_danger(before_infection(**full, outbreaks=7)) == ["lima"]
    guarded = before_infection("quarantine-specialist", **soon)
    assert that_matter(guarded) == "airlift forecast one-quiet-night"


def test_a_reshuffle_matters_to_resilient_population_alone():
    deck = [{"cards": 0, "epidemic": True}, {"cards": 10}]
    now, _ = state("medic paris resilient-population", player_deck=deck).apply(Play(0, "end"))
    for card in ("epidemic", "seoul", "lima"):
        now, _ = now.apply(Outcome(chance.outcomes(now.board).index(card)))
    assert that_matter(now.board) == "resilient-population"
