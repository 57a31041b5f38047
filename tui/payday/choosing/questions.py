"""The dialogs: event cards and their targets, amounts, the loan book and the players."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from textual.content import Content

from core.flow import Seat
from core.game import View
from core.payday.claims import hand_of
from core.payday.components import BID_STEP, EVENT_CARDS, Effect, EventCard
from core.payday.moves import Move, Verb
from core.payday.notation import parse
from core.payday.queries import worth
from core.payday.reasons import Reason
from core.payday.rules.steps import EventWindow
from core.payday.state import PayDayState
from core.refusal import IllegalMove, Refusal
from tui.app.art.shapes import muted, strong
from tui.app.board import Host
from tui.app.widgets.entry import AmountEntry
from tui.app.widgets.menu import Item, Menu
from tui.app.widgets.text import Words
from tui.payday.choosing.offer import amounts, plays
from tui.payday.drawing.marks import badge
from tui.payday.drawing.shown import PaySight
from tui.payday.words.names import card_help, card_name, debt_terms, loan_terms
from tui.payday.words.previews import preview, tag, takings
from tui.payday.words.proposals import propose, target
from tui.text import _, money, ngettext
from tui.words import explain

_WAITS_FOR: Final = {
    Effect.MARKET_CRASH: Reason.ONLY_ON_A_SALE,
    Effect.NOT_TODAY: Reason.ONLY_AS_AN_ANSWER,
}


Browse: TypeAlias = Callable[[EventCard | None], object]
"""Lays a card's face on the board, or takes it away."""


class _HandMenu(Menu[EventCard]):
    def __init__(
        self, items: Sequence[Item[EventCard]], then: Callable[[EventCard], object], browse: Browse
    ) -> None:
        super().__init__(_("Your cards"), items, then, highlighted=browse, low=True)
        self._browse = browse

    def close(self) -> None:
        self._browse(None)
        super().close()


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
        step=BID_STEP if bidding else view.state.table.rules.repayment_step,
        check=lambda amount: _why_not(view, move(amount)),
        preview=lambda amount: preview(view, move(amount)),
        low=True,
    )
    host.ask(dialog)
    return dialog


def ask_card(host: Host, sight: PaySight, view: View[PayDayState], browse: Browse) -> None:
    table, step = view.state.table, view.state.step
    reacting = isinstance(step, EventWindow) and sight.prompt is not None

    def why_not(card: EventCard) -> str:
        if card.effect in _WAITS_FOR:
            return explain(IllegalMove(_WAITS_FOR[card.effect]))
        return _("It cannot answer this.") if reacting else _("It has no target now.")

    def chosen(card: EventCard) -> None:
        moves = sorted(map(parse, plays(view, card)), key=lambda move: -takings(view, move))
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
            refusal="" if plays(view, card) else f"{card_help(card.id)} {why_not(card)}",
        )
        for card in hand_of(table.players[view.seat], view.secrets)
    ]
    items.sort(key=lambda item: bool(item.refusal))
    host.ask(_HandMenu(items, chosen, browse))


def _tag(sight: PaySight, view: View[PayDayState], move: Move) -> Content:
    owner = view.state.table.owner(move.item) if move.item else None
    if owner is None or owner == view.seat:
        return Content(tag(view, move))
    return Content.assemble(tag(view, move), " ", badge(owner, sight.names[owner]))


def open_loan_book(host: Host, sight: PaySight) -> None:
    title, view = _("Loan book"), sight.view
    lines = [
        Content.assemble(badge(seat, sight.names[seat]), " ", debt_terms(player.debt))
        for seat, player in enumerate(sight.state.table.players)
    ]
    note = Content("\n").join([muted(loan_terms()), "", *lines])
    if view is None:
        host.explain(title, note, "loans")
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
    host.ask(Menu(title, items, lambda move: host.play(move) if move else None, note=note))


def show_player(host: Host, sight: PaySight, seat: Seat) -> None:
    """All that is public of a player, with help on each card."""
    table = sight.state.table
    player = table.players[seat]
    lines: list[Words] = [
        _("Month {month} of {months}").format(month=player.month, months=table.months),
        _("Cash {cash}, debt {debt}, bills due {bills}.").format(
            cash=money(player.cash), debt=money(player.debt), bills=money(player.bills_due)
        ),
        _("Worth {amount}, with the items that can still be sold at their resale value.").format(
            amount=money(worth(table, seat))
        ),
        ngettext(
            "{count} event card in hand.", "{count} event cards in hand.", player.event_cards
        ).format(count=player.event_cards),
    ]
    shown = [EVENT_CARDS[card].id for card in player.shown]
    for card in (*player.items, *player.boosts, *player.bills, *player.insurance, *shown):
        lines += ["", strong(card_name(card)), muted(card_help(card))]
    host.explain(badge(seat, sight.names[seat]), Content("\n").join(lines), "aim")


def ask_player(host: Host, sight: Callable[[], PaySight]) -> None:
    table = sight().state.table
    items = [
        Item(
            seat,
            badge(seat, name),
            _("Worth {amount}").format(amount=money(worth(table, seat))),
        )
        for seat, name in enumerate(sight().names)
    ]
    host.ask(Menu(_("Players"), items, lambda seat: show_player(host, sight(), seat)))
