"""Properties of random play, with the players changing at any moment."""

import json
from collections import Counter

import pytest

from core.flow import Deal, Decision, Over, Regather, Shuffle, Tell, TurnUp
from core.payday import GAME
from core.payday import events as e
from core.payday.components import ALL_CARDS
from core.payday.rules.deals import DealStep
from core.referee import Referee
from tests.core.payday.invariants import check
from tests.core.payday.kit import Staged, random_game

GAINS = (
    e.JackpotWon | e.ItemSold | e.WindfallPaid | e.DaylightBonusPaid | e.LotteryWon | e.SalaryPaid
)
COSTS = (
    *(e.DieFeePaid, e.DealBought, e.AuctionWon, e.MailBought, e.SaleFeePaid, e.YardSaleBought),
    *(e.Staked, e.StakeDoubled, e.BillsPaid, e.InterestPaid),
)


def money_moved(events):
    moved = Counter()
    for event in events:
        match event:
            case (
                e.Collected(payee, payer, n)
                | e.GiftGiven(payer, payee, n)
                | e.BoughtOut(payer, payee, _, n)
            ):
                moved.update({payee: n, payer: -n})
            case _ if isinstance(event, GAINS):
                moved[event.seat] += event.amount
            case _ if isinstance(event, COSTS):
                moved[event.seat] -= event.amount
    return moved


@pytest.mark.parametrize("seed", range(12))
def test_events_account_for_every_dollar_and_old_states_never_change(seed):
    for referee, given in random_game(seed, months=2, regathers=0.03 * (seed % 2)):
        before = referee.state
        check(before)
        if given is not None:
            position = before.position()
            after, events = before.apply(given)
            assert before.position() == position
            moved = money_moved(events)
            for seat, player in enumerate(after.table.players):
                assert player.money == before.table.players[seat].money + moved[seat]


@pytest.mark.parametrize(("seed", "regathers"), [(2, 0), (5, 0), (8, 0.01), (1, 0.2)])
def test_handles_are_used_as_the_card_protocol_demands(seed, regathers):
    rounds, live, dealt = set(), set(), {}
    for referee, given in random_game(seed, months=2 if regathers else 12, regathers=regathers):
        awaited = referee.state.awaiting()
        if isinstance(awaited, Shuffle):
            used = {(pile.deck, pile.round) for pile in awaited.piles}
            assert rounds.isdisjoint(used)
            rounds |= used
        match given, awaited:
            case Regather(), _:
                live.clear()
            case _, Shuffle(piles):
                for pile in piles:
                    assert live >= set(pile.face_down)
                    live -= set(pile.face_down)
                    size = len(pile.face_down) + len(pile.face_up)
                    live |= {(pile.deck, pile.round, at + 1) for at in range(size)}
            case _, Deal(cards):
                assert all(handle in live and handle not in dealt for handle, _ in cards)
                dealt |= dict(cards)
            case _, TurnUp(handles):
                assert live >= set(handles)
                live -= set(handles)
            case _, Tell(seat, handle):
                assert (handle in live, dealt[handle]) == (True, seat)
        for play in getattr(given, "plays", [given]):
            for claim in getattr(play, "claims", ()):
                assert (claim.handle in live, dealt[claim.handle]) == (True, play.seat)
    assert {(0, 1), (1, 1)} <= rounds


def public_part(state):
    return [
        (p.cash, p.debt, p.day, p.items, p.bills, p.shown, len(p.hand)) for p in state.table.players
    ]


def test_every_state_can_be_regathered_twice_running():
    seen = set()
    for seed in (1, 2, 5, 8):
        for referee, _ in random_game(seed, months=2):
            before = referee.state
            seen.add(type(before.step).__name__)
            again = Referee(before, seed)
            again.apply(Regather())
            again.apply(Regather())
            if isinstance(before.awaiting(), Over):
                assert again.state.position() == before.position()
                continue
            for pile in again.state.awaiting().piles:
                assert (pile.face_down, pile.round) == ((), before.table.deck(pile.deck).round + 2)
                cards = [*pile.face_up, *before.table.face_up(pile.deck)]
                assert sorted(cards) == list(ALL_CARDS[pile.deck])
            assert public_part(again.state) == public_part(before)
            assert bool(again.state.table.yard_sale) == bool(before.table.yard_sale)
            again.run_on()
            check(again.state)
            for seat, player in enumerate(again.state.table.players):
                assert set(player.hand) <= set(again.view(seat).secrets)
            if isinstance(before.awaiting(), Decision) and not isinstance(before.step, DealStep):
                assert again.state.step == before.step
    assert seen >= {
        *("Shuffling", "Dealing", "FirstItems", "TellKind", "TellFloor", "Bid", "Hammer"),
        *("CrashWindow", "AnswerCrashes", "AnswerEvent", "RaisedHand", "TakeYardSale", "Retire"),
    }


def test_a_deal_in_mid_auction_is_drawn_afresh_and_its_bids_lapse():
    moves = "0: roll", "0: bid 500", "1: bid 900"
    referee = Staged([{}, {}], *moves, rolls=[2], deal_draws=["vase"]).referee()
    assert referee.apply(Regather()) == (e.CardsRegathered(),)
    assert e.DealDrawn(0, 1) in referee.run_on()
    offer = referee.state.table.offer
    assert (offer.opening, offer.cards[0].round, referee.state.awaiting().seat) == (None, 1, 0)
    assert [player.cash for player in referee.state.table.players] == [800, 800]


@pytest.mark.parametrize("seed", range(3))
def test_a_position_loads_again_and_determines_what_follows(seed):
    for referee, given in random_game(seed, months=2, regathers=0.01):
        state = referee.state
        if isinstance(state.awaiting(), Decision | Over):
            position = json.loads(json.dumps(state.position()))
            loaded = GAME.stage({"game": "payday", "position": position}).state
            assert (loaded.position(), loaded.awaiting()) == (position, state.awaiting())
            check(loaded)
            if given:
                (one, events), (other, same) = state.apply(given), loaded.apply(given)
                assert (one.position(), one.awaiting(), events) == (
                    *(other.position(), other.awaiting(), same),
                )
