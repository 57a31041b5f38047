"""One laptop's people playing several pawns."""

import pytest

from net.notices import Plan, Prompt
from net.record.file import read_record
from net.table.inputs import Answer, Choose
from net.trouble import Trouble, Why
from tests.simulator.office import GAMES, Office
from tests.simulator.scenes import finish, refusals

PLAN = Plan("pandemic", "Lunch", 4, bots=1, open=True, pawns=("Cy",))


def people(laptop):
    return [player.name if not player.bot else None for player in laptop.peer.snapshot().players]


@pytest.fixture
def office():
    office = Office(0)
    office.found(PLAN, "Ada")
    office.visit(name="Bob")
    office.watch()
    office.run(5)
    return office


def test_everyone_sees_a_person_where_the_record_has_a_bot(office):
    assert [people(laptop) for laptop in office.laptops] == [["Ada", "Cy", "Bob", None]] * 3
    ada, bob, _ = office.laptops
    assert (ada.peer.snapshot().seats, bob.peer.snapshot().seats) == ((0, 1), (2,))
    assert ada.peer.snapshot().plan.pawns == ("Cy",)
    chairs = read_record(ada.record.data, GAMES).chain.tip.company.chairs
    assert [chair.bot for chair in chairs] == [False, True, False, True]


def test_the_pawns_survive_a_resume_and_each_is_prompted(office):
    ada, bob, _ = office.laptops
    ada.kill()
    ada.resume()
    bob.kill()
    bob.resume()
    finish(office)
    assert ada.peer.snapshot().seats == (0, 1) and people(bob)[1] == "Cy"
    assert {0, 1} <= {prompt.view.seat for prompt in ada.told(Prompt)}


def test_no_one_moves_for_a_seat_that_is_not_their_peoples(office):
    ada = office.laptops[0]
    for seat in (2, 3):
        ada.do(Choose("end", seat=seat))
    assert refusals(ada) == [Why.NOT_SEATED] * 2


def test_a_game_of_rivals_gives_each_laptop_one_seat():
    with pytest.raises(Trouble) as caught:
        Office(0).found(Plan("payday", "Lunch", 3, pawns=("",)))
    assert caught.value.reason is Why.ONE_PAWN_EACH


def test_a_yes_to_a_bots_seat_does_not_give_away_a_pawn(office):
    ada, bob, _ = office.laptops
    eve = office.visit(name="Eve")
    assert office.run(5, until=lambda: ada.peer.snapshot().motion and bob.peer.snapshot().motion)
    ada.do(Answer(True))
    eve.table.changes.consent._free_seats = lambda: [1]
    office.run(2)
    bob.do(Answer(True))
    office.run(2)
    assert ada.peer.snapshot().seats == (0, 1) and ada.peer.snapshot().motion.joining == (1,)
