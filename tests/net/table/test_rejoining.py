"""One who comes back is told what they missed, and is never left with no game."""

import pytest
from msgspec.structs import replace

from net.notices import Branched, Failed, Hold
from net.record.formats import (
    Change,
    Move,
    Moves,
    Newcomer,
    TwoEntries,
)
from net.record.signing import ENTRY
from net.table.inputs import (
    Answer,
    Choose,
    Drop,
    EndEarly,
    Rejoin,
    SayFarewell,
    TakeSeat,
)
from net.table.messages import Accuse, Rebuffed, Steps
from net.trouble import Why
from tests.simulator.liars import go_to
from tests.simulator.office import Laptop
from tests.simulator.scenes import (
    drop,
    finish,
    inject,
    play_until,
    refusals,
    seated,
    stop_after_a_deal,
    vote,
)
from tests.simulator.schemes import (
    alone_from,
    go_back_behind_a_lost_record,
    on_screen,
    pair,
    pass_ballot,
    play_alone,
    unchecked,
)


def test_at_a_screen_the_person_is_told_of_the_draws_made_alone_and_chooses():
    office, eve, bob = pair(on_screen=True)
    base = eve.tip
    go_to(eve, play_alone(eve, alone_from(eve, base), lambda tip: tip.draw >= 4))
    office.run(10)
    offer = bob.peer.snapshot().branched
    assert bob.tip is not eve.tip and bob.tip.head == base.head
    assert (offer.undoes, offer.draws, offer.solo_draws) == (0, 3, 3)
    assert [player.name for player in offer.alone] == [eve.name]
    bob.do(Rejoin(offer))
    vote(True, eve)
    finish(office)


def test_draws_made_after_the_person_agreed_are_put_to_them_before_they_sit_down():
    office, eve, bob = pair(on_screen=True)
    go_to(eve, alone_from(eve, eve.tip))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    eve.do(Choose("roll"))
    vote(True, eve)
    office.run(5)
    assert bob.peer.snapshot().you is None and bob.peer.snapshot().branched.solo_draws == 1
    bob.do(Rejoin())
    assert office.run(5, until=lambda: bob.peer.snapshot().you == 1)


def test_one_who_said_farewell_is_told_of_the_draws_before_they_sit_down_again():
    office, eve, bob = pair(on_screen=True)
    bob.do(SayFarewell())
    office.run(1)
    eve.do(Choose("roll"))
    office.run(1)
    bob.do(TakeSeat())
    vote(True, eve)
    office.run(5)
    assert bob.peer.snapshot().you is None and bob.peer.snapshot().branched.solo_draws == 1
    bob.do(Rejoin())
    assert office.run(5, until=lambda: bob.peer.snapshot().you == 1)


def test_one_who_is_refused_their_seat_can_go_on_alone_though_the_other_is_there():
    office, eve, bob = pair()
    bob.do(SayFarewell())
    office.run(1)
    bob.do(TakeSeat())
    vote(False, eve)
    assert office.run(5, until=lambda: Why.SEAT_REFUSED in refusals(bob))
    bob.do(Drop((0,)))
    finish(office, bob)
    assert bob.peer.snapshot().you == 1


def test_a_yes_does_not_cover_steps_that_were_played_after_the_question():
    office = seated(2)
    first, second = office.laptops
    office.split(first)
    drop([1], first)
    drop([0], second)
    office.heal()
    assert office.run(10, until=lambda: first.peer.snapshot().branched)
    shown = first.peer.snapshot().branched
    first.do(Choose("roll"))
    first.do(Rejoin(shown))
    assert refusals(first) == [Why.BRANCH_CHANGED] and first.peer.snapshot().you == 0


@pytest.mark.parametrize("restart", [False, True])
def test_one_who_is_left_waiting_for_a_seat_still_has_their_own_game(restart):
    office = seated(2, "pandemic")
    ada, bob = office.laptops
    office.split(bob)
    office.run(6)
    drop([1], ada)
    office.heal()
    assert office.run(10, until=lambda: bob.peer.snapshot().you is None)
    ada.kill()
    if restart:
        bob.kill()
        bob.resume()
    assert office.run(
        10, until=lambda: bob.peer.snapshot().waiting == (0,) and bob.table.ledger.playing
    )
    drop([0], bob)
    finish(office, bob)


def test_one_who_left_by_farewell_can_go_on_alone_when_no_one_is_there_to_let_them_in():
    office = seated(2)
    ada, bob = office.laptops
    bob.do(SayFarewell())
    office.run(1)
    bob.do(Drop((0,)))
    assert refusals(bob) == [Why.NOT_SEATED]
    ada.kill()
    assert office.run(10, until=lambda: bob.peer.snapshot().own_branch)
    bob.do(Drop((0,)))
    finish(office, bob)
    assert bob.peer.snapshot().you == 1


def test_one_who_went_back_to_their_own_branch_is_not_taken_away_again():
    office = seated(3)
    unchecked(office)
    eve, absent, bob = office.laptops
    branch = alone_from(eve, eve.tip)
    absent.kill()
    bob.kill()
    go_to(eve, branch)
    bob.resume()
    assert office.run(10, until=lambda: bob.table.ledger.visiting)
    drop([0], bob)  # The only player whom that branch shows.
    office.run(10)
    assert bob.table.ledger.playing and bob.peer.snapshot().branched
    drop([0, 1], bob)
    finish(office, bob)


def test_asking_for_ones_seat_anew_keeps_ones_own_branch():
    office, eve, bob = pair(seed=1, on_screen=True)
    go_back_behind_a_lost_record(office, eve, bob)
    bob.resume()
    assert office.run(15, until=lambda: bob.table and bob.peer.snapshot().held is Hold.REWOUND)
    bob.do(TakeSeat())  # "Ask for my seat anew"
    office.run(1)
    go_to(eve, play_alone(eve, eve.chain.up_to(eve.tip), lambda tip: tip.result))
    office.run(15)
    bob.do(Drop((0,)))
    office.run(5)
    assert bob.table.ledger.playing and not bob.tip.result


def test_a_yes_to_shared_draws_does_not_cover_draws_that_were_made_alone():
    office = seated(3)
    eve, mal, bob = office.laptops
    unchecked(office)
    on_screen(bob)
    base = eve.tip
    office.split(bob)
    drop([2], eve, mal)
    office.run(1)
    eve.do(Choose("roll"))
    office.run(1)
    office.heal()
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    shown = bob.peer.snapshot().branched  # The question that is open on his screen.
    assert (shown.draws, shown.solo_draws) == (1, 0)
    chosen = play_alone(eve, alone_from(eve, base), lambda tip: tip.drawn)
    pass_ballot(chosen, Change(newcomer=Newcomer(mal.key, mal.name, 1)), eve, mal)
    for laptop in (eve, mal):
        go_to(laptop, chosen.up_to(chosen.tip))
    office.run(3)
    bob.do(Rejoin(shown))
    office.run(1)
    for laptop in (eve, mal):
        laptop.do(Answer(True))
    office.run(3)
    assert not (bob.table.ledger.playing and bob.chain.find(chosen.tip.head))


def rejoin_on(chain, eve, bob):
    go_to(eve, chain.up_to(chain.tip))
    assert eve.office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    vote(True, eve)
    assert eve.office.run(4, until=lambda: bob.key in eve.tip.company.peers)
    assert eve.office.run(4, until=lambda: bob.table.ledger.playing)


def having_left_a_branch_with_a_solo_draw():
    office, eve, bob = pair(seed=1, on_screen=True)
    unchecked(office)
    start = eve.tip
    rejoin_on(play_alone(eve, alone_from(eve, start), lambda tip: tip.drawn), eve, bob)
    first = eve.chain.up_to(eve.tip)
    rejoin_on(alone_from(eve, start, attempt=1), eve, bob)
    return office, eve, bob, first


def test_an_old_yes_seats_no_one_after_more_draws_than_they_were_last_shown():
    office, eve, bob, first = having_left_a_branch_with_a_solo_draw()
    go_to(eve, first.up_to(first.standings[1]))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    assert bob.peer.snapshot().branched.draws == 0
    bob.do(Rejoin())
    office.run(0.5)
    inject(eve, bob, Steps(first.standings[1].head, tuple(first.steps[1:])))
    office.run(0.5)
    go_to(eve, first)
    office.run(5)
    assert bob.peer.snapshot().you is None and bob.peer.snapshot().branched.solo_draws == 1
    bob.do(Rejoin())
    finish(office)


def test_nor_does_it_if_the_branch_is_swapped_while_the_question_is_open():
    office, eve, bob, first = having_left_a_branch_with_a_solo_draw()
    go_to(eve, alone_from(eve, first.standings[0], attempt=2))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    shown = bob.peer.snapshot().branched
    go_to(eve, first)
    office.run(2)
    bob.do(Rejoin(shown))
    assert refusals(bob) == [Why.BRANCH_CHANGED] and not bob.chain.find(first.tip.head)


def test_a_yes_that_was_kept_back_undoes_no_move_unasked():
    office = seated(2, seed=1)
    bob, eve = office.laptops
    unchecked(office)
    on_screen(bob)
    branch = alone_from(eve, eve.tip)
    pass_ballot(branch, Change(newcomer=Newcomer(bob.key, bob.name, 0)), eve, bob)
    eve.table.play.speak = lambda may_sign: False  # She has seen what he would roll.
    bob.do(Choose("roll"))
    office.run(1)
    go_to(eve, branch)
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.tip.drawing and bob.peer.snapshot().branched.undoes == 1


@pytest.mark.parametrize("restart", [False, True])
def test_a_proof_that_is_heard_on_a_visit_counts_on_ones_own_branch(restart):
    office, eve, bob = pair()
    eve.do(Choose("roll"))
    office.run(1)
    real = eve.chain.steps[0].entries[0]
    other = replace(ENTRY.trust(real).value, body=Moves((Move("hold", ()),)))
    go_to(eve, alone_from(eve, eve.tip))
    assert office.run(10, until=lambda: bob.table.ledger.visiting)
    inject(eve, bob, Accuse(TwoEntries(real, ENTRY.sign(eve.signer, other).signed)))
    office.run(0.5)
    eve.kill()
    if restart:
        bob.kill()
        bob.resume()
    assert office.run(15, until=lambda: eve.key in bob.tip.company.banned)
    finish(office, bob)


@pytest.mark.parametrize("screen", [False, True])
def test_a_record_from_before_a_return_catches_up_once_its_person_knows_of_the_draws(screen):
    office, eve, bob = pair(seed=1, on_screen=screen)
    files = bob.copy_of_files()
    office.split(bob)
    office.run(5)
    drop([1], eve)
    eve.do(Choose("roll"))
    office.run(1)
    office.heal()
    assert office.run(10, until=lambda: bob.told(Branched) or bob.table.ledger.visiting)
    bob.do(Rejoin())
    vote(True, eve)
    office.run(4)
    bob.kill()
    bob.put_back(files)
    bob.resume()
    office.run(10)
    assert (bob.tip.head == eve.tip.head) is not screen
    bob.do(Rejoin())
    finish(office)


def test_a_script_is_asked_before_it_loses_a_card_that_was_dealt_as_it_was_cut_off():
    office, eve, bob = pair("payday", options={"months": 1, "youngest": 0})
    stop_after_a_deal(office)
    dealt = bob.tip
    assert bob.key in bob.chain.signers(bob.chain.steps[-1])
    go_to(eve, alone_from(eve, eve.chain.standings[-2]))
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.tip is dealt


def test_a_script_keeps_its_game_if_the_branch_that_it_rejoined_ends_without_it():
    office, eve, bob = pair(seed=1)
    play_until(office, lambda: bob.tip.step > 10)
    own = bob.tip.head
    go_to(eve, alone_from(eve, eve.chain.standings[0]))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    office.run(2)
    assert bob.table.ledger.visiting
    eve.do(EndEarly())
    office.run(5)
    assert bob.tip.head == own and bob.peer.snapshot().branched.over


def test_no_rebuff_stops_the_program_of_one_who_has_played():
    office, eve, bob = pair()
    bob.do(SayFarewell())
    office.run(2)
    bob.kill()
    office.run(1)
    bob.resume()
    office.connect(bob, eve)
    inject(eve, bob, Rebuffed("turned_away"))
    office.run(1)
    assert not bob.told(Failed)


def test_one_goes_on_alone_at_the_first_try_though_their_seat_has_been_given_away():
    office, eve, bob = pair(bots=1, seed=1)
    stranger, chain = Laptop(office, "Mal"), alone_from(eve, eve.tip)
    pass_ballot(chain, Change(newcomer=Newcomer(stranger.key, stranger.name, 1)), eve, stranger)
    go_to(eve, chain)
    assert office.run(10, until=lambda: bob.table.ledger.visiting)
    bob.do(Drop(bob.peer.snapshot().last_companions))
    assert office.run(5, until=lambda: bob.tip.company.peers == (bob.key,))
    assert not refusals(bob)
