"""The lottery: stake on a number, and double the stake for each further roll."""

from collections.abc import Sequence
from typing import NamedTuple

from core.flow import Awaited, Card, Seat, Secrets
from core.payday import events
from core.payday.components import DIE_SIDES, LOTTERY_PRIZE, LOTTERY_STAKE
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.steps import Choice, Roll
from core.payday.tabletop import Tabletop
from core.refusal import IllegalMove


class Ticket(NamedTuple):
    seat: Seat
    number: int | None = None
    """None until the player has entered."""


class Lottery(NamedTuple):
    lander: Seat
    stake: int
    """What each player pays for the coming roll."""
    rolls: int
    paid: tuple[Ticket, ...]
    waiting: tuple[Ticket, ...]
    """Those yet to be asked, the next first."""


def open_lottery(table: Tabletop, lander: Seat) -> None:
    table.bank -= LOTTERY_PRIZE
    table.pot += LOTTERY_PRIZE
    table.note(events.LotteryOpened(lander, table.pot))
    _ask_next(
        table, Lottery(lander, LOTTERY_STAKE, 0, (), tuple(map(Ticket, table.in_order(lander))))
    )


def _ask_next(table: Tabletop, lottery: Lottery) -> None:
    if lottery.waiting:
        table.do(Stake(lottery.waiting[0].seat, lottery))
    else:
        table.do(RollLottery(lottery))


class Stake(Choice, frozen=True, tag="stake"):
    """Enter, or later double. A player who cannot cover the stake is out without being asked."""

    lottery: Lottery

    def arises(self, table: Tabletop) -> bool:
        return table.players[self.seat].cash >= self.lottery.stake

    def run(self, table: Tabletop) -> None:
        self._leave(table, short=True)

    def moves(self, table: Tabletop) -> Sequence[str]:
        if self.lottery.rolls:
            return ("double", "withdraw")
        taken = [ticket.number for ticket in self.lottery.paid]
        return [*(f"stake {n}" for n in range(1, DIE_SIDES + 1) if n not in taken), "decline"]

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        if move.verb is not Verb.STAKE or self.lottery.rolls:
            return None
        for seat, number in self.lottery.paid:
            if number == move.number:
                return IllegalMove(Reason.NUMBER_TAKEN, number=move.number, seat=seat)
        return IllegalMove(Reason.NO_SUCH_NUMBER)

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        lottery, ticket = self.lottery, self.lottery.waiting[0]
        match move.verb:
            case Verb.STAKE:
                ticket = Ticket(self.seat, move.number)
                table.note(events.Staked(self.seat, move.number, lottery.stake))
            case Verb.DOUBLE:
                table.note(events.StakeDoubled(self.seat, lottery.stake))
            case _:
                self._leave(table, short=False)
                return
        table.pot += table.take(self.seat, lottery.stake)
        _ask_next(
            table, lottery._replace(paid=(*lottery.paid, ticket), waiting=lottery.waiting[1:])
        )

    def _leave(self, table: Tabletop, short: bool) -> None:
        table.note(events.LeftLottery(self.seat, short))
        _ask_next(table, self.lottery._replace(waiting=self.lottery.waiting[1:]))


class RollLottery(Roll, frozen=True, tag="roll-lottery"):
    """Whoever holds the number takes the whole pot. If all have left, the bank does."""

    lottery: Lottery

    def awaits(self, table: Tabletop) -> Awaited | None:
        return super().awaits(table) if self.lottery.paid else None

    def run(self, table: Tabletop) -> None:
        table.note(events.LotteryLapsed(table.pot))
        table.bank += table.pot
        table.pot = 0

    def fall(self, table: Tabletop, index: int) -> None:
        lander, _, rolls, paid, _ = self.lottery
        table.note(events.LotteryRolled(lander, index + 1))
        for seat, number in paid:
            if number == index + 1:
                table.note(events.LotteryWon(seat, table.pot))
                table.players[seat].cash += table.pot
                table.pot = 0
                return
        staked_so_far = LOTTERY_STAKE * 2**rolls
        _ask_next(table, Lottery(lander, staked_so_far, rolls + 1, (), paid))
