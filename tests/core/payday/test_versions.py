"""What version 2 of the rules changes, and that version 1 keeps its own."""

from collections import Counter

import pytest

from core.catalogue import GAMES
from core.documents import Flaw
from core.game import Level, View
from core.payday import GAME, events
from core.payday.bots.intents import Aim
from core.payday.bots.tempers import Temper, temper_of
from core.payday.components import PAY_DAY, Face
from core.payday.reasons import Reason
from core.payday.versions import VERSIONS
from core.refusal import BadScenario
from tests.core.payday.kit import Staged, refused

DIBS = {"hand": ["dibs"], "cash": 5000}
AUCTION = {"rolls": [2], "deal_draws": ["tin"]}


def test_new_games_have_the_newest_rules_and_old_scenarios_the_first():
    assert (GAME.version, list(GAME.versions)) == (2, [1, 2])
    assert [game.start(2, {}).table.rules.number for game in GAME.versions.values()] == [1, 2]
    assert Staged([{}, {}]).table.rules.number == 1
    assert Staged([{}, {}], rules_version=2).table.rules.number == 2


def test_a_printed_position_keeps_its_version():
    position = Staged([{}, {}], rules_version=2).state.position()
    assert GAME.stage({"position": position}).state.position() == position


@pytest.mark.parametrize("game", GAMES.values())
def test_a_scenario_of_an_unknown_version_is_refused(game):
    with pytest.raises(BadScenario) as caught:
        game.stage({"rules_version": game.version + 1, "position": {}})
    assert caught.value.reason is Flaw.OUT_OF_RANGE
    assert caught.value.details == {"field": "rules_version", "low": 1, "high": game.version}


@pytest.mark.parametrize("rules", VERSIONS.values())
def test_every_version_has_a_whole_month_and_every_face(rules):
    assert [space.day for space in rules.board] == list(range(PAY_DAY + 1))
    assert (rules.board[0].kind, rules.board[-1].kind) == ("start", "payday")
    assert (len(rules.die), set(rules.die)) == (6, set(Face))


def test_the_board_and_the_die_differ_as_the_rulebook_says():
    assert Counter(VERSIONS[2].die) == {"buyer": 3, "deal": 1, "move": 1, "reroll": 1}
    pairs = zip(VERSIONS[1].board, VERSIONS[2].board, strict=True)
    changed = {new.day: new.kind for old, new in pairs if old != new}
    assert changed == {7: "deal", 11: "deal", 16: "deal", 22: "quiet"}


@pytest.mark.parametrize(("version", "kind"), [(1, "quiet"), (2, "deal")])
def test_a_move_knows_its_own_board(version, kind):
    draws = {"rolls": [1], "deal_draws": ["rug"]}
    game = Staged([{"day": 6}, {}], "0: roll", rules_version=version, **draws)
    (moved,) = game.events(events.Moved)
    assert moved.space.kind == kind
    assert bool(game.events(events.DealDrawn)) == (kind == "deal")
    assert moved.as_json() == {"type": "moved", "seat": 0, "origin": 6, "day": 7}


@pytest.mark.parametrize(("version", "prices"), [(1, [400, 400]), (2, [750, 850])])
def test_a_buy_out_covers_the_winning_bid_and_the_last_buy_out(version, prices):
    moves = "0: roll", "0: bid 650", "1: withdraw", "1: play dibs tin", "0: play dibs tin"
    game = Staged([DIBS, DIBS], *moves, rules_version=version, **AUCTION)
    assert [bought.amount for bought in game.events(events.BoughtOut)] == prices


@pytest.mark.parametrize(("pips", "price"), [(1, 400), (6, 700)])
def test_a_buy_out_goes_by_the_dearer_of_the_price_and_the_cost(pips, price):
    moves, fields = ("0: roll", "1: play dibs tin"), {"rolls": [1, pips], "yard_sale": "tin"}
    game = Staged([{"day": 16}, DIBS], *moves, rules_version=2, **fields)
    assert game.events(events.BoughtOut) == [events.BoughtOut(1, 0, "tin", price)]


@pytest.mark.parametrize(("version", "item"), [(1, "rug"), (2, "piano")])
def test_a_cost_is_refused_where_it_means_nothing(version, item):
    position = {"players": [{"items": ["rug"]}, {}], "paid": {item: 1200}}
    with pytest.raises(BadScenario) as caught:
        GAME.stage({"rules_version": version, "position": position})
    assert caught.value.details == {"field": f"position.paid.{item}"}


def test_a_loan_is_repaid_in_tens():
    players, moves = [{"day": 30, "debt": 1000}, {}], ("0: roll", "0: settle")
    game = Staged(players, *moves, "0: repay 990", rules_version=2, rolls=[1])
    assert (game.players[0].debt, game.cash[0]) == (10, 510)
    for version, amount in ((1, 990), (2, 995)):
        reason = refused(players, *moves, f"0: repay {amount}", rules_version=version, rolls=[1])
        assert reason is Reason.REPAYMENT_NOT_ROUND


def test_the_minimum_repayment_is_rounded_up_to_ten():
    players, option = [{"day": 30, "debt": 2110}, {}], {"minimum_repayment": True}
    game = Staged(players, "0: roll", "0: settle", rules_version=2, rolls=[1], **option)
    assert game.moves(0)[0] == "repay 220"


def advice(temper, *moves, draws=False, **fields):
    """Of one of three seats, after the moves of the seat before it, or its own if it draws."""
    seat = next(seat for seat in range(3) if temper_of(seat) is temper)
    drawer = seat if draws else (seat - 1) % 3
    lines = (f"{drawer}: {move}" for move in moves)
    game = Staged([{}, {}, {}], *lines, turn=drawer, rules_version=2, **fields)
    view = View(game.state, seat, game.scene.secrets)
    return [GAME.bot(Level.NORMAL, seed).advise(view) for seed in range(40)]


def test_the_bluffer_bluffs_most_and_the_miser_least():
    def bluffs(temper):
        given = advice(temper, "roll", draws=True, rolls=[2], deal_draws=["socks"])
        return sum(each.intent.aim is Aim.BLUFF for each in given)

    assert bluffs(Temper.MISER) < bluffs(Temper.GAMBLER) < 20 < bluffs(Temper.BLUFFER)


def test_the_gambler_stays_in_a_close_lottery_and_the_miser_leaves():
    def stays(temper):
        seat = next(seat for seat in range(3) if temper_of(seat) is temper)
        rival, third = (seat + 1) % 3, (seat + 2) % 3
        moves = [f"{seat}: roll", f"{seat}: stake 1", f"{rival}: stake 2", f"{third}: decline"]
        moves += [f"{seat}: double", f"{rival}: double"] * 3
        fields = {"turn": seat, "rolls": [1, 6, 6, 6, 6], "rules_version": 2}
        view = View(Staged([{"day": 7, "cash": 2000}] * 3, *moves, **fields).state, seat, {})
        return sum(GAME.bot(Level.NORMAL, seed).advise(view).move == "double" for seed in range(40))

    assert stays(Temper.MISER) < stays(Temper.BLUFFER) < stays(Temper.GAMBLER)


def test_every_temper_bids_against_an_opening_and_the_gambler_highest():
    def bids(temper):
        given = advice(temper, "roll", "bid 300", **AUCTION)
        assert all(each.move.startswith("bid ") for each in given)
        return sum(int(each.move.split()[1]) for each in given)

    assert bids(Temper.MISER) < bids(Temper.BLUFFER) < bids(Temper.GAMBLER)
