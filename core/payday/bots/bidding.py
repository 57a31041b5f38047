"""What to pay for a deal, seen or unseen."""

from math import prod
from random import Random

from core.flow import Secrets
from core.payday.bots.appraisal import Appraisal
from core.payday.bots.intents import Aim
from core.payday.bots.stance import sure_sum
from core.payday.components import BID_STEP, DEAL_CARDS, DEAL_DECK, HIGHEST_BID, DealCard
from core.payday.moves import Move, Verb
from core.payday.rules.deals import Bid, offer_on, possible_cards

_WITHDRAW = Move(Verb.WITHDRAW)
_SMALLEST_RAISE = 50
_DRAWERS_MARGIN = 150
_NEXT_TO_NOTHING = 1e-9


def open_auction(me: Appraisal, card: DealCard, sales: int, random: Random) -> tuple[Move, Aim]:
    if me.gain(card.resale, sales) - me.cost(card.price) > me.style.margin:
        return Move(Verb.BID, number=card.price), Aim.PROFIT
    if card.resale < card.price and me.table.opponents(me.seat):
        keen = any(
            Appraisal(me.table, other, me.style).gain(3 * card.price) > 2 * card.price
            for other in me.table.opponents(me.seat)
        )
        if keen and random.random() < me.style.bluffs:
            return Move(Verb.BID, number=card.price), Aim.BLUFF
    return _WITHDRAW, Aim.NO_PROFIT


def bid(me: Appraisal, step: Bid, secrets: Secrets, sales: int, whim: float) -> tuple[Move, Aim]:
    offer = offer_on(me.table)
    known = secrets.get(offer.cards[0]) if offer.drawer == me.seat else None
    odds = [(DEAL_CARDS[known], 1.0)] if known else _guess(me, step)
    value = sure_sum([(me.gain(card.resale, sales), odd) for card, odd in odds], me.boldness(0))
    budget = value + whim - me.style.margin + _denial(me, step, odds)
    limit = min(int(budget), HIGHEST_BID) // BID_STEP * BID_STEP
    while limit >= step.least and me.cost(limit) > budget:
        limit -= BID_STEP
    if limit < step.least:
        return _WITHDRAW, Aim.TOO_DEAR
    amount = step.least
    if step.leader is not None:
        # Raising by the least would be cheaper by a hair, and would bore the table.
        share = 0 if me.style.shrewd else me.style.stride
        stride = int((limit - step.highest) * share) // BID_STEP * BID_STEP
        amount = min(limit, step.highest + max(_SMALLEST_RAISE, stride))
    return Move(Verb.BID, number=amount), Aim.PROFIT if known else Aim.GAMBLE


def _denial(me: Appraisal, step: Bid, odds: list[tuple[DealCard, float]]) -> float:
    """What it is worth to keep a bargain from the highest bidder."""
    if me.stance is None or step.leader is None:
        return 0
    leader = Appraisal(me.table, step.leader, me.style)
    value = sure_sum([(leader.gain(card.resale), odd) for card, odd in odds], 0)
    return me.style.denial * me.stance.threats[step.leader] * max(value - step.highest, 0)


def _guess(me: Appraisal, step: Bid) -> list[tuple[DealCard, float]]:
    """The cards that agree with what was announced, each with its weight if the next bid wins."""
    offer, style = offer_on(me.table), me.style
    seen = me.table.face_up(DEAL_DECK) if style.shrewd else ()
    drawer = Appraisal(me.table, offer.drawer, style)
    odds = []
    for number in possible_cards(offer):
        card = DEAL_CARDS[number]
        gain = drawer.gain(card.resale)
        surprises = [(gain > drawer.cost(offer.opening or card.price)) != bool(offer.opening)]
        if offer.opening:
            surprises.append(card.price < offer.opening)
        if offer.opening and style.shrewd:
            # The winner's curse: one wins only if the drawer, who knows the card, lets it go.
            surprises.append(gain > drawer.cost(step.least) + _DRAWERS_MARGIN)
            raised = step.leader == offer.drawer and step.highest > offer.opening
            surprises.append(raised and gain < step.highest)
        weight = prod(1 - style.suspicion for surprise in surprises if surprise)
        odds.append((card, _NEXT_TO_NOTHING if number in seen else weight + _NEXT_TO_NOTHING))
    return odds
