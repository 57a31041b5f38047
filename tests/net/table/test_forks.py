"""Going back to where a cheat split the table undoes no draw, and wipes out no proof."""

import pytest
from msgspec.structs import replace

from core.flow import Deal, TurnUp
from net.notices import Cheat, Offence
from net.record.formats import (
    BadEntry,
    Entry,
    Move,
    Moves,
    TwoEntries,
    Vote,
    Yield,
)
from net.record.signing import ENTRY, VOTE
from net.table.effects import Send
from net.table.inputs import (
    Choose,
    Received,
    SayFarewell,
    Withdraw,
)
from net.table.messages import Accuse, Cast, Speak, Steps, read_message
from net.wire import encode
from tests.simulator.liars import voted_alone
from tests.simulator.scenes import (
    ballots,
    decider,
    drop,
    entry_by,
    finish,
    inject,
    let_play,
    named,
    named_in_record,
    seated,
    stop_after_a_deal,
    vote,
)
from tests.simulator.schemes import corrupt, yes_of

ROLL = Moves((Move("roll", ()),))


def test_peers_whom_an_equivocator_sent_different_ways_go_back_to_the_fork():
    office = seated(3, seed=1)
    cheat, left, right = office.laptops
    cheat.do(Choose("roll"))
    office.run(1)
    assert "hold" in cheat.peer.snapshot().prompt.view.legal_moves()
    corrupt(office, cheat)
    office.checks.forged_heads.add(cheat.tip.head)
    office.cut.add(frozenset((left, right)))
    inject(cheat, left, entry_by(cheat, ROLL))
    inject(cheat, right, entry_by(cheat, Moves((Move("hold", ()),))))
    cheat.kill()
    office.run(0.3)
    assert left.tip.step == right.tip.step == 3 and left.tip.head != right.tip.head
    office.heal()
    finish(office, left, right)
    assert [ballot.step for ballot in ballots(left)] == [3]
    assert left.told(Cheat) == right.told(Cheat) == [named(office, 0, Offence.EQUIVOCATION)]


def test_sides_of_a_fork_stay_apart_if_going_back_would_undo_anothers_move():
    office = seated(4, seed=1)
    cheat, mover, left, right = office.laptops
    cheat.do(Choose("roll"))
    office.run(1)
    corrupt(office, cheat)
    office.checks.forged_heads.add(cheat.tip.head)
    office.cut |= {frozenset((right, other)) for other in (mover, left)}
    inject(cheat, right, entry_by(cheat, ROLL))
    inject(cheat, mover, entry_by(cheat, Moves((Move("hold", ()),))))
    inject(cheat, left, entry_by(cheat, Moves((Move("hold", ()),))))
    cheat.kill()
    office.run(0.3)
    mover.do(Choose("roll"))
    office.run(0.3)
    moved = left.tip.head
    office.heal()
    office.run(10)
    assert left.tip.head == moved and left.tip.step == right.tip.step + 1
    assert right.peer.snapshot().waiting == (0, 2)
    drop([3], mover, left)
    finish(office, mover, left)


def test_a_cheat_cannot_have_a_draw_made_again_by_giving_two_yeses():
    office = seated(4)
    left, right, cheat, leaver = office.laptops
    corrupt(office, cheat)
    cheat.table.play.uses.may_speak = lambda chain: False  # Its secret first shows in its yes.
    left.do(Choose("roll"))
    office.run(1)
    leaver.kill()
    office.checks.forged_heads.add(cheat.tip.head)
    office.cut.add(frozenset((left, right)))
    office.run(5)

    def two_yeses(send):
        cast = read_message(send.frame)
        if isinstance(cast, Cast) and send.link == cheat.links.get(right.key).link:
            vote = VOTE.trust(cast.vote).value
            if vote.author == cheat.key and vote.yes:
                other = replace(vote, yes=replace(vote.yes, commitment=bytes(32)))
                send = Send(
                    send.link, encode(Cast(cast.ballot, VOTE.sign(cheat.signer, other).signed))
                )
        return [] if isinstance(cast, Steps) else [send]

    cheat.tamper = two_yeses
    drop([3], left, right, cheat)
    assert office.run(10, until=lambda: ballots(left) and ballots(right))
    assert left.tip.head != right.tip.head
    cheat.kill()
    office.heal()
    finish(office, left, right)
    assert [(b.step, b.motion.leaving, b.redrawn) for b in ballots(left)] == [(2, (2, 3), False)]


def test_a_cheat_cannot_wind_the_game_back_by_signing_an_old_step_again():
    office = seated(3)
    cheat, second, third = office.laptops
    late = entry_by(cheat, Moves((Move("hold", ()),)))
    let_play(office)
    office.run(5, until=lambda: second.tip.step >= 10)
    kept = second.tip.head
    corrupt(office, cheat)
    inject(cheat, second, late)
    finish(office, second, third)
    assert second.told(Cheat) == [named(office, 0, Offence.EQUIVOCATION)]
    assert third.chain.find(kept)


def test_a_newcomer_who_undoes_a_roll_by_voting_both_ways_is_named():
    office = seated(2, bots=1, seed=1)
    bob, eve = office.laptops
    stranger = office.visit()
    office.checks.liars.update((eve, stranger))
    assert office.run(5, until=lambda: stranger.table)
    stranger.table.changes.voter._is_expected = lambda ballot: False
    vote(True, bob, eve)
    office.run(1)
    stranger.do(Withdraw())
    office.run(5)
    base, boxes = bob.tip, eve.table.changes.votes._boxes.values()
    box = next(b for b in boxes if all(b.votes[x.key].value.yes for x in (bob, eve)))
    office.checks.forged_heads.add(base.head)

    eve.table.play.speak = lambda may_sign: False
    bob.do(Choose("roll"))
    office.run(0.2)
    eve.tamper = stranger.tamper = lambda send: []
    inject(eve, bob, Cast(box.data, yes_of(stranger, base, box.data)))
    office.run(0.2)
    assert [cheat.name for cheat in named_in_record(bob)] == [stranger.name]


def claim_a_fork(liar, at):
    forks = liar.table.changes.forks
    forks.review, forks.sides = lambda: None, ((at.head, bytes(32)),)
    forks.between = lambda peers: liar.chain.find(at.head)
    liar.office.run(2)


@pytest.mark.parametrize("kind", [TurnUp, Deal])
def test_no_fork_takes_back_a_card_that_was_turned_up_or_dealt(kind):
    office = seated(3, "payday", options={"months": 1, "youngest": 0})
    eve, bob, accomplice = office.laptops
    office.checks.liars.update((eve, accomplice))
    if kind is Deal:
        stop_after_a_deal(office)
    fork = next(s for s in bob.chain.standings if isinstance(s.awaited, kind) and s.decks.keepers)
    seen = bob.tip
    claim_a_fork(accomplice, fork)
    entry = Entry(fork.company.table, fork.step + 1, fork.head, eve.key, fork.position, ROLL)
    inject(eve, bob, Speak(ENTRY.sign(eve.signer, entry).signed))
    office.run(8)
    assert bob.told(Cheat) and bob.chain.find(seen.head)


def test_a_fork_that_is_only_claimed_does_not_wipe_out_the_proof():
    office = seated(3, seed=1)
    eve, bob, accomplice = office.laptops
    office.checks.liars.update((eve, accomplice))
    eve.do(Choose("roll"))
    office.run(1)
    fork = bob.tip
    eve.do(Choose("hold"))
    office.run(1)
    claim_a_fork(accomplice, fork)
    inject(eve, bob, entry_by(eve, ROLL))
    office.run(4)
    assert [cheat.name for cheat in named_in_record(bob)] == [eve.name]


def test_a_yes_that_comes_after_a_no_does_not_wipe_out_anothers_cheating():
    office = seated(3, bots=1, seed=1)
    bob, eve, cy = office.laptops
    stranger = office.visit()
    office.checks.liars.update(office.laptops)
    assert office.run(5, until=lambda: stranger.table)
    stranger.table.changes.voter._answer = lambda box: None
    vote(True, bob, eve, cy)
    office.run(1)
    base, (box,) = bob.tip, bob.table.changes.votes.binding()
    stranger.do(Withdraw())
    stranger.kill()
    for liar in (eve, cy):
        liar.table.play.speak = lambda may_sign: False
        liar.table.changes.voter._is_expected = lambda ballot: False
    no = Vote(base.company.table, base.head, box.name, stranger.key, None)
    inject(eve, bob, Cast(box.data, VOTE.sign(stranger.signer, no).signed))
    office.run(6)
    bob.do(Choose("roll"))
    office.run(1)
    inject(eve, bob, entry_by(eve, ROLL))
    office.run(1)
    inject(cy, bob, Cast(box.data, yes_of(stranger, base, box.data)))
    office.run(2)
    assert eve.name in [cheat.name for cheat in named_in_record(bob)]


def test_a_fork_from_before_a_cheat_was_seated_does_not_wipe_out_the_proof():
    office = seated(2, bots=1, seed=1)
    bob, accomplice = office.laptops
    fork, eve = bob.tip, office.visit()
    office.checks.liars.update((eve, accomplice))
    vote(True, bob, accomplice)
    office.run(3)
    claim_a_fork(accomplice, fork)
    entries = (entry_by(eve, Yield(seat)).entry for seat in (0, 1))
    inject(eve, bob, Accuse(TwoEntries(*entries)))
    office.run(4)
    assert [cheat.name for cheat in named_in_record(bob)] == [eve.name]


def test_a_ballot_at_a_fork_does_not_wipe_out_a_proof_that_came_after_the_yes():
    office = seated(3, seed=1)
    eve, bob, accomplice = office.laptops
    office.checks.liars.update((eve, accomplice))
    eve.do(Choose("roll"))
    office.run(1)
    fork, other_move = bob.tip, entry_by(eve, ROLL)
    eve.do(Choose("hold"))
    office.run(1)
    accomplice.table.changes.voter.review = lambda may_vote: None
    claim_a_fork(accomplice, fork)
    inject(eve, bob, other_move)
    assert office.run(1, until=accomplice.table.changes.votes.unanswered)
    (box,) = accomplice.table.changes.votes.unanswered()
    inject(accomplice, bob, entry_by(accomplice, ROLL))
    inject(accomplice, bob, Cast(box.data, yes_of(accomplice, fork, box.data)))
    office.run(5)
    assert {cheat.name for cheat in named_in_record(bob)} == {eve.name, accomplice.name}


def test_a_fork_does_not_wipe_out_the_proof_against_one_who_has_left():
    office = seated(4, seed=1)
    eve, bob, accomplice, leaver = office.laptops
    office.checks.liars.update((eve, accomplice, leaver))
    leaver.do(SayFarewell())
    office.run(2)
    eve.do(Choose("roll"))
    office.run(1)
    fork, other_move = bob.tip, entry_by(eve, ROLL)
    eve.do(Choose("hold"))
    office.run(1)
    inject(eve, bob, Accuse(BadEntry(entry_by(leaver, ROLL).entry)))
    claim_a_fork(accomplice, fork)
    inject(eve, bob, other_move)
    office.run(5)
    assert {cheat.name for cheat in named_in_record(bob)} == {eve.name, leaver.name}


@pytest.mark.parametrize("seed", [1, 2])
def test_decoy_forks_do_not_hide_the_real_one(seed):
    office = seated(3, seed=seed)
    cheat, left, right = office.laptops
    for _ in range(100):
        mover, may_hold = decider(office), cheat.tip.state.at_stake
        if mover is cheat and may_hold and cheat.tip.step > 10:
            break
        mover.do(Choose("hold" if may_hold else "roll"))
        office.run(0.3)
    corrupt(office, cheat)
    office.checks.forged_heads.add(cheat.tip.head)
    cheat.tamper = lambda send: []
    entries = [entry_by(cheat, body) for body in (ROLL, Moves((Move("hold", ()),)))]
    for laptop, entry in zip((left, right), entries, strict=True):
        decoys = [Steps(s.head, (voted_alone(cheat, s),)) for s in cheat.chain.standings[:8]]
        for message in (entry, Accuse(TwoEntries(*(e.entry for e in entries))), *decoys):
            laptop.do(Received(laptop.links.get(cheat.key).link, encode(message)))
    assert left.tip.step == right.tip.step and left.tip.head != right.tip.head
    assert office.run(20, until=lambda: ballots(left) and ballots(right))
