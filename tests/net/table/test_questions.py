"""What a question about a change of players says, and which question an answer lands on."""

from itertools import count

import pytest
from msgspec.structs import replace

from net import keys
from net.keys import fingerprint
from net.notices import Motion, Waiting
from net.record.formats import Change, Newcomer
from net.table.inputs import (
    Answer,
    Behaviour,
    Choose,
    EndEarly,
    Rejoin,
    SayFarewell,
    TakeSeat,
    Withdraw,
)
from net.trouble import Why
from tests.simulator.liars import Withholder, go_to
from tests.simulator.scenes import ballots, drop, let_play, refusals, seated, vote
from tests.simulator.schemes import on_screen, pass_ballot


def test_a_stranger_with_a_players_name_comes_with_a_code_and_a_new_key():
    office = seated(2)
    ada, bob = office.laptops
    bob.kill()
    drop([1], ada)
    stranger = office.visit(name=bob.name)
    vote(True, ada)
    assert office.run(5, until=lambda: len(ballots(ada)) == 2)
    (asked,), (ousting, seating) = ada.told(Motion), ballots(ada)
    assert (asked.fingerprint, asked.returns) == (fingerprint(stranger.key), False)
    assert (ousting.farewells, ousting.same_key, seating.same_key) == ((), None, False)
    assert [voter.fingerprint for voter in ousting.voters] == [fingerprint(ada.key)]


def test_a_real_farewell_and_return_are_told_apart_from_that():
    office = seated(2)
    ada, bob = office.laptops
    bob.do(SayFarewell())
    office.run(1)
    bob.do(TakeSeat())
    vote(True, ada)
    assert office.run(5, until=lambda: len(ballots(ada)) == 2)
    assert (ballots(ada)[0].farewells, ballots(ada)[1].same_key) == ((1,), True)


@pytest.mark.parametrize(
    ("forces", "on_screen", "asked"),
    [(True, True, True), (True, False, False), (False, True, False)],
)
def test_a_covering_bot_lets_no_one_back_in_at_a_screen_whose_absence_forced_a_draw(
    forces, on_screen, asked
):
    office = seated(2)
    ada, bob = office.laptops
    office.checks.liars.add(bob)
    if forces:
        Withholder(bob)
        ada.do(Choose("roll"))
        assert office.run(5, until=lambda: Waiting((1,)) in ada.told(Waiting))
    bob.kill()
    office.run(5)
    drop([1], ada)
    ada.do(Behaviour(covered=True, on_screen=on_screen))
    bob.tamper = lambda send: [send]
    bob.resume()
    office.run(3)
    if bob.peer.snapshot().branched:
        bob.do(Rejoin())
    office.run(5)
    assert ada.told(Motion)[0].forced_draw is forces
    assert (ada.peer.snapshot().motion is not None, bob.table.ledger.playing) == (asked, not asked)


def test_a_late_vote_cannot_land_on_a_newer_question_even_an_equal_one():
    office = seated(2)
    ada, bob = office.laptops
    for order in (EndEarly(), Withdraw(), EndEarly()):
        bob.do(order)
        office.run(1)
    old, new = ada.told(Motion)
    assert old == new and old.id != new.id
    ada.do(Answer(True, old.id))
    ada.do(Answer(True, old))
    office.run(2)
    assert refusals(ada) == [Why.NO_BALLOT] * 2 and not ada.tip.result
    ada.do(Answer(True, new.id))
    assert office.run(2, until=lambda: ada.tip.result)


@pytest.mark.parametrize("seat", ["its own", "another"])
def test_one_who_forced_a_new_draw_is_not_let_in_unasked_to_another_seat(seat):
    office = seated(2, bots=1)
    bob, eve = office.laptops
    office.checks.liars.add(eve)
    on_screen(bob)
    liar = Withholder(eve)
    bob.do(Choose("roll"))
    office.run(0.5)
    eve.kill()  # She has seen the roll, and does not like it.
    office.run(5)
    drop([1], bob)
    office.run(1)
    assert ballots(bob)[0].redrawn
    on_screen(bob, covered=True)
    liar.armed = False
    go_to(eve, bob.chain.up_to(bob.tip))
    del eve.table.catch_up.take
    eve.table.changes.consent._free_seats = lambda: [1 if seat == "its own" else 2]
    office.run(8)
    question = bob.told(Motion)[-1]
    assert (question.forced_draw, eve.key in bob.tip.company.peers) == (True, False)


@pytest.mark.parametrize("seat", [1, 2], ids=["in their seat", "in its own"])
def test_a_key_that_takes_another_players_name_does_not_read_as_a_return(seat):
    office = seated(3)
    eve, bob, mal = office.laptops
    chain = eve.chain.up_to(eve.tip)
    pass_ballot(chain, Change((bob.key, mal.key)), eve)
    pass_ballot(chain, Change(newcomer=Newcomer(mal.key, bob.name, seat)), eve, mal)
    seating = chain.tip.company.ballots[-1]
    assert seating.same_key and not seating.motion.returns


def test_a_forced_draw_is_told_though_another_key_has_the_same_code(monkeypatch):
    monkeypatch.setattr(keys, "fingerprint", lambda key: "00000000")
    office = seated(3)
    bob, eve, twin = office.laptops
    eve.kill()
    bob.do(Choose("roll"))
    drop([1], bob, twin)
    office.run(1)
    eve.resume()
    office.run(3)
    eve.do(Rejoin())
    assert office.run(15, until=lambda: any(motion.joining for motion in bob.told(Motion)))
    assert bob.told(Motion)[-1].forced_draw


def test_a_covering_bot_at_a_screen_lets_no_return_deal_the_cards_again():
    office = seated(2, "payday", options={"months": 1})
    ada, bob = office.laptops
    bob.do(SayFarewell())
    office.run(2)
    on_screen(ada, covered=True)
    bob.do(TakeSeat())
    office.run(5)
    question = ada.peer.snapshot().motion
    assert (question.redeals, question.forced_deal) == (True, False)
    assert not bob.table.ledger.playing


def test_one_who_keeps_asking_under_new_names_does_not_freeze_a_covered_table():
    office = seated(2)
    bob, eve = office.laptops
    eve.do(SayFarewell())
    office.run(2)
    bob.do(Behaviour(covered=True))
    eve.table.changes.voter.review = lambda may_vote: None
    names, stance = count(), eve.table.changes.stance()

    def ask_again():
        wanted = Change(newcomer=Newcomer(eve.key, f"Eve {next(names)}", 1))
        eve.table.changes.stance = lambda: replace(stance, wants=wanted)

    eve.do(TakeSeat())
    office.every(10, ask_again)
    assert office.run(2, until=lambda: bob.table.changes.voter.expected)
    step = bob.tip.step
    let_play(office)
    assert office.run(30, until=lambda: bob.tip.step > step + 3)
