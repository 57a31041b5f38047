"""Laptops that crash, sleep, roam, leave and come back."""

import random
import time

import pytest

from net import shelf
from tests.lan.playing import (
    answer,
    begun,
    changes,
    finish,
    found,
    join,
    left,
    play_on,
    play_until,
    prompted,
    resume,
    start,
    step_of,
    vote_out,
    welcome,
    wind_up,
)
from tests.lan.programs import until


def test_any_laptop_can_be_killed_in_mid_step_and_resume(office):
    players, chance = start(office.several(3), "payday"), random.Random(1)
    for seat in (0, 1, 2):
        target = step_of(players[seat]) + chance.randrange(2, 8)
        play_until(players, lambda s=seat, target=target: step_of(players[s]) >= target)
        answer(prompted(players))
        time.sleep(chance.uniform(0, 0.01))  # Somewhere in the steps that follow the move.
        players[seat].kill()
        for other in players[:seat] + players[seat + 1 :]:
            other.awaits(seat)
        players[seat] = resume(players[seat].laptop)
        assert players[seat].seat == seat
        for player in players:
            player.awaits()
        play_on(players)
    assert changes(wind_up(players)) == []


def test_everyone_quits_and_returns_in_another_order_on_new_addresses(office):
    players = start(office.several(3))
    play_on(players)
    for player in players:
        player.quit()
    (saved,) = shelf.unfinished(players[0].record.parent)
    assert (len(saved.people), saved.open_elsewhere) == (3, False)

    for player in players:
        player.laptop.connect("10.78.0", 50 - player.seat)
    returned = [resume(player.laptop) for player in reversed(players)]
    assert [player.seat for player in returned] == [2, 1, 0]
    assert finish(returned)["ballots"] == []
    assert not shelf.unfinished(saved.record.parent)


def test_one_who_deletes_a_game_cannot_resume_it_and_the_other_goes_on(office):
    keeper, deleter = start(office.several(2))
    deleter.quit()
    (saved,) = shelf.unfinished(deleter.record.parent)
    shelf.delete(saved)
    assert list(saved.record.parent.iterdir()) == []
    assert deleter.laptop.roomizi("resume").exit_status() == 1
    vote_out(deleter, keeper)
    assert changes(wind_up([keeper])) == [([deleter.seat], [])]


def test_a_laptop_catches_up_unasked_after_a_closed_lid_or_a_new_address(sealed_office):
    players = start(sealed_office.several(3))
    mover = prompted(players)
    sleeper, other = (player for player in players if player is not mover)
    sleeper.laptop.unplug()
    play_on([mover, other])
    mover.awaits(sleeper.seat)
    assert sleeper.head != mover.head
    sleeper.laptop.plug()
    until(lambda: sleeper.head == mover.head, "the sleeper to catch up")
    mover.awaits()

    mover.laptop.connect(number=99)
    play_on(players)
    assert changes(wind_up(players)) == []


@pytest.mark.parametrize("others_bound", [False, True])
def test_a_second_laptop_is_lost_in_mid_ballot_and_both_come_back(office, others_bound):
    *laptops, doomed = office.several(4)
    first, table = found(laptops[0], "pandemic", 4)
    second, lost = (join(laptop, table) for laptop in laptops[1:])
    lost_too = join(doomed, table, module="tests.lan.rogue", before=["crash_in_ballot"])
    begun(first, second, lost, lost_too)
    lost.kill()
    first.send(drop=[lost.seat])
    for voter in (second, lost_too):
        voter.expect("ballot", leaving=[lost.seat])
    second.send(vote=True)
    if others_bound:
        lost_too.send(vote=True)
        assert lost_too.exit_status() == 9
    else:
        lost_too.kill()
    first.awaits(lost.seat, lost_too.seat)
    for voter in (first, second):
        voter.send(drop=[lost.seat, lost_too.seat])
    left(lost, first, second)
    left(lost_too, first, second)
    play_on([first, second])

    players = [first, second]
    for gone in (lost, lost_too):
        back = resume(gone.laptop)
        welcome(back, gone.seat, *players)
        players.append(back)
    assert changes(wind_up(players))[-2:] == [([], [lost.seat]), ([], [lost_too.seat])]


def test_one_of_two_says_farewell_and_comes_back_later(office):
    stayer, leaver = start(office.several(2))
    leaver.send(farewell=True)
    assert leaver.exit_status() == 0
    left(leaver, stayer)
    play_on([stayer])
    back = resume(leaver.laptop)
    welcome(back, 1, stayer)
    assert changes(finish([stayer, back])) == [([1], []), ([], [1])]


def test_a_late_colleague_takes_a_bots_seat_and_then_lunch_is_over(office):
    first, second, late, later = office.several(4)
    founder, table = found(first, "pandemic", 3, "--bots", 1)
    players = begun(founder, join(second, table))
    (free,) = {0, 1, 2} - {player.seat for player in players}
    watcher = late.roomizi("watch", table["address"])
    watcher.expect("started", you=None)
    watcher.send(seat=True)
    welcome(watcher, free, *players)

    turned_away = join(later, table)
    assert "watch" in turned_away.expect("error", reason="table_full")["message"]
    assert turned_away.exit_status() == 1

    assert changes(wind_up([watcher, *players])) == [([], [free])]


def test_after_a_split_both_halves_are_told_and_one_rejoins_the_other(sealed_office):
    near, far = start(sealed_office.several(2))
    far.laptop.plug("annex")
    for half, other in ((near, far), (far, near)):
        half.awaits(other.seat)
        vote_out(other, half)
        play_on([half])
    far.laptop.plug()
    near.expect("branched", seats=[far.seat])
    far.expect("branched", seats=[near.seat])

    near.send(rejoin=True)
    near.expect("started", you=None)
    welcome(near, 0, far)
    assert changes(finish([near, far])) == [([0], []), ([], [0])]
