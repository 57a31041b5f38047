"""Pay Day itself: salary, bills, interest and repayment, and leaving the board after the last."""

from collections.abc import Sequence
from typing import NamedTuple

from core.flow import Awaited, Card, Result, Seat, Secrets, TurnUp
from core.payday import events
from core.payday.components import (
    EVENT_CARDS,
    INTEREST_PERCENT,
    LOAN,
    SALARY,
    START,
)
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.steps import Choice, Reveal
from core.payday.tabletop import Player, Tabletop, loan_needed
from core.refusal import IllegalMove

RICHEST = "richest"


class Statement(NamedTuple):
    """What a player's Pay Day comes to, before any repayment."""

    bills: int
    loan_for_bills: int
    loan_for_interest: int
    interest: int
    cash: int
    debt: int


def statement(player: Player) -> Statement:
    bills = player.bills_due
    for_bills = loan_needed(player.cash + SALARY, bills)
    cash, debt = player.cash + SALARY + for_bills - bills, player.debt + for_bills
    for_interest = 0
    while cash + for_interest < _interest_on(debt + for_interest):
        for_interest += LOAN
    interest = _interest_on(debt + for_interest)
    return Statement(
        bills,
        for_bills,
        for_interest,
        interest,
        cash + for_interest - interest,
        debt + for_interest,
    )


def _interest_on(debt: int) -> int:
    return debt * INTEREST_PERCENT // 100


class Settle(Choice, frozen=True, tag="settle"):
    """The player decides when to settle, so there is a last chance for events before the bills."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("settle",)

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        seat, player = self.seat, table.players[self.seat]
        due = statement(player)
        table.pay_out(seat, SALARY)
        table.note(events.SalaryPaid(seat, SALARY))
        for bill in filter(player.covers, player.bills):
            table.note(events.BillCovered(seat, bill))
        if due.bills:
            table.charge(seat, due.bills)
            table.note(events.BillsPaid(seat, due.bills))
        table.mail_discards += player.bills
        player.bills = ()
        if due.interest:
            table.lend(seat, due.loan_for_interest)
            table.charge(seat, due.interest)
            table.note(events.InterestPaid(seat, due.interest))
        table.do(Retire(seat) if player.month == table.months else Repay(seat))


class Repay(Choice, frozen=True, tag="repay"):
    """Repay some or all of the debt, from cash, and then go to Start."""

    def amounts(self, table: Tabletop) -> range:
        player, step = table.players[self.seat], table.rules.repayment_step
        most = min(player.cash, player.debt) // step * step
        tenth = -(-_interest_on(player.debt) // step) * step
        least = min(tenth, most) if table.minimum_repayment else 0
        return range(least, most + 1, step)

    def arises(self, table: Tabletop) -> bool:
        return self.amounts(table)[-1] > 0

    def run(self, table: Tabletop) -> None:
        player = table.players[self.seat]
        player.month, player.day = player.month + 1, START
        table.note(events.MonthBegan(self.seat, player.month))

    def moves(self, table: Tabletop) -> Sequence[str]:
        return [f"repay {amount}" for amount in self.amounts(table)]

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        player, step = table.players[self.seat], table.rules.repayment_step
        if move.verb is not Verb.REPAY:
            return None
        if move.number > player.debt:
            return IllegalMove(Reason.REPAYMENT_OVER_DEBT, debt=player.debt)
        if move.number > player.cash:
            return IllegalMove(Reason.REPAYMENT_OVER_CASH, cash=player.cash)
        if move.number % step:
            return IllegalMove(Reason.REPAYMENT_NOT_ROUND, step=step)
        return IllegalMove(Reason.REPAYMENT_TOO_LOW, least=self.amounts(table)[0])

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.number:
            table.charge(self.seat, move.number)
            table.players[self.seat].debt -= move.number
            table.note(events.Repaid(self.seat, move.number))
        self.run(table)


class Retire(Reveal, frozen=True, tag="retire"):
    """The token leaves the board, and all the player's cards are discarded, events face up."""

    seat: Seat

    def awaits(self, table: Tabletop) -> Awaited | None:
        hand = table.players[self.seat].hand
        return TurnUp(hand) if hand else None

    def run(self, table: Tabletop) -> None:
        self.see(table, ())

    def see(self, table: Tabletop, cards: tuple[Card, ...]) -> None:
        player = table.players[self.seat]
        if unplayed := player.shown + cards:
            table.events.discards += unplayed
            names = tuple(EVENT_CARDS[card].id for card in unplayed)
            table.note(events.EventsDiscarded(self.seat, names))
        for item in player.items:
            table.discard_item(self.seat, item)
        table.mail_discards += player.insurance + player.boosts
        player.hand = player.shown = player.insurance = player.boosts = ()
        player.finished = True
        table.note(events.Finished(self.seat, player.money))


def result(table: Tabletop) -> Result:
    """The most money wins, and tied players share the win."""
    most = max(player.money for player in table.players)
    winners = (seat for seat, player in enumerate(table.players) if player.money == most)
    return Result(tuple(winners), RICHEST)
