"""Whom a record compares, for games played over the simulated protocol."""

from pathlib import Path

import pytest

from net.league.summary import LOSS, TIE, WIN, Pair, summarise
from net.record.file import read_record
from net.table.inputs import Choose, SayFarewell
from net.trouble import Trouble
from tests.net.league.kit import Played, played
from tests.simulator.office import GAMES
from tests.simulator.scenes import ballots, decider, drop, finish, seated

KEPT = Path(__file__).parents[2] / "releases" / "1.0.0"


def summary_at(office, keeper=0):
    return summarise(Played.at(office, keeper).record, GAMES)


def say_farewell(leaver, stayer):
    before = len(ballots(stayer))
    leaver.do(SayFarewell())
    assert leaver.office.run(10, until=lambda: len(ballots(stayer)) > before)


def test_everyone_who_played_through_is_compared_and_bots_are_left_out():
    summary = summarise(played(people=3, bots=1).record, GAMES)
    assert summary.names == ("0", "1", "2", "") and summary.intact
    (winner,) = summary.winners
    assert summary.pairs == tuple(
        Pair(a, b, WIN if a == winner else LOSS if b == winner else TIE)
        for a, b in [(0, 1), (0, 2), (1, 2)]
    )


def test_those_who_did_not_win_are_compared_by_their_scores(monkeypatch):
    monkeypatch.setattr(GAMES["pig"], "scores", lambda state: (5, 9, 5, 30))
    pairs = summarise(played(people=3, bots=1).record, GAMES).pairs
    assert pairs == (Pair(0, 1, LOSS), Pair(0, 2, TIE), Pair(1, 2, WIN))


def test_pay_day_has_scores_and_pandemic_compares_no_one():
    payday = summarise((KEPT / "payday" / "finished.roomizi").read_bytes(), GAMES)
    assert payday.scores[:2] == (800, -3750)
    # The second player says farewell and comes back, which does not undo the loss.
    assert payday.pairs == (Pair(1, 0, LOSS),) and payday.entrants[1].stayed
    pandemic = summarise((KEPT / "pandemic-guide" / "finished.roomizi").read_bytes(), GAMES)
    assert pandemic.cooperative and not pandemic.pairs
    assert [name for name, _ in pandemic.difficulty] == ["epidemics", "rules"]


def test_a_farewell_loses_to_those_who_stay_even_if_they_leave_later():
    office = seated(3)
    first, second, last = office.laptops
    say_farewell(second, last)
    say_farewell(first, last)
    finish(office, last)
    summary = summary_at(office, keeper=2)
    assert set(summary.pairs) == {Pair(1, 0, LOSS), Pair(1, 2, LOSS), Pair(0, 2, LOSS)}
    assert [each.stayed for each in summary.entrants] == [False, False, True]


def test_being_voted_out_is_no_loss_and_the_others_are_still_compared():
    office = seated(3)
    *others, absent = office.laptops
    absent.kill()
    drop([2], *others)
    finish(office, *others)
    summary = summary_at(office)
    assert [(pair.first, pair.second) for pair in summary.pairs] == [(0, 1)]
    assert not summary.intact and not summary.redrawn


def test_a_draw_made_again_compares_no_one():
    office = seated(3)
    roller = decider(office)
    absent = next(laptop for laptop in reversed(office.laptops) if laptop is not roller)
    others = [laptop for laptop in office.laptops if laptop is not absent]
    absent.kill()
    roller.do(Choose("roll", None))
    office.run(1)
    drop([office.laptops.index(absent)], *others)
    finish(office, *others)
    summary = summary_at(office)
    assert summary.redrawn and not summary.pairs


def test_whoever_is_voted_out_after_the_last_draw_is_not_compared():
    """Or the other could play that seat's last moves, and throw its game away."""
    office = seated(2)
    first, second = office.laptops

    def can_win_by_holding():
        state = first.tip.state
        return not state.rolling and state.scores[state.turn] + state.at_stake >= 30

    for _ in range(500):
        if can_win_by_holding():
            break
        step, move = first.tip.step, "hold" if first.tip.state.at_stake > 8 else "roll"
        decider(office).do(Choose(move))
        office.run(0.2)
        assert first.tip.step > step
    winner = decider(office)
    loser = first if winner is second else second
    loser.kill()
    drop([office.laptops.index(loser)], winner)
    assert office.run(10, until=lambda: ballots(winner))
    office.run(1)
    winner.do(Choose("hold", None))
    finish(office, winner)
    record = read_record(winner.record.data, GAMES)
    assert not any(each.drawn for each in record.chain.standings[ballots(winner)[0].step :])
    assert not summary_at(office, office.laptops.index(winner)).pairs


def test_a_record_that_is_cut_or_changed_has_no_summary():
    record = played().record
    middle = len(record) // 2
    changed = record[:middle] + bytes([record[middle] ^ 1]) + record[middle + 1 :]
    unsealed = (KEPT / "pandemic-guide" / "half-played-0" / "game.roomizi").read_bytes()
    for data in (b"", record[:-1], changed, unsealed):
        with pytest.raises(Trouble):
            summarise(data, GAMES)
