from itertools import cycle

import pytest
from msgspec.structs import replace

from net.notices import Cheat, Offence, Waiting
from net.record.ballots import ballot_hash
from net.record.file import framed, read_record
from net.record.formats import (
    Accusation,
    BadEntry,
    Ballot,
    Change,
    Move,
    Moves,
    Reveal,
    Spoken,
    TwoEntries,
    Vote,
    Yield,
)
from net.record.signing import ENTRY, VOTE
from net.table.inputs import (
    Choose,
    Received,
    Say,
    SayFarewell,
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
    named,
    named_in_record,
    refusals,
    seated,
)
from tests.simulator.schemes import chatter, chatterer, corrupt

ROLL = Moves((Move("roll", ()),))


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


@pytest.mark.parametrize("whole", [False, True], ids=["entries", "steps"])
def test_a_cheat_cannot_outrun_its_ballot_with_legal_steps(whole):
    office = chatterer(3)
    eve, bob, ada = office.laptops
    chain, eve.tamper, office.delay = eve.chain.up_to(eve.tip), lambda send: [], 0.05

    def go_on():
        steps = chatter(eve, chain)
        for laptop in (bob, ada):
            if link := laptop.links.get(eve.key):
                message = steps if whole else Speak(steps.steps[0].entries[0])
                laptop.do(Received(link.link, encode(message)))

    inject(eve, bob, entry_by(eve, Moves((Move("win", ()),))))
    assert office.run(1, until=lambda: bob.told(Cheat))
    office.every(0.003, go_on)
    assert office.run(3, until=lambda: ballots(bob) and ballots(ada))
    assert bob.tip.company.banned == {eve.key}


def test_the_proof_that_holds_on_any_branch_is_the_one_read_back():
    office = seated(2)
    eve, bob = office.laptops
    corrupt(office, eve)
    both = TwoEntries(*(entry_by(eve, Yield(seat)).entry for seat in (0, 1)))
    inject(eve, bob, entry_by(eve, Yield(0)))
    assert office.run(1, until=lambda: ballots(bob))
    record = read_record(bob.record.data + framed(Accusation(both)), GAMES)
    assert record.verdicts[eve.key].proof == both


def test_a_cheat_cannot_drown_its_ballot_by_replaying_an_honest_players_old_votes():
    office = seated(3)
    bob, ada, eve = office.laptops
    corrupt(office, eve)
    table, old_votes = bob.chain.table, []
    for attempt in range(100):
        junk = encode(Ballot(table, 1, bytes(32), Change(), (bob.key,), (), (), (), attempt))
        no = Vote(table, bytes(32), ballot_hash(junk), bob.key, None)
        old_votes.append(encode(Cast(junk, VOTE.sign(bob.signer, no).signed)))
    replayed, hear = cycle(old_votes), ada.do

    def just_ahead(given):
        if isinstance(given, Received) and isinstance(read_message(given.frame), Cast):
            for _ in range(8):
                hear(Received(ada.links.get(eve.key).link, next(replayed)))
        hear(given)

    eve.tamper, ada.do = lambda send: [], just_ahead
    inject(eve, bob, entry_by(eve, ROLL))
    assert office.run(3, until=lambda: ballots(bob))


@pytest.mark.parametrize("passes", [True, False])
def test_a_proof_that_comes_only_in_a_ballot_is_shown(passes):
    office = seated(4)
    eve, cheat, bob, last = office.laptops
    office.checks.liars.update((eve, cheat, last))
    if not passes:
        last.table.changes.voter._answer = lambda box: None
    eve.tamper = lambda send: [] if isinstance(read_message(send.frame), Accuse) else [send]
    proof = BadEntry(entry_by(cheat, ROLL).entry)
    cheat.kill()
    eve.reach_in(lambda table: table.play.cheats.accuse(proof))
    drop([1], eve, bob, last)
    office.run(5)
    assert bool(ballots(bob)) is passes
    assert bob.told(Cheat) == [named(office, 1, Offence.OUT_OF_TURN)]


def test_a_proof_against_a_leaver_reaches_a_player_who_was_away():
    office = seated(3)
    bob, ada, eve = office.laptops
    corrupt(office, eve)
    proof = BadEntry(entry_by(eve, ROLL).entry)
    eve.do(SayFarewell())
    office.run(2)
    ada.kill()
    inject(eve, bob, Accuse(proof))
    office.run(1)
    eve.kill()
    ada.resume()
    assert office.run(5, until=lambda: ada.told(Cheat))
