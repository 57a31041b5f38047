import pytest

from net.notices import Branched, Motion, Started, Waiting
from net.record.file import read_record
from net.table.changing_players.votes import Votes
from net.table.effects import Send
from net.table.inputs import Answer, Choose, Drop, EndEarly, Rejoin, SayFarewell, TakeSeat
from net.table.messages import Cast, Steps, read_message
from net.trouble import Why
from tests.simulator.office import GAMES
from tests.simulator.scenes import ballots, drop, finish, refusals, seated, vote


def seat_of(laptop):
    return laptop.peer.snapshot().you


def lose_votes(laptop):
    laptop.tamper = lambda send: (
        [] if isinstance(read_message(send.frame), Cast | Steps) else [send]
    )


def test_a_table_names_whom_it_waits_for_and_never_gives_up_by_itself():
    office = seated(3)
    first, _, absent = office.laptops
    absent.lose_power()
    assert office.run(5, until=lambda: first.told(Waiting) == [Waiting((2,))])
    office.run(120)
    absent.resume()
    finish(office)
    assert first.told(Waiting)[-1] == Waiting(()) and ballots(first) == ()


def test_it_takes_everyone_who_stays_to_drop_someone():
    office = seated(3)
    first, second, absent = office.laptops
    absent.kill()
    drop([2], first)
    office.run(10)
    assert (ballots(first), second.told(Motion)) == ((), [Motion(leaving=(2,))])
    vote(False, second)
    office.run(1)
    assert refusals(first) == [Why.MOTION_REFUSED] and first.peer.snapshot().supported is None

    drop([2], first)
    vote(True, second)
    finish(office, first, second)
    assert [player.bot for player in second.peer.snapshot().players] == [False, False, True]


@pytest.mark.parametrize("proposal", [Drop([3]), EndEarly()])
def test_those_who_have_yet_to_answer_a_proposal_are_named(proposal):
    office = seated(4)
    first, second, _, absent = office.laptops
    absent.kill()
    office.run(5)
    first.do(proposal)
    office.run(1)
    assert (first.peer.snapshot().undecided, second.peer.snapshot().undecided) == ((1, 2), ())
    vote(True, second)
    office.run(1)
    assert first.peer.snapshot().undecided == second.peer.snapshot().undecided == (2,)


def test_one_who_never_answers_a_proposal_can_be_left_behind_too():
    office = seated(3)
    first, _, absent = office.laptops
    absent.kill()
    drop([2], first)
    office.run(10)
    drop(first.peer.snapshot().undecided, first)
    finish(office, first)
    assert first.peer.snapshot().undecided == ()


def test_a_wish_to_drop_someone_lapses_when_they_return():
    office = seated(3)
    first, second, absent = office.laptops
    absent.kill()
    office.run(5)
    drop([2], first)
    absent.resume()
    office.run(3)
    assert first.peer.snapshot().supported is None and second.peer.snapshot().motion is None


def test_no_one_can_drop_their_own_seat_or_one_that_is_not_there():
    first = seated(2).laptops[0]
    drop([0], first)
    drop([7], first)
    first.do(Answer(True))
    assert refusals(first) == [Why.OWN_SEAT, Why.NO_SUCH_SEAT, Why.NO_BALLOT]


def test_dropping_a_leaver_again_spares_the_laptop_that_runs_their_bot():
    office = seated(3, bots=1)
    absent, second, third = office.laptops
    absent.kill()
    drop([0, 3], second, third)
    assert office.run(10, until=lambda: ballots(third))
    drop([0, 3], third)
    office.run(10)
    assert (len(ballots(third)), refusals(third)) == (1, [Why.ONLY_BOTS])


def test_one_of_two_can_go_on_alone_and_the_other_come_back():
    office = seated(2)
    stayer, absent = office.laptops
    absent.kill()
    drop([1], stayer)
    office.run(5)
    absent.resume()
    vote(True, stayer)
    finish(office)
    assert [started.you for started in absent.told(Started)] == [1, 1, None, 1]


def test_a_farewell_needs_no_vote_and_keeps_the_pending_draw():
    office = seated(3)
    first, second, leaver = office.laptops
    office.split(leaver)
    first.do(Choose("roll"))
    office.run(0.1)
    leaver.do(SayFarewell())
    office.heal()
    assert office.run(10, until=lambda: ballots(second))
    assert not ballots(second)[0].redrawn and second.tip.drawn and not second.told(Motion)


def test_a_second_laptop_lost_in_mid_ballot_binds_no_one_for_ever():
    office = seated(4)
    first, second, third, fourth = office.laptops
    fourth.kill()
    lose_votes(third)
    drop([3], first, second, third)
    office.run(1)
    third.kill()
    assert first.table.changes.votes.binding() and not ballots(first)
    second.kill()
    second.resume()
    office.run(5)
    assert first.peer.snapshot().waiting == (2, 3)
    drop([2], first, second)
    finish(office, first, second)
    assert [ballot.motion.leaving for ballot in ballots(first)] == [(2, 3)]


def test_a_bound_peer_makes_no_move():
    office = seated(3)
    first, second, third = office.laptops
    lose_votes(second)
    drop([2], first, second)
    office.run(0.5)
    first.do(Answer(False))
    first.do(Choose("roll"))
    office.run(2)
    assert first.tip.step == third.tip.step == 0


def test_a_latecomer_takes_a_bots_seat_if_the_players_agree():
    office = seated(2, bots=1)
    first, second = office.laptops
    late = office.visit(name="Late")
    vote(False, first)
    assert office.run(5, until=lambda: refusals(late) == [Why.SEAT_REFUSED])
    office.run(5)
    late.do(TakeSeat())
    vote(True, first, second)
    finish(office)
    assert seat_of(late) == 2 and first.peer.snapshot().players[2].name == "Late"


def test_a_newcomer_who_vanishes_in_mid_ballot_holds_no_one_up():
    office = seated(2, bots=1)
    first, second = office.laptops
    late = office.visit()
    lose_votes(late)
    vote(True, first, second)
    assert office.run(5, until=second.table.changes.votes.binding)
    late.kill()
    finish(office, first, second)


def test_a_newcomer_who_vanishes_holds_no_one_up_though_the_leaver_comes_back():
    office = seated(2, bots=1)
    first, absent = office.laptops
    absent.kill()
    late = office.visit()
    lose_votes(late)
    vote(True, first)
    office.run(4)
    drop([1], first)
    assert office.run(5, until=first.table.changes.votes.binding)
    late.kill()
    absent.resume()
    finish(office, first)


def test_at_a_table_with_no_bots_a_latecomer_can_only_watch():
    office = seated(2)
    late = office.visit()
    office.run(3)
    finish(office)
    assert (refusals(late), seat_of(late)) == ([Why.TABLE_FULL], None)


def test_the_players_can_end_early_without_one_who_is_away():
    office = seated(3)
    first, second, absent = office.laptops
    absent.kill()
    office.run(5)
    first.do(EndEarly())
    vote(True, second)
    assert office.run(5, until=lambda: second.finished)
    assert second.tip.result.reason == "ended"


def test_halves_that_vote_each_other_out_are_both_told_and_either_can_rejoin():
    for giver in (0, 1):
        office = seated(2)
        office.split(office.laptops[0])
        office.run(5)
        for seat, laptop in enumerate(office.laptops):
            drop([1 - seat], laptop)
        office.heal()
        office.run(3)
        assert [laptop.told(Branched) for laptop in office.laptops] == [
            [Branched((1,))],
            [Branched((0,))],
        ]
        office.laptops[giver].do(Rejoin())
        vote(True, office.laptops[1 - giver])
        finish(office)
        assert read_record(office.laptops[giver].record.data, GAMES).seal


def test_one_peer_cannot_undo_the_others_play_by_voting_them_out_of_the_past():
    office = seated(3)
    first, second, schemer = office.laptops
    before = schemer.journal.data, schemer.record.data
    first.do(Choose("roll"))
    office.run(1)
    schemer.kill()
    schemer.journal.data, schemer.record.data = before
    office.split(schemer)
    schemer.resume()
    drop([0, 1], schemer)
    office.heal()
    office.run(5)
    assert first.told(Branched) == [Branched((2,))]
    assert first.tip.step == second.tip.step == 2 and not ballots(first)


def test_two_who_cannot_reach_each_other_play_and_vote_through_a_third():
    office = seated(4)
    first, second, third, absent = office.laptops
    office.cut.add(frozenset((first, third)))
    absent.kill()
    office.run(6)
    assert first.peer.snapshot().waiting == (3,)
    drop([3], first, second, third)
    started = office.now
    finish(office, first, second, third)
    assert office.now - started < first.tip.step / 10  # No step waited for a heartbeat.


def test_a_peer_that_crashes_after_signing_sends_the_same_bytes_again():
    office = seated(2, seed=1)
    mover, other = office.laptops
    mover.do(Choose("roll"))
    office.run(1)
    mover.tamper = lambda send: []
    mover.do(Choose("hold"))
    mover.lose_power()
    mover.record.data = mover.record.data[: mover.record.safe]
    mover.tamper = lambda send: [Send(send.link, send.frame)]
    mover.resume()
    assert office.run(10, until=lambda: other.tip.step == 3)
    assert other.tip.state.scores[0] > 0


def test_a_player_who_has_gone_over_to_another_branch_is_waited_for_by_name():
    office = seated(3)
    stayer, goer, loner = office.laptops
    office.split(loner)
    drop([0, 1], loner)
    drop([2], stayer, goer)
    office.run(5)
    office.heal()
    office.run(3)
    goer.do(Rejoin())
    assert office.run(10, until=lambda: stayer.peer.snapshot().waiting == (1,))


def test_two_who_rejoin_each_other_at_once_do_not_lose_the_game():
    office = seated(2)
    first, second = office.laptops
    office.split(first)
    drop([1], first)
    drop([0], second)
    office.run(5)
    office.heal()
    office.run(3)
    for laptop in office.laptops:
        laptop.do(Rejoin())
    assert (seat_of(first), seat_of(second)) == (None, None)
    assert office.run(15, until=lambda: first.peer.snapshot().branched and seat_of(second) == 1)
    first.do(Rejoin())
    vote(True, second)
    finish(office)


def test_a_newcomer_who_has_lost_interest_still_answers_through_a_third():
    office = seated(2, bots=1)
    bound, relay = office.laptops
    late = office.visit()
    office.cut.add(frozenset((bound, late)))
    assert office.run(10, until=lambda: bound.peer.snapshot().motion)
    lose_votes(relay)

    def swap(table):
        table.obey(Answer(True))
        table.obey(Drop([1]))

    bound.reach_in(swap)
    assert [poll.ballot.peers for poll in bound.table.changes.votes.binding()] == [
        (bound.key, late.key)
    ]
    bound.do(Answer(False))
    late.do(Answer(False))
    office.run(10)
    relay.tamper = lambda send: [send]
    assert office.run(10, until=lambda: not bound.table.changes.votes.binding())


@pytest.mark.parametrize(
    ("seat", "answer"),
    [
        pytest.param(1, Votes.say_no, id="always says no"),
        pytest.param(1, lambda *_: None, id="never answers"),
        pytest.param(0, lambda *_: None, id="never puts it"),
    ],
)
def test_whoever_keeps_an_agreed_ballot_from_passing_is_named(seat, answer):
    office = seated(4)
    *staying, gone = office.laptops
    holdout = staying.pop(seat)
    office.checks.liars.add(holdout)
    polls = holdout.table.changes.votes
    polls.say_yes = lambda poll: answer(polls, poll)
    gone.kill()
    office.run(5)
    drop([3], holdout, *staying)
    office.run(10)
    assert [laptop.peer.snapshot().waiting for laptop in staying] == [(seat, 3)] * 2
    drop([seat, 3], *staying)
    finish(office, *staying)


def test_one_who_has_played_on_alone_is_told_that_the_other_branch_is_over():
    office = seated(2)
    first, second = office.laptops
    office.cut.add(frozenset((first, second)))
    office.run(6)
    drop([1], first)
    drop([0], second)
    office.run(2)
    second.do(EndEarly())
    office.run(2)
    office.heal()
    assert office.run(10, until=lambda: first.told(Branched))
    assert first.told(Branched) == [Branched((1,), over=True)]


def test_answers_go_to_the_questions_in_the_order_that_they_were_asked():
    office = seated(2, bots=1)
    first, second = office.laptops
    watcher = office.watch()
    assert office.run(5, until=lambda: watcher.table)
    watcher.do(TakeSeat())
    assert office.run(5, until=lambda: second.told(Motion))
    first.do(EndEarly())
    assert office.run(5, until=lambda: len(second.told(Motion)) == 2)
    vote(True, second)
    vote(False, second)
    office.run(5)
    assert (first.tip.result, refusals(first)) == (None, [Why.MOTION_REFUSED])


def test_a_newcomer_whose_yes_was_lost_in_a_crash_finds_the_table_again():
    office = seated(1, bots=1)
    (player,), newcomer = list(office.laptops), office.watch()
    assert office.run(5, until=lambda: newcomer.table)
    newcomer.do(TakeSeat())
    lose_votes(newcomer)
    vote(True, player)
    assert office.run(5, until=lambda: newcomer.table.ledger.playing)
    newcomer.kill()
    assert office.run(30, until=lambda: ballots(player))
    assert newcomer.key not in player.tip.company.veterans
    newcomer.tamper = lambda send: [send]
    newcomer.resume()
    assert office.run(10, until=lambda: newcomer.told(Branched))
    newcomer.do(Rejoin())
    vote(True, player)
    finish(office)


def test_one_who_keeps_coming_and_going_can_be_voted_out():
    office = seated(3)
    first, second, flapper = office.laptops
    for still_wanted in (False, True):
        flapper.kill()
        office.run(5)
        drop([2], first)
        flapper.resume()
        office.run(5)
        assert bool(first.peer.snapshot().supported) is still_wanted
    vote(True, second)
    assert office.run(5, until=lambda: ballots(first))
