"""The big moments: a jackpot, a lottery, an auction's reveal, a theft and Pay Day."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from core.flow import Seat
from core.game import Event
from core.payday import events as e
from core.payday.components import DEALS
from tui.app.art.shapes import strong
from tui.app.look import colours
from tui.app.table.pauses import Spotlight
from tui.payday.drawing.marks import signed
from tui.payday.drawing.pixels import mounted
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import quoted
from tui.payday.words.story import bluffer
from tui.text import _, money
from tui.words.table import short

_STEPS_SEARCHED: Final = 200


class Act(NamedTuple):
    """One stretch of a big moment."""

    occasion: str
    seat: Seat
    """Whose moment it is. The top line names these two."""
    spotlight: Spotlight
    confetti: bool = False


def build_up(shown: Shown, event: Event) -> Iterator[Act]:
    """What comes before an event is told."""
    if isinstance(event, e.AuctionWon):
        lines, bid = (shown.badge(event.seat),), money(event.amount)
        colour = colours().seat(event.seat)
        for title, picture in ((_("Going, going…"), "gavel_up"), (_("Sold!"), "gavel_down")):
            hammer = Spotlight(title, lines, colour, bid, mounted(picture), 0.45, suspense=True)
            yield Act(_("Auction"), event.seat, hammer)


def climax(shown: Shown, event: Event) -> Act | None:
    theme = colours()

    def sum_for(
        seat: Seat, title: str, why: str, colour: str, figure: str, picture: str, seconds: float
    ) -> Spotlight:
        return Spotlight(title, (shown.badge(seat), why), colour, figure, mounted(picture), seconds)

    match event:
        case e.JackpotWon(seat, amount) if amount:
            why = _("A six takes it all.")
            won = sum_for(seat, _("JACKPOT!"), why, theme.yellow, signed(amount), "jackpot", 1.8)
            return Act(_("Jackpot"), seat, won, confetti=True)
        case e.LotteryWon(seat, amount):
            why = _("Staked on {number}, and {number} came up.").format(number=shown.pips)
            won = sum_for(seat, _("LOTTERY!"), why, theme.yellow, signed(amount), "lottery", 2.1)
            return Act(_("Lottery"), seat, won, confetti=True)
        case e.AuctionWon():
            return _reveal(shown, event)
        case e.BoughtOut(seat, owner, item, amount):
            title = _("{name} snatches it from {owner}!").format(
                name=short(shown.sight.names[seat]), owner=short(shown.sight.names[owner])
            )
            return Act(_("Theft"), seat, _purchase(title, theme.warning, item, amount))
        case e.SalaryPaid(seat, amount):
            why = _("Salary")
            paid = sum_for(seat, _("PAY DAY!"), why, theme.good, signed(amount), "salary", 1.05)
            return Act(_("Pay Day"), seat, paid, confetti=True)
        case e.BillsPaid(seat, amount):
            why = _("Bills")
            paid = sum_for(seat, _("PAY DAY!"), why, theme.danger, money(-amount), "bills", 0.9)
            return Act(_("Pay Day"), seat, paid)
        case e.Finished(seat, total) if shown.table.in_order(0):
            why = _("Cash less debt")
            done = sum_for(
                seat, _("Over the line!"), why, theme.accent, money(total), "finish", 1.2
            )
            return Act(_("Pay Day"), seat, done)
    return None


def _purchase(title: str, colour: str, item: str, paid: int) -> Spotlight:
    resale = DEALS[item].resale
    terms = _("Paid {paid}, resells for {resale}").format(paid=money(paid), resale=money(resale))
    gain = _("Profit on {item}, once sold") if resale >= paid else _("Loss on {item}, once sold")
    lines = strong(gain.format(item=quoted(item))), terms
    return Spotlight(title, lines, colour, signed(resale - paid), mounted(item), 2.1)


def _reveal(shown: Shown, won: e.AuctionWon) -> Act:
    theme, names = colours(), [short(name) for name in shown.sight.names]
    profit = DEALS[won.item].resale - won.amount
    if (seat := bluffer(shown.latest(_STEPS_SEARCHED), won)) is not None:
        title = _("{other} has bluffed {name}!").format(name=names[won.seat], other=names[seat])
    elif profit > 0:
        title = _("A bargain for {name}!").format(name=names[won.seat])
    else:
        title = _("{name} has paid too much!").format(name=names[won.seat])
    colour = theme.good if profit > 0 else theme.danger
    return Act(_("Auction"), won.seat, _purchase(title, colour, won.item, won.amount), profit > 0)
