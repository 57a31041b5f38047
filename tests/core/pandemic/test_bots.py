import gc

import pytest

from core.flow import Answers, Decision, Outcome, Over, Play, Window
from core.game import Level, View
from core.pandemic import GAME
from core.pandemic.bots import intents
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.search import best_plans
from core.pandemic.bots.planning.sketch import board_after, sketch_of
from core.pandemic.rules import chance, playing
from core.pandemic.world import CITIES, WORLD
from core.referee import Referee
from tests.core.pandemic.staging import BLUE_FIVE, EPIDEMIC_NEXT, SEVEN, random_states, state

THINKING = [Level.EASY, Level.NORMAL, Level.HARD]
DECK = [{"cards": 9, "epidemic": True}] * 3


def advice(position, seat, level=Level.NORMAL):
    return GAME.bot(level, 0).advise(View(position, seat, {}))


def turn(*players, level=Level.NORMAL, **position):
    """Seat 0's advice up to the end of its actions."""
    now, bot = state(*players, **{"player_deck": DECK} | position), GAME.bot(level, 0)
    given = []
    while isinstance(now.awaiting(), Decision) and now.awaiting().seat == 0 and len(given) < 12:
        given.append(bot.advise(View(now, 0, {})))
        now, _ = now.apply(Play(0, given[-1].move))
    return given


def moves(*players, **position):
    return [each.move for each in turn(*players, **position)]


def whole_game(level, players, options, seed):
    referee = Referee(GAME.start(players, options), seed)
    bots = [GAME.bot(level, seed + seat) for seat in range(players)]
    given = []

    def choice(seat):
        view = referee.view(seat)
        given.append(bots[seat].advise(view))
        assert given[-1].move in view.legal_moves()
        return Play(seat, given[-1].move)

    for _ in range(2000):
        referee.run_on()
        match referee.state.awaiting():
            case Over(result):
                return result, given
            case Decision(seat):
                referee.apply(choice(seat))
            case Window(seats):
                referee.apply(Answers(tuple(map(choice, seats))))
    raise AssertionError("the game did not end")


@pytest.mark.parametrize(
    ("level", "players", "rules"),
    [(Level.EASY, 4, "guide"), (Level.EASY, 4, "classic"), (Level.NORMAL, 3, "classic")],
)
def test_a_seed_gives_the_same_game_with_a_reason_for_every_move(level, players, rules):
    result, given = whole_game(level, players, {"rules": rules}, 1)
    assert whole_game(level, players, {"rules": rules}, 1) == (result, given)
    assert all(each.intent and each.move != "undo" for each in given)


@pytest.mark.parametrize("rules", ["guide", "classic"])
def test_it_can_take_over_anywhere(rules):
    for seed in range(3):
        for index, each in enumerate(random_states(2 + seed, {"rules": rules}, seed)):
            awaited = each.awaiting()
            if index % 2 == 0 and isinstance(awaited, Decision | Window):
                seat = awaited.seat if isinstance(awaited, Decision) else awaited.seats[0]
                level = Level.HARD if index % 40 == 0 else Level.EASY
                assert advice(each, seat, level).move in each.legal_moves(seat, {})


@pytest.mark.parametrize("level", THINKING)
def test_it_wins_when_it_can(level):
    given = turn(f"medic miami {BLUE_FIVE}", level=level, cured=["black", "red", "yellow"])
    assert [each.move for each in given] == ["drive atlanta", f"cure {BLUE_FIVE}"]
    assert {each.intent for each in given} == {intents.CureDisease("blue", "atlanta")}


def test_it_takes_the_missing_card_and_cures():
    found = moves(
        "medic washington essen london milan paris",
        "researcher miami chicago",
        cubes={"lima": {"yellow": 1}},
    )
    assert found[:4] == ["drive miami", "take chicago 1", "drive atlanta", f"cure {BLUE_FIVE}"]


def test_it_waits_where_a_teammate_can_fetch_a_card():
    table = {"actions_left": 3, "cured": ["black", "red", "yellow"]}
    last = turn("medic santiago chicago", "scientist atlanta essen london milan", **table)[-1]
    assert last.intent == intents.MeetTeammate(1, "chicago", "chicago")


def test_it_treats_the_city_that_is_about_to_break_out():
    cubes = {"chicago": {"blue": 3}, "miami": {"yellow": 3}}
    table = {"cubes": cubes, "infection_deck": [["miami"]], "infection_discard": ["chicago"]}
    assert moves("scientist atlanta", actions_left=2, **table)[:2] == [
        "drive miami",
        "treat yellow",
    ]


def test_the_medic_says_that_it_treats_by_walking():
    table = {"cubes": {"new-york": {"blue": 3}}, "cured": ["blue"], "actions_left": 2}
    assert {each.intent for each in turn("medic atlanta", **table)[:2]} == {
        intents.TreatCity("new-york", "blue")
    }


def test_an_airlift_and_a_grant_are_spent_on_a_win():
    table = {"cured": ["black", "red", "yellow"], "actions_left": 1}
    assert moves(f"medic delhi {BLUE_FIVE} airlift", **table)[0] == "airlift 0 atlanta"
    assert (
        moves(f"medic delhi {BLUE_FIVE} government-grant", **table)[0] == "government-grant delhi"
    )


def test_it_discards_what_no_cure_needs():
    full = state(f"medic lima {BLUE_FIVE} tokyo osaka cairo", cured=["black"], player_deck=DECK)
    assert advice(full, 0).move == "discard cairo"


def test_it_never_discards_an_event():
    full = state(f"medic paris {SEVEN} one-quiet-night", player_deck=DECK)
    assert advice(full, 0).move != "discard one-quiet-night"


@pytest.mark.parametrize(
    ("card", "move"),
    [("resilient-population", "resilient-population lima"), ("one-quiet-night", "one-quiet-night")],
)
def test_it_answers_an_epidemic(card, move):
    brink = state(f"medic paris {card}", player_deck=[EPIDEMIC_NEXT[0], *DECK], outbreaks=7)
    now, _ = brink.apply(Play(0, "end"))
    for drawn in ("epidemic", "seoul", "lima"):
        now, _ = now.apply(Outcome(chance.outcomes(now.board).index(drawn)))
    assert (advice(now, 0).move, advice(now, 0).intent) == (move, intents.PreventOutbreak("lima"))


def test_a_forecast_puts_the_full_city_last():
    table = {"infect": "lima paris cairo tokyo essen miami", "cubes": {"cairo": {"black": 3}}}
    assert advice(state("medic lima forecast", moves="forecast", **table), 0).move.endswith("cairo")


def test_a_quiet_night_is_kept_while_nothing_threatens():
    now, _ = state("medic paris one-quiet-night", player_deck=[{"cards": 9}, *DECK]).apply(
        Play(0, "end")
    )
    for drawn in ("seoul", "lima"):
        now, _ = now.apply(Outcome(chance.outcomes(now.board).index(drawn)))
    assert advice(now, 0).move == "pass"


def test_a_sketch_of_a_plan_is_the_board_that_the_rules_make_of_it():
    board = state(
        f"medic miami {BLUE_FIVE} airlift", cubes={"chicago": {"blue": 3}}, player_deck=DECK
    ).board
    for plan in best_plans(Appraisal(board), sketch_of(board), 4, 6)[::5]:
        played = board
        for move in plan.moves:
            played = playing.decide(played, 0, move)
        sketched = board_after(board, plan.sketch)
        for part in ("players", "cubes", "stations", "cured", "player_discard"):
            assert getattr(sketched, part) == getattr(played, part), plan.moves


def test_the_chance_follows_the_position():
    def chance_of(player="medic atlanta", **position):
        return GAME.chances(state(player, **{"player_deck": DECK} | position))[0]

    full = {city: {"black": 3} for city in ("cairo", "baghdad", "delhi", "karachi")}
    assert chance_of(cured=["red", "yellow"]) > chance_of() > chance_of(cubes=full, outbreaks=6)
    assert chance_of(f"medic miami {BLUE_FIVE}", cured=["black", "red", "yellow"]) == 1
    assert chance_of(player_discard=[c for c in CITIES if WORLD[c].colour == "red"][:9]) == 0


def test_a_search_leaves_nothing_for_the_garbage_collector():
    """The app collects seldom, and a search's caches are megabytes."""
    position = state({"role": "medic"}, {"role": "scientist"}, player_deck=DECK)
    advice(position, 0)
    gc.collect()
    gc.disable()
    try:
        advice(position, 0)
        assert gc.collect() == 0
    finally:
        gc.enable()
