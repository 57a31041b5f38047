from collections import Counter

import pytest

from core.flow import Chance, Outcome, Shuffle
from core.payday import GAME
from core.payday import components as box
from core.payday.reasons import Reason
from core.payday.versions import VERSIONS
from core.referee import Referee
from core.refusal import BadOptions


def test_the_box_holds_what_the_rulebook_counts():
    assert (len(box.DEAL_CARDS), len(box.ALL_MAIL), len(box.EVENT_CARDS)) == (35, 34, 31)
    assert [space.day for space in VERSIONS[1].board] == list(range(32))
    assert Counter(VERSIONS[1].die) == {"buyer": 2, "deal": 1, "move": 1, "reroll": 2}
    assert Counter(card.effect for card in box.EVENT_CARDS.values()) == {
        **{"market_crash": 6, "not_today": 5, "windfall": 5, "collect": 3},
        **{"sell_now": 4, "buyout": 3, "pass_bill": 3, "cancel_bill": 2},
    }
    ids = [*box.DEALS, *box.MAIL, *box.EVENTS]
    assert len(set(ids)) == len(ids)


def test_both_secret_decks_are_shuffled_in_one_step():
    shuffle = GAME.start(3, {}).awaiting()
    assert isinstance(shuffle, Shuffle)
    assert [(p.deck, p.round, p.face_down, p.face_up) for p in shuffle.piles] == [
        (0, 0, (), tuple(range(1, 36))),
        (1, 0, (), tuple(range(1, 32))),
    ]


def test_everyone_starts_with_800_and_a_free_item_and_the_youngest_goes_first():
    referee = Referee(GAME.start(4, {"youngest": 2}), 1)
    referee.run_on()
    table = referee.state.table
    assert [(p.cash, p.debt, p.day, len(p.items)) for p in table.players] == [(800, 0, 0, 1)] * 4
    assert (table.jackpot, table.deals.left) == (1000, 30)
    assert table.yard_sale is not None
    assert all(not referee.view(seat).secrets for seat in range(4))
    assert referee.state.awaiting().seat == 2


def test_without_a_youngest_a_fair_draw_decides():
    referee = Referee(GAME.start(3, {}), 1)
    referee.apply(referee.automatic())
    referee.apply(referee.automatic())
    assert referee.state.awaiting() == Chance(3, "first-player")
    assert [referee.state.apply(Outcome(n))[0].awaiting().seat for n in range(3)] == [0, 1, 2]


def test_the_defaults():
    assert GAME.settle(2, {}) == {"months": 2, "minimum_repayment": False}


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, Reason.PLAYER_COUNT),
        (5, {}, Reason.PLAYER_COUNT),
        (2, {"months": 0}, Reason.BAD_MONTHS),
        (2, {"months": 13}, Reason.BAD_MONTHS),
        (2, {"months": True}, Reason.BAD_MONTHS),
        (2, {"months": "2"}, Reason.BAD_MONTHS),
        (2, {"minimum_repayment": 1}, Reason.BAD_SWITCH),
        (2, {"youngest": 2}, Reason.BAD_YOUNGEST),
        (2, {"youngest": ""}, Reason.BAD_YOUNGEST),
        (2, {"epidemics": 4}, Reason.UNKNOWN_OPTION),
    ],
)
def test_bad_options_are_refused(players, options, reason):
    with pytest.raises(BadOptions) as caught:
        GAME.start(players, options)
    assert caught.value.reason is reason
