"""The dialogs: event cards and their targets, amounts, the loan book and the players."""

from collections.abc import Callable, Sequence
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.game import View
from core.payday.claims import hand_of
from core.payday.components import BID_STEP, DEALS, MAIL, REPAYMENT_STEP, Effect, EventCard
from core.payday.moves import Move, Verb
from core.payday.notation import parse
from core.payday.reasons import Reason
from core.payday.rules.event_cards import any_time_plays
from core.payday.rules.steps import EventWindow
from core.payday.state import PayDayState
from core.refusal import IllegalMove, Refusal
from tui.app.board import Host
from tui.app.widgets.entry import AmountEntry
from tui.app.widgets.menu import Item, Menu
from tui.payday.choosing.offer import amounts
from tui.payday.drawing.ledger import dossier
from tui.payday.drawing.marks import PaySight, muted, player_name
from tui.payday.moments.scenes import loan_book
from tui.payday.words.names import card_help, card_name
from tui.payday.words.previews import preview, tag
from tui.payday.words.proposals import propose, target
from tui.text import _, money
from tui.words import explain

_WAITS_FOR: Final = {
    Effect.MARKET_CRASH: Reason.ONLY_ON_A_SALE,
    Effect.NOT_TODAY: Reason.ONLY_AS_AN_ANSWER,
}


def _why_not(view: View[PayDayState], move: Move) -> str:
    try:
        view.declare(move.text)
    except Refusal as refusal:
        return explain(refusal)
    return ""


def ask_amount(host: Host, view: View[PayDayState]) -> AmountEntry:
    least, most = amounts(view)[0], amounts(view)[-1]
    bidding = least.verb is Verb.BID

    def move(amount: int) -> Move:
        return least._replace(number=amount)

    dialog = AmountEntry(
        _("Your bid") if bidding else _("Your repayment"),
        lambda amount: host.play(move(amount).text),
        least=least.number,
        most=most.number,
        step=BID_STEP if bidding else REPAYMENT_STEP,
        check=lambda amount: _why_not(view, move(amount)),
        preview=lambda amount: preview(view, move(amount)),
        low=True,
    )
    host.ask(dialog)
    return dialog


def ask_card(host: Host, sight: PaySight, view: View[PayDayState]) -> None:
    table, step = view.state.table, view.state.step
    reacting = isinstance(step, EventWindow) and sight.prompt is not None

    def plays(card: EventCard) -> Sequence[str]:
        if isinstance(step, EventWindow) and reacting:
            return step.plays(table, view.seat, card)
        return any_time_plays(table, view.seat, card)

    def why_not(card: EventCard) -> str:
        if card.effect in _WAITS_FOR:
            return explain(IllegalMove(_WAITS_FOR[card.effect]))
        return _("It cannot answer this.") if reacting else _("It has no target now.")

    def chosen(card: EventCard) -> None:
        moves = sorted(map(parse, plays(card)), key=lambda move: -_at_stake(view, move))
        if not target(moves[0], sight.names):
            host.play(moves[0].text)
            return
        aims = [
            Item(move.text, target(move, sight.names), _tag(sight, view, move), preview(view, move))
            for move in moves
        ]
        host.ask(Menu(card_name(card.id), aims, host.play, note=muted(card_help(card.id))))

    items = [
        Item(
            card,
            card_name(card.id),
            help=card_help(card.id),
            refusal="" if plays(card) else f"{card_help(card.id)} {why_not(card)}",
        )
        for card in hand_of(table.players[view.seat], view.secrets)
    ]
    host.ask(Menu(_("Your cards"), sorted(items, key=lambda item: bool(item.refusal)), chosen))


def _at_stake(view: View[PayDayState], move: Move) -> int:
    """So that the likeliest target comes first."""
    if move.bill:
        return (
            0 if view.state.table.players[view.seat].covers(move.bill) else MAIL[move.bill].amount
        )
    return DEALS[move.item].resale if move.item else 0


def _tag(sight: PaySight, view: View[PayDayState], move: Move) -> Content:
    owner = view.state.table.owner(move.item) if move.item else None
    if owner is None or owner == view.seat:
        return Content(tag(view, move))
    return Content.assemble(player_name(sight, owner), " · ", tag(view, move))


def open_loan_book(host: Host, sight: PaySight) -> None:
    book, view = loan_book(sight), sight.view
    lines = [Content.assemble(name, ": ", debt) for name, debt in book.entries]
    note = Content("\n").join([*book.text, "", *lines])
    if view is None:
        host.explain(book.title, note, book.section)
        return
    borrow = Move(Verb.BORROW)
    refusal = _why_not(view, borrow) if sight.prompt and not sight.prompt.window else ""
    if not sight.prompt or sight.prompt.window:
        refusal = _("You can ask for a loan only at a decision of your own.")
    label, help = propose(borrow, view, sight.names), preview(view, borrow)
    automatic = _("The bank lends by itself whenever you cannot pay.")
    items = [
        Item("", _("Back"), help=automatic, key="x"),
        Item(borrow.text, label, help=help, key="b", refusal=refusal),
    ]
    host.ask(Menu(book.title, items, lambda move: host.play(move) if move else None, note=note))


def show_player(host: Host, sight: PaySight, seat: Seat) -> None:
    host.explain(player_name(sight, seat), dossier(sight, seat), "aim")


def ask_player(host: Host, sight: Callable[[], PaySight]) -> None:
    items = [
        Item(seat, player_name(sight(), seat), _("Worth {amount}").format(amount=money(one.worth)))
        for seat, one in enumerate(sight().state.table.players)
    ]
    host.ask(Menu(_("Players"), items, lambda seat: show_player(host, sight(), seat)))
