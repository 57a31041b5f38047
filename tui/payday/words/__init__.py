"""Pay Day in sentences, for the screen and the command line alike."""

from collections.abc import Sequence
from typing import Final

from core.flow import Chance, Result, Seat, Window
from core.game import Event, Intent, Options, View
from core.payday import queries
from core.payday.bots.intents import Plan
from core.payday.components import MONTHS
from core.payday.notation import parse
from core.payday.rules.answers import ANSWER
from core.payday.rules.mail import LETTER
from core.payday.rules.selling import SALE
from core.payday.rules.set_up import FIRST_PLAYER
from core.payday.rules.steps import NUMBER_DIE
from core.payday.rules.turn import PAY_DAY_FACE
from core.payday.state import PayDayState
from core.payday.versions import NEWEST
from core.refusal import Refusal
from core.review import Swing
from net.notices import Moment
from tui.payday.words import banter, narration, news, reactions, refusals, story
from tui.payday.words.proposals import AIMS, propose
from tui.text import N_, _, listed, money, ngettext
from tui.words.game import Choice, GameWords, Names, OptionField, Story

_WINDOWS: Final = {
    SALE: N_("An opponent is selling: a Market Crash would lower the price."),
    ANSWER: N_("An event card was played: Not Today would cancel it."),
}

_CHANCES: Final = {
    NUMBER_DIE: N_("Number die"),
    PAY_DAY_FACE: N_("Pay Day die"),
    LETTER: N_("Letter"),
    FIRST_PLAYER: N_("First player"),
}

_MINUTES_FOR_A_PLAYERS_MONTH: Final = 3


class PayDayWords(GameWords[PayDayState]):
    def title(self) -> str:
        return _("Pay Day")

    def blurb(self) -> str:
        return _("Live through months of bills, bargains and bluffs, and end up the richest.")

    def event(self, event: Event, names: Names) -> str:
        return narration.narrate(event, names)

    def refusal(self, refusal: Refusal) -> str | None:
        return refusals.explain(refusal)

    def move(self, move: str, view: View[PayDayState], names: Names) -> str:
        return propose(parse(move), view, names)

    def intent(self, intent: Intent, names: Names) -> str:
        return _(AIMS[intent.aim]) if isinstance(intent, Plan) else ""

    def result(self, result: Result, names: Names) -> str:
        winners = [names[seat] for seat in result.winners]
        if len(winners) == 1:
            return _("{name} is the richest, and wins!").format(name=winners[0])
        return _("{names} are equally rich, and share the win!").format(names=listed(winners))

    def window(self, window: Window) -> str:
        return _(_WINDOWS.get(window.occasion, N_("You may play an event now.")))

    def reaction(self, window: Window, view: View[PayDayState], names: Names) -> str:
        return reactions.reaction(view)

    def needless(self, view: View[PayDayState]) -> str | None:
        return queries.needless(view)

    def bot_name(self, seat: Seat) -> str:
        return banter.bot_name(seat)

    def story(self, history: Sequence[Moment], names: Names) -> Story:
        return story.story(history, names)

    def news(self, turn: Sequence[Moment], swing: Swing, names: Names) -> str:
        return news.news(turn, swing, names)

    def amount(self, score: int) -> str:
        return money(score)

    def setup(self, players: int, options: Options) -> str:
        months = int(str(options["months"]))
        length = ngettext("{count} month", "{count} months", months).format(count=months)
        if options.get("minimum_repayment"):
            return _("{months}, minimum repayment").format(months=length)
        return length

    def version(self, version: int) -> str:
        if version == NEWEST.number:
            return _("More Buyers and livelier auctions. Every laptop needs this release or later.")
        return _("The rules of Roomizi 1.0.0, for playing with a laptop that still has it.")

    def chance(self, chance: Chance) -> str:
        return _(_CHANCES[chance.occasion])

    def section(self, subject: Event | Refusal) -> str | None:
        if isinstance(subject, Refusal):
            return refusals.section_of(subject)
        return narration.section_of(subject)

    def fields(self, players: int, options: Options) -> Sequence[OptionField]:
        seats = (
            Choice(seat, _("Seat {number}").format(number=seat + 1)) for seat in range(players)
        )
        return (
            OptionField(
                "months",
                _("Months"),
                _("How many times everyone goes round the calendar. Two make a good game."),
                tuple(Choice(months, str(months)) for months in MONTHS),
            ),
            OptionField(
                "youngest",
                _("Who is youngest?"),
                _("The youngest player starts. If nobody is named, a fair draw decides."),
                (Choice("", _("By lot")), *seats),
            ),
            OptionField(
                "minimum_repayment",
                _("Minimum repayment"),
                _("Besides the interest, a tenth of every debt must be repaid each month."),
            ),
        )

    def minutes(self, players: int, options: Options) -> int:
        return 1 + players * int(str(options["months"])) * _MINUTES_FOR_A_PLAYERS_MONTH


WORDS: Final = PayDayWords()
