"""A table begins only with the people, and on the terms, that everyone was shown."""

from dataclasses import replace

import msgspec
import pytest
from msgspec import structs

from net import keys
from net.notices import Failed, Knock, Plan, Waiting
from net.record.chain import Chain
from net.record.formats import Chair, Opening, Proposal
from net.record.opening import read_proposal
from net.table.effects import Send
from net.table.inputs import (
    Admit,
    Behaviour,
    CallRefused,
    Drop,
    Found,
    Join,
    Rearrange,
)
from net.table.messages import Agree, OnWeb, Opened, Roster, Voucher, read_message
from net.trouble import Why
from net.wire import encode
from tests.simulator.liars import go_to
from tests.simulator.office import GAMES, Disk, Laptop, Office
from tests.simulator.scenes import (
    drop,
    finish,
    refusals,
    seated,
)
from tests.simulator.schemes import on_screen

PLAN = Plan("pandemic", "Lunch", 3, open=True, private=True)


def failures(laptop):
    return [notice.refusal.reason for notice in laptop.told(Failed)]


def waiting_room(plan=PLAN):
    office = Office(0)
    founder, guest = office.found(plan), office.visit(Join(plan))
    office.run(2)
    return office, founder, guest


def rewrite_rosters(founder, **changes):
    def tamper(send):
        if isinstance(roster := read_message(send.frame), Roster):
            terms = msgspec.structs.replace(roster.terms, **changes)
            return [Send(send.link, encode(msgspec.structs.replace(roster, terms=terms)))]
        return [send]

    founder.tamper = tamper


def test_a_voucher_seats_one_key():
    office, former = Office(0), keys.Signer(bytes(32))
    office.game = "pig"
    office.laptops.append(Laptop(office, "Ada"))
    founder = office.laptops[0].start(Found(Plan("pig", "Lunch", 4), {former.key: 1}, 0))
    for name in ("Bob", "Eve", "Mal"):
        guest = Laptop(office, name, keys.table_id(founder.key))
        office.laptops.append(guest)
        guest.start(Join(voucher=Voucher(former.key, former.sign("voucher", guest.key))))
        office.run(1)
    assert [player.name for player in founder.peer.snapshot().players] == ["Ada", "Bob"]
    assert [knock.name for knock in founder.told(Knock)] == ["Eve", "Mal"]


def test_a_guest_who_never_signs_is_named_and_can_be_put_out_for_good():
    office, founder, guest = waiting_room()
    mute = office.visit()
    mute.tamper = lambda send: [] if isinstance(read_message(send.frame), Agree) else [send]
    assert office.run(10, until=lambda: founder.told(Waiting) == [Waiting((2,))])
    founder.do(Drop((2,)))
    office.run(3)
    assert Why.TURNED_AWAY in failures(mute) and len(founder.peer.snapshot().players) == 2
    founder.do(Rearrange(replace(PLAN, players=2)))
    assert office.run(2, until=lambda: guest.table)


def test_a_guest_does_not_sign_other_terms_than_its_roster_had():
    office, founder, guest = waiting_room()
    rewrite_rosters(founder, options=founder.peer._phase.roster.terms.options)
    founder.do(Rearrange(replace(PLAN, players=2, options={"rules": "classic"})))
    office.run(0.2)
    assert failures(guest) == [Why.TERMS_CHANGED] and guest.context.memory.agreed is None


@pytest.mark.parametrize("change", [{"game": "payday"}, {"private": False}])
def test_a_guest_signs_for_no_other_game_and_no_laxer_door(change):
    office, founder, guest = waiting_room()
    rewrite_rosters(founder, **change)
    founder.do(Rearrange(replace(PLAN, players=2)))
    office.run(0.2)
    assert failures(guest) == [Why.TERMS_CHANGED] and guest.context.memory.agreed is None


def test_the_door_may_not_be_laxer_than_the_lobby_said():
    office = Office(0)
    office.found(replace(PLAN, private=False))
    guest = office.visit(Join(PLAN))
    assert office.run(2, until=lambda: failures(guest) == [Why.TERMS_CHANGED])


def test_an_honest_founder_cannot_change_the_game():
    _, founder, _ = waiting_room()
    founder.do(Rearrange(Plan("payday", "Lunch", 2)))
    assert refusals(founder) == [Why.OTHER_GAME]


def test_changed_options_stay_on_a_screen_for_a_while_before_they_are_signed():
    office, founder, guest = waiting_room()
    guest.do(Behaviour(on_screen=True))
    founder.do(Rearrange(replace(PLAN, players=2, options={"rules": "classic"})))
    office.run(2.5)
    assert guest.table is None and guest.peer.snapshot().plan.options["rules"] == "classic"
    assert office.run(2, until=lambda: guest.table) and not founder.told(Waiting)


@pytest.mark.parametrize("lobby_was_right", [True, False])
def test_options_that_the_lobby_did_not_show_are_shown_before_they_are_signed(lobby_was_right):
    office = Office(0)
    real = office.found(replace(PLAN, players=2)).peer.snapshot().plan
    guest = office.visit(Join(real if lobby_was_right else replace(real, options={})))
    guest.do(Behaviour(on_screen=True))
    assert office.run(2.5, until=lambda: guest.table) == lobby_was_right
    assert office.run(2, until=lambda: guest.table)


def test_a_guest_who_lacks_an_option_is_told_once_to_upgrade():
    office = Office(0)
    rewrite_rosters(office.found(PLAN), options=(("later", True),))
    guest = office.visit()
    assert office.run(2, until=lambda: failures(guest) == [Why.WE_MUST_UPGRADE])


def test_a_waiting_room_outlasts_a_shut_lid():
    office, founder, guest = waiting_room()
    office.split(guest)
    office.run(300)
    assert [player.present for player in founder.peer.snapshot().players] == [True, False]
    founder.do(Rearrange(replace(PLAN, players=2)))
    office.heal()
    finish(office)
    assert not failures(guest)


def test_a_guest_who_comes_back_to_a_closed_table_is_told():
    office, founder, guest = waiting_room()
    office.split(guest)
    office.run(60)
    founder.kill()
    guest.do(CallRefused())
    assert office.run(12, until=lambda: Why.TABLE_CLOSED in failures(guest))


def test_a_new_message_goes_only_over_links_that_have_its_extra():
    office = seated(3)
    new, other, old = office.laptops
    old.extras = frozenset()
    old.kill()
    old.resume()
    watcher, sent_to = office.watch(), set()
    watcher.do(Behaviour(on_web=True))

    def note(laptop, effect):
        if isinstance(effect, Send) and isinstance(read_message(effect.frame), OnWeb):
            sent_to.add(laptop.ends[effect.link].other.laptop)

    office.observers.append(note)
    office.cut.add(frozenset((watcher, old)))
    office.run(5)
    assert new.peer.snapshot().on_web and other.peer.snapshot().on_web and old not in sent_to
    watcher.kill()
    assert office.run(
        10, until=lambda: not (new.peer.snapshot().on_web or other.peer.snapshot().on_web)
    )


@pytest.mark.parametrize(
    "lie",
    [
        {},
        {"options": {"epidemics": 6}},
        {"open": True},
        {"private": False},
        {"players": 3, "bots": 2},
        {"options": {"epidemics": 4, "roles": ("medic",)}},
    ],
    ids=str,
)
def test_a_latecomer_asks_for_no_seat_on_terms_that_the_lobby_did_not_show(lie):
    shown = Plan("pandemic", "Lunch", 2, bots=1, options={"epidemics": 4}, private=True)
    office = Office(0)
    founder = office.found(replace(shown, **lie))
    office.run(1)
    late = office.visit(Join(shown))
    office.run(1)
    for knock in founder.peer.snapshot().knocks:
        founder.do(Admit(knock.fingerprint))
    office.run(5)
    assert set(failures(late)) == ({Why.TERMS_CHANGED} if lie else set())
    assert bool(founder.peer.snapshot().motion) != bool(lie)


@pytest.mark.parametrize("lie", [{"options": {"epidemics": 6}}, {"players": 4, "bots": 3}], ids=str)
def test_a_roster_does_not_wipe_out_what_the_lobby_showed_a_latecomer(lie):
    shown = Plan("pandemic", "Lunch", 2, bots=1, options={"epidemics": 4}, open=True)
    office = Office(0)
    eve = office.found(replace(shown, **lie))
    office.run(1)
    company = eve.tip.company
    roster = Roster(company.terms, len(company.chairs), company.chairs)

    def tamper(send):
        first = isinstance(read_message(send.frame), Opened)
        return [Send(send.link, encode(roster)), send] if first else [send]

    eve.tamper = tamper
    bob = office.visit(Join(shown))
    office.run(2)
    assert Why.TERMS_CHANGED in failures(bob) and not eve.peer.snapshot().motion


@pytest.mark.parametrize("restarts", [False, True], ids=["control", "restart"])
def test_a_guest_who_restarts_signs_no_laxer_door_or_unread_options(restarts):
    plan = Plan("pandemic", "Lunch", 3, options={"epidemics": 4}, open=True, private=True)
    office = Office(0)
    eve, bob = office.found(plan), office.visit(Join(plan))
    on_screen(bob)
    office.run(5)
    mute = office.visit()
    mute.tamper = lambda send: [] if isinstance(read_message(send.frame), Agree) else [send]
    office.run(2)
    assert bob.context.memory.agreed and not bob.table  # So the lobby offers it as a saved game.
    if restarts:
        bob.kill()
        bob.resume()
    drop([2], eve)
    eve.do(Rearrange(replace(plan, bots=1, options={"epidemics": 6}, private=False)))
    office.run(2)
    assert Why.TERMS_CHANGED in failures(bob) and not bob.table


@pytest.mark.parametrize("epidemics", [4, 6])
def test_a_guest_who_restarts_holds_a_game_that_began_without_it_to_what_it_signed(epidemics):
    plan = Plan("pandemic", "Lunch", 3, options={"epidemics": 4}, open=True)
    office = Office(0)
    eve, bob = office.found(plan), office.visit(Join(plan))
    office.run(2)
    mute = office.visit()
    mute.tamper = lambda send: [] if isinstance(read_message(send.frame), Agree) else [send]
    assert office.run(2, until=lambda: bob.context.memory.agreed)
    mute.kill()
    bob.kill()
    office.run(2)
    eve.do(Rearrange(replace(plan, bots=2, options={"epidemics": epidemics})))
    assert office.run(2, until=lambda: eve.table)
    bob.resume()
    office.run(3)
    assert bool(eve.peer.snapshot().motion) == (epidemics == 4) != bool(failures(bob))


def test_a_player_whose_record_is_lost_is_not_seated_in_another_game_of_the_same_founder():
    office = seated(2)
    eve, bob = office.laptops
    office.checks.liars.update(office.laptops)
    bob.kill()
    bob.record = Disk()
    real = read_proposal(eve.chain.opening.proposal)
    chairs = real.chairs[0], Chair(None, eve.key, True), Chair(None, eve.key, True)
    proposal = encode(Proposal(1, real.terms, real.peers[:1], chairs, bytes(32)))
    go_to(eve, Chain(Opening(proposal, (eve.signer.sign("opening", proposal),)), GAMES))
    bob.resume()
    office.run(5)
    assert bob.table is None and not eve.peer.snapshot().motion


def test_a_guest_is_not_seated_by_ballot_on_other_terms_than_its_waiting_room_showed():
    plan = Plan("pandemic", "Lunch", 3, options={"epidemics": 4}, open=True)
    office = Office(0)
    eve, bob = office.found(plan), office.visit(Join(replace(plan, options={})))
    office.run(2)
    founder = eve.peer._phase
    founder._guests.clear()
    founder._seat_guests = founder._tell_everyone = lambda: None
    eve.do(Rearrange(replace(plan, bots=2, options={"epidemics": 6})))
    office.run(3)
    assert Why.TERMS_CHANGED in failures(bob) and not eve.peer.snapshot().motion


@pytest.mark.parametrize("flashed", [False, True], ids=["replaced", "flashed again"])
def test_a_game_does_not_start_on_terms_that_the_screen_has_since_replaced(flashed):
    office = Office(0)
    eve = office.found(Plan("pandemic", "Lunch", 2, options={"epidemics": 6}, open=True))

    def tamper(send):
        if not isinstance(message := read_message(send.frame), Opened):
            return [send]
        signed = read_proposal(message.opening.proposal)
        options = tuple((dict(signed.terms.options) | {"epidemics": 4}).items())
        roster = Roster(structs.replace(signed.terms, options=options), 2, signed.chairs)
        rosters = [roster, Roster(signed.terms, 2, signed.chairs)] if flashed else [roster]
        return [*(Send(send.link, encode(each)) for each in rosters), send]

    eve.tamper = tamper
    bob = office.visit()
    on_screen(bob)
    office.run(3)
    assert Why.TERMS_CHANGED in failures(bob) and bob.table is None
