from dataclasses import replace

import pytest

from net import keys, limits
from net.notices import Failed, Knock, Plan
from net.record.formats import Opening
from net.record.opening import PURPOSE
from net.table.effects import Send
from net.table.inputs import Admit, Rearrange
from net.table.messages import Agree, Opened, Propose, read_message
from net.trouble import Why
from tests.pig import Pig
from tests.simulator import office as simulated
from tests.simulator.office import Office
from tests.simulator.scenes import finish, inject, refusals, seated

PLAN = Plan("pig", "Lunch", 2)


def failures(laptop):
    return [notice.refusal.reason for notice in laptop.told(Failed)]


def test_a_guest_waits_until_the_founder_lets_that_fingerprint_in():
    office = Office(0)
    founder, guest = office.found(PLAN), office.visit(name="Guest")
    office.run(20)
    fingerprint = keys.fingerprint(guest.key)
    assert founder.told(Knock) == [Knock("Guest", fingerprint, watcher=False)]
    assert guest.peer.snapshot().plan is None

    founder.do(Admit("nobody", True))
    assert refusals(founder) == [Why.NO_SUCH_KNOCK]
    founder.do(Admit(fingerprint, True))
    finish(office)


def test_a_guest_who_is_turned_away_is_told():
    office = Office(0)
    founder, guest = office.found(PLAN), office.visit()
    office.run(2)
    founder.do(Admit(keys.fingerprint(guest.key), False))
    office.run(0.1)
    assert failures(guest) == [Why.TURNED_AWAY]


def test_knocks_beyond_the_limit_are_refused_by_name():
    office = Office(0)
    founder = office.found(PLAN)
    guests = [office.visit() for _ in range(limits.KNOCKS + 2)]
    office.run(0.9)
    assert len(founder.peer.snapshot().knocks) == limits.KNOCKS
    assert [why for guest in guests for why in failures(guest)] == [Why.TOO_MANY_KNOCKS] * 2


def test_watchers_beyond_the_limit_are_refused_by_name(monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 2)
    office = seated(1, bots=1)
    watchers = [office.watch() for _ in range(3)]
    office.run(0.6)
    assert [why for watcher in watchers for why in failures(watcher)] == [Why.TOO_MANY_WATCHERS]


def test_a_watcher_sees_nothing_of_a_private_table_until_let_in():
    office = seated(1, bots=1, private=True)
    player, watcher = office.laptops[0], office.watch()
    office.run(20)
    assert watcher.table is None
    player.do(Admit(keys.fingerprint(watcher.key), True))
    finish(office)


def test_a_guest_who_leaves_frees_the_seat_and_the_founder_can_start_short():
    office = Office(0)
    plan = replace(PLAN, players=4, open=True)
    founder, leaver, stayer = office.found(plan), office.visit(), office.visit()
    office.run(2)
    founder.do(Rearrange(replace(plan, players=2)))
    assert refusals(founder) == [Why.TOO_FEW_SEATS]
    leaver.kill()
    office.run(1)
    founder.do(Rearrange(replace(plan, players=2)))
    finish(office, founder, stayer)


def test_a_guest_is_told_when_the_founder_has_gone():
    office = Office(0)
    founder, guest = office.found(replace(PLAN, players=3, open=True)), office.visit()
    office.run(2)
    founder.kill()
    assert office.run(15, until=lambda: failures(guest) == [Why.TABLE_CLOSED])


@pytest.mark.parametrize(("version", "why"), [(0, Why.WE_MUST_UPGRADE), (2, Why.THEY_MUST_UPGRADE)])
def test_a_guest_on_other_rules_learns_who_must_upgrade(monkeypatch, version, why):
    office = Office(0)
    office.found(replace(PLAN, open=True))
    monkeypatch.setattr(simulated, "GAMES", {"pig": type("Other", (Pig,), {"version": version})()})
    guest = office.visit()
    assert office.run(2, until=lambda: failures(guest))
    assert failures(guest) == [why]


def test_signing_a_new_proposal_abandons_the_old_one():
    """Or a founder could open two tables on one first secret, and learn it at the other."""
    office = Office(0)
    founder, guest = office.found(replace(PLAN, open=True)), office.visit()
    sent = []

    def hold_back(send):
        sent.append(read_message(send.frame))
        return [] if isinstance(sent[-1], Agree) else [Send(send.link, send.frame)]

    guest.tamper = founder.tamper = hold_back
    office.run(2)
    founder.do(Rearrange(replace(PLAN, open=True, title="Tea")))
    office.run(1)
    proposals = [message.proposal for message in sent if isinstance(message, Propose)]
    signatures = [message.signature for message in sent if isinstance(message, Agree)]
    old = Opening(proposals[0], (founder.signer.sign(PURPOSE, proposals[0]), signatures[0]))
    assert len(proposals) == 2
    inject(founder, guest, Opened(old))
    office.run(0.1)
    assert guest.table is None
