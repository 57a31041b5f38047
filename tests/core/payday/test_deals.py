import pytest

from core.payday import events
from core.payday.reasons import Reason
from tests.core.payday.kit import FINISHED, Staged, refused

THREE = [{}, {}, {}]


def deal(card, *moves, players=THREE, stage=Staged):
    return stage(players, "0: roll", *moves, rolls=[2], deal_draws=[card])


def test_only_the_drawer_sees_the_card_and_its_kind_is_announced():
    game = deal("radio")
    assert [game.state.private(seat, game.scene.secrets)["deals"] for seat in range(3)] == [
        *(["radio"], [], [])
    ]
    assert game.events(events.KindAnnounced) == [events.KindAnnounced(0, "plain")]
    assert "radio" not in str((game.state.position(), game.scene.events))


def test_a_plain_deal_is_bought_at_its_price():
    game = deal("radio", "0: buy")
    assert (game.cash[0], game.players[0].items) == (100, ("radio",))


def test_a_declined_deal_is_auctioned_unseen_from_its_price_without_its_drawer():
    game = deal("radio", "0: decline")
    assert (game.table.offer.floor, game.moves(1)[:2]) == (700, ["withdraw", "bid 700"])
    assert "radio" not in str((game.state.position(), game.scene.events))
    game = deal("radio", "0: decline", "1: bid 700", "2: bid 710", "1: withdraw")
    assert (game.cash, game.players[2].items) == ([800, 800, 90], ("radio",))


def test_the_drawer_opens_at_or_above_the_floor_which_stays_secret():
    assert deal("vase").moves(0)[:2] == ["withdraw", "bid 500"]
    assert deal("vase", "0: bid 490", stage=refused) is Reason.BID_TOO_LOW
    game = deal("vase", "0: bid 900")
    assert (game.table.offer.floor, game.events(events.FloorAnnounced)) == (None, [])
    assert (game.asked, game.moves(1)[1]) == ((1, "Bid"), "bid 910")


def test_not_opening_announces_the_floor_and_counts_as_withdrawing():
    game = deal("vase", "0: withdraw", "1: bid 500", "2: withdraw")
    assert game.events(events.FloorAnnounced) == [events.FloorAnnounced(0, 500)]
    assert game.players[1].items == ("vase",)


def test_bidding_goes_round_and_skips_those_who_withdrew():
    moves = "0: bid 500", "1: withdraw", "2: bid 510", "0: bid 520"
    assert deal("vase", *moves).asked == (2, "Bid")
    assert deal("vase", *moves, "1: bid 600", stage=refused) is Reason.NOT_ASKED
    assert deal("vase", *moves, "0: withdraw", stage=refused) is Reason.NOT_ASKED


@pytest.mark.parametrize(
    ("amount", "reason"),
    [(500, Reason.BID_TOO_LOW), (515, Reason.BID_NOT_ROUND), (5010, Reason.BID_TOO_HIGH)],
)
def test_a_bad_bid_is_refused(amount, reason):
    assert deal("vase", "0: bid 500", f"1: bid {amount}", stage=refused) is reason


def test_a_bluffer_whom_nobody_outbids_buys_the_dud():
    game = deal("socks", "0: bid 600", "1: withdraw", "2: withdraw")
    assert (game.cash[0], game.players[0].items) == (200, ("socks",))


def test_only_the_winner_of_a_bid_above_cash_borrows_and_the_game_goes_on():
    game = deal("vase", "0: bid 2000", "1: bid 2900", "2: withdraw", "0: withdraw")
    assert [(player.cash, player.debt) for player in game.players[:2]] == [(800, 0), (900, 3000)]
    assert game.asked == (1, "ChooseDice")


def test_the_highest_possible_bid_ends_the_auction():
    assert deal("vase", "0: bid 5000").players[0].items == ("vase",)


def test_a_lone_bidder_still_has_to_bid_the_floor():
    game = deal("vase", "0: withdraw", "1: withdraw")
    assert (game.asked, game.moves(2)[1]) == ((2, "Bid"), "bid 500")


def test_with_no_bid_the_card_goes_under_the_deck_unseen():
    game = deal("vase", "0: withdraw", "1: withdraw", "2: withdraw")
    assert (len(game.table.deals.under), game.cash) == (1, [800] * 3)
    assert "vase" not in str((game.state.position(), game.scene.events))


@pytest.mark.parametrize(("card", "move"), [("radio", "0: decline"), ("vase", "0: withdraw")])
def test_an_auction_with_no_one_left_who_may_bid_ends_at_once(card, move):
    game = deal(card, move, players=[{}, FINISHED])
    assert (len(game.table.deals.under), game.asked) == (1, (0, "ChooseDice"))
    assert not game.events(events.FloorAnnounced)


def test_a_finished_player_is_never_asked_to_bid():
    assert deal("vase", "0: bid 500", players=[{}, FINISHED, {}]).asked == (2, "Bid")
    assert deal("vase", "0: bid 500", players=[{}, FINISHED]).players[0].items == ("vase",)
