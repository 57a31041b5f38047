"""Files that were put back, or copied to a second laptop, make no honest player a cheat."""

from functools import partial
from itertools import count

import pytest

from net.notices import Cheat, Held, Hold, Plan
from net.record.formats import Change, Newcomer
from net.table.inputs import (
    Choose,
    Connected,
    Drop,
    EndEarly,
    SayFarewell,
    TakeSeat,
    Withdraw,
)
from net.table.journal import recall
from net.table.messages import Cast, Have, Speak, Steps, read_message
from net.trouble import Why
from tests.simulator.liars import Liar, go_to
from tests.simulator.office import Office
from tests.simulator.scenes import (
    ballots,
    drop,
    finish,
    inject,
    play_until,
    refusals,
    seated,
    vote,
)
from tests.simulator.schemes import ballot_on, chatter, chatterer, pair, unchecked, yes_of


def put_back(laptop, files):
    laptop.kill()
    laptop.put_back(files)
    return laptop.resume()


@pytest.mark.parametrize("extras", [True, False], ids=["alike", "with no extras"])
@pytest.mark.parametrize(("game", "options"), [("pig", {}), ("payday", {"months": 1})])
def test_a_home_from_before_some_ballots_catches_up_and_plays_on(game, options, extras):
    office = seated(3, game, options=options)
    ada, bob, cy = office.laptops
    if not extras:
        bob.extras = frozenset()
    copy = bob.copy_of_files()
    cy.kill()
    drop([2], ada, bob)
    office.run(5)
    for _ in range(2):
        bob.kill()
        bob.resume()
        office.run(2)
    play_until(office, lambda: ballots(bob) and bob.tip.step > ballots(bob)[0].step + 8)
    put_back(bob, copy)
    finish(office, ada, bob)
    assert not ada.told(Cheat) and len(ballots(bob)) == 1


def test_a_home_from_before_its_owner_left_and_came_back_finds_its_seat():
    office = seated(2)
    ada, bob = office.laptops
    copy = bob.copy_of_files()
    bob.do(SayFarewell())
    office.run(2)
    bob.do(TakeSeat())
    vote(True, ada)
    play_until(office, lambda: bob.tip.step > 10)
    put_back(bob, copy)
    finish(office)
    assert len(ballots(bob)) == 2


def test_a_home_put_back_is_not_led_along_a_ballot_that_it_had_outranked():
    office = seated(2, bots=1)
    ada, bob = office.laptops
    copy, late = bob.copy_of_files(), office.visit()
    assert office.run(5, until=lambda: late.table)
    late.tamper = lambda send: [] if isinstance(read_message(send.frame), Cast | Steps) else [send]
    vote(True, ada, bob)
    assert office.run(5, until=lambda: late.table.ledger.playing)
    office.split(late)
    play_until(office, lambda: bob.tip.step > 5)
    assert ballots(late)[0].step == ballots(bob)[0].step and len(bob.tip.company.peers) == 2
    late.tamper = lambda send: [send]
    ada.kill()
    assert office.run(5, until=lambda: not late.links)
    office.cut = {frozenset((late, ada))}
    put_back(bob, copy)
    office.run(2)
    assert late.key in bob.links and bob.tip.step == 0
    ada.resume()
    finish(office, ada, bob)


def test_a_home_put_back_is_not_seated_on_a_branch_that_it_had_voted_to_leave():
    office = seated(3)
    cy, ada, bob = office.laptops
    copy = bob.copy_of_files()
    bob.kill()
    drop([2], cy, ada)
    office.run(1)
    bob.resume()
    vote(True, cy, ada)
    office.run(4)
    office.split(cy)
    cy.do(Choose("roll"))
    drop([0], ada, bob)
    office.run(5)
    office.heal()
    office.split(ada)
    put_back(bob, copy)
    office.run(2)
    assert cy.tip.drawing and not bob.chain.find(cy.tip.head)
    office.heal()
    office.run(5)
    assert bob.tip.head == ada.tip.head and bob.table.ledger.playing


def test_an_entry_that_is_read_on_another_branch_is_never_signed_anew():
    office = seated(2, seed=1)
    mover, other = office.laptops
    mover.do(Choose("roll"))
    office.run(1)
    copy, head = mover.copy_of_files(), mover.tip.head
    mover.do(Choose("hold"))
    office.run(1)
    signed = mover.context.memory.spoken[head]
    office.split(mover)
    put_back(mover, copy)
    mover.do(Drop((1,)))
    office.run(5)
    assert head not in mover.context.memory.spoken
    drop([0], other)
    office.heal()
    assert office.run(10, until=lambda: mover.peer.snapshot().branched)
    assert mover.context.memory.spoken[head] == signed


def test_a_move_made_on_old_files_waits_and_is_dropped_when_the_game_has_moved_on():
    office = seated(2, seed=1)
    mover, other = office.laptops
    mover.do(Choose("roll"))
    office.run(1)
    copy = mover.copy_of_files()
    mover.do(Choose("hold"))
    office.run(1)
    other.kill()
    put_back(mover, copy).do(Choose("roll"))
    office.run(10)
    assert mover.told(Held) == [Held(Hold.UNCONFIRMED)] and mover.tip.step == 2
    other.resume()
    finish(office)
    assert Why.TOO_LATE in refusals(mover) and not other.told(Cheat)


def test_a_move_that_waited_is_made_once_one_other_player_has_answered():
    office = seated(3)
    mover, other, _ = office.laptops
    for laptop in office.laptops:
        laptop.kill()
    mover.resume().do(Choose("roll"))
    office.run(10)
    assert mover.tip.step == 0
    other.resume()
    assert office.run(5, until=lambda: other.tip.step == 1)
    assert mover.told(Held) == [Held(Hold.UNCONFIRMED), Held(None)]


def test_one_who_finds_no_one_is_told_so_and_can_go_on_without_them():
    office = seated(2)
    alone, gone = office.laptops
    gone.kill()
    alone.kill()
    alone.resume()
    assert office.run(20, until=lambda: alone.told(Held) == [Held(Hold.NO_ONE_THERE)])
    drop([1], alone)
    finish(office, alone)


def test_an_entry_is_handed_back_to_a_copy_from_when_it_had_no_seat():
    office = seated(2, "payday", bots=1, options={"months": 1})
    ada, cy = office.laptops
    bob = office.visit()
    vote(True, ada, cy)
    office.run(3)
    bob.do(SayFarewell())
    office.run(3)
    copy = bob.copy_of_files()
    bob.do(TakeSeat())
    office.observers.append(lambda *_: len(ballots(cy)) == 3 and office.split(cy))
    vote(True, ada, cy)
    assert office.run(10, until=lambda: len(ballots(ada)) == 3)
    office.run(1)
    assert ada.table.play.step.unheard() == [cy.key]
    head, signed = bob.tip.head, ada.table.play.step.entries[bob.key].signed
    put_back(bob, copy)
    office.run(10)
    assert bob.context.memory.spoken[head] == signed and not ada.told(Cheat)


def test_a_forgotten_entry_is_noted_at_once_so_that_no_flood_can_push_it_out():
    office = seated(2, seed=1)
    mover, other = office.laptops
    copy = mover.copy_of_files()
    mover.do(Choose("roll"))
    office.run(1)
    head = mover.tip.head
    mover.do(Choose("hold"))
    office.run(1)
    signed = mover.context.memory.spoken[head]
    other.table.catch_up.feed.send = lambda neighbour: None
    put_back(mover, copy)
    assert office.run(5, until=lambda: other.key in mover.links)
    inject(other, mover, Speak(signed))
    office.run(1)
    assert mover.tip.step == 0 and mover.context.memory.spoken[head] == signed


def test_a_forgotten_entry_that_is_in_no_step_yet_is_handed_back():
    """Its proof has fresh randomness in it, so to make it again would be to sign twice."""
    office = seated(4, "payday", options={"months": 1})
    ada, bob, cy, gone = office.laptops
    copy = bob.copy_of_files()
    office.checks.liars.add(cy)
    Liar(cy).entry = lambda entry: []
    cy.table.catch_up.feed.send = lambda neighbour: None
    gone.kill()
    drop([3], ada, bob, cy)
    assert office.run(10, until=lambda: ballots(ada) and ada.table.play.step.unheard() == [cy.key])
    cy.kill()
    head, signed = bob.tip.head, ada.table.play.step.entries[bob.key].signed
    put_back(bob, copy)
    office.run(10)
    assert bob.context.memory.spoken[head] == signed and not ada.told(Cheat)


def test_a_home_put_back_is_not_made_to_answer_an_old_refused_ballot_again():
    office = seated(3)
    bob, ada, eve = office.laptops
    unchecked(office)
    copy = bob.copy_of_files()
    eve.table.changes.voter._is_expected = lambda ballot: False  # She says no to each attempt.
    bob.do(EndEarly())
    vote(True, ada, eve)
    boxes = ada.table.changes.votes._boxes
    assert office.run(60, until=lambda: len(boxes) > 20)
    for laptop in office.laptops:
        laptop.do(Withdraw())
    office.run(2)
    old = next(box for box in boxes.values() if ada.key in box.votes and bob.key in box.votes)
    eve.table.changes.votes.echo = lambda neighbour: None
    bob.kill()
    bob.put_back(copy)
    bob.resume()
    office.run(10)
    assert ada.key in bob.links and not bob.table.catch_up.restart.in_doubt
    assert not ada.told(Cheat)
    inject(eve, bob, Cast(old.data, old.votes[ada.key].signed))
    office.run(2)
    assert not ada.told(Cheat)


def test_a_home_put_back_waits_for_the_rest_before_it_answers_a_ballot():
    office = seated(3)
    eve, bob, ada = office.laptops
    unchecked(office)
    copy, base = bob.copy_of_files(), bob.tip
    ada.do(SayFarewell())
    office.run(2)
    ada.do(TakeSeat())
    vote(True, eve, bob)
    office.run(2)
    assert ada.table.ledger.playing
    old = eve.chain.steps[0]
    bob.kill()
    office.run(1)
    eve.tamper = lambda send: []
    bob.put_back(copy)
    bob.resume()
    office.connect(eve, bob)  # Ada's link comes up within half a second, as usual.
    inject(eve, bob, Have(0, (base.head,), False, (), 0))
    inject(eve, bob, Cast(old.ballot, old.votes[0]))
    office.run(0.05)
    eve.tamper = lambda send: [send]
    office.run(3)
    assert not ada.told(Cheat)


@pytest.mark.parametrize("watched", [False, True], ids=["alone", "after a former player"])
def test_the_rest_get_their_time_once_one_player_has_answered(watched):
    """All are honest. Ada answers 0.2 s after Cy, who is behind."""
    office = seated(4, seed=1)
    bob, ada, cy, former = office.laptops
    unchecked(office)
    former.do(SayFarewell())
    office.run(3)
    bob.do(Choose("roll"))
    office.run(1)
    assert bob.tip.state.at_stake
    copy = bob.copy_of_files()
    office.split(bob, ada)
    bob.do(Choose("hold"))
    office.run(5)
    bob.kill()
    bob.put_back(copy)
    office.split(bob)
    if watched:
        office.cut.discard(frozenset((bob, former)))
    bob.resume().do(Choose("roll"))
    office.run(6)
    office.cut.discard(frozenset((bob, cy)))
    office.connect(bob, cy)
    office.run(0.2)
    office.heal()
    office.run(5)
    assert not ada.told(Cheat)


def test_a_copy_from_before_a_newcomer_heeds_the_newcomer():
    """Ada is honest, linked to Bob, and holds his entry. Eve shows him the past."""
    office = seated(2, bots=1, seed=2)
    bob, eve = office.laptops
    unchecked(office)
    bob.do(Choose("roll"))
    office.run(1)
    assert bob.tip.state.at_stake
    copy, past = bob.copy_of_files(), eve.chain.up_to(eve.tip)
    bob.do(Choose("hold"))
    office.run(1)
    ada = office.visit()
    vote(True, bob, eve)
    office.run(2)
    assert ada.table.ledger.playing
    bob.kill()
    bob.put_back(copy)
    go_to(eve, past)
    office.split(eve)
    bob.resume()
    assert office.run(2, until=lambda: ada.key in bob.links)
    office.run(1)
    office.heal()
    office.run(1)
    assert ada.key in bob.links
    bob.do(Choose("roll"))
    office.run(5)
    assert not ada.told(Cheat)


@pytest.mark.parametrize("copied", ["in play", "in the waiting room"])
def test_a_copy_with_no_record_is_handed_its_votes_back(copied):
    """Ada is honest, in reach, and holds the one vote."""
    office, early = Office(0), []
    ada = office.found(Plan("pig", "Lunch", 3, open=True))
    bob = office.visit()
    office.observers.append(lambda *_: bob.record.data or early.append(bob.copy_of_files()))
    office.run(1)
    eve = office.visit()
    office.run(3)
    copy = bob.copy_of_files() if copied == "in play" else early[-1]
    assert recall(copy[0])[0].agreed
    eve.table.changes.voter._answer = lambda box: None
    ada.do(EndEarly())
    vote(True, bob, eve)
    office.run(1)
    (old,) = eve.table.changes.votes._boxes.values()
    for laptop in office.laptops:
        laptop.do(Withdraw())
    eve.reach_in(lambda table: table.changes.votes.say_no(old))
    office.run(2)
    eve.table.changes.votes.echo = lambda neighbour: None
    bob.kill()
    bob.put_back(copy)
    bob.resume()
    office.run(10)
    assert ada.key in bob.links and not bob.table.catch_up.restart.in_doubt
    inject(eve, bob, Cast(old.data, old.votes[ada.key].signed))
    office.run(2)
    assert not ada.told(Cheat)


def test_one_who_cannot_vote_until_the_other_has_answered_is_told_whom_it_waits_for():
    office = seated(2, seed=1)
    bob, eve = office.laptops
    office.checks.liars.add(eve)
    copy = bob.copy_of_files()
    bob.do(Choose("roll"))
    office.run(1)
    eve.tamper = lambda send: [] if isinstance(read_message(send.frame), Steps) else [send]
    put_back(bob, copy)
    office.run(1)
    for laptop in office.laptops:
        laptop.do(EndEarly())
    office.run(10)
    assert bob.table.changes.voter.expected and bob.peer.snapshot().waiting == (1,)


def test_a_laptop_in_doubt_answers_no_ballot_that_leaves_out_all_who_could_tell_it():
    office = seated(3)
    bob, ada, eve = office.laptops
    unchecked(office)
    eve.do(SayFarewell())
    office.run(2)
    base, answers = bob.tip, len(bob.context.memory.answers)
    ballot = ballot_on(base, Change((ada.key,), Newcomer(eve.key, eve.name, 2)))
    ada.kill()
    eve.tamper = lambda send: []
    put_back(bob, bob.copy_of_files())
    office.run(5)
    assert office.run(5, until=lambda: bob.key in eve.links and eve.key in bob.links)
    inject(eve, bob, Cast(ballot, yes_of(eve, base, ballot)))
    office.run(1)
    assert bob.table.changes.votes.unanswered() and len(bob.context.memory.answers) == answers


def test_silent_strangers_do_not_keep_a_restarted_laptop_from_going_on_alone():
    office, eve, bob = pair(seed=1)
    bob.kill()
    office.run(5)
    drop([1], eve)
    bob.resume()
    assert office.run(5, until=lambda: bob.table.ledger.visiting)
    numbers, steps = count(-1, -1), Steps(eve.chain.standings[0].head, tuple(eve.chain.steps))

    def call(key):
        if key not in bob.links:
            bob.do(Connected(next(numbers), key, dialled=False))

    office.every(0.5, lambda: bob.key in eve.links and inject(eve, bob, steps))
    for key in (bytes(32), bytes([1]) * 32):
        office.every(0.05, partial(call, key))
        office.run(2)
    drop([0], bob)
    assert office.run(10, until=lambda: bob.tip.company.peers == (bob.key,))


def test_an_old_record_does_not_bring_back_a_farewell_of_one_who_has_returned():
    office = seated(2, seed=1)
    ada, bob = office.laptops
    old = bob.record.data
    ada.do(Choose("roll"))
    office.run(1)
    ada.do(SayFarewell())
    office.run(2)
    ada.do(TakeSeat())
    vote(True, bob)
    play_until(office, lambda: bob.tip.step > 5)
    put_back(bob, (bob.journal.data, old))
    assert not ballots(bob)
    finish(office)


def test_endless_legal_steps_do_not_keep_a_restarted_laptop_from_going_on_alone():
    office = chatterer(2)
    eve, bob = office.laptops
    chain, eve.tamper = eve.chain.up_to(eve.tip), lambda send: []
    put_back(bob, bob.copy_of_files())
    assert office.run(5, until=lambda: bob.key in eve.links and eve.key in bob.links)

    def go_on():
        if bob.key in eve.links:
            inject(eve, bob, Have(10**6, (bytes(32),), False, (), 0))
            inject(eve, bob, chatter(eve, chain))

    office.every(1, go_on)
    office.run(5)
    drop([0], bob)
    assert office.run(30, until=lambda: bob.tip.company.peers == (bob.key,))
