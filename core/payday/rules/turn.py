"""A turn: the roll, the jackpot, and the faces of the Pay Day die."""

from collections.abc import Sequence

from core.flow import Awaited, Card, Chance, Seat, Secrets
from core.payday.components import (
    DIE_FEE,
    JACKPOT_PIPS,
    MOST_EXTRA_STEPS,
    PAY_DAY,
    Face,
    SpaceKind,
)
from core.payday.events import DieFeePaid, JackpotWon, Rerolled, Rolled, TurnBegan
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.deals import DrawDeal
from core.payday.rules.event_cards import BetweenTurns
from core.payday.rules.selling import MeetBuyer, object_to_sale, sales, sell
from core.payday.rules.spaces import Land
from core.payday.rules.steps import Choice, Roll
from core.payday.tabletop import AgendaStep, Tabletop
from core.refusal import IllegalMove

PAY_DAY_FACE = "pay-day-die"


def destination(table: Tabletop, seat: Seat, steps: int) -> int:
    """Stop at Pay Day even with steps left."""
    return min(table.players[seat].day + steps, PAY_DAY)


class BeginTurn(AgendaStep, frozen=True, tag="begin-turn"):
    seat: Seat

    def run(self, table: Tabletop) -> None:
        table.turn, table.pips, table.face = self.seat, None, None
        worths = tuple([player.worth for player in table.players])
        table.note(TurnBegan(self.seat, table.players[self.seat].month, worths))
        table.do(ChooseDice(self.seat), BetweenTurns(), PassTurn())


class PassTurn(AgendaStep, frozen=True, tag="pass-turn"):
    """The turn passes to the next active player. With none, the agenda and the game end."""

    def run(self, table: Tabletop) -> None:
        if active := table.in_order((table.turn + 1) % len(table.players)):
            table.do(BeginTurn(active[0]))


class ChooseDice(Choice, frozen=True, tag="choose-dice"):
    """The number die alone, or $100 into the jackpot and the Pay Day die with it."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("roll", "roll both")

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.both:
            table.jackpot += table.take(self.seat, DIE_FEE)
            table.note(DieFeePaid(self.seat, DIE_FEE))
        table.do(RollNumber(self.seat, move.both))


class RollNumber(Roll, frozen=True, tag="roll-number"):
    seat: Seat
    both: bool

    def fall(self, table: Tabletop, index: int) -> None:
        if self.both:
            table.do(RollFace(self.seat, index + 1))
        else:
            _follow_dice(table, self.seat, index + 1, None)


class RollFace(Roll, frozen=True, tag="roll-face"):
    seat: Seat
    pips: int

    def awaits(self, table: Tabletop) -> Awaited | None:
        return Chance(len(table.rules.die), PAY_DAY_FACE)

    def fall(self, table: Tabletop, index: int) -> None:
        _follow_dice(table, self.seat, self.pips, table.rules.die[index])


def _follow_dice(table: Tabletop, seat: Seat, pips: int, face: Face | None) -> None:
    table.pips, table.face = pips, face
    table.note(Rolled(seat, pips, face))
    player = table.players[seat]
    if pips == JACKPOT_PIPS:
        table.note(JackpotWon(seat, table.jackpot))
        player.cash += table.jackpot
        table.jackpot = 0

    day = destination(table, seat, pips)
    ends_last_month = day == PAY_DAY and player.month == table.months
    match face:
        case None:
            table.do(Walk(seat, pips))
        case Face.BUYER if ends_last_month:
            table.do(MeetBuyer(seat), Walk(seat, pips))
        case Face.BUYER:
            table.do(SellOrMove(seat, pips))
        case Face.DEAL if table.rules.board[day].kind is SpaceKind.DEAL:
            table.do(Walk(seat, pips, deals=2))
        case Face.DEAL if ends_last_month:
            table.do(DrawDeal(seat), Walk(seat, pips))
        case Face.DEAL:
            table.do(DrawOrMove(seat, pips))
        case Face.MOVE:
            table.do(ChooseSteps(seat, pips))
        case Face.REROLL:
            table.do(RerollOrMove(seat, pips))


class FaceChoice(Choice, frozen=True):
    """What to make of the Pay Day die, before moving."""

    pips: int

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        return IllegalMove(Reason.NO_EXTRA_STEPS) if move.verb is Verb.MOVE else None


class SellOrMove(FaceChoice, frozen=True, tag="sell-or-move"):
    """Buyer: sell one item, before or after the move."""

    def arises(self, table: Tabletop) -> bool:
        return MeetBuyer(self.seat).arises(table)

    def run(self, table: Tabletop) -> None:
        table.do(Walk(self.seat, self.pips), MeetBuyer(self.seat))

    def moves(self, table: Tabletop) -> Sequence[str]:
        return [*(f"sell {goods}" for goods in sales(table, self.seat)), "move"]

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        if move.verb is Verb.SELL:
            return object_to_sale(table, self.seat, move)
        return super().object_to(table, move, secrets)

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        if move.verb is Verb.SELL:
            table.do(Walk(self.seat, self.pips))
            sell(table, self.seat, move)
        else:
            self.run(table)


class DrawOrMove(FaceChoice, frozen=True, tag="draw-or-move"):
    """Deal: draw a deal, before or after the move."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("draw", "move")

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        draw, walk = DrawDeal(self.seat), Walk(self.seat, self.pips)
        table.do(*((draw, walk) if move.verb is Verb.DRAW else (walk, draw)))


class ChooseSteps(FaceChoice, frozen=True, tag="choose-steps"):
    """Move: go up to three spaces further."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ["move", *(f"move +{extra}" for extra in range(1, MOST_EXTRA_STEPS + 1))]

    def object_to(self, table: Tabletop, move: Move, secrets: Secrets) -> IllegalMove | None:
        if move.verb is Verb.MOVE:
            return IllegalMove(Reason.TOO_MANY_STEPS, most=MOST_EXTRA_STEPS)
        return None

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        table.do(Walk(self.seat, self.pips + move.number))


class RerollOrMove(FaceChoice, frozen=True, tag="reroll-or-move"):
    """Re-roll: roll the number die again, once."""

    def moves(self, table: Tabletop) -> Sequence[str]:
        return ("move", "reroll")

    def choose(self, table: Tabletop, move: Move, shown: Card | None) -> None:
        table.do(Reroll(self.seat) if move.verb is Verb.REROLL else Walk(self.seat, self.pips))


class Reroll(Roll, frozen=True, tag="reroll"):
    seat: Seat

    def fall(self, table: Tabletop, index: int) -> None:
        table.pips = index + 1
        table.note(Rerolled(self.seat, table.pips))
        table.do(Walk(self.seat, table.pips))


class Walk(AgendaStep, frozen=True, tag="walk"):
    """Move forward and do what the space says."""

    seat: Seat
    steps: int
    deals: int = 1
    """How many to draw on a deal space."""

    def run(self, table: Tabletop) -> None:
        table.move(self.seat, destination(table, self.seat, self.steps))
        table.do(Land(self.seat, self.deals))
