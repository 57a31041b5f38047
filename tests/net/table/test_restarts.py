"""Files that were put back, or copied to a second laptop, make no honest player a cheat."""

import pytest

from net.notices import Cheat, Failed, Held, Hold
from net.table.inputs import Choose, Drop, SayFarewell, TakeSeat
from net.trouble import Why
from tests.simulator.liars import Liar
from tests.simulator.office import Laptop
from tests.simulator.scenes import ballots, drop, finish, play_until, refusals, seated, vote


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


def test_one_home_on_two_laptops_stops_the_first_and_says_why():
    office = seated(2)
    ada, bob = office.laptops
    twin = Laptop(office, "twin")
    twin.key, twin.signer = bob.key, bob.signer
    office.laptops.append(twin)
    twin.put_back(bob.copy_of_files())
    office.checks.liars.add(bob)  # The checks allow no failure, and this one is wanted.
    twin.resume()
    assert office.run(10, until=lambda: bob.told(Failed))
    assert bob.told(Failed)[0].refusal.reason is Why.OPEN_ON_ANOTHER_LAPTOP
    bob.kill()
    finish(office, ada, twin)
