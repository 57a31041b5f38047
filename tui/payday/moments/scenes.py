"""The matter in hand, as a card: a deal, a letter, a sale, an event, a lottery or a Pay Day."""

from dataclasses import replace
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.payday import components as box
from core.payday import events as e
from core.payday.components import EVENTS, MAIL
from core.payday.rules.answers import Answering
from core.payday.rules.deals import DealStep
from core.payday.rules.event_cards import AnswerEvent
from core.payday.rules.lottery import Lottery, RollLottery, Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.selling import AnswerCrashes, CrashWindow, Sale
from core.payday.rules.settlement import Repay, Settle, statement
from core.payday.rules.steps import Played
from core.payday.tabletop import Player
from tui.app.art.shapes import strong
from tui.payday.drawing.cards import Band, Card, faint, ink
from tui.payday.drawing.faces import event_face, letter_face
from tui.payday.drawing.marks import Entry, signed
from tui.payday.drawing.shown import Shown
from tui.payday.moments.auctions import on_offer
from tui.payday.words.cautions import saving
from tui.payday.words.names import card_name, debt_terms, loan_terms
from tui.payday.words.reactions import proceeds_after, threat
from tui.text import _, money, ngettext

_BILL_ROWS: Final = 3


def scene_of(shown: Shown) -> Card | None:
    """The first matter on the agenda that has more to show than the calendar does."""
    table = shown.sight.state.table
    for step in table.agenda:
        match step:
            case AnswerEvent(played):
                return _event(shown, played, step)
            case CrashWindow(sale):
                return _sale(shown, sale, None)
            case AnswerCrashes(sale):
                return _sale(shown, sale, step)
            case Stake(lottery=lottery) | RollLottery(lottery):
                return _lottery(shown, lottery)
            case ReadPost(seat) if table.post:
                return _letter(shown, seat, table.post[0])
            case Settle(seat) if step is table.agenda[0]:
                return _statement(shown, seat)
            case Repay():
                return _loan_book(shown)
        if isinstance(step, DealStep) and table.offer:
            return on_offer(shown, table.offer, step)
    return None


def _loan_book(shown: Shown) -> Card:
    entries: list[Entry] = [
        (shown.badge(seat), debt_terms(player.debt))
        for seat, player in enumerate(shown.table.players)
    ]
    return Card(_("Loan book"), Band.BANK, "loans", text=[faint(loan_terms())], entries=entries)


def _letter(shown: Shown, seat: Seat, letter: str) -> Card:
    card = letter_face(letter, shown.badge(seat))
    if MAIL[letter].type is not box.MailType.INSURANCE:
        return card
    saved = money(saving(shown.table.players[seat], MAIL[letter]))
    return replace(card, entries=[*card.entries, (faint(_("It saves at once")), saved)])


def _played(shown: Shown, played: Played) -> Content:
    return Content.assemble(shown.badge(played.seat), " ", card_name(played.move.card))


def _chain(shown: Shown, step: Answering) -> list[Entry]:
    return [(_played(shown, answer), "") for answer in step.answers]


def _event(shown: Shown, played: Played, step: AnswerEvent) -> Card:
    cancelled = len(step.answers) % 2
    fate = _("As it stands, it is cancelled.") if cancelled else _("As it stands, it works.")
    return replace(
        event_face(played.move.card, shown.badge(played.seat)),
        section="not-today",
        text=[strong(card_name(played.move.card)), threat(shown.table, played, shown.sight.names)],
        details=_chain(shown, step),
        entries=[(strong(fate, ink().danger if cancelled else ink().good), "")],
    )


def _sale(shown: Shown, sale: Sale, step: AnswerCrashes | None) -> Card:
    details: list[Entry] = []
    if sale.boost:
        details.append((card_name(sale.boost), signed(MAIL[sale.boost].bonus)))
    if step:
        standing = step.standing(step.answers[0] if len(step.answers) % 2 else None)
        for crash in step.crashes:
            amount = strong(money(-EVENTS[crash.move.card].amount), ink().danger)
            value = amount if crash in standing else faint(_("cancelled"))
            details.append((_played(shown, crash), value))
        details += _chain(shown, step)
    return Card(
        _("For sale"),
        Band.DEAL,
        "selling",
        shown.badge(sale.seat),
        sale.item,
        text=[strong(card_name(sale.item)), faint(_("The bank would pay"))],
        amount=money(proceeds_after(step, step.answers) if step else sale.proceeds()),
        amount_colour=ink().good,
        details=details,
    )


def _lottery(shown: Shown, lottery: Lottery) -> Card:
    paid, waiting = dict(lottery.paid), dict(lottery.waiting)
    for event in shown.told:
        match event:
            case e.Staked(seat):
                paid[seat] = event.number
            case e.StakeDoubled(seat):
                paid[seat] = waiting[seat]
            case e.LeftLottery(seat):
                paid.pop(seat, None)
                waiting.pop(seat, None)
    entries: list[Entry] = []
    for seat in shown.table.in_order(lottery.lander):
        number = paid.get(seat) or waiting.get(seat)
        if seat in paid:
            status = strong(_("on {number}").format(number=number), ink().good)
        elif seat in waiting and seat == lottery.waiting[0].seat:
            status = strong(_("to choose"), ink().blue)
        else:
            status = Content(_("waiting")) if seat in waiting else faint(_("out"))
        entries.append((shown.badge(seat), status))
    cost = _("Roll {number} costs {amount} each.")
    return Card(
        _("Lottery"),
        Band.GOLD,
        "lottery",
        picture="lottery",
        text=[cost.format(number=lottery.rolls + 1, amount=money(lottery.stake)), _("The pot is")],
        amount=money(shown.table.pot),
        amount_colour=ink().yellow,
        entries=entries,
    )


def _statement(shown: Shown, seat: Seat) -> Card:
    player = shown.sight.state.table.players[seat]
    due = statement(player)
    entries: list[Entry] = [(_("Cash"), money(player.cash)), (_("Salary"), signed(box.SALARY))]
    entries += _bills(player)
    if loan := due.loan_for_bills + due.loan_for_interest:
        entries.append((_("New loan"), signed(loan)))
    if due.interest:
        entries.append((_("Interest on {debt}").format(debt=money(due.debt)), money(-due.interest)))
    entries.append((strong(_("Cash afterwards")), strong(money(due.cash))))
    if due.debt:
        entries.append((strong(_("Debt afterwards")), strong(money(due.debt), ink().danger)))
    return Card(_("Pay Day"), Band.BANK, "payday", shown.badge(seat), "salary", entries=entries)


def _bills(player: Player) -> list[Entry]:
    """The dearest by name, and any others as one sum."""

    def cost(bill: str) -> int:
        return 0 if player.covers(bill) else MAIL[bill].amount

    bills = sorted(player.bills, key=cost, reverse=True)
    named = bills if len(bills) <= _BILL_ROWS else bills[: _BILL_ROWS - 1]
    entries: list[Entry] = [
        (card_name(bill), money(-cost(bill)) if cost(bill) else faint(_("insured")))
        for bill in named
    ]
    if rest := bills[len(named) :]:
        more = ngettext("{count} more bill", "{count} more bills", len(rest))
        entries.append((more.format(count=len(rest)), money(-sum(map(cost, rest)))))
    return entries
