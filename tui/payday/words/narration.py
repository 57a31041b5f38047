"""A line of the log for each event, and the section of the rulebook behind it."""

from dataclasses import fields
from typing import Any, Final

from core.game import Event
from core.payday import events as e
from core.payday.components import (
    DEAL_DECK,
    EVENT_DECK,
    MAIL,
    START,
    DealKind,
    MailType,
)
from tui.payday.words.names import SPACE_SECTIONS, face_name, quoted, space_name
from tui.text import N_, _, listed, money
from tui.words.game import Names

_LINES: Final[dict[type[Event], tuple[str, str]]] = {
    e.DecksShuffled: ("decks", N_("The deals and the event cards are shuffled.")),
    e.MailShuffled: ("decks", N_("The old mail is shuffled into a new deck.")),
    e.DeckEmpty: ("decks", N_("There is no card left to draw.")),
    e.CardsRegathered: ("secrets", N_("The players changed, so all hidden cards are dealt anew.")),
    e.FirstPlayerChosen: ("setup", N_("{name} is the youngest, and starts.")),
    e.FirstItemDealt: ("setup", N_("{name} starts with {item}.")),
    e.TurnBegan: ("turn", ""),
    e.DieFeePaid: ("turn", N_("{name} puts {amount} in the jackpot for the Pay Day die.")),
    e.Rolled: ("turn", N_("{name} rolls {pips}.")),
    e.Rerolled: ("die", N_("{name} rolls again: {pips}.")),
    e.JackpotWon: ("turn", N_("A six! {name} takes the jackpot of {amount}.")),
    e.Moved: ("spaces", N_("{name} moves to day {day}: {space}.")),
    e.DealDrawn: ("deals", N_("{name} draws a deal.")),
    e.DealKept: ("die", N_("{name} keeps one, and puts the other under the deck.")),
    e.KindAnnounced: ("deals", N_("It is a plain deal.")),
    e.DealDeclined: ("deals", N_("{name} does not buy it.")),
    e.FloorAnnounced: ("auctions", N_("The auction's floor is {floor}.")),
    e.BidMade: ("auctions", N_("{name} bids {amount}.")),
    e.Withdrew: ("auctions", N_("{name} withdraws.")),
    e.DealBought: ("deals", N_("{name} buys {item} for {amount}.")),
    e.AuctionWon: ("auctions", N_("Sold to {name} for {amount}: it is {item}.")),
    e.DealUnsold: ("auctions", N_("Nobody bids, and the deal goes under the deck unseen.")),
    e.BuyerSentAway: ("selling", N_("{name} sells nothing.")),
    e.SaleAnnounced: ("selling", N_("{name} puts {item} up for sale.")),
    e.ItemSold: ("selling", N_("{name} sells {item} for {amount}.")),
    e.MailDrawn: ("mail", N_("{name} gets an offer: {card}.")),
    e.MailBought: ("mail", N_("{name} buys {card} for {amount}.")),
    e.MailDiscarded: ("mail", N_("{name} throws {card} away.")),
    e.EventDrawn: ("events", N_("{name} takes an event card.")),
    e.EventPlayed: ("events", N_("{name} plays {card}.")),
    e.EventCancelled: ("not-today", N_("Cancelled: {card}, played by {name}.")),
    e.EventReturned: ("events", N_("{name} was too late, and keeps {card}.")),
    e.WindfallPaid: ("events", N_("The bank pays {name} {amount}.")),
    e.Collected: ("events", N_("{payer} pays {name} {amount}.")),
    e.SaleFeePaid: ("events", N_("{name} pays {amount} to meet a buyer.")),
    e.BoughtOut: ("events", N_("{name} takes {item} from {owner} for {amount}.")),
    e.BillPassed: ("events", N_("{name} passes the bill {bill} to {to}.")),
    e.BillCancelled: ("events", N_("{name} is rid of the bill {bill}.")),
    e.GiftGiven: ("spaces", N_("{name} gives {to} {amount} as a birthday present.")),
    e.YardSaleRolled: ("spaces", N_("{name} rolls {pips} at the yard sale.")),
    e.YardSaleBought: ("spaces", N_("{name} pays {amount} and finds {item}.")),
    e.ClocksWentBack: ("daylight", N_("Daylight saving: everyone goes back one day.")),
    e.DaylightBonusPaid: ("daylight", N_("{name} stays on Start and collects {amount}.")),
    e.LotteryOpened: ("lottery", N_("The lottery opens, with {pot} from the bank.")),
    e.Staked: ("lottery", N_("{name} stakes {amount} on number {number}.")),
    e.StakeDoubled: ("lottery", N_("{name} doubles, adding {amount}.")),
    e.LeftLottery: ("lottery", N_("{name} is out of the lottery.")),
    e.LotteryRolled: ("lottery", N_("The lottery die shows {pips}.")),
    e.LotteryWon: ("lottery", N_("{name} wins the lottery: {amount}!")),
    e.LotteryLapsed: ("lottery", N_("Nobody is left in the lottery, and the bank takes {amount}.")),
    e.Borrowed: ("loans", N_("{name} borrows {amount}.")),
    e.SalaryPaid: ("payday", N_("Pay Day! {name} collects {amount}.")),
    e.BillCovered: ("payday", N_("Insurance pays the bill {bill} for {name}.")),
    e.BillsPaid: ("payday", N_("{name} pays {amount} in bills.")),
    e.InterestPaid: ("loans", N_("{name} pays {amount} in interest.")),
    e.Repaid: ("loans", N_("{name} repays {amount}.")),
    e.MonthBegan: ("payday", N_("{name} goes to Start for month {month}.")),
    e.EventsDiscarded: ("end", N_("{name} never played {cards}.")),
    e.Finished: ("end", N_("{name} finishes with {money}.")),
}


def section_of(event: Event) -> str | None:
    if isinstance(event, e.Moved):
        return SPACE_SECTIONS.get(event.space.kind, "spaces")
    return _LINES[type(event)][0] if type(event) in _LINES else None


def narrate(event: Event, names: Names) -> str:
    values = {
        "name" if field.name == "seat" else field.name: _word(field.name, value, names)
        for field in fields(event)
        if (value := getattr(event, field.name)) is not None
    }
    if isinstance(event, e.Moved):
        values["space"] = space_name(event.space)
    if isinstance(event, e.MailDrawn):
        values["amount"] = money(MAIL[event.card].amount)
    return (_special_line(event) or _(_LINES[type(event)][1])).format(**values)


def _word(field: str, value: Any, names: Names) -> str:
    match field:
        case "seat" | "payer" | "owner" | "to" | "target":
            return str(names[value])
        case "amount" | "floor" | "pot" | "money":
            return money(value)
        case "item" | "boost" | "bill" | "card":
            return quoted(value)
        case "cards":
            return listed(map(quoted, value))
        case "face":
            return face_name(value)
    return str(value)


def _special_line(event: Event) -> str:
    match event:
        case e.DecksShuffled(decks) if decks == (DEAL_DECK,):
            return _("The deals are shuffled.")
        case e.DecksShuffled(decks) if decks == (EVENT_DECK,):
            return _("The event cards are shuffled.")
        case e.FirstPlayerChosen(drawn=True):
            return _("The lot falls on {name} to start.")
        case e.Rolled(face=face) if face:
            return _("{name} rolls {pips} and {face}.")
        case e.JackpotWon(amount=0):
            return _("A six, but the jackpot is empty.")
        case e.Moved(day=day) if day == START:
            return _("{name} goes back to Start.")
        case e.Moved(_, origin, day) if day < origin:
            return _("{name} goes back to day {day}: {space}.")
        case e.DealDrawn(count=2):
            return _("{name} draws two deals.")
        case e.KindAnnounced(kind=DealKind.AUCTION):
            return _("It is an auction card.")
        case e.SaleAnnounced(boost=boost) if boost:
            return _("{name} puts {item} up for sale, with the boost {boost}.")
        case e.MailDrawn(card=card) if MAIL[card].type is MailType.BILL:
            return _("{name} gets a bill for {amount}: {card}.")
        case e.EventPlayed(item=item) if item:
            return _("{name} plays {card} on {item}.")
        case e.EventPlayed(target=target) if target is not None:
            return _("{name} plays {card} against {target}.")
        case e.LeftLottery(short=True):
            return _("{name} cannot cover the stake, and is out of the lottery.")
    return ""
