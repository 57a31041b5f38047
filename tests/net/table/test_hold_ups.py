"""Who is named as holding a table up, and how soon."""

from core.flow import Decision, Shuffle
from net.notices import Plan, Waiting
from net.table.messages import Report, read_message
from tests.simulator.office import Office


def in_mid_shuffle():
    office = Office(0)
    office.found(Plan("payday", "Lunch", 2, 0, {"months": 1}, open=True))
    office.visit()
    assert office.run(
        10,
        until=lambda: all(x.table and isinstance(x.tip.awaited, Shuffle) for x in office.laptops),
    )
    return office, *office.laptops


def test_a_link_that_stalls_in_a_shuffle_names_no_one_until_it_has_been_long():
    office, first, second = in_mid_shuffle()
    office.split(first)
    office.run(10)
    assert first.told(Waiting) == second.told(Waiting) == []
    assert all(player.present for player in first.peer.snapshot().players)
    office.run(6)
    assert first.told(Waiting) == [Waiting((1,))]


def test_one_who_is_killed_in_a_shuffle_is_named_as_soon_as_ever():
    office, first, second = in_mid_shuffle()
    second.kill()
    office.run(5)
    assert first.told(Waiting) == [Waiting((1,))]


def test_the_first_steps_after_a_stalled_shuffle_name_no_one():
    office, first, second = in_mid_shuffle()
    send = office.send
    # Entries get through, while reports are still queued.
    office.send = lambda end, frame: isinstance(read_message(frame), Report) or send(end, frame)
    office.split(first)
    office.run(5)
    office.heal()
    assert office.run(5, until=lambda: isinstance(first.tip.awaited, Decision))
    assert first.told(Waiting) == second.told(Waiting) == []
