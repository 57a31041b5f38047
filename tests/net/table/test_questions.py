"""What a question about a change of players says, and which question an answer lands on."""

import pytest

from net.keys import fingerprint
from net.notices import Motion, Waiting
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
from tests.simulator.liars import Withholder
from tests.simulator.scenes import ballots, drop, refusals, seated, vote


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
