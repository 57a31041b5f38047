"""Steps as they are played out: the counters, the log and the big moments."""

from dataclasses import replace

import pytest

from core.payday import events as e
from core.payday.components import DEALS, EVENTS, MAIL
from core.payday.rules.deals import Hammer
from net.notices import Moment
from tests.tui.kit import table as seated_at
from tests.tui.payday.moments import NAMES, moment, played, sight_of, staged
from tui.app.table.pauses import Spotlight, Suspense
from tui.app.widgets.text import content
from tui.payday.drawing.pixels import picture
from tui.payday.moments import opening
from tui.payday.moments.effects import advance
from tui.payday.moments.staging import Staging
from tui.text import isolate


def counters(table):
    players = [
        (p.cash, p.debt, p.day, p.month, p.finished, p.items, p.bills, p.boosts, p.insurance)
        for p in table.players
    ]
    return table.jackpot, table.pot, table.turn, players


def held_back(pause):
    return isinstance(pause, Suspense) or getattr(pause, "suspense", False)


@pytest.mark.parametrize("version", [1, 2])
def test_a_steps_events_add_up_to_the_state_at_its_end(version):
    for seed in range(4):
        for before, events, after in played(seed, version):
            table = before.table.copy()
            for event in events:
                advance(table, event, after.table)
            assert counters(table) == counters(after.table), events


def test_no_money_moves_while_the_log_holds_its_line_back():
    staged_kinds = set()
    for seed in range(3):
        for before, events, after in played(seed):
            stage = Staging(sight_of(before))
            for event in events:
                cash, told = [p.cash for p in stage.shown.table.players], False
                for pause in stage.play_out(event, after.table):
                    told = told or not held_back(pause)
                    assert (event in stage.shown.told[-1:]) >= told
                    if not told:
                        assert [p.cash for p in stage.shown.table.players] == cash
                    if isinstance(pause, Spotlight):
                        staged_kinds.add(type(event))
    assert staged_kinds >= {e.JackpotWon, e.LotteryWon, e.AuctionWon, e.BoughtOut, e.SalaryPaid}


@pytest.mark.parametrize(
    ("event", "title", "figure"),
    [
        (e.JackpotWon(1, 1000), "JACKPOT!", "+$1,000"),
        (e.LotteryWon(1, 1600), "LOTTERY!", "+$1,600"),
        (e.AuctionWon(1, "painting", 900), "A bargain for Omid!", "+$1,000"),
        (e.AuctionWon(1, "safe", 900), "Omid has paid too much!", "-$700"),
        (e.BoughtOut(0, 1, "rug", 1100), "Sara snatches it from Omid!", "+$400"),
        (e.SalaryPaid(1, 800), "PAY DAY!", "+$800"),
    ],
)
def test_a_big_moment_says_what_happened_for_a_second_or_two(event, title, figure):
    state = staged("dice").state
    pauses = [p for p in Staging(sight_of(state)).play_out(event, state.table) if not held_back(p)]
    assert {(pause.title, pause.figure) for pause in pauses} == {(title, figure)}
    assert 1 <= sum(pause.seconds for pause in pauses) <= 2.5


def test_an_auction_is_revealed_only_after_the_hammer_and_names_a_bluff():
    state = staged("dice").state
    stage = Staging(sight_of(state))
    stage.shown.told += [
        e.KindAnnounced(2, DEALS["safe"].kind),
        e.BidMade(2, 700),
        e.BidMade(0, 710),
    ]
    pauses = list(stage.play_out(e.AuctionWon(0, "safe", 710), state.table))
    assert [(pause.title, pause.suspense) for pause in pauses] == [
        ("Going, going…", True),
        ("Sold!", True),
        ("Lina has bluffed Sara!", False),
    ]


def test_an_empty_jackpot_is_no_moment():
    state = staged("dice").state
    assert not list(Staging(sight_of(state)).play_out(e.JackpotWon(0, 0), state.table))


def test_the_counters_survive_the_prompt_being_taken_away_in_mid_step():
    sight = sight_of(staged("dice").state)
    stage = Staging(replace(sight, prompt=object()))
    next(stage.play_out(e.WindfallPaid(0, 150), sight.state.table))
    stage.follow(sight)
    assert stage.shown.table.players[0].cash == 800
    stage.follow(sight)
    assert stage.shown.table.players[0].cash == 650


def test_every_card_has_a_picture_of_its_own():
    drawn = [picture(card) for card in (*DEALS, *MAIL, *EVENTS)]
    assert len(set(drawn)) == len(drawn)
    assert {(one.width, one.height) for one in drawn} == {(16, 6)}


def test_a_title_card_introduces_the_players_until_it_is_known_who_starts():
    steps = iter(played(0))
    for before, events, after in steps:
        stage = Staging(replace(sight_of(before), history=[Moment(0, b"", before, (), ())]))
        title_card = opening.title_card(stage.shown)
        lines = [content(line).plain for line in title_card.lines]
        assert title_card.title == "Who will be the richest in 2 months?"
        assert "Sara" in lines[0] and lines[1].endswith("is never to be believed")
        if isinstance(events[0], e.FirstPlayerChosen):
            (held,) = stage.play_out(events[0], after.table)
            assert held.lines[-1].plain == f"The lot falls on {NAMES[events[0].seat]} to start."
            break
    assert not any(opening.title_card(Staging(sight_of(before)).shown) for before, *_rest in steps)


async def test_the_top_line_names_a_big_moment_and_whose_it_is():
    scenario = moment(["0: roll"], rolls=[2], deal_draws=["radio"])
    async with seated_at("payday", players=4, scenario=scenario) as t:
        playing = t.board.play_out(e.JackpotWon(1, 1000), t.state)
        next(playing)
        assert t.board.situation() == "Jackpot · " + isolate("Dimna (bot)")
        list(playing)
        assert "Jackpot" not in t.board.situation()


def test_once_the_bidding_is_over_the_top_line_names_the_buyer_and_not_the_last_to_withdraw():
    hammers = [after for *_step, after in played(0) if isinstance(after.step, Hammer)]
    assert hammers
    for state in hammers:
        assert Staging(sight_of(state)).shown.moment == f"Auction · {NAMES[state.step.seat]}"
