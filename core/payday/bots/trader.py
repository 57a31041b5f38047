"""The bot: it prices each legal move, and makes the dearest."""

from collections.abc import Iterator
from math import inf
from random import Random

from core.flow import PASS, Decision
from core.game import Advice, View
from core.payday import components as box
from core.payday.bots import bidding
from core.payday.bots.appraisal import Appraisal
from core.payday.bots.cardplay import price_play
from core.payday.bots.intents import Aim, Plan
from core.payday.bots.stance import Stance, sure_sum, try_for
from core.payday.bots.style import Style
from core.payday.bots.tempers import temper_of, tempered
from core.payday.chances import stance_of
from core.payday.claims import hand_of
from core.payday.components import DEAL_CARDS, DIE_SIDES, MAIL, PAY_DAY, DealCard, Effect
from core.payday.moves import Move, Verb
from core.payday.notation import parse
from core.payday.rules.deals import Bid, BuyOrAuction, KeepOne, OpenOrNot, offer_on
from core.payday.rules.lottery import Stake
from core.payday.rules.mail import ReadPost
from core.payday.rules.selling import MeetBuyer, Sale
from core.payday.rules.settlement import Repay
from core.payday.rules.turn import (
    ChooseDice,
    ChooseSteps,
    DrawOrMove,
    RerollOrMove,
    SellOrMove,
    destination,
)
from core.payday.state import PayDayState
from core.payday.tabletop import AgendaStep

Priced = tuple[float, Move, Aim]

_FAR = 1000
_LATER_ROLLS = 0.02
"""The share of a pot that staying in is worth, for each rival who would else have it later."""
_BIRD_IN_HAND = 1.1
"""A sale beats keeping the item, and a dearer sale a cheaper one: another Buyer may never come."""


class Trader:
    def __init__(self, style: Style, seed: int, *, has_temper: bool = False) -> None:
        self._style, self._has_temper = style, has_temper
        self._random = Random(seed)
        self._stance: Stance | None = None
        self._stance_is_for: object = None

    def advise(self, view: View[PayDayState]) -> Advice:
        if view.legal_moves() == [PASS]:
            return Advice(PASS, Plan(Aim.SAVE_CARDS))
        style = tempered(self._style, temper_of(view.seat)) if self._has_temper else self._style
        move, aim = _Thought(view, style, self._random, self._stance_at(view)).conclude()
        return Advice(move.text, Plan(aim))

    def _stance_at(self, view: View[PayDayState]) -> Stance | None:
        """It is taken afresh after the bot's own roll, and when anyone's worth has moved far."""
        if self._style.knows_odds:
            table, own = view.state.table, view.state.table.players[view.seat]
            outline = own.month, own.day, [(p.finished, p.worth // _FAR) for p in table.players]
            if outline != self._stance_is_for:
                self._stance, self._stance_is_for = stance_of(table, view.seat), outline
        return self._stance


class _Thought:
    def __init__(
        self, view: View[PayDayState], style: Style, random: Random, stance: Stance | None
    ) -> None:
        self._view, self._random = view, random
        self._table = view.state.table
        self._me = Appraisal(self._table, view.seat, style, stance)
        hand = hand_of(self._me.player, view.secrets)
        # The die's Buyer, if the player has yet to meet it, and each card that calls one.
        self._sure_sales = sum(card.effect is Effect.SELL_NOW for card in hand) + sum(
            isinstance(step, MeetBuyer | SellOrMove) and step.seat == view.seat
            for step in self._table.agenda
        )

    def conclude(self) -> tuple[Move, Aim]:
        view, step = self._view, self._table.agenda[0]
        legal = view.legal_moves()
        plays = [parse(text) for text in legal if text.startswith("play ")]
        priced = [(*price_play(self._me, step, play, self._sure_sales), play) for play in plays]
        price, aim, play = max(priced, key=lambda one: one[0], default=(0, Aim.SAVE_CARDS, None))
        if play and price > 0:
            return play, aim
        awaited = view.state.awaiting()
        if not isinstance(awaited, Decision) or awaited.seat != view.seat:
            return parse(PASS), Aim.SAVE_CARDS
        exact = isinstance(step, ChooseDice) and self._me.style.exact_dice
        _, move, aim = max(self._choices(step), key=lambda one: one[0] + self._whim() * (not exact))
        return move, aim

    def _whim(self) -> float:
        return self._me.style.error * (self._random.random() - self._random.random())

    def _choices(self, step: AgendaStep) -> Iterator[Priced]:
        me, table = self._me, self._table
        match step:
            case ChooseDice():
                yield 0, Move(Verb.ROLL), Aim.SAVE_FEE
                yield self._second_die(), Move(Verb.ROLL, both=True), Aim.FIND_BUYER
            case SellOrMove() | MeetBuyer():
                yield from self._sales(step)
            case DrawOrMove():
                yield 0, Move(Verb.DRAW), Aim.DEAL_FIRST
            case ChooseSteps(pips=pips):
                for extra in range(box.MOST_EXTRA_STEPS + 1):
                    yield self._walk(pips + extra), Move(Verb.MOVE, number=extra), Aim.BEST_SPACE
            case RerollOrMove(pips=pips):
                yield self._walk(pips), Move(Verb.MOVE), Aim.BEST_SPACE
                yield sum(self._walks()) / DIE_SIDES, Move(Verb.REROLL), Aim.TRY_AGAIN
            case KeepOne():
                for number, card in enumerate(self._deals(), 1):
                    yield self._profit(card), Move(Verb.KEEP, number=number), Aim.PROFIT
            case BuyOrAuction():
                yield self._profit(self._deals()[0]), Move(Verb.BUY), Aim.PROFIT
                yield me.style.margin / 2, Move(Verb.DECLINE), Aim.NO_PROFIT
            case OpenOrNot():
                yield 0, *bidding.open_auction(me, self._deals()[0], self._sure_sales, self._random)
            case Bid():
                yield 0, *bidding.bid(me, step, self._view.secrets, self._sure_sales, self._whim())
            case ReadPost():
                letter = MAIL[table.post[0]]
                aim = Aim.PROFIT if letter.bonus else Aim.COVER
                yield me.letter(letter.id) - me.cost(letter.price), Move(Verb.BUY), aim
                yield 0, Move(Verb.DECLINE), Aim.NO_PROFIT
            case Stake():
                yield from self._stakes(step)
            case Repay():
                yield 0, *self._repayment(step)
            case _:
                yield 0, Move(Verb.SETTLE), Aim.SETTLE

    def _deals(self) -> list[DealCard]:
        return [DEAL_CARDS[self._view.secrets[card]] for card in offer_on(self._table).cards]

    def _profit(self, card: DealCard) -> float:
        return self._me.gain(card.resale, self._sure_sales) - self._me.cost(card.price)

    def _walk(self, steps: int) -> float:
        return self._me.landing(destination(self._table, self._me.seat, steps))

    def _walks(self) -> list[float]:
        return [self._walk(pips) for pips in range(1, DIE_SIDES + 1)]

    def _second_die(self) -> float:
        """What the Pay Day die adds to a turn, face by face, less its fee."""
        me, table = self._me, self._table
        walks = [self._walk(steps) for steps in range(1, DIE_SIDES + box.MOST_EXTRA_STEPS + 1)]
        usual = sum(walks[:DIE_SIDES]) / DIE_SIDES
        further = [max(walks[at : at + box.MOST_EXTRA_STEPS + 1]) for at in range(DIE_SIDES)]
        later = min(me.player.day + DIE_SIDES // 2, PAY_DAY)
        gains = {
            box.Face.BUYER: me.best_sale(later),
            box.Face.DEAL: me.deal(later),
            box.Face.MOVE: sum(further) / DIE_SIDES - usual,
            box.Face.REROLL: sum(max(0, usual - walk) for walk in walks[:DIE_SIDES]) / DIE_SIDES,
        }
        won_back = box.DIE_FEE / len(table.in_order(0)) * min(1.0, me.turns() / DIE_SIDES)
        gain = sure_sum(
            [(gains[face], 1) for face in table.rules.die], me.boldness(gains[box.Face.BUYER])
        )
        return gain + won_back * (1 - me.style.spite) - me.cost(box.DIE_FEE)

    def _sales(self, step: AgendaStep) -> Iterator[Priced]:
        me = self._me
        moves = [parse(text) for text in self._view.legal_moves() if text.startswith("sell ")]
        for move in moves:
            proceeds = Sale(me.seat, move.item, move.boost or None).proceeds()
            yield _BIRD_IN_HAND * proceeds - me.loss(move.item, move.boost), move, Aim.SELL_BEST
        if isinstance(step, SellOrMove):
            space = self._table.rules.board[destination(self._table, me.seat, step.pips)]
            duds = all(box.DEALS[item].resale < box.DEALS[item].price for item in me.player.items)
            if duds and space.kind in (box.SpaceKind.DEAL, box.SpaceKind.YARD_SALE):
                yield inf, Move(Verb.MOVE), Aim.NOTHING_TO_SELL
        if not moves:
            wait = Verb.MOVE if isinstance(step, SellOrMove) else Verb.DECLINE
            yield 0, Move(wait), Aim.NOTHING_TO_SELL

    def _stakes(self, step: Stake) -> Iterator[Priced]:
        lottery, legal = step.lottery, step.moves(self._table)
        players = len(lottery.paid) + len(lottery.waiting)
        pot = self._table.pot + lottery.stake * len(lottery.waiting)
        spoiled = self._me.style.spite * (players - 1) * _LATER_ROLLS
        enter = parse(self._random.choice(legal[:-1]))
        gain = pot * (1 / DIE_SIDES + spoiled) - lottery.stake
        gain += try_for(pot, 1 / DIE_SIDES, self._me.boldness(pot)) - 1 / DIE_SIDES * pot
        yield gain + self._me.style.daring, enter, Aim.GOOD_ODDS
        yield 0, parse(legal[-1]), Aim.BAD_ODDS

    def _repayment(self, step: Repay) -> tuple[Move, Aim]:
        """Spending in a new month would mean a whole new loan, so a little cash is kept."""
        amounts, player = step.amounts(self._table), self._me.player
        spare = player.cash - self._me.style.reserve
        amount = max((one for one in amounts if one <= spare), default=amounts[0])
        return Move(Verb.REPAY, number=amount), Aim.CUT_INTEREST if amount else Aim.KEEP_CASH
