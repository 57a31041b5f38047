"""The listed moves and the rules are written apart, so they are compared here."""

from itertools import combinations, product

import pytest

from core.flow import Decision, Outcome, Play, Regather, Window
from core.pandemic import GAME
from core.pandemic.components import EVENT_CARDS
from core.pandemic.notation import FORMS, parse, spell
from core.pandemic.reasons import Illegal
from core.pandemic.world import COLOURS, WORLD
from core.refusal import IllegalMove
from tests.core.pandemic import invariants
from tests.core.pandemic.staging import BLUE_FIVE, SIX_STATIONS, random_states, refused, state


def conceivable(board, seat):
    """Every form of move, over the names that could matter here."""
    held = {card for player in board.players for card in player.hand}
    here = {player.city for player in board.players}
    near = {*WORLD[board.active.city].links[:2], *board.infection_discard[:1], *board.stations[:2]}
    hand = board.players[seat].hand
    fillers = {
        "CITY": sorted({*here, *near, *[card for card in hand if card in WORLD][:2]}),
        "CARD": sorted(held | EVENT_CARDS),
        "SEAT": [str(each) for each in range(len(board.players))],
        "COLOUR": COLOURS,
    }
    for verb, (form, _) in FORMS.items():
        if "…" not in form:
            slots = [[*fillers[s.strip("[]")], *[""] * s.startswith("[")] for s in form.split()]
            yield from (" ".join(filter(None, (verb, *words))) for words in product(*slots))
    yield from (" ".join(("cure", *cards)) for n in (4, 5) for cards in combinations(hand, n))


def compare(position):
    for seat in range(len(position.board.players)):
        listed = position.legal_moves(seat, {})
        assert len(set(listed)) == len(listed)
        for move in {*conceivable(position.board, seat), *listed[::7]}:
            try:
                position.check(Play(seat, move))
            except IllegalMove:
                assert move not in listed
            else:
                assert move in listed
                assert spell(parse(move)) == move


@pytest.mark.parametrize("rules", ["guide", "classic"])
def test_random_games(rules):
    for seed in range(10):
        states = list(random_states(2 + seed % 3, {"rules": rules}, seed))
        for each in states:
            invariants.check(each)
        for each in [each for each in states if isinstance(each.awaiting(), Decision | Window)][
            ::16
        ]:
            compare(each)


@pytest.mark.parametrize(
    ("rules", "who"),
    [
        ("classic", f"scientist atlanta {BLUE_FIVE} government-grant"),
        ("classic", "contingency-planner osaka osaka"),
        ("classic", "dispatcher lima osaka"),
        ("guide", "medic atlanta paris paris chicago chicago essen milan"),
        ("guide", "epidemiologist osaka osaka"),
        ("guide", f"medic osaka {BLUE_FIVE} paris lima cairo"),
    ],
)
def test_positions_that_random_play_seldom_reaches(rules, who):
    discards = ["airlift"] if rules == "classic" else []
    table = {"rules": rules, "stations": SIX_STATIONS, "player_discard": discards}
    compare(state(who, "researcher osaka tokyo delhi", **table))


def test_no_later_input_changes_a_state():
    seen = [(each, each.position()) for each in random_states(2, {"rules": "classic"}, 1)]
    assert all(each.position() == position for each, position in seen)


def test_an_input_that_is_not_awaited():
    start = GAME.start(2, {})
    for given in (Outcome(-1), Outcome(7), Play(0, "end")):
        with refused(Illegal.NOT_AWAITED):
            start.apply(given)
    assert start.apply(Regather()) == (start, ())
