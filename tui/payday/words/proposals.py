"""A move as a menu or a hint offers it, and a bot's reason for it."""

from typing import Final

from core.game import View
from core.payday.bots.intents import Aim
from core.payday.components import DEAL_CARDS, LOAN, DealCard
from core.payday.moves import Move, Verb
from core.payday.rules.deals import BuyOrAuction, OpenOrNot
from core.payday.rules.lottery import Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.turn import DrawOrMove, FaceChoice, SellOrMove, destination
from core.payday.state import PayDayState
from tui.payday.words.names import card_name
from tui.text import N_, _, money, pgettext
from tui.words.game import Names

AIMS: Final = {
    Aim.FIND_BUYER: N_("The Pay Day die is worth its fee: it is how to find a Buyer."),
    Aim.SAVE_FEE: N_("The Pay Day die is not worth its fee now."),
    Aim.BEST_SPACE: N_("This is the best day within reach."),
    Aim.TRY_AGAIN: N_("Another roll will probably lead somewhere better."),
    Aim.DEAL_FIRST: N_("See the deal before anything else takes the cash."),
    Aim.SELL_BEST: N_("Buyers are rare, so sell while there is one."),
    Aim.NOTHING_TO_SELL: N_("There is nothing to sell yet."),
    Aim.PROFIT: N_("It should bring in more than it costs."),
    Aim.NO_PROFIT: N_("It is unlikely to pay for itself in the time left."),
    Aim.GAMBLE: N_("On average the hidden card is worth more than this."),
    Aim.BLUFF: N_("It is a dud, but a confident bid may get someone else to buy it."),
    Aim.TOO_DEAR: N_("The price is past what the card is likely to bring in."),
    Aim.COVER: N_("It should save more in bills than it costs."),
    Aim.GOOD_ODDS: N_("The pot is big enough for these odds."),
    Aim.BAD_ODDS: N_("The pot is too small for these odds."),
    Aim.SETTLE: N_("No card would make this Pay Day cheaper."),
    Aim.CUT_INTEREST: N_("Less debt means less interest."),
    Aim.KEEP_CASH: N_("Cash in hand saves a new loan."),
    Aim.CASH_IN: N_("The card is free money."),
    Aim.SHED_BILL: N_("This is the last chance to be rid of a bill."),
    Aim.SPOIL_SALE: N_("A rival's loss is as good as a gain."),
    Aim.CANCEL: N_("That card would do too much harm."),
    Aim.SAVE_CARDS: N_("There is no card worth playing now."),
}


def deals_seen(view: View[PayDayState] | None) -> list[DealCard]:
    """The deals on offer, if the viewer drew them."""
    offer = view.state.table.offer if view else None
    if view is None or offer is None or offer.drawer != view.seat:
        return []
    return [DEAL_CARDS[view.secrets[card]] for card in offer.cards if card in view.secrets]


def propose(move: Move, view: View[PayDayState], names: Names) -> str:
    table, step = view.state.table, view.state.step
    amount = money(move.number)
    match move.verb, step:
        case Verb.ROLL, _:
            return _("Roll both dice") if move.both else _("Roll the number die")
        case Verb.REROLL, _:
            return _("Roll again")
        case Verb.MOVE, SellOrMove():
            return _("Move, then sell")
        case Verb.MOVE, DrawOrMove():
            return _("Move, then draw")
        case Verb.MOVE, FaceChoice(seat, pips):
            return _("Move to day {day}").format(day=destination(table, seat, pips + move.number))
        case Verb.DRAW, _:
            return _("Draw, then move")
        case Verb.KEEP, _ if move.number <= len(seen := deals_seen(view)):
            return _("Keep {item}").format(item=card_name(seen[move.number - 1].id))
        case Verb.BUY, _:
            return _("Buy it")
        case Verb.DECLINE, BuyOrAuction():
            return _("Let the others bid") if table.opponents(view.seat) else _("Do not buy it")
        case Verb.DECLINE, ReadPost():
            return _("Throw it away")
        case Verb.DECLINE, Stake():
            return _("Stay out")
        case Verb.DECLINE, _:
            return _("Sell nothing")
        case Verb.BID, _:
            return _("Bid {amount}").format(amount=amount)
        case Verb.WITHDRAW, OpenOrNot():
            alone = not table.opponents(view.seat)
            return _("Do not buy it") if alone else _("Announce the floor and stay out")
        case Verb.WITHDRAW, _:
            return _("Withdraw")
        case Verb.SELL, _ if move.boost:
            return _("Boost and sell {goods}").format(goods=goods(move))
        case Verb.SELL, _:
            return _("Sell {goods}").format(goods=goods(move))
        case Verb.STAKE, _:
            return _("Stake on {number}").format(number=move.number)
        case Verb.DOUBLE, _:
            return _("Double the stake")
        case Verb.SETTLE, _:
            return _("Settle up")
        case Verb.BORROW, _:
            return _("Borrow {amount}").format(amount=money(LOAN))
        case Verb.REPAY, _:
            return _("Repay {amount}").format(amount=amount) if move.number else _("Repay nothing")
        case Verb.PLAY, _ if aim := target(move, names):
            return _("Play {card} ({target})").format(card=card_name(move.card), target=aim)
        case Verb.PLAY, _:
            return _("Play {card}").format(card=card_name(move.card))
        case Verb.PASS, _:
            return pgettext("a move in Pay Day", "Pass")
    return move.text


def goods(move: Move) -> str:
    if not move.boost:
        return card_name(move.item)
    return _("{item} + {boost}").format(item=card_name(move.item), boost=card_name(move.boost))


def target(move: Move, names: Names) -> str:
    """What an event card is aimed at, if anything."""
    if move.item:
        return goods(move)
    if move.bill and move.seat is not None:
        return _("{bill}, to {name}").format(bill=card_name(move.bill), name=names[move.seat])
    if move.bill:
        return card_name(move.bill)
    return "" if move.seat is None else names[move.seat]
