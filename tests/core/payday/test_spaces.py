from core.flow import Outcome
from core.payday import events
from core.payday.components import ALL_MAIL, DEALS, EVENT_CARDS, MAIL
from core.payday.reasons import Reason
from tests.core.payday.kit import FINISHED, Staged, play, refused


def post(you, *moves, letters):
    return Staged([{"day": 8, **you}, {}], "0: roll", *moves, rolls=[1], mail_draws=letters)


def test_all_letters_are_drawn_and_then_the_offers_are_decided_in_order():
    letters = ["box", "tyre", "car_cover"]
    game = post({}, letters=letters)
    assert (game.players[0].bills, game.table.post) == (("tyre",), ("box", "car_cover"))
    game = post({}, "0: decline", "0: buy", letters=letters)
    assert (game.cash[0], game.players[0].insurance) == (500, ("car_cover",))
    assert (game.table.mail_discards, game.players[0].bills) == (("box",), ("tyre",))


def test_several_boosts_may_be_held_without_an_item():
    game = post({}, "0: buy", "0: buy", letters=["box", "box", "tap"])
    assert (game.cash[0], game.players[0].boosts) == (300, ("box", "box"))


def test_a_policy_of_a_kind_already_owned_is_discarded_at_once():
    game = post({}, "0: buy", letters=["car_cover", "car_cover", "tap"])
    assert (game.table.mail_discards, game.asked[0]) == (("car_cover",), 1)


def test_an_empty_mail_deck_is_restocked_from_its_discards():
    discards = [letter for letter in ALL_MAIL if letter != "gym"]
    draws = {"rolls": [1], "mail_draws": ["gym", "gym", "tap"], "mail_discard": discards}
    game = Staged([{"day": 8}, {}], "0: roll", **draws)
    assert (game.players[0].bills, len(game.table.mail)) == (("gym", "gym", "tap"), 31)
    assert game.events(events.MailShuffled)


def test_a_draw_of_several_letters_takes_what_there_is():
    def all_of(kind):
        return [letter for letter in ALL_MAIL if MAIL[letter].type == kind]

    policies = all_of("insurance")[::2]
    hoarder = {"bills": all_of("bill")[1:], "boosts": all_of("boost"), "insurance": policies}
    players = [{"day": 8, "insurance": policies}, hoarder]
    game = Staged(players, "0: roll", rolls=[1], mail_draws=["back"])
    assert (game.players[0].bills, game.asked[0]) == (("back",), 1)


def test_an_event_space_gives_a_secret_card():
    game = Staged([{}, {}], "0: roll", rolls=[3], event_draws=["lunch"])
    assert (game.hand(0), game.hand(1)) == (["lunch"], [])
    assert "lunch" not in str((game.state.position(), game.scene.events))


def test_an_empty_event_deck_is_restocked_or_else_the_draw_is_skipped():
    cards = [card.id for card in EVENT_CARDS.values()]
    game = Staged([{}, {}], "0: roll", rolls=[3], event_discard=cards, event_draws=["dibs"])
    assert (game.hand(0), game.table.events.left, game.table.events.round) == (["dibs"], 30, 1)
    game = Staged([{}, {"hand": cards}], "0: roll", rolls=[3])
    assert (game.hand(0), game.events(events.DeckEmpty)) == ([], [events.DeckEmpty("event")])


def test_cards_put_under_the_deck_come_back_only_through_a_shuffle():
    discards = [deal for deal in DEALS if deal not in ("vase", "rug")]
    moves = "0: roll", "0: withdraw", "1: withdraw"
    fields = {"deal_discard": discards, "yard_sale": "rug", "deal_draws": ["vase"]}
    game = Staged([{}, {}], *moves, rolls=[2], **fields)
    referee = game.referee()
    play(referee, 1, "roll")
    referee.apply(Outcome(1))
    (pile,) = referee.state.awaiting().piles
    assert (pile.round, pile.face_down, len(pile.face_up)) == (1, game.table.deals.under, 33)


def test_with_no_deal_anywhere_the_draw_is_skipped_and_two_become_one():
    hoarder = {"items": list(DEALS)}
    assert Staged([{}, hoarder], "0: roll", rolls=[2]).asked == (1, "ChooseDice")
    draws = {"rolls": [2], "faces": ["deal"], "deal_draws": ["chair"], "yard_sale": False}
    game = Staged([{}, {"items": list(DEALS)[1:]}], "0: roll both", **draws)
    assert game.asked == (0, "BuyOrAuction")


def test_active_players_give_birthday_gifts_borrowing_if_they_must():
    game = Staged([{"day": 12}, {"cash": 50}, FINISHED, {}], "0: roll", rolls=[1])
    assert (game.cash, game.players[1].debt) == ([1000, 950, 800, 700], 1000)


def test_the_yard_sale_is_compulsory_wins_no_jackpot_and_is_restocked():
    game = Staged([{"day": 16, "cash": 500}, {}], "0: roll", rolls=[1, 6], yard_sale="socks")
    player = game.players[0]
    assert (player.cash, player.debt, player.items) == (900, 1000, ("socks",))
    assert (game.table.jackpot, game.table.deals.left) == (1000, 33)
    assert game.table.yard_sale is not None


def test_an_empty_yard_sale_tries_to_draw_and_else_costs_nothing():
    fields = {"rolls": [1, 2], "yard_sale": False, "deal_draws": ["rug"]}
    assert Staged([{"day": 16}, {}], "0: roll", **fields).players[0].items == ("rug",)
    game = Staged([{"day": 16}, {"items": list(DEALS)}], "0: roll", rolls=[1])
    assert (game.cash[0], game.asked[0]) == (800, 1)


def clocks(*others, moves=(), **draws):
    draws = {"rolls": [1], "event_draws": ["not_today"], **draws}
    return Staged([{"day": 24}, *others], "0: roll", *moves, **draws)


def test_daylight_saving_moves_every_token_before_any_space_is_resolved():
    game = clocks({"day": 3}, {"day": 14}, deal_draws=["chair"])
    assert (game.days, game.asked, game.hand(0)) == (
        [24, 2, 13],
        (1, "BuyOrAuction"),
        ["not_today"],
    )
    assert game.cash == [800] * 3
    game = clocks({"day": 3}, {"day": 14}, moves=["1: buy"], deal_draws=["chair"])
    assert game.cash == [700, 300, 1000]


def test_only_a_player_already_on_start_collects_in_any_month():
    game = clocks({"day": 0, "month": 2}, {"day": 1}, FINISHED)
    assert (game.days, game.cash) == ([24, 0, 0, 31], [800, 1600, 800, 800])
    assert game.players[1].month == 2


def test_daylight_saving_never_chains():
    assert clocks({"day": 26}).days == [24, 25]


def test_each_player_pushed_onto_the_lottery_lands_there():
    game = clocks({"day": 9}, {"day": 9}, moves=["1: decline", "2: decline", "0: decline"])
    assert [event.seat for event in game.events(events.LotteryOpened)] == [1, 2]


def lottery(*moves, rolls=(), players=({}, {}), stage=Staged):
    first, *others = players
    return stage([{"day": 7, **first}, *others], "0: roll", *moves, rolls=[1, *rolls])


def test_the_lottery_pays_its_whole_pot_and_not_the_jackpot():
    game = lottery("0: stake 2", "1: stake 6", rolls=[6])
    assert (game.cash, game.table.jackpot) == ([700, 1900], 1000)
    assert game.events(events.LotteryRolled) == [events.LotteryRolled(0, 6)]


def test_a_lottery_number_must_be_free():
    assert lottery("0: stake 2", "1: stake 2", stage=refused) is Reason.NUMBER_TAKEN
    assert lottery("0: stake 7", stage=refused) is Reason.NO_SUCH_NUMBER


def test_stakes_double_and_a_leavers_money_stays_while_their_number_dies():
    moves = "0: stake 1", "1: stake 2", "0: double", "1: withdraw", "0: double", "0: double"
    game = lottery(*moves, rolls=[5, 2, 2, 1])
    assert [event.amount for event in game.events(events.StakeDoubled)] == [100, 200, 400]
    assert game.cash == [1900, 700]


def test_nobody_joins_late_and_the_bank_takes_an_abandoned_pot():
    game = lottery("0: decline", "1: stake 2", rolls=[5])
    assert (game.asked, game.moves(1)) == ((1, "Stake"), ["double", "withdraw"])
    game = lottery("0: decline", "1: stake 2", "1: withdraw", rolls=[5])
    assert (game.cash, game.events(events.LotteryLapsed)[0].amount) == ([800, 700], 1100)
    assert lottery("0: decline", "1: decline").events(events.LotteryLapsed)[0].amount == 1000


def test_the_lottery_takes_cash_only_even_from_a_debtor():
    players = [{"cash": 90}, FINISHED, {"cash": 100, "debt": 5000}]
    assert lottery(players=players).asked == (2, "Stake")
    assert lottery("2: borrow", players=players, stage=refused) is Reason.NO_LOAN_IN_LOTTERY
    game = lottery("2: stake 1", rolls=[2], players=players)
    assert (game.cash[2], game.asked) == (0, (2, "ChooseDice"))
