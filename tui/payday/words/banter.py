"""The bots' names, and what they now and then say.

A line depends on one public event and the speaker's seat, and on nothing that a bot knows or plans,
so it cannot give a card away: the bluffer says the same of a treasure as of a dud.
"""

from enum import Enum, auto
from random import Random
from typing import Final

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.bots.tempers import Temper, temper_of
from core.payday.components import DEALS, MAIL
from tui.text import N_, _

# Translators: bots. Two misers, the lying jackal of "Kalila and Dimna", and a sailor who risks all.
_NAMES: Final = (N_("Scrooge"), N_("Dimna"), N_("Sindbad"), N_("Qarun"))
_REPUTATIONS: Final = {
    Temper.GAMBLER: N_("loves a gamble"),
    Temper.MISER: N_("counts every penny"),
    Temper.BLUFFER: N_("is never to be believed"),
}
_BIG_SUM: Final = 400


class Cue(Enum):
    BIDS = auto()
    WITHDRAWS = auto()
    WINS_A_BARGAIN = auto()
    WINS_A_DUD = auto()
    STRIKES_LUCKY = auto()
    GETS_A_BIG_SUM = auto()
    IS_ROBBED = auto()


_ONE_TIME_IN: Final = {Cue.BIDS: 6, Cue.WITHDRAWS: 4, Cue.GETS_A_BIG_SUM: 3}
"""The rest are rare enough to be remarked on every time."""

_LINES: Final = {
    Temper.GAMBLER: {
        Cue.BIDS: (
            N_("I have a good feeling about this one."),
            N_("Money is for throwing."),
            N_("Why stop now?"),
        ),
        Cue.WITHDRAWS: (N_("Too rich even for me."),),
        Cue.WINS_A_BARGAIN: (N_("Fortune loves the brave."),),
        Cue.WINS_A_DUD: (N_("The next one will pay for this."),),
        Cue.STRIKES_LUCKY: (N_("I told you that it was my day!"), N_("Again! Roll it again!")),
        Cue.GETS_A_BIG_SUM: (N_("One six, and that is paid."),),
        Cue.IS_ROBBED: (N_("Easy come, easy go."),),
    },
    Temper.MISER: {
        Cue.BIDS: (
            N_("It hurts to say that number."),
            N_("Does that include delivery?"),
            N_("And not a penny more."),
        ),
        Cue.WITHDRAWS: (
            N_("In my day that bought a house."),
            N_("My money stays where it is warm."),
        ),
        Cue.WINS_A_BARGAIN: (N_("I still paid too much."),),
        Cue.WINS_A_DUD: (N_("I need to lie down."),),
        Cue.STRIKES_LUCKY: (N_("No, I am not buying lunch."),),
        Cue.GETS_A_BIG_SUM: (N_("There must be some mistake."),),
        Cue.IS_ROBBED: (N_("Thief! I had only just dusted it!"),),
    },
    Temper.BLUFFER: {
        Cue.BIDS: (
            N_("Would I lie to you?"),
            N_("It is probably junk. Probably."),
            N_("I would stay out of this, if I were you."),
        ),
        Cue.WITHDRAWS: (N_("Take it. I insist."), N_("I smell a bluff.")),
        Cue.WINS_A_BARGAIN: (N_("And you thought I was bluffing."),),
        Cue.WINS_A_DUD: (N_("Just what I always wanted."),),
        Cue.STRIKES_LUCKY: (N_("All part of the plan."),),
        Cue.GETS_A_BIG_SUM: (N_("Nobody of that name lives here."),),
        Cue.IS_ROBBED: (N_("I was hoping you would take that."),),
    },
}


def bot_name(seat: Seat) -> str:
    return _(_NAMES[seat])


def reputation(seat: Seat) -> str:
    return _(_REPUTATIONS[temper_of(seat)])


def remark(event: Event, seed: bytes) -> tuple[Seat, str] | None:
    """Who would speak after an event, if a bot, and what they would say."""
    if (cued := _cue(event)) is None:
        return None
    (seat, cue), chance = cued, Random(seed)
    if chance.randrange(_ONE_TIME_IN.get(cue, 1)):
        return None
    return seat, _(chance.choice(_LINES[temper_of(seat)][cue]))


def _cue(event: Event) -> tuple[Seat, Cue] | None:
    match event:
        case e.BidMade(seat):
            return seat, Cue.BIDS
        case e.Withdrew(seat):
            return seat, Cue.WITHDRAWS
        case e.AuctionWon(seat, item, amount):
            return seat, Cue.WINS_A_BARGAIN if DEALS[item].resale > amount else Cue.WINS_A_DUD
        case e.JackpotWon(seat, amount) | e.LotteryWon(seat, amount) if amount >= _BIG_SUM:
            return seat, Cue.STRIKES_LUCKY
        case e.MailDrawn(seat, card) if MAIL[card].amount >= _BIG_SUM:
            return seat, Cue.GETS_A_BIG_SUM
        case e.BoughtOut(owner=owner):
            return owner, Cue.IS_ROBBED
    return None
