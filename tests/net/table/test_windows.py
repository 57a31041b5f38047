"""Any-time cards, on a classic Pandemic deal in which a waiting player holds an Airlift."""

from itertools import count, islice

import pytest

from core.flow import RAISED_HAND, Window
from net.notices import Prompt
from net.record.formats import Move, Moves
from net.table.inputs import Choose
from net.trouble import Why
from tests.simulator.scenes import decider, refusals, seated


def airlifts(laptop):
    return [
        move for move in laptop.peer.snapshot().view.legal_moves() if move.startswith("airlift")
    ]


@pytest.fixture(scope="module")
def seed():
    for seed in islice(count(), 100):
        office = seated(2, "pandemic", seed=seed, options={"rules": "classic"})
        if any(airlifts(laptop) for laptop in office.laptops if laptop is not decider(office)):
            return seed
    pytest.fail("no such deal")


@pytest.fixture
def table(seed):
    office = seated(2, "pandemic", seed=seed, options={"rules": "classic"})
    mover = decider(office)
    return office, mover, next(laptop for laptop in office.laptops if laptop is not mover)


def hands_raised(laptop):
    awaited = (standing.awaited for standing in laptop.chain.standings)
    return sum(isinstance(a, Window) and a.occasion == RAISED_HAND for a in awaited)


def test_a_card_is_played_in_anothers_turn_and_the_decision_comes_back(table):
    office, mover, holder = table
    stale, card = mover.peer.snapshot().prompt, airlifts(holder)[-1]
    holder.do(Choose(card))
    office.run(1)
    _, seat, city = card.split()
    assert mover.tip.state.position()["players"][int(seat)]["city"] == city
    assert not holder.told(Prompt) and len(mover.told(Prompt)) == 2

    mover.do(Choose("end", stale.turn))
    assert refusals(mover) == [Why.TOO_LATE]


def test_a_hand_raised_for_nothing_is_given_way_to_once_and_goes_unseen(table):
    office, mover, holder = table
    prompt, choices = mover.peer.snapshot().prompt, holder.table.play.prompts
    choices.body = lambda: Moves((Move("pass", ()),))
    holder.do(Choose(airlifts(holder)[0]))
    office.run(5)
    assert choices.hand and hands_raised(mover) == 1
    assert mover.told(Prompt) == [prompt]
    mover.do(Choose("drive chicago", prompt.turn))
    assert refusals(mover) == []


def test_a_reaction_is_prompted_and_other_windows_are_passed_unasked(table):
    office, mover, holder = table
    mover.do(Choose("end"))
    for _ in range(10):
        office.run(1)
        for laptop in office.laptops:
            if (prompt := laptop.peer.snapshot().prompt) and prompt.window:
                laptop.do(Choose("pass"))
    windows = [s.awaited for s in holder.chain.standings if isinstance(s.awaited, Window)]
    prompted = [prompt.window for prompt in holder.told(Prompt) if prompt.window]
    assert prompted == [window for window in windows if window.reaction]
    assert 0 < len(prompted) < len(windows)


def test_an_action_out_of_turn_is_refused_and_never_signed(table):
    office, mover, holder = table
    step = mover.tip.step
    holder.do(Choose("drive chicago"))
    holder.do(Choose("pass"))
    office.run(1)
    assert len(refusals(holder)) == 2 and mover.tip.step == step
