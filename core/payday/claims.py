"""What a move must prove about hidden cards: exactly what the rules announce, and no more.

Playing an event card shows it, unless everyone has seen it already. Buying a plain deal shows it.
Opening an auction proves that the bid reaches the floor.
"""

from typing import NamedTuple

from core.flow import Card, Claim, Handle, Play, Seat, Secrets
from core.payday.components import EVENT_CARDS, EVENT_NUMBERS, DealKind, EventCard
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.rules.deals import BuyOrAuction, OpenOrNot, card_on_offer, cards_of
from core.payday.tabletop import Player, Tabletop
from core.refusal import IllegalMove


class _Need(NamedTuple):
    """One of these handles must be one of these cards."""

    handles: tuple[Handle, ...]
    cards: tuple[Card, ...]
    shown: bool
    """Whether the claim says which."""


def hand_of(player: Player, secrets: Secrets) -> list[EventCard]:
    """A player's event cards, as far as they are known."""
    hidden = [EVENT_CARDS[secrets[handle]] for handle in player.hand if handle in secrets]
    return [EVENT_CARDS[card] for card in player.shown] + hidden


def claims_for(table: Tabletop, seat: Seat, move: Move, secrets: Secrets) -> tuple[Claim, ...]:
    if (need := _need(table, seat, move)) is None:
        return ()
    if not need.shown:
        return (Claim(need.handles[0], need.cards),)
    for handle in need.handles:
        if secrets.get(handle) in need.cards:
            return (Claim(handle, (secrets[handle],)),)
    raise IllegalMove(Reason.CLAIM_MISSING)


def check_claims(table: Tabletop, play: Play, move: Move) -> None:
    need = _need(table, play.seat, move)
    if len(play.claims) > (0 if need is None else 1):
        raise IllegalMove(Reason.CLAIM_SURPLUS)
    if need is None:
        return
    if not play.claims:
        raise IllegalMove(Reason.CLAIM_MISSING)
    handle, among = play.claims[0].handle, play.claims[0].among
    if handle not in need.handles:
        raise IllegalMove(Reason.CLAIM_NOT_HELD)
    if not among or not set(among) <= set(need.cards) or (need.shown and len(among) > 1):
        raise IllegalMove(Reason.CLAIM_INSUFFICIENT)
    if not need.shown and among != need.cards:
        raise IllegalMove(Reason.CLAIM_SURPLUS)


def _need(table: Tabletop, seat: Seat, move: Move) -> _Need | None:
    match move.verb, table.agenda[0]:
        case Verb.PLAY, _:
            player, copies = table.players[seat], EVENT_NUMBERS[move.card]
            if set(copies).isdisjoint(player.shown):
                return _Need(player.hand, copies, shown=True)
        case Verb.BUY, BuyOrAuction():
            return _Need((card_on_offer(table),), cards_of(DealKind.PLAIN), shown=True)
        case Verb.BID, OpenOrNot():
            within_bid = cards_of(DealKind.AUCTION, range(move.number + 1))
            return _Need((card_on_offer(table),), within_bid, shown=False)
    return None
