"""The big moments: a jackpot, a lottery, an auction's reveal, a theft and Pay Day."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from core.game import Event
from core.payday import events as e
from core.payday.components import DEALS
from tui.app.look import colours
from tui.app.table.pauses import Spotlight
from tui.app.widgets.text import Words
from tui.payday.drawing.marks import short, signed, strong
from tui.payday.drawing.pixels import mounted
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import card_name
from tui.payday.words.story import bluffer
from tui.text import _, money

_FRAME_SECONDS: Final = 0.15
_STEPS_SEARCHED: Final = 200


@dataclass(frozen=True, slots=True)
class Act:
    """One stretch of a big moment."""

    title: str
    colour: str
    picture: str
    figure: str
    lines: tuple[Words, ...]
    seconds: float
    confetti: bool = False
    suspense: bool = False

    def frames(self, place: float, scale: int) -> Iterator[Spotlight]:
        count = round(self.seconds / _FRAME_SECONDS) if self.confetti else 1
        for frame in range(count):
            picture = mounted(self.picture, frame if self.confetti else None).scaled(scale)
            yield Spotlight(
                self.title,
                self.lines,
                self.colour,
                self.figure,
                picture,
                self.seconds / count,
                place,
                self.suspense,
            )


def build_up(shown: Shown, event: Event) -> Iterator[Act]:
    """What comes before an event is told."""
    if isinstance(event, e.AuctionWon):
        lines, bid = (shown.badge(event.seat),), money(event.amount)
        for title, picture in ((_("Going, going…"), "gavel_up"), (_("Sold!"), "gavel_down")):
            yield Act(title, colours().seat(0), picture, bid, lines, 0.45, suspense=True)


def climax(shown: Shown, event: Event) -> Act | None:
    theme = colours()
    match event:
        case e.JackpotWon(seat, amount) if amount:
            lines = (shown.badge(seat), _("A six takes it all."))
            return Act(_("JACKPOT!"), theme.yellow, "jackpot", signed(amount), lines, 1.8, True)
        case e.LotteryWon(seat, amount):
            lines = (shown.badge(seat), _("Number {number} wins.").format(number=shown.pips))
            return Act(_("LOTTERY!"), theme.yellow, "lottery", signed(amount), lines, 2.1, True)
        case e.AuctionWon():
            return _reveal(shown, event)
        case e.BoughtOut(seat, owner, item, amount):
            title = _("{name} snatches it from {owner}!").format(
                name=short(shown.sight.names[seat]), owner=short(shown.sight.names[owner])
            )
            return Act(title, theme.danger, item, money(amount), _lot(item), 2)
        case e.SalaryPaid(seat, amount):
            lines = (shown.badge(seat), _("Salary"))
            return Act(_("PAY DAY!"), theme.good, "salary", signed(amount), lines, 1.05, True)
        case e.BillsPaid(seat, amount):
            lines = (shown.badge(seat), _("Bills"))
            return Act(_("PAY DAY!"), theme.danger, "bills", money(-amount), lines, 0.9)
        case e.Finished(seat, total) if shown.table.in_order(0):
            lines = (shown.badge(seat), _("Cash less debt"))
            return Act(_("Over the line!"), theme.accent, "finish", money(total), lines, 1.2)
    return None


def _lot(item: str) -> tuple[Words, Words]:
    resale = _("It resells for {amount}.").format(amount=money(DEALS[item].resale))
    return strong(card_name(item)), resale


def _reveal(shown: Shown, won: e.AuctionWon) -> Act:
    theme, names = colours(), [short(name) for name in shown.sight.names]
    resale = DEALS[won.item].resale
    profit = resale - won.amount
    if (seat := bluffer(shown.latest(_STEPS_SEARCHED), won)) is not None:
        title = _("{other} has bluffed {name}!").format(name=names[won.seat], other=names[seat])
    elif profit > 0:
        title = _("A bargain for {name}!").format(name=names[won.seat])
    else:
        title = _("{name} has paid too much!").format(name=names[won.seat])
    terms = _("Paid {paid}, resells for {resale}").format(
        paid=money(won.amount), resale=money(resale)
    )
    lines = (strong(card_name(won.item)), terms)
    colour = theme.good if profit > 0 else theme.danger
    return Act(title, colour, won.item, signed(profit), lines, 2.1, confetti=profit > 0)
