from dataclasses import replace

import pytest

from core.flow import Answers, Claim, Faces, Handle, Outcome, Play, Tell, Told, TurnUp
from core.payday.components import DEAL_CARDS, DEAL_NUMBERS, EVENT_NUMBERS
from core.payday.reasons import Reason
from core.refusal import Refusal
from tests.core.payday.kit import Staged, play


def reason(state, given):
    with pytest.raises(Refusal) as caught:
        state.apply(given)
    if isinstance(given, Play):
        with pytest.raises(Refusal):
            state.check(given)
    return caught.value.reason


def looking_at(card):
    return Staged([{}, {}], "0: roll", rolls=[2], deal_draws=[card]).referee()


def faces(group):
    return {(DEAL_CARDS[card].kind, DEAL_CARDS[card].price) for card in group}


def test_playing_an_event_shows_that_card_and_no_other():
    game = Staged([{"hand": ["dibs", "lunch"]}, {"hand": ["lunch"]}])
    state, (other, own), (theirs,) = game.state, game.players[0].hand, game.players[1].hand
    honest = game.referee().view(0).declare("play lunch")
    copies = EVENT_NUMBERS["lunch"]
    assert honest.claims == (Claim(own, copies[:1]),)
    for claims, expected in [
        ((), Reason.CLAIM_MISSING),
        (honest.claims * 2, Reason.CLAIM_SURPLUS),
        ((Claim(theirs, copies[1:2]),), Reason.CLAIM_NOT_HELD),
        ((Claim(Handle(1, 0, 30), copies[2:]),), Reason.CLAIM_NOT_HELD),
        ((Claim(own, copies),), Reason.CLAIM_INSUFFICIENT),
        ((Claim(own, ()),), Reason.CLAIM_INSUFFICIENT),
        ((Claim(other, EVENT_NUMBERS["dibs"][:1]),), Reason.CLAIM_INSUFFICIENT),
    ]:
        assert reason(state, replace(honest, claims=claims)) is expected
    assert reason(state, Play(0, "roll", honest.claims)) is Reason.CLAIM_SURPLUS


def test_a_card_that_all_have_seen_is_played_first_and_needs_no_claim():
    referee = Staged([{"hand": ["lunch"], "shown": ["lunch"]}, {}]).referee()
    assert referee.view(0).declare("play lunch").claims == ()
    play(referee, 0, "play lunch")
    assert len(referee.view(0).declare("play lunch").claims) == 1


def test_a_window_checks_its_seats_and_their_claims():
    referee = Staged([{"hand": ["lunch"]}, {"hand": ["not_today"]}]).referee()
    play(referee, 0, "play lunch")
    claims = referee.view(1).declare("play not_today").claims
    for plays, expected in [
        ((), Reason.NOT_AWAITED),
        ((Play(0, "pass"),), Reason.NOT_AWAITED),
        ((Play(1, "play not_today"),), Reason.CLAIM_MISSING),
        ((Play(1, "pass", claims),), Reason.CLAIM_SURPLUS),
        ((Play(1, "play not_today 0", claims),), Reason.NAME_NO_CRASH),
        ((Play(1, "borrow"),), Reason.NOT_NOW),
    ]:
        assert reason(referee.state, Answers(plays)) is expected


def test_buying_shows_the_deal():
    referee = looking_at("rug")
    (claim,) = referee.view(0).declare("buy").claims
    assert claim.among == (DEAL_NUMBERS["rug"],)
    assert reason(referee.state, Play(0, "buy")) is Reason.CLAIM_MISSING
    vague = Claim(claim.handle, (1, *claim.among))
    assert reason(referee.state, Play(0, "buy", (vague,))) is Reason.CLAIM_INSUFFICIENT


def test_an_opening_bid_proves_only_that_it_reaches_the_floor():
    referee = looking_at("socks")
    honest = referee.view(0).declare("bid 600")
    (claim,) = honest.claims
    assert honest == looking_at("coat").view(0).declare("bid 600")
    assert (faces(claim.among), len(claim.among)) == ({("auction", 300), ("auction", 500)}, 10)
    assert reason(referee.state, replace(honest, move="bid 490")) is Reason.CLAIM_INSUFFICIENT
    assert reason(referee.state, replace(honest, move="bid 700")) is Reason.CLAIM_SURPLUS
    assert reason(referee.state, replace(honest, claims=())) is Reason.CLAIM_MISSING


def test_the_kind_and_then_the_floor_are_told_by_group():
    referee = Staged([{}, {}], deal_draws=["vase"]).referee()
    play(referee, 0, "roll")
    referee.apply(Outcome(1))
    referee.apply(referee.automatic())
    kind = referee.state.awaiting()
    assert isinstance(kind, Tell)
    assert [len(group) for group in kind.groups] == [21, 14]
    assert reason(referee.state, Told(2)) is Reason.NOT_AWAITED
    referee.run_on()
    play(referee, 0, "withdraw")
    floors = [faces(group) for group in referee.state.awaiting().groups]
    assert floors == [{("auction", floor)} for floor in (300, 500, 700)]
    referee.run_on()
    play(referee, 1, "bid 500")
    assert referee.state.awaiting() == TurnUp((kind.handle,))
    for cards in ((), (99,), (1, 2)):
        assert reason(referee.state, Faces(cards)) is Reason.NOT_AWAITED


@pytest.mark.parametrize("text", ["BID $1,200", " bid  ۱۲۰۰", "bid ١٢٠٠", "bid 1200"])
def test_a_move_is_declared_in_any_spelling_but_signed_in_one(text):
    referee = looking_at("vase")
    declared = referee.view(0).declare(text)
    assert declared.move == "bid 1200"
    assert reason(referee.state, replace(declared, move=text + " ")) is Reason.WRONG_FORM


@pytest.mark.parametrize("seat", [-1, 1, 7])
def test_only_a_seat_that_is_asked_may_move(seat):
    state = Staged([{}, {}]).state
    assert reason(state, Play(seat, "roll")) is Reason.NOT_ASKED
    assert state.legal_moves(seat, {}) == []
