"""Who is named as holding a table up, and how soon."""

import pytest
from msgspec.structs import replace

from core.flow import Decision, Shuffle
from net.notices import Plan, Waiting
from net.record.file import read_record
from net.table.inputs import SayFarewell
from net.table.messages import EXTRAS, Cast, Report, read_message
from net.wire import encode
from tests.simulator.office import GAMES, Office
from tests.simulator.scenes import finish, inject, seated
from tests.simulator.schemes import yes_of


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


def test_one_who_refuses_every_ballot_cannot_hide_behind_decoys():
    office = seated(3)
    bob, eve, leaver = office.laptops
    office.checks.liars.add(eve)
    votes = eve.table.changes.votes

    def refuse(box):
        votes.say_no(box)
        decoy = replace(box.ballot, secrets=(bytes(32),), attempt=box.ballot.attempt + 1000)
        inject(eve, bob, Cast(encode(decoy), yes_of(eve, eve.tip, encode(decoy))))

    eve.table.changes.voter._answer = refuse
    leaver.do(SayFarewell())
    office.run(8)
    assert 1 in bob.peer.snapshot().waiting


@pytest.mark.parametrize("extras", [EXTRAS, frozenset()], ids=["alike", "with no extras"])
def test_one_who_returns_is_present_at_once_though_both_dialled(extras):
    """Or else a game that ended before the next heartbeat would be sealed without them."""
    office = seated(2)
    stayer, returner = office.laptops
    stayer.extras = extras
    returner.kill()
    assert office.run(5, until=lambda: stayer.peer.snapshot().waiting)
    returner.resume()
    lower, higher = sorted(office.laptops, key=lambda laptop: laptop.key)
    office.connect(higher, lower)
    office.connect(lower, higher)
    assert office.run(0.1, until=lambda: not stayer.peer.snapshot().waiting)


def test_no_record_is_sealed_without_a_linked_player_whose_status_is_late():
    office = seated(2)
    stayer, late = office.laptops
    late.tamper = lambda send: [] if isinstance(read_message(send.frame), Report) else [send]
    assert office.run(5, until=lambda: stayer.peer.snapshot().waiting)
    finish(office)
    seal = read_record(stayer.record.data, GAMES).seal
    assert [mark.author for mark in seal.countersignatures] == [stayer.key, late.key]
