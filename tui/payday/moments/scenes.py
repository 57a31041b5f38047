"""What is going on besides moving: a deal, a letter, a sale, a card, a lottery or a Pay Day."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.payday import components as box
from core.payday.components import DEAL_CARDS, DEALS, EVENTS, MAIL, DealKind
from core.payday.rules.answers import Answering
from core.payday.rules.deals import Bid, DealStep, Hammer, cards_of
from core.payday.rules.event_cards import AnswerEvent
from core.payday.rules.lottery import Lottery, RollLottery, Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.selling import AnswerCrashes, CrashWindow, Sale
from core.payday.rules.settlement import Repay, Settle, statement
from core.payday.rules.steps import Played
from core.payday.tabletop import AgendaStep, Offer
from tui.app.look import colours
from tui.app.widgets.text import Words, cell, lines_of
from tui.payday.drawing.ledger import bill_entry, holdings
from tui.payday.drawing.marks import (
    Entry,
    PaySight,
    beside,
    frame,
    heading,
    muted,
    player_name,
    strong,
    tabulate,
)
from tui.payday.words.names import card_help, card_name, deal_terms
from tui.payday.words.proposals import deals_seen, target
from tui.text import _, isolate, listed, money, ngettext

_TWO_COLUMNS_FROM: Final = 70
_WIDEST_ENTRY: Final = 30
_GAP: Final = 3
_MOST_LISTED: Final = 8


@dataclass(frozen=True, slots=True)
class Scene:
    title: Words
    section: str
    text: Sequence[Words] = ()
    details: Sequence[Entry] = ()
    """What may be cut short for want of room."""
    entries: Sequence[Entry] = ()

    def boxed(self, width: int, height: int) -> list[Content]:
        return frame(self.title, self._body(max(1, width - 4), height - 2), width, height)

    def plain(self, width: int, height: int) -> list[Content]:
        return [heading(self.title, width), *self._body(width, height - 1)]

    def _body(self, width: int, height: int) -> list[Content]:
        if width >= _TWO_COLUMNS_FROM and self.entries and (self.text or self.details):
            right = min(width // 2, _WIDEST_ENTRY)
            left = width - right - _GAP
            entries = tabulate(self.entries, right)
            return beside([(self._story(left, height), left), ([], _GAP), (entries, right)])
        room = height - len(self.entries)
        story = self._story(width, room)
        gap = [Content()] if self.entries and 0 < len(story) < room else []
        return story + gap + tabulate(self.entries, width)

    def _story(self, width: int, room: int) -> list[Content]:
        lines = [line for words in self.text for line in lines_of(words, width)][: max(0, room)]
        room -= len(lines)
        if len(self.details) <= room:
            return lines + tabulate(self.details, width)
        if room <= 0:
            return lines
        left = len(self.details) - room + 1
        more = muted(ngettext("and {count} more", "and {count} more", left).format(count=left))
        return [*lines, *tabulate(self.details[: room - 1], width), cell(more, width)]


def scene_of(sight: PaySight) -> Scene | None:
    """The first matter on the agenda that has more to show than the calendar does."""
    table = sight.state.table
    for step in table.agenda:
        match step:
            case AnswerEvent(played):
                return _event(sight, played, step)
            case CrashWindow(sale):
                return _sale(sight, sale, None)
            case AnswerCrashes(sale):
                return _sale(sight, sale, step)
            case Stake(_, lottery) | RollLottery(lottery):
                return _lottery(sight, lottery)
            case ReadPost(seat) if table.post:
                return _letter(sight, seat, table.post[0])
            case Settle(seat):
                return _statement(sight, seat)
            case Repay():
                return loan_book(sight)
        if isinstance(step, DealStep) and table.offer:
            return _deal(sight, table.offer, step)
    return None


def in_focus(sight: PaySight) -> Seat:
    """The viewer, or for an onlooker whoever is playing."""
    table = sight.state.table
    return table.turn if sight.you is None or table.players[sight.you].finished else sight.you


def belongings(sight: PaySight) -> Scene:
    table, seat = sight.state.table, in_focus(sight)
    title = _("Belongings of {name}").format(name=sight.names[seat])
    cards = holdings(table.players[seat])
    text = () if cards else (muted(_("No items and no bills.")),)
    return Scene(_("Your belongings") if seat == sight.you else title, "selling", text, cards)


def loan_book(sight: PaySight) -> Scene:
    entries = []
    for seat, player in enumerate(sight.state.table.players):
        owed = _("{debt}, interest {interest}").format(
            debt=money(player.debt), interest=money(player.debt * box.INTEREST_PERCENT // 100)
        )
        entries.append((player_name(sight, seat), owed if player.debt else muted(_("no debt"))))
    terms = _("Every Pay Day costs a tenth of the debt in interest. Only then can it be repaid.")
    return Scene(_("Loan book"), "loans", [muted(terms)], entries=entries)


def _deal(sight: PaySight, offer: Offer, step: AgendaStep) -> Scene:
    text: list[Words] = []
    for card in deals_seen(sight.view):
        text += [strong(card_name(card.id), colours().good), deal_terms(card)]
    if text:
        text.append(muted(_("Only you can see this.")))
    else:
        text = _unseen(sight, offer)
    if isinstance(step, Bid | Hammer):
        return Scene(_("Auction"), "auctions", text, entries=_bidders(sight, step))
    entries: list[Entry] = []
    if len(seen := deals_seen(sight.view)) == 1:
        gain = seen[0].resale - seen[0].price
        colour = colours().good if gain > 0 else colours().danger
        entries.append((_("Resale less price"), strong(money(gain), colour)))
    title = _("A deal for {name}").format(name=sight.names[offer.drawer])
    return Scene(title, "deals", text, entries=entries)


def _unseen(sight: PaySight, offer: Offer) -> list[Words]:
    name = sight.names[offer.drawer]
    if offer.kind is None:
        return [muted(_("Only {name} can see it.").format(name=name))]
    if offer.kind is DealKind.PLAIN:
        text: list[Words] = [_("A plain deal that only {name} has seen.").format(name=name)]
    else:
        text = [_("An auction card that only {name} has seen.").format(name=name)]
    if offer.floor:
        text.append(_("The auction's floor is {floor}.").format(floor=money(offer.floor)))
    elif offer.opening:
        text.append(_("Its floor is at most {amount}.").format(amount=money(offer.opening)))
    floors = range(offer.floor or 0, (offer.floor or offer.opening or box.HIGHEST_BID) + 1)
    seen = sight.state.table.face_up(box.DEAL_DECK)
    resales = sorted({DEAL_CARDS[n].resale for n in cards_of(offer.kind, floors) if n not in seen})
    if len(resales) > _MOST_LISTED:
        odds = _("It resells for {least} to {most}.")
        text.append(muted(odds.format(least=money(resales[0]), most=money(resales[-1]))))
    elif resales:
        amounts = listed(map(money, resales))
        text.append(muted(_("Possible resale: {amounts}.").format(amounts=amounts)))
    return text


def _bidders(sight: PaySight, step: Bid | Hammer) -> list[Entry]:
    if isinstance(step, Hammer):
        step = Bid(-1, (), step.amount + box.BID_STEP, step.seat)
    theme = colours()
    entries: list[Entry] = []
    for seat in sight.state.table.in_order(0):
        if seat == step.leader:
            status = strong(_("leads at {amount}").format(amount=money(step.highest)), theme.good)
        elif seat == step.seat:
            status = strong(_("to bid {amount}").format(amount=money(step.least)), theme.accent)
        else:
            status = Content(_("still in")) if seat in step.waiting else muted(_("out"))
        entries.append((player_name(sight, seat), status))
    return entries


def _letter(sight: PaySight, seat: Seat, letter: str) -> Scene:
    card, player = MAIL[letter], sight.state.table.players[seat]
    text: list[Words] = [strong(card_name(letter), colours().good), card_help(letter)]
    entries: list[Entry] = [(_("Price"), strong(money(card.price)))]
    if card.type is box.MailType.INSURANCE:
        saved = sum(MAIL[bill].amount for bill in player.bills if MAIL[bill].kind is card.kind)
        entries.append((_("It saves at once"), money(saved)))
    title = _("An offer for {name}").format(name=sight.names[seat])
    return Scene(title, "mail", text, entries=entries)


def _card_line(sight: PaySight, played: Played) -> Content:
    aim = target(played.move, sight.names)
    card = card_name(played.move.card) + (f" ({isolate(aim)})" if aim else "")
    return Content.assemble(player_name(sight, played.seat), ": ", card)


def _chain(sight: PaySight, step: Answering) -> list[Entry]:
    return [(_card_line(sight, answer), "") for answer in step.answers]


def _event(sight: PaySight, played: Played, step: AnswerEvent) -> Scene:
    # The card speaks to whoever played it, who is seldom the viewer.
    wording = _("It reads: “{text}”").format(text=card_help(played.move.card))
    text = [strong(_card_line(sight, played)), muted(wording)]
    fate = (
        _("As it stands, it is cancelled.")
        if len(step.answers) % 2
        else _("As it stands, it works.")
    )
    return Scene(_("Event card"), "not-today", text, [*_chain(sight, step), (strong(fate), "")])


def _sale(sight: PaySight, sale: Sale, step: AnswerCrashes | None) -> Scene:
    goods: list[Entry] = [(strong(card_name(sale.item)), money(DEALS[sale.item].resale))]
    if sale.boost:
        goods.append((card_name(sale.boost), f"+{money(MAIL[sale.boost].bonus)}"))
    cards: list[Entry] = []
    standing = []
    if step:
        standing = step.standing(step.answers[0] if len(step.answers) % 2 else None)
        for crash in step.crashes:
            amount = strong(money(-EVENTS[crash.move.card].amount), colours().danger)
            value = amount if crash in standing else muted(_("cancelled"))
            cards.append((_card_line(sight, crash), value))
        cards += _chain(sight, step)
    total = (strong(_("As it stands, the bank pays")), strong(money(sale.proceeds(standing))))
    title = _("{name} is selling").format(name=sight.names[sale.seat])
    return Scene(title, "selling", details=[*goods, *cards, total])


def _lottery(sight: PaySight, lottery: Lottery) -> Scene:
    table, theme = sight.state.table, colours()
    paid, waiting = dict(lottery.paid), dict(lottery.waiting)
    entries: list[Entry] = []
    for seat in table.in_order(lottery.lander):
        number = paid.get(seat) or waiting.get(seat)
        if seat in paid:
            status = strong(_("in"), theme.good)
        elif seat in waiting and seat == lottery.waiting[0].seat:
            status = strong(_("to choose"), theme.accent)
        else:
            status = Content(_("waiting")) if seat in waiting else muted(_("out"))
        ticket = Content.assemble(" ", (f" {number} ", "bold reverse")) if number else ""
        entries.append((player_name(sight, seat), Content.assemble(status, ticket)))
    text: list[Words] = [
        strong(_("The pot is {amount}.").format(amount=money(table.pot)), theme.yellow),
        _("Roll {number} costs {amount} each.").format(
            number=lottery.rolls + 1, amount=money(lottery.stake)
        ),
    ]
    return Scene(_("Lottery"), "lottery", text, entries=entries)


def _statement(sight: PaySight, seat: Seat) -> Scene:
    player = sight.state.table.players[seat]
    due = statement(player)
    entries: list[Entry] = [(_("Cash"), money(player.cash)), (_("Salary"), f"+{money(box.SALARY)}")]
    if due.bills:
        entries.append((_("Bills"), money(-due.bills)))
    if loan := due.loan_for_bills + due.loan_for_interest:
        entries.append((_("New loan"), f"+{money(loan)}"))
    if due.interest:
        entries.append((_("Interest on {debt}").format(debt=money(due.debt)), money(-due.interest)))
    entries.append((strong(_("Cash afterwards")), strong(money(due.cash))))
    if due.debt:
        entries.append((strong(_("Debt afterwards")), strong(money(due.debt), colours().danger)))
    bills = [bill_entry(player, bill) for bill in player.bills] or [(muted(_("No bills.")), "")]
    title = _("Pay Day for {name}").format(name=sight.names[seat])
    return Scene(title, "payday", details=bills, entries=entries)
