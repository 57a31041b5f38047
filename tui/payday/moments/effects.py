"""Moving the counters on one event at a time, so that they keep pace with the log.

The rules give only the state at the end of a step, which would give its later events away.
"""

from core.game import Event
from core.payday import events as e
from core.payday.components import MAIL, START, MailType
from core.payday.tabletop import Tabletop, without


def advance(table: Tabletop, event: Event, after: Tabletop) -> None:
    """Change a copy of the table as one event did. `after` is the table at the end of the step."""
    _move_money(table, event)
    _move_cards(table, event, after)
    match event:
        case e.TurnBegan(seat):
            table.turn = seat
        case e.Moved(seat, _, day):
            table.players[seat].day = day
        case e.MonthBegan(seat, month):
            table.players[seat].month, table.players[seat].day = month, START
        case e.Finished(seat):
            player = table.players[seat]
            player.finished = True
            player.items = player.boosts = player.insurance = player.hand = player.shown = ()


def _move_money(table: Tabletop, event: Event) -> None:
    players = table.players
    match event:
        case e.DieFeePaid(seat, amount):
            players[seat].cash -= amount
            table.jackpot += amount
        case e.JackpotWon(seat, amount):
            players[seat].cash += amount
            table.jackpot = 0
        case e.LotteryOpened(_, pot):
            table.pot = pot
        case e.Staked(seat, _, amount) | e.StakeDoubled(seat, amount):
            players[seat].cash -= amount
            table.pot += amount
        case e.LotteryWon(seat, amount):
            players[seat].cash += amount
            table.pot = 0
        case e.LotteryLapsed():
            table.pot = 0
        case e.Borrowed(seat, amount):
            players[seat].cash += amount
            players[seat].debt += amount
        case e.Repaid(seat, amount):
            players[seat].cash -= amount
            players[seat].debt -= amount
        case (
            e.Collected(payee, payer, amount)
            | e.GiftGiven(payer, payee, amount)
            | e.BoughtOut(payer, payee, _, amount)
        ):
            players[payer].cash -= amount
            players[payee].cash += amount
        case e.ItemSold() | e.WindfallPaid() | e.DaylightBonusPaid() | e.SalaryPaid():
            players[event.seat].cash += event.amount
        case e.DealBought() | e.AuctionWon() | e.YardSaleBought() | e.MailBought():
            players[event.seat].cash -= event.amount
        case e.SaleFeePaid() | e.BillsPaid() | e.InterestPaid():
            players[event.seat].cash -= event.amount


def _move_cards(table: Tabletop, event: Event, after: Tabletop) -> None:
    players = table.players
    match event:
        case e.FirstItemDealt() | e.DealBought() | e.AuctionWon() | e.YardSaleBought():
            players[event.seat].items += (event.item,)
        case e.BoughtOut(seat, owner, item):
            players[owner].items = without(players[owner].items, item)
            players[seat].items += (item,)
        case e.ItemSold(seat, item):
            players[seat].items = without(players[seat].items, item)
            players[seat].boosts = after.players[seat].boosts
        case e.MailDrawn(seat, card) if MAIL[card].type is MailType.BILL:
            players[seat].bills += (card,)
        case e.MailBought(seat):
            players[seat].insurance = after.players[seat].insurance
            players[seat].boosts = after.players[seat].boosts
        case e.BillPassed(seat, to, bill):
            players[seat].bills = without(players[seat].bills, bill)
            players[to].bills += (bill,)
        case e.BillCancelled(seat, bill) | e.BillCovered(seat, bill):
            players[seat].bills = without(players[seat].bills, bill)
        case e.BillsPaid(seat):
            players[seat].bills = ()
        case e.EventDrawn(seat) | e.EventPlayed(seat):
            players[seat].hand = after.players[seat].hand
            players[seat].shown = after.players[seat].shown
