"""An opponent who offers other histories gains nothing unasked, and nothing from a yes."""

import pytest

from net.notices import Branched, Finished, Held, Hold, Started
from net.record import dice
from net.record.file import read_record
from net.record.formats import Entry, Move, Moves, Reveal, Spoken
from net.record.signing import ENTRY
from net.table.inputs import Behaviour, Choose, Drop, Rejoin, SayFarewell, TakeSeat
from net.table.messages import Steps
from net.trouble import Why
from tests.simulator.liars import go_to, voted_alone
from tests.simulator.office import GAMES, Disk
from tests.simulator.scenes import (
    ballots,
    drop,
    entry_by,
    finish,
    inject,
    play_until,
    refusals,
    seated,
    vote,
)

PAY_DAY = {"months": 1, "youngest": 0}


def pair(game="pig", *, on_screen=False, **more):
    office = seated(2, game, **more)
    eve, bob = office.laptops
    office.checks.liars.add(eve)
    bob.behaviour = Behaviour(on_screen=on_screen)
    bob.do(bob.behaviour)
    return office, eve, bob


def alone_from(eve, base, attempt=0):
    chain = eve.chain.up_to(base)
    chain.add(voted_alone(eve, base, attempt=attempt))
    return chain


def play_alone(eve, chain, until):
    """Rolls, and holds whenever that wins."""
    while not until(tip := chain.tip):
        if tip.drawing:
            upcoming = dice.commit(eve.signer, tip.company.id, tip.draw + 1, tip.head)
            body = Reveal(tip.owed_secret(eve.signer), upcoming)
        else:
            body = Moves((Move("hold" if tip.state.at_stake >= 10 else "roll", ()),))
        entry = Entry(tip.company.table, tip.step + 1, tip.head, eve.key, tip.position, body)
        chain.add(Spoken((ENTRY.sign(eve.signer, entry).signed,)))
    return chain


def show(eve, bob, chain, base):
    inject(eve, bob, Steps(base.head, tuple(chain.steps[base.step :])))
    eve.office.run(0.1)


def recorded(laptop):
    return read_record(laptop.record.data, GAMES).chain


def seeds(chain):
    return {standing.drawn.seed for standing in chain.standings if standing.drawn}


def test_a_ballot_at_the_tip_opens_no_way_for_one_from_the_past():
    office, eve, bob = pair("pandemic")
    play_until(office, lambda: bob.tip.step >= 30)
    was, early = bob.tip, eve.chain.standings[2]
    eve.tamper = lambda send: []
    show(eve, bob, alone_from(eve, eve.tip), eve.tip)
    assert bob.peer.snapshot().you is None
    past = alone_from(eve, early)
    show(eve, bob, past, early)
    eve.tamper = lambda send: [send]
    go_to(eve, past)
    office.run(15)
    assert (bob.tip, recorded(bob).tip.head) == (was, was.head)
    assert bob.peer.snapshot().branched.undoes == was.step - 2


def test_one_who_has_said_farewell_is_not_wound_back_either():
    office, eve, bob = pair()
    play_until(office, lambda: bob.tip.step >= 10)
    bob.do(SayFarewell())
    office.run(1)
    was = bob.tip
    go_to(eve, alone_from(eve, eve.chain.standings[1]))
    office.run(10)
    assert bob.tip is was and bob.peer.snapshot().branched


def test_an_opponent_cannot_take_back_its_move_after_seeing_the_roll():
    office, eve, bob = pair()
    base = eve.tip
    eve.tamper = lambda send: []
    inject(eve, bob, entry_by(eve, Moves((Move("roll", ()),))))
    office.run(0.1)
    show(eve, bob, alone_from(eve, base), base)
    assert bob.tip.step == 1 and bob.peer.snapshot().branched.undoes == 1


@pytest.mark.parametrize("way_in", ["lost record", "rejoin"])
def test_no_dice_secret_or_card_key_serves_a_second_history(way_in):
    office, eve, bob = pair("payday", options=PAY_DAY)
    if way_in == "rejoin":
        bob.do(SayFarewell())
        office.run(2)
        bob.do(TakeSeat())
        vote(True, eve)
        office.run(4)
    start = eve.tip
    play_until(office, lambda: bob.tip.step > start.step + 25)
    first = eve.chain
    office.checks.forged_heads.update(standing.head for standing in first.standings)
    if way_in == "rejoin":
        go_to(eve, alone_from(eve, first.standings[0], attempt=7))
        assert office.run(10, until=lambda: bob.peer.snapshot().branched)
        bob.do(Rejoin())
        vote(True, eve)
        office.run(4)
        go_to(eve, first.up_to(start))
        assert office.run(10, until=lambda: bob.peer.snapshot().branched)
        bob.do(Rejoin())
    else:
        bob.kill()
        bob.record = Disk()
        go_to(eve, first.up_to(start))
        bob.resume()
    assert office.run(10, until=lambda: bob.table and bob.tip.head == start.head)

    played = ENTRY.trust(first.steps[start.step].entries[0]).value.body.moves[0].text
    eve.do(Choose("roll both" if played == "roll" else "roll"))
    assert office.run(10, until=lambda: Held(Hold.REWOUND) in bob.told(Held))
    assert bob.tip.drawing and bob.key not in eve.table.play.step.entries

    bob.do(TakeSeat())
    vote(True, eve)
    assert office.run(10, until=lambda: bob.table.ledger.playing and bob.tip.choosers)
    assert bob.tip.decks.epoch != first.tip.decks.epoch and ballots(bob)[-2].redrawn
    assert seeds(bob.chain) & seeds(first) == seeds(first.up_to(start))


def test_one_whose_secrets_are_spoilt_can_go_on_alone_with_a_fresh_draw():
    office, eve, bob = pair(seed=1)
    eve.do(Choose("roll"))
    office.run(1)
    start = eve.tip
    eve.do(Choose("hold"))
    office.run(1)
    bob.do(Choose("roll"))
    office.run(1)
    first, _ = eve.chain, bob.kill()
    office.checks.forged_heads.update(standing.head for standing in first.standings)
    bob.record = Disk()
    go_to(eve, first.up_to(start))
    eve.do(Choose("roll"))
    bob.resume()
    assert office.run(15, until=lambda: bob.table and bob.peer.snapshot().held is Hold.REWOUND)
    drop([0], bob)
    finish(office, bob)
    assert ballots(bob)[0].redrawn and first.tip.drawn.seed not in seeds(bob.chain)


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


@pytest.mark.parametrize("on_screen", [False, True])
def test_a_branch_that_is_over_is_never_followed_unasked_or_countersigned(on_screen):
    office, eve, bob = pair(on_screen=on_screen)
    base, ended = eve.tip, play_alone(eve, alone_from(eve, eve.tip), lambda tip: tip.result)
    go_to(eve, ended)
    office.run(12)
    assert bob.tip.head == base.head and bob.told(Branched) == [Branched((0,), over=True)]
    bob.do(Rejoin())
    assert office.run(12, until=lambda: bob.told(Finished))
    marks = read_record(bob.record.data, GAMES).seal.countersignatures
    assert bob.key not in [mark.author for mark in marks]


def test_a_long_branch_is_read_to_its_end_before_a_script_follows_it():
    office, eve, bob = pair("pandemic")
    office.split(bob)
    office.run(5)
    drop([1], eve)
    finish(office, eve)
    assert eve.tip.step > 20
    office.heal()
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.told(Branched)[0].over and len(bob.told(Started)) == 1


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
