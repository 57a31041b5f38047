"""What to pay for a deal, seen or unseen."""

from random import Random

from core.flow import Secrets
from core.payday.bots.appraisal import Appraisal
from core.payday.bots.intents import Aim
from core.payday.components import BID_STEP, DEAL_CARDS, DEAL_DECK, HIGHEST_BID, DealCard, DealKind
from core.payday.deals import Bid, cards_of, offer_on
from core.payday.moves import Move, Verb

_WITHDRAW = Move(Verb.WITHDRAW)
_SMALLEST_RAISE = 50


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
    odds = [(DEAL_CARDS[known], 1.0)] if known else _guess(me)
    value = sum(me.gain(card.resale, sales) * odd for card, odd in odds) / sum(o for _, o in odds)
    limit = min(int(value + whim) - me.style.margin, HIGHEST_BID) // BID_STEP * BID_STEP
    while limit >= step.least and me.cost(limit) > value + whim - me.style.margin:
        limit -= BID_STEP
    if limit < step.least:
        return _WITHDRAW, Aim.TOO_DEAR
    amount = step.least
    if step.leader is not None:
        # Raising by the least would be cheaper by a hair, and would bore the table.
        stride = max(_SMALLEST_RAISE, (limit - step.highest) // 4 // BID_STEP * BID_STEP)
        amount = min(limit, step.highest + stride)
    return Move(Verb.BID, number=amount), Aim.PROFIT if known else Aim.GAMBLE


def _guess(me: Appraisal) -> list[tuple[DealCard, float]]:
    """The cards that agree with what was announced, each with its weight."""
    offer = offer_on(me.table)
    floors = range(offer.floor or 0, (offer.floor or offer.opening or HIGHEST_BID) + 1)
    seen = me.table.face_up(DEAL_DECK) if me.style.counts_cards else ()
    drawer = Appraisal(me.table, offer.drawer, me.style)
    odds = []
    for number in cards_of(offer.kind or DealKind.AUCTION, floors):
        card = DEAL_CARDS[number]
        wanted = drawer.gain(card.resale) > drawer.cost(offer.opening or card.price)
        likely = wanted == (offer.opening is not None)
        weight = 1.0 if likely else 1 - me.style.suspicion
        if offer.opening and card.price < offer.opening:
            weight *= 1 - me.style.suspicion
        odds.append((card, 1e-9 if number in seen else weight))
    return odds
