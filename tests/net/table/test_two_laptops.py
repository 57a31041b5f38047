"""One home that is used on two laptops makes no honest player a cheat."""

import pytest

from net.notices import Cheat, Failed
from net.record.file import framed
from net.table.inputs import (
    Choose,
    SayFarewell,
    Slept,
    TakeSeat,
)
from net.table.journal import Ran
from net.trouble import Why
from tests.simulator.office import Laptop
from tests.simulator.scenes import (
    finish,
    refusals,
    seated,
    vote,
)
from tests.simulator.schemes import unchecked


def twin_of(laptop):
    twin = Laptop(laptop.office, "twin")
    twin.key, twin.signer = laptop.key, laptop.signer
    laptop.office.laptops.append(twin)
    twin.put_back(laptop.copy_of_files())
    return twin


def test_one_home_on_two_laptops_stops_the_first_and_says_why():
    office = seated(2)
    ada, bob = office.laptops
    twin = twin_of(bob)
    office.checks.liars.add(bob)  # The checks allow no failure, and this one is wanted.
    twin.resume()
    assert office.run(10, until=lambda: bob.told(Failed))
    assert bob.told(Failed)[0].refusal.reason is Why.OPEN_ON_ANOTHER_LAPTOP
    bob.kill()
    finish(office, ada, twin)


def test_a_laptop_that_wakes_catches_up_with_what_its_person_played_on_another():
    office = seated(2, seed=1)
    bob, ada = office.laptops
    bob.do(Choose("roll"))
    office.run(1)
    twin = twin_of(bob)
    unchecked(office)
    office.split(bob)
    twin.resume()
    office.run(5)
    twin.do(Choose("hold"))
    office.run(1)
    twin.kill()
    office.run(10)
    bob.do(Slept())
    bob.do(Choose("roll"))  # The old question is answered before the Wi-Fi is up.
    office.heal()
    finish(office, bob, ada)
    assert refusals(bob) == [Why.TOO_LATE] and not ada.told(Cheat)


def test_one_who_slept_while_asking_for_a_seat_doubts_its_files_too():
    """All are honest. Bob's person got the seat, and played, on another laptop."""
    office = seated(4, "payday", options={"months": 1})
    ada, bob, cy, di = office.laptops
    unchecked(office)
    bob.do(SayFarewell())
    office.run(2)
    bob.do(TakeSeat())
    office.run(1)
    twin = twin_of(bob)
    office.split(bob)
    office.run(5)
    twin.resume()
    vote(True, ada, cy, di)
    office.run(3)
    assert twin.table.ledger.playing and not ada.tip.result
    twin.kill()
    office.run(35)
    bob.do(Slept())
    office.heal()
    office.run(5)
    assert not ada.told(Cheat)


def test_the_first_laptop_stops_though_the_two_reach_different_players():
    office = seated(3)
    bob, ada, cy = office.laptops
    twin = twin_of(bob)
    unchecked(office)
    office.cut |= {frozenset((bob, cy)), frozenset((twin, ada))}
    twin.resume()
    assert office.run(10, until=lambda: bob.told(Failed))
    assert bob.told(Failed)[0].refusal.reason is Why.OPEN_ON_ANOTHER_LAPTOP


@pytest.mark.parametrize("seed", range(4))
def test_the_first_laptop_stops_whoever_dialled_its_links(seed):
    office = seated(3, seed=seed)
    first = office.laptops[0]
    twin = twin_of(first)
    unchecked(office)
    twin.resume()
    assert office.run(20, until=lambda: first.told(Failed))


def test_the_first_laptop_stops_though_only_a_leaver_is_there_to_tell_it():
    office = seated(2, bots=1, seed=1)
    first, leaver = office.laptops
    leaver.do(SayFarewell())
    office.run(3.1)
    twin = twin_of(first)
    unchecked(office)
    twin.resume()
    assert office.run(10, until=lambda: first.told(Failed))


def test_one_of_two_laptops_stops_though_their_copy_is_from_a_clock_that_was_fast():
    office = seated(2)
    first = office.laptops[0]
    first.journal.append(framed(Ran(3_600_000)), durable=True)
    twin = twin_of(first)
    unchecked(office)
    first.kill()
    first.resume()
    office.run(10)
    twin.resume()
    assert office.run(10, until=lambda: first.told(Failed) or twin.told(Failed))
