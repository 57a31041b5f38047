"""The log's lines, the bots' remarks and the ending's facts."""

import pytest

from core.payday import events as e
from core.payday.components import DealKind, Face
from net.notices import Moment
from tests.tui.payday.moments import NAMES, played, staged
from tui.payday.moments.trophies import trophies
from tui.payday.words import WORDS, banter, summaries
from tui.text import LANGUAGES, clean, set_language


def lines(events):
    runs = []
    for event in events:
        if runs and summaries.joins(runs[-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return [summaries.summarise(run, NAMES) for run in runs]


@pytest.mark.parametrize(
    ("events", "line"),
    [
        (
            [
                e.DieFeePaid(0, 100),
                e.Rolled(0, 2, Face.REROLL),
                e.Rerolled(0, 4),
                e.Moved(0, 0, 4, 2),
            ],
            "Sara buys a second die, rolls 2 and “Re-roll” → Sara rolls again: 4 → Day 4: Mail ×2",
        ),
        (
            [e.BidMade(1, 500), e.BidMade(2, 620), e.Withdrew(0)],
            "Omid bids $500 → Lina bids $620 → Sara is out",
        ),
        (
            [
                e.SalaryPaid(0, 800),
                e.Borrowed(0, 1000),
                e.BillsPaid(0, 950),
                e.InterestPaid(0, 100),
            ],
            "Pay Day for Sara: salary +$800, loan $1,000, bills -$950 and interest -$100.",
        ),
        (
            [e.GiftGiven(1, 0, 100), e.GiftGiven(2, 0, 100)],
            "Sara gets $200 in birthday presents.",
        ),
    ],
)
def test_events_that_belong_together_share_a_line(events, line):
    assert lines(events) == [line]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_a_game_is_filled_in(language):
    set_language(language)
    told = lines(event for _before, events, _after in played(1) for event in events)
    assert sum(map(bool, told)) > 50
    assert not [line for line in told if "{" in line or "None" in line or "→ →" in line]


def test_bots_speak_now_and_then_and_the_same_on_every_laptop():
    said = [banter.remark(e.BidMade(1, 500), bytes([head])) for head in range(120)]
    assert said == [banter.remark(e.BidMade(1, 900), bytes([head])) for head in range(120)]
    assert 5 < sum(map(bool, said)) < 40
    assert {remark[0] for remark in said if remark} == {1}


def test_each_seats_bot_has_a_name_and_a_voice_of_its_temper():
    assert len({WORDS.bot_name(seat) for seat in range(4)}) == 4
    robbed = {banter.remark(e.BoughtOut(0, seat, "rug", 1100), b"")[1] for seat in (1, 2, 3)}
    assert len(robbed) == 3


def test_the_story_finds_the_best_deal_the_worst_dud_and_the_bluff():
    events = (
        e.FirstItemDealt(3, "painting"),
        e.ItemSold(3, "painting", 1900),
        e.DealBought(0, "radio", 700),
        e.ItemSold(0, "radio", 1300),
        e.KindAnnounced(2, DealKind.AUCTION),
        e.BidMade(2, 700),
        e.BidMade(1, 800),
        e.AuctionWon(1, "safe", 800),
        e.Finished(1, 0),
        e.LotteryWon(3, 1600),
    )
    history = [Moment(0, b"", staged("dice").state, events, ())]
    story, shelf = WORDS.story(history, NAMES), trophies(history, NAMES)
    assert [(name, clean(gain.plain)) for _picture, (name, gain) in shelf] == [
        ("Grandpa's Stubborn Radio", "Sara +$600"),
        ("Safe, Key Inside", "Omid -$800"),
    ]
    assert [(fact.label, fact.text) for fact in story.facts] == [
        ("Best deal", "Sara made $600 on “Grandpa's Stubborn Radio”"),
        ("Worst dud", "Omid paid $800 for “Safe, Key Inside”: unsold"),
        ("Best bluff", "Lina had Omid pay $600 too much"),
        ("Luckiest roll", "Kim won $1,600 in the lottery"),
    ]
    assert [(placing.seat, placing.text) for placing in story.placings] == [
        *((1, "$2,150"), (3, "$800"), (0, "-$350"), (2, "-$2,200"))
    ]
