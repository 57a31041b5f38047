"""Ways in which a modified program might undo, split or freeze a game, and cannot."""

import pytest
from msgspec.structs import replace

from net import keys, limits
from net.notices import Branched, Cheat, Failed, Offence, Plan
from net.record.ballots import ballot_hash
from net.record.formats import (
    Ballot,
    Change,
    Farewell,
    Move,
    Moves,
    Opening,
    Proposal,
    Spoken,
    Terms,
    Vote,
    Yes,
)
from net.record.signing import FAREWELL, VOTE
from net.record.stepping import step_hash
from net.table.inputs import Choose, Connected, Received, Rejoin, SayFarewell, TakeSeat
from net.table.messages import Cast, Knocking, Leave, Opened, Steps
from net.wire import encode
from tests.simulator import liars
from tests.simulator.liars import Liar
from tests.simulator.office import Office
from tests.simulator.scenes import (
    ballots,
    decider,
    drop,
    entry_by,
    finish,
    inject,
    let_play,
    named,
    seated,
    vote,
)
from tests.simulator.schemes import yes_of


def move(text):
    return Moves((Move(text, ()),))


def voted_alone(schemer, base, ends=False):
    return Steps(base.head, (liars.voted_alone(schemer, base, ends),))


def farewell(leaver, secrets=(), card_secret=None):
    company = leaver.tip.company
    value = Farewell(company.table, leaver.key, (company.branch,), secrets, card_secret)
    return Leave(FAREWELL.sign(leaver.signer, value).signed)


def naysayer(office):
    """A watcher who asks for a seat, and then votes no."""
    late = office.watch()
    office.run(2)
    office.checks.liars.add(late)
    late.table.changes.votes.say_yes = late.table.changes.votes.say_no
    late.do(TakeSeat())
    vote(True, *office.laptops[:2])
    office.run(1)
    return late


def test_a_newcomer_who_always_says_no_is_given_up_on():
    office = seated(2, bots=1)
    naysayer(office)
    finish(office, *office.laptops[:2])
    assert ballots(office.laptops[0]) == ()


def test_a_newcomer_cannot_wind_the_game_back_with_a_late_yes():
    office = seated(2, bots=1)
    first, late = office.laptops[0], naysayer(office)
    poll = next(iter(late.table.changes.votes._boxes.values()))
    let_play(office)
    assert office.run(40, until=lambda: first.tip.step >= 10)
    kept = first.tip.head
    yes = replace(poll.refusal.value, yes=Yes(None, bytes(32)))
    cast = Cast(poll.data, VOTE.sign(late.signer, yes).signed)
    for player in office.laptops[:2]:
        player.reach_in(lambda table: table.changes.votes.hear(None, cast.ballot, cast.vote))
    assert first.chain.find(kept) and not ballots(first)


@pytest.mark.parametrize(("people", "ends"), [(2, True), (3, False)])
def test_one_player_cannot_end_or_take_over_the_others_game(people, ends):
    office = seated(people)
    *honest, schemer = office.laptops
    for laptop in honest:
        inject(schemer, laptop, voted_alone(schemer, schemer.tip, ends))
    office.run(0.2)
    for laptop in honest:
        assert laptop.told(Branched) == [Branched((people - 1,), ends)] and not ballots(laptop)


def test_a_roll_that_has_been_seen_is_not_undone_unasked():
    office = seated(2)
    schemer, honest = office.laptops
    schemer.do(Choose("roll"))
    office.run(1)
    inject(schemer, honest, voted_alone(schemer, schemer.chain.standings[1]))
    office.run(0.1)
    assert honest.tip.drawn and honest.told(Branched)


def test_a_wrong_secret_in_a_vote_that_comes_before_its_head_is_still_caught():
    office = seated(3)
    cheat, honest, absent = office.laptops
    office.checks.liars.add(cheat)
    absent.kill()
    office.run(5)
    cheat.table.changes.voter._put = lambda ballot: None
    drop([2], cheat, honest)
    office.run(1)
    roll, table = entry_by(cheat, move("roll")), cheat.tip.company.table
    head = step_hash(cheat.tip.head, Spoken((roll.entry,)))
    change, peers = Change((absent.key,)), (cheat.key, honest.key)
    ballot = encode(Ballot(table, 2, head, change, peers, (), (), (), 0))
    wrong = Vote(table, head, ballot_hash(ballot), cheat.key, Yes(bytes(32), bytes(32)))
    inject(cheat, honest, Cast(ballot, VOTE.sign(cheat.signer, wrong).signed))
    inject(cheat, honest, roll)
    office.run(1)
    assert honest.told(Cheat) == [named(office, 0, Offence.WRONG_REVEAL)]


def test_card_keys_do_not_survive_a_fork_even_if_the_cheat_says_farewell():
    office = seated(3, "payday", options={"months": 1})
    cheat = decider(office)
    left, right = (laptop for laptop in office.laptops if laptop is not cheat)
    office.checks.liars.add(cheat)
    office.checks.forged_heads.add(cheat.tip.head)
    epoch = cheat.tip.decks.epoch
    parting = farewell(cheat, card_secret=cheat.card_secret(epoch))
    office.cut.add(frozenset((left, right)))
    for laptop, text in ((left, "roll"), (right, "borrow")):
        inject(cheat, laptop, entry_by(cheat, move(text)))
        inject(cheat, laptop, parting)
    cheat.kill()
    office.run(0.3)
    office.heal()
    assert office.run(15, until=lambda: ballots(left))
    assert left.tip.decks.epoch != epoch


@pytest.mark.parametrize("carried", ["polite", "absent", "no one"])
def test_a_ballot_gets_a_yes_only_if_it_carries_the_farewell_that_was_heard(carried):
    office = seated(4)
    schemer, honest, polite, absent = office.laptops
    office.checks.liars.add(schemer)
    schemer.table.changes.voter._put = lambda ballot: None
    farewells = {"polite": (farewell(polite).farewell,), "absent": (farewell(absent).farewell,)}
    absent.kill()
    office.run(5)
    drop([3], schemer, honest)
    polite.do(SayFarewell())
    office.run(1)
    expected = honest.table.changes.voter.expected
    ballot = encode(replace(expected, farewells=farewells.get(carried, ())))
    inject(schemer, honest, Cast(ballot, yes_of(schemer, honest.tip, ballot)))
    office.run(1)
    assert expected.change.leaving == (polite.key, absent.key)
    assert bool(ballots(honest)) == (carried == "polite")


def test_two_different_farewells_do_not_keep_the_others_from_agreeing():
    office = seated(3)
    first, second, leaver = office.laptops
    office.checks.liars.add(leaver)
    Liar(leaver).entry = lambda entry: []
    leaver.table.catch_up.feed.send = lambda neighbour: None
    secret = leaver.tip.owed_secret(leaver.signer)
    first.do(Choose("roll"))
    office.run(0.1)
    first.reach_in(lambda table: table.play.farewells.hear(None, farewell(leaver).farewell))
    whole = farewell(leaver, (secret,)).farewell
    second.reach_in(lambda table: table.play.farewells.hear(None, whole))
    assert office.run(10, until=lambda: ballots(first))
    assert not ballots(first)[0].redrawn


def test_two_who_each_said_farewell_to_an_empty_room_can_both_come_back():
    office = seated(2)
    office.split(office.laptops[0])
    for laptop in office.laptops:
        laptop.do(SayFarewell())
        laptop.kill()
    office.heal()
    for laptop in office.laptops:
        laptop.resume()
    vote(True, office.laptops[0])
    finish(office)
    assert len(office.laptops[1].tip.company.peers) == 2


def test_the_steps_that_lead_to_a_reveal_survive_a_power_cut():
    """Or a cheat who had seen the secret could offer the peer another move before it."""
    office = seated(2)
    mover, other = office.laptops
    mover.do(Choose("roll"))
    office.run(1)
    assert other.chain.steps[0].entries[0].payload in other.record.data[: other.record.safe]


def test_a_crowd_of_watchers_does_not_spoil_a_players_status():
    office = seated(3)
    first, second, _ = office.laptops
    for number in range(limits.WATCHERS):
        first.do(Connected(-number, number.to_bytes(32), dialled=False))
        first.do(Received(-number, encode(Knocking("w", None, None))))
    drop([2], first, second)
    office.run(2.5)
    assert second.table.play.presence.status(first.key).watchers == limits.WATCHERS


def test_a_stranger_cannot_send_a_guest_away_with_a_table_of_its_own():
    office = Office(0)
    office.found(Plan("pig", "Lunch", 3, open=True))
    guest, stranger = office.visit(), keys.Signer(bytes(32))
    terms = Terms("Lunch", "pig", 1, (), True, False)
    proposal = encode(Proposal(99, terms, ((stranger.key, bytes(32)),), (), bytes(32)))
    opened = Opened(Opening(proposal, (stranger.sign("opening", proposal),)))
    guest.do(Connected(-1, stranger.key, dialled=False))
    guest.do(Received(-1, encode(opened)))
    assert not guest.told(Failed) and stranger.key not in guest.links


def test_a_proof_that_holds_only_on_an_abandoned_branch_stops_no_other():
    office = seated(3)
    cheat, witness, other = office.laptops
    office.checks.liars.add(cheat)
    office.split(other)
    office.run(5)
    drop([0, 1], other)
    drop([2], cheat, witness)
    assert office.run(5, until=lambda: ballots(cheat) and ballots(witness))
    inject(cheat, witness, entry_by(cheat, move("win")))
    assert office.run(5, until=lambda: witness.told(Cheat))

    office.cut = {frozenset((witness, laptop)) for laptop in (cheat, other)}
    assert office.run(10, until=lambda: cheat.peer.snapshot().branched)
    cheat.do(Rejoin())
    vote(True, other)
    assert office.run(10, until=lambda: len(ballots(other)) == 2)
    office.heal()
    assert office.run(10, until=lambda: witness.peer.snapshot().branched)
    witness.do(Rejoin())
    vote(True, other, cheat)
    finish(office)
    assert len(other.tip.company.peers) == 3
