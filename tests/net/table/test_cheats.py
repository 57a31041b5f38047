import pytest
from msgspec.structs import replace

from core.flow import Deal, TurnUp
from net.notices import Cheat, Offence, Waiting
from net.record.file import read_record
from net.record.formats import (
    BadEntry,
    Entry,
    Move,
    Moves,
    Reveal,
    Spoken,
    TwoEntries,
    Vote,
)
from net.record.signing import ENTRY, VOTE
from net.table.effects import Send
from net.table.inputs import (
    Choose,
    Say,
    Withdraw,
)
from net.table.messages import Accuse, Cast, Speak, Steps, read_message
from net.trouble import Why
from net.wire import encode
from tests.pig import GOAL
from tests.simulator.liars import DiceFixer, RuleBreaker, Withholder
from tests.simulator.office import GAMES
from tests.simulator.scenes import (
    ballots,
    decider,
    drop,
    entry_by,
    finish,
    inject,
    let_play,
    named,
    refusals,
    seated,
    stop_after_a_deal,
    vote,
)
from tests.simulator.schemes import yes_of

ROLL = Moves((Move("roll", ()),))


def corrupt(office, laptop, kind=None):
    office.checks.liars.add(laptop)
    return kind and kind(laptop, office.checks.forged_heads)


def named_in_record(laptop):
    record = read_record(laptop.record.data, GAMES)
    return [verdict.cheat(record.chain.tip.company) for verdict in record.verdicts.values()]


def test_a_forged_entry_changes_nothing_and_accuses_no_one():
    office = seated(3)
    mover, victim, forger = office.laptops
    head, link = victim.tip.head, victim.links.get(forger.key)
    inject(forger, victim, entry_by(mover, ROLL, signer=forger.signer))
    office.run(0.1)
    assert victim.tip.head == head
    assert victim.links.get(forger.key) is not link
    finish(office)
    assert not victim.told(Cheat)


def test_a_replayed_entry_changes_nothing():
    office = seated(3)
    mover, victim, replayer = office.laptops
    old = entry_by(mover, ROLL)
    mover.do(Choose("roll"))
    office.run(1)
    head = victim.tip.head
    inject(replayer, victim, old)
    office.run(1)
    assert (victim.tip.step, victim.tip.head, victim.told(Cheat)) == (2, head, [])


def test_an_entry_from_another_table_changes_nothing():
    office = seated(2)
    mover, victim = office.laptops
    entry = replace(ENTRY.trust(entry_by(mover, ROLL).entry).value, table=bytes(32))
    inject(mover, victim, Speak(ENTRY.sign(mover.signer, entry).signed))
    office.run(1)
    assert victim.tip.step == 0


def test_a_watcher_cannot_act():
    office = seated(1, bots=1)
    player, watcher = office.laptops[0], office.watch()
    office.run(2)
    inject(watcher, player, entry_by(watcher, ROLL))
    watcher.do(Choose("roll"))
    watcher.do(Say("hello", "chat"))
    drop([0], watcher)
    office.run(2)
    assert refusals(watcher) == [Why.NOT_SEATED] * 3
    assert (player.tip.step, player.told(Cheat)) == (0, [])


def test_a_move_out_of_turn_changes_nothing_but_who_plays():
    office = seated(3)
    first, second, cheat = office.laptops
    state, watcher = first.tip.state, office.watch()
    corrupt(office, cheat)
    office.run(1)
    inject(cheat, second, entry_by(cheat, ROLL))
    office.run(3)
    assert first.tip.state == state
    finish(office, first, second, watcher)
    for laptop in (first, second, watcher):
        assert (
            laptop.told(Cheat) == named_in_record(laptop) == [named(office, 2, Offence.OUT_OF_TURN)]
        )


@pytest.mark.parametrize(
    ("game", "kind", "offence"),
    [
        ("pig", RuleBreaker, Offence.ILLEGAL_MOVE),
        ("pig", DiceFixer, Offence.WRONG_REVEAL),
        ("payday", RuleBreaker, Offence.BAD_PROOF),
    ],
)
def test_a_cheat_is_named_and_the_rest_go_on(game, kind, offence):
    office = seated(2, game, options={"months": 1} if game == "payday" else {})
    honest, cheat = office.laptops
    liar = corrupt(office, cheat, kind)
    if game == "payday":
        lie = liar.entry
        liar.entry = lambda entry: [entry] if isinstance(entry.body, Moves) else lie(entry)
    finish(office, honest)
    assert honest.told(Cheat) == named_in_record(honest) == [named(office, 1, offence)]
    assert cheat.key in honest.tip.company.banned


def test_one_who_withholds_a_reveal_is_named_and_can_be_voted_out_for_a_fresh_draw():
    office = seated(3)
    first, second, staller = office.laptops
    corrupt(office, staller, Withholder)
    first.do(Choose("roll"))
    assert office.run(5, until=lambda: Waiting((2,)) in first.told(Waiting))
    drop([2], first, second)
    finish(office, first, second)
    assert [(b.motion.leaving, b.redrawn) for b in ballots(second)] == [((2,), True)]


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


def test_one_for_whom_a_cheat_ended_the_game_is_named_so_that_the_rest_can_go_on():
    office = seated(3)
    cheat, ended, left_playing = office.laptops
    for _ in range(500):
        state, mover = cheat.tip.state, decider(office)
        if mover is cheat and state.scores[0] + state.at_stake >= GOAL:
            break
        move = "hold" if state.at_stake and mover is not cheat else "roll"
        mover.do(Choose(move))
        office.run(0.1)
    corrupt(office, cheat)
    office.checks.forged_heads.add(cheat.tip.head)
    office.cut.add(frozenset((ended, left_playing)))
    inject(cheat, ended, entry_by(cheat, Moves((Move("hold", ()),))))
    inject(cheat, left_playing, entry_by(cheat, ROLL))
    cheat.kill()
    assert office.run(1, until=lambda: ended.tip.result)
    office.heal()
    office.run(15)
    assert left_playing.peer.snapshot().waiting == (0, 1)
    drop([1], left_playing)
    finish(office, left_playing)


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


def test_an_honest_peer_cannot_be_framed_with_its_own_entries():
    office = seated(3)
    honest, judge, framer = office.laptops
    honest.do(Choose("roll"))
    office.run(1)
    move, reveal = (step.entries[0] for step in honest.chain.steps)
    for proof in (
        BadEntry(move),
        BadEntry(reveal),
        TwoEntries(move, move),
        TwoEntries(move, reveal),
    ):
        inject(framer, judge, Accuse(proof))
    finish(office)
    assert not judge.told(Cheat)


def test_a_watcher_refuses_a_step_that_the_one_it_follows_made_up():
    office = seated(1, bots=1)
    player, watcher = office.laptops[0], office.watch()
    office.run(2)
    corrupt(office, player)
    made_up = Spoken((entry_by(player, Reveal(bytes(32), bytes(32))).entry,))
    inject(player, watcher, Steps(player.tip.head, (made_up,)))
    office.run(0.1)
    assert watcher.tip.step == 0
    assert watcher.told(Cheat) == [named(office, 0, Offence.OUT_OF_TURN)]


def test_a_different_position_is_reported_as_a_bug_and_not_as_cheating():
    office = seated(2)
    mover, other = office.laptops
    entry = replace(ENTRY.trust(entry_by(mover, ROLL).entry).value, position=bytes(8))
    inject(mover, other, Speak(ENTRY.sign(mover.signer, entry).signed))
    office.run(1)
    assert (refusals(other), other.told(Cheat), other.tip.step) == ([Why.RULES_DIVERGED], [], 0)


def test_a_cheat_is_voted_out_unasked_though_it_left_a_ballot_open():
    office = seated(3)
    bob, ada, eve = office.laptops
    office.checks.liars.add(eve)
    eve.table.changes.voter.review = lambda may_vote: None  # She agrees, and then never votes.
    office.split(ada)
    office.run(5)
    drop([1], bob, eve)
    office.run(1)
    office.heal()
    office.run(5)
    for laptop in (bob, ada):
        inject(eve, laptop, entry_by(eve, Moves((Move("win", ()),))))
    assert office.run(20, until=lambda: bob.tip.company.peers == (bob.key, ada.key))
    finish(office, bob, ada)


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
