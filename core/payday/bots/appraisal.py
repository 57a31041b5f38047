"""What things are worth to one player, in dollars at the end of the game."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from statistics import fmean

from core.flow import Seat
from core.payday import components as box
from core.payday.bots.averages import averages
from core.payday.bots.stance import Stance, try_for
from core.payday.bots.style import Style
from core.payday.components import DEALS, MAIL, MailType, SpaceKind
from core.payday.rules.turn import FaceChoice, Walk, destination
from core.payday.tabletop import Tabletop, loan_needed, without

_USUAL_RESALE = sum(card.resale for card in DEALS.values()) // len(DEALS)
_USUAL_BILL = {
    risk: fmean(MAIL[letter].amount * (MAIL[letter].kind is risk) for letter in box.ALL_MAIL)
    for risk in box.Risk
}
"""What one letter adds to the bills of each kind."""
_USUAL_OFFER = 20
"""What one letter is worth for its chance of a policy or a boost."""
_USUAL_YARD_SALE = box.YARD_SALE_PER_PIP * (box.DIE_SIDES + 1) // 2
_INTEREST_PAYMENTS = 1.3
"""On a loan before the last month, which is usually repaid at the first chance."""


@lru_cache(maxsize=1 << 14)
def _takings(
    prices: tuple[int, ...], turns: int, buyer_odds: float, roll_cost: int, boldness: float
) -> float:
    """What goods fetch in so many turns, dearest first, paying for the die while it is worth it."""
    ahead = [0.0] * (len(prices) + 1)
    for _ in range(turns):
        for sold, price in enumerate(prices):
            sale = price + ahead[sold + 1] - ahead[sold]
            ahead[sold] += max(0.0, try_for(sale, buyer_odds, boldness) - roll_cost)
    return ahead[0]


class Appraisal:
    def __init__(
        self, table: Tabletop, seat: Seat, style: Style, stance: Stance | None = None
    ) -> None:
        self.table, self.seat, self.style, self.stance = table, seat, style, stance
        self._boldness = self.boldness(_USUAL_RESALE)
        self.player = table.players[seat]
        self._usual = averages(table.rules.number)
        self.months_after = table.months - self.player.month

    def boldness(self, prize: float) -> float:
        return self.stance.boldness(prize) if self.stance else 0

    def turns(self, day: int | None = None) -> float:
        """How many more times the player will roll."""
        turns = self._usual.turns
        return turns[self._day if day is None else day] + self.months_after * turns[0]

    @cached_property
    def _day(self) -> int:
        """Where the player's next roll will start from."""
        for step in self.table.agenda:
            match step:
                case Walk(seat, steps) | FaceChoice(seat, steps) if seat == self.seat:
                    return destination(self.table, seat, steps)
        return self.player.day

    @cached_property
    def chief_rival(self) -> Seat:
        players = self.table.players
        others = (seat for seat in range(len(players)) if seat != self.seat)
        return max(others, key=lambda seat: players[seat].worth)

    def stock(self, items: Sequence[str], boosts: Sequence[str], day: int | None = None) -> float:
        return self._stock([DEALS[item].resale for item in items], boosts, self.turns(day))

    def _stock(self, resales: list[int], boosts: Sequence[str], turns: float) -> float:
        # Sales far ahead change nothing here, and leaving them out keeps long games quick.
        turns = min(turns, 3 * self._usual.turns[0])
        prices = sorted(resales, reverse=True)
        bonuses = sorted((MAIL[boost].bonus for boost in boosts), reverse=True)
        for at, bonus in enumerate(bonuses[: len(prices)]):
            prices[at] += bonus
        whole, part = int(turns), turns % 1
        odds, fee = self._usual.buyer_odds, self.style.roll_cost
        fewer, more = (
            _takings(tuple(prices), n, odds, fee, self._boldness) for n in (whole, whole + 1)
        )
        return fewer + part * (more - fewer)

    def gain(self, resale: int, sure_sales: int = 0) -> float:
        """Of one more item. Sure sales are those that the player can make without the die."""
        resales = [DEALS[item].resale for item in self.player.items]
        with_it = self._with_sales([*resales, resale], sure_sales)
        return with_it - self._with_sales(resales, sure_sales)

    def _with_sales(self, resales: list[int], sure_sales: int) -> float:
        ranked = sorted(resales, reverse=True)
        sold, kept = ranked[:sure_sales], ranked[sure_sales:]
        return sum(sold) + self._stock(kept, self.player.boosts, self.turns())

    def loss(self, item: str, boost: str = "") -> float:
        """Of parting with an item, and perhaps a boost."""
        items, boosts = self.player.items, self.player.boosts
        rest = self.stock(without(items, item), without(boosts, boost) if boost else boosts)
        return self.stock(items, boosts) - rest

    def best_sale(self, day: int) -> float:
        """Of meeting a Buyer on the way to a day."""
        items = sorted(self.player.items, key=lambda item: -DEALS[item].resale)
        boosts = sorted(self.player.boosts, key=lambda boost: -MAIL[boost].bonus)
        if not items:
            return 0
        proceeds = DEALS[items[0]].resale + sum(MAIL[boost].bonus for boost in boosts[:1])
        return proceeds + self.stock(items[1:], boosts[1:], day) - self.stock(items, boosts, day)

    def cost(self, payment: int) -> float:
        """A payment, and the interest on any loan that it forces now or at the next Pay Day."""
        cash, due = self.player.cash, self._shortfall
        loan = loan_needed(cash, payment + due) - loan_needed(cash, due)
        return payment + loan * box.INTEREST_PERCENT / 100 * (
            _INTEREST_PAYMENTS if self.months_after else 1
        )

    @cached_property
    def _shortfall(self) -> int:
        return max(0, self.player.bills_due - box.SALARY)

    def letter(self, letter: str) -> float:
        """Of a policy or a boost."""
        player, card = self.player, MAIL[letter]
        if card.type is MailType.BOOST:
            boosted = self.stock(player.items, (*player.boosts, letter))
            return boosted - self.stock(player.items, player.boosts)
        letters = self._usual.letters
        to_come = letters[player.day] + self.months_after * letters[0]
        held = sum(MAIL[bill].amount for bill in player.bills if MAIL[bill].kind is card.kind)
        return held + to_come * _USUAL_BILL[card.kind]

    def deal(self, day: int) -> float:
        """Of drawing a deal on a day."""
        return self.style.deal_value * min(1.0, self.turns(day) / self._usual.turns[0])

    def landing(self, day: int) -> float:
        """Of moving to a day: its space, and the turns that are left from there."""
        player = self.player
        return self._space(day) + self.stock(player.items, player.boosts, day) + self._ahead(day)

    def _ahead(self, day: int) -> float:
        """Each further turn is another try at the jackpot, and another space."""
        turn = self.style.turn_value + self._usual.event_odds * self.style.event_value
        return self._usual.turns[day] * turn - self._usual.letters[day] * self._letter_cost

    @cached_property
    def _letter_cost(self) -> float:
        covered = sum(_USUAL_BILL[MAIL[policy].kind] for policy in self.player.insurance)
        return sum(_USUAL_BILL.values()) - covered - _USUAL_OFFER

    def _space(self, day: int) -> float:
        space = self.table.rules.board[day]
        match space.kind:
            case SpaceKind.MAIL:
                return -space.count * self._letter_cost
            case SpaceKind.DEAL:
                return self.deal(day)
            case SpaceKind.EVENT | SpaceKind.DAYLIGHT_SAVING:
                return self.style.event_value
            case SpaceKind.BIRTHDAY:
                return box.BIRTHDAY_GIFT * (len(self.table.opponents(self.seat)) + self.style.spite)
            case SpaceKind.YARD_SALE:
                return self.gain(_USUAL_RESALE) - self.cost(_USUAL_YARD_SALE)
            case _:
                return 0
