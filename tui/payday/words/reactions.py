"""What an event card is about to do, and what an answer to it would do."""

from core.game import View
from core.payday.components import EVENTS, Effect
from core.payday.moves import Move
from core.payday.notation import parse
from core.payday.queries import playable
from core.payday.rules.event_cards import AnswerEvent
from core.payday.rules.selling import AnswerCrashes, CrashWindow
from core.payday.rules.steps import Played
from core.payday.state import PayDayState
from core.payday.tabletop import Tabletop
from tui.payday.words.names import card_help, quoted
from tui.text import _, money
from tui.words.game import Names


def threat(table: Tabletop, played: Played, names: Names) -> str:
    """What a card that has been played will do, unless it is cancelled."""
    move, name = played.move, names[played.seat]
    card = EVENTS[move.card]
    match card.effect:
        case Effect.WINDFALL:
            return _("{name} gets {amount} from the bank.").format(
                name=name, amount=money(card.amount)
            )
        case Effect.COLLECT:
            return _("Every opponent pays {name} {amount}.").format(
                name=name, amount=money(card.amount)
            )
        case Effect.SELL_NOW:
            return _("{name} puts {item} up for sale.").format(name=name, item=quoted(move.item))
        case Effect.BUYOUT if (owner := table.owner(move.item)) is not None:
            price = money(table.buyout_price(move.card, move.item))
            return _("{name} takes {item} from {owner} for {amount}.").format(
                name=name, item=quoted(move.item), owner=names[owner], amount=price
            )
        case Effect.PASS_BILL if move.seat is not None:
            return _("{name} passes the bill {bill} to {to}.").format(
                name=name, bill=quoted(move.bill), to=names[move.seat]
            )
        case Effect.CANCEL_BILL:
            return _("{name} is rid of the bill {bill}.").format(name=name, bill=quoted(move.bill))
    return card_help(move.card)


def proceeds_after(step: AnswerCrashes, answers: tuple[Played, ...]) -> int:
    """What a sale fetches if the chain of answers ends here."""
    return step.sale.proceeds(step.standing(answers[0] if len(answers) % 2 else None))


def answer(view: View[PayDayState], move: Move) -> str:
    """What a card would do in the window that is open, or "" if it is no answer to anything."""
    played, card = Played(view.seat, move.text), quoted(move.card)
    match view.state.step:
        case CrashWindow(sale):
            before, after = sale.proceeds(), sale.proceeds([played])
        case AnswerCrashes(answers=answers) as step:
            before, after = proceeds_after(step, answers), proceeds_after(step, (*answers, played))
        case AnswerEvent(first, answers=answers):
            if len(answers) % 2:
                sentence = _("Your {card} would make {other} work after all.")
            else:
                sentence = _("Your {card} would cancel {other}.")
            return sentence.format(card=card, other=quoted(first.move.card))
        case _:
            return ""
    return _("Your {card} would make it {after}, not {before}.").format(
        card=card, before=money(before), after=money(after)
    )


def defends(view: View[PayDayState], move: Move) -> bool:
    """Whether an answer saves the player's own sale, card or belongings."""
    match view.state.step:
        case AnswerCrashes(sale, answers=answers) as step if sale.seat == view.seat:
            answered = (*answers, Played(view.seat, move.text))
            return proceeds_after(step, answered) > proceeds_after(step, answers)
        case AnswerEvent(played, answers=answers) if len(answers) % 2:
            return played.seat == view.seat
        case AnswerEvent(played):
            return view.seat in (played.move.seat, view.state.table.owner(played.move.item))
    return False


def reaction(view: View[PayDayState]) -> str:
    """Of the strongest card that the seat could play now."""
    moves = sorted(map(parse, playable(view)), key=lambda move: -EVENTS[move.card].amount)
    return (answer(view, moves[0]) or card_help(moves[0].card)) if moves else ""
