"""Where a move leads and what it costs, any loan included, before it is made."""

from core.game import View
from core.payday import components as box
from core.payday.components import DEALS, EVENTS, MAIL, Effect, Face
from core.payday.moves import Move, Verb
from core.payday.queries import can_still_sell
from core.payday.rules.deals import BuyOrAuction, OpenOrNot
from core.payday.rules.lottery import Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.selling import Sale
from core.payday.rules.settlement import statement
from core.payday.rules.turn import FaceChoice, destination
from core.payday.state import PayDayState
from core.payday.tabletop import Player, loan_needed
from tui.payday.words.cautions import too_late_to_sell
from tui.payday.words.names import card_help, day_name, deal_terms, interest_on, space_help
from tui.payday.words.proposals import deals_seen, goods
from tui.payday.words.reactions import answer
from tui.text import _, money


def reach(view: View[PayDayState], move: Move) -> tuple[int, ...]:
    """The days that a move can lead to."""
    table, step = view.state.table, view.state.step
    if move.verb in (Verb.ROLL, Verb.REROLL):
        return tuple(destination(table, view.seat, pips + 1) for pips in range(box.DIE_SIDES))
    if isinstance(step, FaceChoice) and move.verb in (Verb.MOVE, Verb.DRAW, Verb.SELL):
        return (destination(table, view.seat, step.pips + move.number),)
    return ()


def price(view: View[PayDayState], move: Move) -> int:
    """What a move may make the player pay."""
    match move.verb, view.state.step:
        case Verb.ROLL, _:
            return box.DIE_FEE * move.both
        case Verb.BUY, ReadPost():
            return MAIL[view.state.table.post[0]].price
        case Verb.BUY, _:
            return sum(card.price for card in deals_seen(view))
        case Verb.STAKE | Verb.DOUBLE, Stake(_, lottery):
            return lottery.stake
        case Verb.BID | Verb.REPAY, _:
            return move.number
        case Verb.PLAY, _ if EVENTS[move.card].effect is Effect.SELL_NOW:
            return EVENTS[move.card].amount
        case Verb.PLAY, _ if EVENTS[move.card].effect is Effect.BUYOUT:
            return view.state.table.buyout_price(move.card, move.item)
    return 0


def takings(view: View[PayDayState], move: Move) -> int:
    """What playing an event card leaves the player better off by, if it is not cancelled."""
    table, card = view.state.table, EVENTS[move.card]
    match card.effect:
        case Effect.WINDFALL:
            return card.amount
        case Effect.COLLECT:
            return card.amount * len(table.opponents(view.seat))
        case Effect.SELL_NOW:
            return proceeds(view, move) - price(view, move)
        case Effect.BUYOUT:
            return DEALS[move.item].resale * can_still_sell(view) - price(view, move)
        case Effect.PASS_BILL | Effect.CANCEL_BILL:
            return 0 if table.players[view.seat].covers(move.bill) else MAIL[move.bill].amount
    return 0


def tag(view: View[PayDayState], move: Move) -> str:
    """A word or a figure to stand beside a move."""
    cost, cash = price(view, move), view.state.table.players[view.seat].cash
    if loan_needed(cash, cost):
        return _("{amount}, loan").format(amount=money(cost))
    if move.bill:
        return money(MAIL[move.bill].amount)
    if move.verb is Verb.SELL:
        return f"+{money(proceeds(view, move))}"
    return money(cost) if cost and move.verb not in (Verb.BID, Verb.REPAY) else ""


def preview(view: View[PayDayState], move: Move) -> str:
    table = view.state.table
    player, cost = table.players[view.seat], price(view, move)
    paying = _payment(player, cost) if cost else ""
    match move.verb, view.state.step:
        case Verb.ROLL, _ if move.both:
            odds = _("{count} faces in 6 bring a Buyer.")
            return odds.format(count=table.rules.die.count(Face.BUYER)) + " " + paying
        case Verb.ROLL, _ if not table.jackpot:
            return _("It is free. The jackpot is empty.")
        case Verb.ROLL, _:
            return _("It is free. A 6 wins the jackpot of {amount}.").format(
                amount=money(table.jackpot)
            )
        case Verb.REROLL, _:
            return _("The new number stands, and cannot win the jackpot.")
        case Verb.MOVE, _:
            space = table.rules.board[reach(view, move)[0]]
            return f"{day_name(space)}. {space_help(space)}"
        case Verb.DRAW, _:
            return _("Settle the deal, and then move to day {day}.").format(
                day=reach(view, move)[0]
            )
        case Verb.KEEP, _:
            return " ".join(map(deal_terms, deals_seen(view)[move.number - 1 : move.number]))
        case Verb.DECLINE | Verb.WITHDRAW, BuyOrAuction() | OpenOrNot() if not table.opponents(
            view.seat
        ):
            return _("No one is left to bid, so it goes under the deck.")
        case Verb.DECLINE, BuyOrAuction():
            return _("Its price is announced as the floor, and you cannot bid.")
        case Verb.DECLINE, ReadPost():
            return _("The offer does not wait.")
        case Verb.DECLINE | Verb.WITHDRAW, Stake():
            return _("You cannot come back into this lottery.")
        case Verb.DECLINE, _:
            return _("The Buyer is lost. An item that is never sold is worth nothing.")
        case Verb.BID, OpenOrNot():
            return _("The floor stays secret.") + " " + _if_won(player, cost)
        case Verb.BID, _:
            return _("A bid binds.") + " " + _if_won(player, cost)
        case Verb.WITHDRAW, _:
            return _("You cannot come back into this auction.")
        case Verb.SELL, _:
            return f"{goods(move)}. {_selling(view, move)}"
        case Verb.STAKE | Verb.DOUBLE, _:
            return _("You have 1 chance in 6 of the pot.") + " " + paying
        case Verb.SETTLE, _ if player.month == table.months:
            due = statement(player)
            return _("You finish with {amount}. Unsold items and cards are lost.").format(
                amount=money(due.cash - due.debt)
            )
        case Verb.SETTLE, _:
            return _("You are paid, and pay your bills and interest.")
        case Verb.REPAY, _:
            return _loan_after(player.cash - cost, player.debt - cost)
        case Verb.BORROW, _:
            return _loan_after(player.cash + box.LOAN, player.debt + box.LOAN)
        case Verb.PLAY, _:
            return " ".join(filter(None, (_effect(view, move), paying)))
        case Verb.PASS, _:
            return _("You keep your cards.")
    return paying


def _payment(player: Player, amount: int) -> str:
    if loan := loan_needed(player.cash, amount):
        sentence = _("You borrow {loan} to pay {amount}, and have {cash} left.")
    else:
        sentence = _("You pay {amount}, and have {cash} left.")
    cash = player.cash + loan - amount
    return sentence.format(amount=money(amount), loan=money(loan), cash=money(cash))


def _if_won(player: Player, bid: int) -> str:
    if loan := loan_needed(player.cash, bid):
        sentence = _("If you win, you borrow {loan} and have {cash} left.")
    else:
        sentence = _("If you win, you have {cash} left.")
    return sentence.format(loan=money(loan), cash=money(player.cash + loan - bid))


def proceeds(view: View[PayDayState], move: Move) -> int:
    return Sale(view.seat, move.item, move.boost or None).proceeds()


def _selling(view: View[PayDayState], move: Move) -> str:
    return _("The bank pays {amount}, less any Market Crash.").format(
        amount=money(proceeds(view, move))
    )


def _loan_after(cash: int, debt: int) -> str:
    if not debt:
        return _("You then have {cash} and owe nothing.").format(cash=money(cash))
    return _("You then have {cash} and owe {debt}, at {interest} a month.").format(
        cash=money(cash), debt=money(debt), interest=interest_on(debt)
    )


def _effect(view: View[PayDayState], move: Move) -> str:
    match EVENTS[move.card].effect:
        case Effect.SELL_NOW:
            return _selling(view, move)
        case Effect.BUYOUT if not can_still_sell(view):
            return too_late_to_sell()
        case Effect.BUYOUT:
            return _("It resells for {amount}.").format(amount=money(DEALS[move.item].resale))
        case Effect.PASS_BILL | Effect.CANCEL_BILL:
            if view.state.table.players[view.seat].covers(move.bill):
                return _("Your insurance would pay this bill anyway.")
            return card_help(move.bill)
    return answer(view, move) or card_help(move.card)
