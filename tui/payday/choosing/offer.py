"""The choices at a prompt: the legal moves as a short list, each with its key."""

from collections.abc import Iterator, Sequence
from typing import Final

from core.game import View
from core.payday.claims import hand_of
from core.payday.components import Effect, EventCard
from core.payday.moves import Move, Verb
from core.payday.notation import parse
from core.payday.rules.deals import Bid, BuyOrAuction, KeepOne, OpenOrNot
from core.payday.rules.event_cards import any_time_plays
from core.payday.rules.lottery import Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.selling import MeetBuyer
from core.payday.rules.settlement import Repay, Settle
from core.payday.rules.steps import EventWindow
from core.payday.rules.turn import ChooseDice, ChooseSteps, DrawOrMove, RerollOrMove, SellOrMove
from core.payday.state import PayDayState
from core.payday.tabletop import AgendaStep
from tui.app.widgets.choices import Item
from tui.payday.words.names import quoted, space_name
from tui.payday.words.previews import preview, price, proceeds, reach, tag, takings
from tui.payday.words.proposals import deals_seen, propose
from tui.payday.words.reactions import defends
from tui.text import N_, _, listed
from tui.words.game import Names

OTHER_AMOUNT: Final = "amount"
CARDS: Final = "cards"
"""These two choices are no moves: they open a dialog."""

TASKS: Final[dict[type[AgendaStep], str]] = {
    ChooseDice: N_("Choose your dice"),
    SellOrMove: N_("A Buyer! Sell now, or after moving"),
    MeetBuyer: N_("A Buyer! Sell an item"),
    DrawOrMove: N_("Draw a deal now, or after moving"),
    ChooseSteps: N_("Choose how far to go"),
    RerollOrMove: N_("Move, or roll again"),
    KeepOne: N_("Keep one of two deals"),
    BuyOrAuction: N_("Buy the deal, or auction it"),
    OpenOrNot: N_("Open the bidding, or stay out"),
    Bid: N_("Bid, or withdraw"),
    ReadPost: N_("Buy the offer, or throw it away"),
    Stake: N_("Stake, or stay out"),
    Settle: N_("Settle your Pay Day"),
    Repay: N_("Repay some of your debt"),
}

_KEYS: Final = {
    Verb.ROLL: "r",
    Verb.REROLL: "r",
    Verb.MOVE: "g",
    Verb.DRAW: "d",
    Verb.BUY: "b",
    Verb.BID: "b",
    Verb.DECLINE: "x",
    Verb.WITHDRAW: "x",
    Verb.DOUBLE: "d",
    Verb.SETTLE: "s",
    Verb.PASS: "x",
}


def amounts(view: View[PayDayState]) -> list[Move]:
    """The bids or the repayments that are legal, the least first."""
    return [parse(move) for move in view.legal_moves() if move.startswith(("bid ", "repay "))]


def plays(view: View[PayDayState], card: EventCard) -> Sequence[str]:
    """The ways to play a card: as an answer if one is being asked for, or else at any time."""
    table, step = view.state.table, view.state.step
    if isinstance(step, EventWindow) and step.reaction and view.seat in step.seats(table):
        return step.plays(table, view.seat, card)
    return any_time_plays(table, view.seat, card)


def offers(view: View[PayDayState], names: Names) -> list[Item[str]]:
    return list(_offers(view, names))


def safest(view: View[PayDayState], items: Sequence[Item[str]]) -> str:
    """What Enter does until the player moves the highlight. It never spends, nor forfeits money."""
    moves = [parse(item.value) for item in items if item.value not in (CARDS, OTHER_AMOUNT)]
    match view.state.step:
        case KeepOne() if len(seen := deals_seen(view)) == len(moves):
            profits = [card.resale - card.price for card in seen]
            return moves[profits.index(max(profits))].text
        case Settle() if _last_chance(view):
            return CARDS
        case EventWindow() if defences := [
            move for move in moves if move.card and defends(view, move)
        ]:
            return defences[0].text
        case Repay():
            return moves[0].text
    return next(move for move in moves if move.verb is not Verb.PLAY and not price(view, move)).text


def _last_chance(view: View[PayDayState]) -> list[str]:
    """The cards that would bring money now, which settling would forfeit."""
    table = view.state.table
    player = table.players[view.seat]
    on_bills = (Effect.PASS_BILL, Effect.CANCEL_BILL)
    return [
        card.id
        for card in {card.id: card for card in hand_of(player, view.secrets)}.values()
        if (card.effect in on_bills or player.month == table.months)
        and any(takings(view, parse(move)) > 0 for move in plays(view, card))
    ]


def _offers(view: View[PayDayState], names: Names) -> Iterator[Item[str]]:
    def item(move: Move, key: str, detail: str = "") -> Item[str]:
        label, help = propose(move, view, names), preview(view, move)
        return Item(move.text, label, detail or tag(view, move), help, key)

    step = view.state.step
    moves = [parse(text) for text in view.legal_moves() if not text.startswith(("bid ", "repay "))]
    if sums := amounts(view):
        if isinstance(step, Repay) and len(sums) > 1:
            yield item(sums[-1], "r")
        yield item(sums[0], _KEYS.get(sums[0].verb, "x"))
        if len(sums) > 2 or (len(sums) == 2 and not isinstance(step, Repay)):
            help = _("Or just start typing the amount.")
            yield Item(OTHER_AMOUNT, _("Another amount…"), help=help, key="a")

    # Where the list may be too long to see whole, the way out comes first.
    moves.sort(key=lambda move: not (isinstance(step, Stake) and move.verb is Verb.DECLINE))
    moves.sort(key=lambda move: -proceeds(view, move) if move.verb is Verb.SELL else 0)
    digits = iter("123456789")
    for move in moves:
        match move.verb:
            case Verb.ROLL if move.both:
                yield item(move, "b")
            case Verb.MOVE:
                key = str(move.number) if isinstance(step, ChooseSteps) else _KEYS[move.verb]
                yield item(
                    move, key, space_name(view.state.table.rules.board[reach(view, move)[0]])
                )
            case Verb.KEEP | Verb.STAKE:
                yield item(move, str(move.number))
            case Verb.SELL:
                yield item(move, next(digits, ""))
            case Verb.PLAY if isinstance(step, EventWindow):
                yield item(move, next(digits, ""))
            case verb if verb in _KEYS:
                yield item(move, _KEYS[verb])
    cards = list(dict.fromkeys(move.card for move in moves if move.verb is Verb.PLAY))
    if cards and not isinstance(step, EventWindow):
        yield Item(CARDS, _("Play a card…"), help=_playable(view, cards), key="e")


def _playable(view: View[PayDayState], cards: Sequence[str]) -> str:
    if isinstance(view.state.step, Settle) and (urgent := _last_chance(view)):
        return _("Your last chance to gain by {cards}.").format(cards=listed(map(quoted, urgent)))
    return _("You can play {cards}.").format(cards=listed(map(quoted, cards)))
