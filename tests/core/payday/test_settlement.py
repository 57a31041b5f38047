import pytest

from core.flow import Over, Result
from core.payday import events
from core.payday.reasons import Reason
from tests.core.payday.kit import FINISHED, Staged, refused


def settle(you, *moves, rival=None, stage=Staged, **fields):
    players = [{"day": 30, **you}, rival or {}]
    return stage(players, "0: roll", "0: settle", *moves, rolls=[4], **fields)


def purse(game):
    return game.players[0].cash, game.players[0].debt


def test_salary_comes_in_and_bills_go_out_unless_insured():
    game = settle({"bills": ["tyre", "roof", "gym"], "insurance": ["car_cover"]})
    assert (purse(game), game.players[0].bills) == ((900, 0), ())
    assert sorted(game.table.mail_discards) == ["gym", "roof", "tyre"]


def test_insurance_covers_a_bill_passed_by_an_event_at_the_last_moment():
    players = [
        {"day": 30, "insurance": ["home_cover"]},
        {"hand": ["wrong_door"], "bills": ["roof"]},
    ]
    game = Staged(players, "0: roll", "1: play wrong_door roof 0", "0: settle", rolls=[1])
    assert (game.cash[0], game.events(events.BillCovered)) == (
        1600,
        [events.BillCovered(0, "roof")],
    )


def test_a_new_month_begins_on_start_with_all_cards_kept():
    kept = {"items": ["rug"], "boosts": ["box"], "insurance": ["car_cover"]}
    game = settle({**kept, "hand": ["lunch"]})
    assert [(player.month, player.day) for player in game.players] == [(2, 0), (1, 0)]
    assert kept.items() <= game.state.position()["players"][0].items()
    assert (game.cash[0], game.hand(0)) == (1600, ["lunch"])


def test_debt_1000_and_cash_50_when_interest_is_due():
    assert purse(settle({"cash": 50, "debt": 1000, "bills": ["back", "back"]})) == (850, 2000)


def test_a_huge_debt_takes_several_loans_for_its_interest():
    assert purse(settle({"cash": 0, "debt": 27_000})) == (800, 30_000)


def test_a_loan_for_this_months_bills_is_charged_interest_before_any_repayment():
    game = settle({"cash": 0, "bills": ["pillar", "roof"]})
    assert (purse(game), game.asked) == ((600, 1000), (0, "Repay"))


def test_borrowing_and_repaying_leave_money_unchanged():
    assert purse(Staged([{}, {}], "0: borrow", "0: borrow")) == (2800, 2000)
    assert purse(settle({"debt": 1000}, "0: repay 700")) == (800, 300)
    assert purse(settle({"debt": 1000}, "0: repay 0")) == (1500, 1000)


def test_asking_for_loans_stops_at_10000_but_forced_ones_do_not():
    assert purse(Staged([{"debt": 9900}, {}], "0: borrow")) == (1800, 10_900)
    assert refused([{"debt": 10_000}, {}], "0: borrow") is Reason.LOAN_LIMIT
    players = [{"cash": 0, "debt": 20_000}, {}]
    assert purse(Staged(players, "0: roll both", rolls=[1], faces=["move"])) == (900, 21_000)


def test_one_borrows_only_at_ones_own_decision_and_repays_only_at_pay_day():
    assert refused([{}, {"hand": ["lunch"]}], "1: borrow") is Reason.NOT_ASKED
    assert refused([{"debt": 1000}, {}], "0: repay 100") is Reason.NOT_NOW


@pytest.mark.parametrize(
    ("amount", "reason"),
    [
        (150, Reason.REPAYMENT_NOT_ROUND),
        (1400, Reason.REPAYMENT_OVER_CASH),
        (3100, Reason.REPAYMENT_OVER_DEBT),
    ],
)
def test_a_bad_repayment_is_refused(amount, reason):
    assert settle({"debt": 3000}, f"0: repay {amount}", stage=refused) is reason


def test_the_minimum_repayment_is_a_tenth_rounded_up_as_far_as_cash_allows():
    option = {"minimum_repayment": True}
    assert settle({"debt": 2100}, **option).moves(0)[0] == "repay 300"
    assert (
        settle({"debt": 2100}, "0: repay 200", stage=refused, **option) is Reason.REPAYMENT_TOO_LOW
    )
    assert settle({"cash": 0, "debt": 5500}, **option).moves(0) == ["repay 200", "borrow"]
    assert settle({"cash": 0, "debt": 7500}, **option).asked == (1, "ChooseDice")


def test_the_last_pay_day_is_settled_and_then_every_card_is_discarded():
    cards = {"items": ["rug"], "boosts": ["box"], "insurance": ["car_cover"], "hand": ["overtime"]}
    game = settle({"month": 2, "debt": 1000, "bills": ["gym"], **cards})
    assert (purse(game), game.players[0].finished) == ((1300, 1000), True)
    assert game.events(events.EventsDiscarded) == [events.EventsDiscarded(0, ("overtime",))]
    assert game.state.position()["deal_discard"] == ["rug"]
    assert game.asked == (1, "ChooseDice")


@pytest.mark.parametrize(
    ("rival", "winners"),
    [({"cash": 9000, "debt": 8000}, (0,)), ({"cash": 1700}, (1,)), ({"cash": 1600}, (0, 1))],
)
def test_the_most_cash_less_debt_wins_and_ties_share(rival, winners):
    game = settle({"month": 2}, rival=FINISHED | rival)
    assert game.state.awaiting() == Over(Result(winners, "richest"))
    assert settle({"month": 2}, "0: roll", rival=FINISHED, stage=refused) is Reason.GAME_OVER


def test_money_may_be_negative():
    game = settle({"month": 2, "debt": 5000}, rival=FINISHED | {"debt": 9000})
    assert (game.players[0].money, game.state.awaiting().result.winners) == (-3900, (0,))
