import pytest

from core.flow import RAISED_HAND, Decision, GiveWay, Outcome, Window
from core.payday import events
from core.payday.reasons import Reason
from core.refusal import IllegalMove
from tests.core.payday.kit import FINISHED, Staged, answer, play, refused


def holding(*cards, **rest):
    return {"hand": list(cards), **rest}


def sale(hands, *moves, item="piano", stage=Staged):
    """Seat 0, with $700 left after the fee, sells."""
    players = [holding(*hand) for hand in hands]
    players[0] |= {"day": 6, "items": ["piano", "socks"], "boosts": ["box", "polish"]}
    return stage(players, "0: roll both", f"0: sell {item}", *moves, rolls=[1], faces=["buyer"])


def test_a_sale_pays_resale_plus_one_boost_and_discards_both():
    game = sale([[], []], item="piano box")
    player = game.players[0]
    assert (player.cash, player.items, player.boosts) == (2400, ("socks",), ("polish",))
    assert (game.state.position()["deal_discard"], game.table.mail_discards) == (
        ["piano"],
        ("box",),
    )


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("rug", Reason.ITEM_NOT_OWNED),
        ("piano vintage", Reason.BOOST_NOT_OWNED),
        ("piano box polish", Reason.WRONG_FORM),
    ],
)
def test_a_sale_names_what_the_seller_owns(item, reason):
    assert sale([[], []], item=item, stage=refused) is reason


def test_items_are_sold_only_to_a_buyer():
    assert refused([{"items": ["rug"]}, {}], "0: sell rug") is Reason.NOT_NOW


def test_crashes_add_up_and_the_boost_counts_before_the_limit_of_nothing():
    hands, crashes = [[], ["crash_200"], ["crash_300"]], ("1: play crash_200", "2: play crash_300")
    assert sale(hands, *crashes).cash[0] == 700 + 800
    game = sale(hands, *crashes, item="socks box")
    assert (game.cash[0], game.players[0].items) == (700, ("piano",))
    assert sale(hands, crashes[1], item="socks box").cash[0] == 700 + 150


def test_an_opponent_plays_one_crash_on_a_sale():
    moves = "1: play crash_200", "1: play crash_300"
    assert sale([[], ["crash_200", "crash_300"]], *moves, stage=refused) is Reason.ONLY_ON_A_SALE


CRASHED = "1: play crash_200", "2: play crash_300"


def test_the_sellers_not_today_cancels_every_crash():
    game = sale([["not_today"], ["crash_200"], ["crash_300"]], *CRASHED, "0: play not_today")
    assert (game.cash[0], len(game.table.events.discards)) == (2000, 3)


def test_anyone_elses_not_today_cancels_the_crash_that_it_names_with_no_second_round():
    hands = [["not_today"], ["crash_200"], ["crash_300"], ["not_today"]]
    game = sale(hands, *CRASHED, "3: play not_today 2")
    assert game.cash[0] == 1800
    assert game.events(events.EventCancelled) == [events.EventCancelled(2, "crash_300")]


def test_of_several_answers_the_sellers_counts_and_the_others_are_kept_but_seen():
    seller = holding("cousin", "not_today", items=["piano"])
    players = [holding("not_today"), holding("crash_500"), seller]
    moves = "2: play cousin piano", "1: play crash_500", "0: play not_today 1", "2: play not_today"
    game = Staged(players, *moves)
    assert (game.cash[2], game.hand(0), game.hand(2)) == (2000, ["not_today"], [])
    assert (game.players[0].hand, len(game.players[0].shown)) == ((), 1)


def test_without_a_seller_the_first_answer_in_order_counts():
    players = [holding("not_today"), holding("overtime"), holding("not_today")]
    game = Staged(players, "1: play overtime", "0: play not_today", "2: play not_today", turn=1)
    assert (game.cash[1], game.hand(0), game.hand(2)) == (800, ["not_today"], [])


@pytest.mark.parametrize(("answers", "cash"), [(0, 1100), (1, 800), (2, 1100), (3, 800), (4, 1100)])
def test_a_chain_of_not_today_resolves_from_the_last_card_back(answers, cash):
    players = [holding("overtime", *["not_today"] * 2), holding(*["not_today"] * 3)]
    chain = [f"{(n + 1) % 2}: play not_today" for n in range(answers)]
    game = Staged(players, "0: play overtime", *chain)
    assert (game.cash[0], len(game.table.events.discards)) == (cash, answers + 1)
    assert len(game.events(events.EventCancelled)) == (answers + 1) // 2


def test_restored_crashes_take_effect_without_more_answers():
    hands = [["not_today"], ["crash_200", "not_today"], ["crash_300"]]
    assert sale(hands, *CRASHED, "0: play not_today", "1: play not_today").cash[0] == 1500


def test_nobody_answers_their_own_card_or_anything_but_a_card():
    players = [holding("overtime", "not_today"), {}]
    assert refused(players, "0: play overtime", "0: play not_today") is Reason.ONLY_AS_AN_ANSWER
    assert sale([[], ["not_today"]], "1: play not_today", stage=refused) is Reason.ONLY_AS_AN_ANSWER


def test_collect_takes_from_each_active_opponent():
    game = Staged([holding("lunch"), {"cash": 0}, FINISHED, {}], "0: play lunch")
    assert game.cash == [1000, 900, 800, 700]


def test_sell_now_borrows_its_fee_and_can_be_crashed():
    players = [holding("cousin", cash=0, items=["rug"], boosts=["box"]), holding("crash_500")]
    game = Staged(players, "0: play cousin rug box", "1: play crash_500")
    assert (game.cash[0], game.players[0].debt) == (900 + 1400, 1000)


def test_a_cancelled_card_costs_nothing():
    players = [holding("cousin", items=["rug"]), holding("not_today")]
    game = Staged(players, "0: play cousin rug", "1: play not_today")
    assert (game.cash[0], game.players[0].items, game.hand(0)) == (800, ("rug",), [])


def test_a_buyout_pays_the_owner_the_floor_plus_100():
    game = Staged([holding("dibs"), {"items": ["coat"]}], "0: play dibs coat")
    assert (game.cash, [player.items for player in game.players]) == ([200, 1400], [("coat",), ()])


def test_bills_are_passed_on_or_thrown_away():
    players = [holding("wrong_door", "shredder", bills=["roof", "tap"]), {}]
    game = Staged(players, "0: play wrong_door roof 1", "0: play shredder tap")
    assert [player.bills for player in game.players] == [(), ("roof",)]
    assert game.table.mail_discards == ("tap",)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("overtime", Reason.CARD_NOT_HELD),
        ("lunch", Reason.NO_OPPONENT),
        ("dibs rug", Reason.NOT_AN_OPPONENTS_ITEM),
        ("cousin piano", Reason.ITEM_NOT_OWNED),
        ("shredder roof", Reason.BILL_NOT_OWNED),
        ("wrong_door tap 0", Reason.NOT_AN_OPPONENT),
        ("wrong_door tap 1", Reason.NOT_AN_OPPONENT),
        ("wrong_door tap 9", Reason.NOT_AN_OPPONENT),
    ],
)
def test_a_card_needs_a_legal_target(move, reason):
    you = holding("lunch", "dibs", "cousin", "shredder", "wrong_door", items=["rug"], bills=["tap"])
    assert refused([you, FINISHED], f"0: play {move}") is reason


def test_a_card_may_be_played_in_the_turn_in_which_it_was_drawn():
    game = Staged([{}, {}], "0: roll", "0: play overtime", rolls=[3], event_draws=["overtime"])
    kinds = [type(event) for event in game.scene.events]
    assert kinds[-2:] == [events.WindfallPaid, events.TurnBegan]


def test_an_interruption_comes_to_the_same_with_or_without_a_raised_hand():
    referee = Staged([{}, holding("overtime")]).referee()
    directly, events = referee.state.apply(referee.view(1).declare("play overtime"))
    referee.apply(GiveWay(1))
    assert answer(referee, {1: "play overtime"}) == events
    assert directly.position() == referee.state.position()


def test_a_raised_hand_opens_a_window_and_the_decision_comes_back():
    referee = Staged([{}, holding("overtime"), holding("crash_200"), {}]).referee()
    assert referee.state.awaiting() == Decision(0, (1, 2))
    assert referee.view(1).legal_moves() == ["play overtime"]
    for given in (GiveWay(3), GiveWay(0)):
        with pytest.raises(IllegalMove):
            referee.apply(given)
    referee.apply(GiveWay(1))
    assert referee.state.awaiting() == Window((1,), RAISED_HAND, reaction=False)
    answer(referee, {1: "play overtime"})
    assert referee.state.awaiting() == Window((2,), "answer", reaction=True)
    answer(referee)
    assert referee.state.awaiting() == Decision(0, (2,))


def test_an_interrupted_decision_that_no_longer_makes_sense_is_dropped():
    game = Staged(
        [{"day": 7, "cash": 150}, holding("lunch")], "0: roll", "1: play lunch", rolls=[1]
    )
    assert game.asked == (1, "Stake")
    players = [{"day": 6, "items": ["rug"]}, holding("dibs")]
    game = Staged(players, "0: roll both", "1: play dibs rug", rolls=[1], faces=["buyer"])
    assert (game.days[0], game.asked) == (7, (1, "ChooseDice"))


def test_everyone_with_any_card_is_asked_about_a_sale():
    players = [holding("cousin", "lunch", items=["rug"]), holding("dibs"), {}, holding("lunch")]
    referee = Staged(players).referee()
    play(referee, 0, "play cousin rug")
    answer(referee)
    assert referee.state.awaiting() == Window((1, 3), "sale", reaction=True)
    assert referee.view(1).legal_moves() == ["pass"]


def test_between_turns_cards_resolve_in_order_and_one_too_late_goes_back():
    players = [holding("dibs"), holding("cousin", day=6, items=["rug"]), {}]
    referee = Staged(players, turn=1).referee()
    play(referee, 1, "roll")
    referee.apply(Outcome(0))
    assert referee.state.awaiting() == Window((1, 0), "between-turns", reaction=False)
    answer(referee, {0: "play dibs rug", 1: "play cousin rug"})
    answer(referee)
    assert events.EventReturned(0, "dibs") in answer(referee)
    assert referee.state.awaiting() == Window((0,), "between-turns", reaction=False)
    answer(referee)
    assert referee.state.awaiting() == Decision(2, (0,))
