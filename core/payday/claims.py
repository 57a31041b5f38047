"""What a move must prove about hidden cards: exactly what the rules announce, and no more.

Playing an event card shows it, unless everyone has seen it already. Buying a plain deal shows it.
Opening an auction proves that the bid reaches the floor.
"""

from core.flow import Card, Claim, Handle, Play, Seat, Secrets
from core.payday.components import EVENT_CARDS, EVENT_NUMBERS, DealKind, EventCard
from core.payday.deals import BuyOrAuction, OpenOrNot, card_on_offer, cards_of
from core.payday.moves import Move, Verb
from core.payday.reasons import Reason
from core.payday.table import Player, Table
from core.refusal import IllegalMove

_CLAIMING = (Verb.PLAY, Verb.BUY, Verb.BID)


def hand_of(player: Player, secrets: Secrets) -> list[EventCard]:
    """A player's event cards, as far as they are known."""
    hidden = [EVENT_CARDS[secrets[handle]] for handle in player.hand if handle in secrets]
    return [EVENT_CARDS[card] for card in player.shown] + hidden


def claims_for(table: Table, seat: Seat, move: Move, secrets: Secrets) -> tuple[Claim, ...]:
    match _needed(table, seat, move):
        case None:
            return ()
        case (handles, cards, False):
            return (Claim(handles[0], cards),)
        case (handles, cards, _):
            for handle in handles:
                if secrets.get(handle) in cards:
                    return (Claim(handle, (secrets[handle],)),)
    raise IllegalMove(Reason.CLAIM_MISSING)


def check_claims(table: Table, play: Play, move: Move) -> None:
    needed = _needed(table, play.seat, move)
    if len(play.claims) > (needed is not None):
        raise IllegalMove(Reason.CLAIM_SURPLUS)
    if needed is None:
        return
    if not play.claims:
        raise IllegalMove(Reason.CLAIM_MISSING)
    (handles, cards, shows), claim = needed, play.claims[0]
    if claim.handle not in handles:
        raise IllegalMove(Reason.CLAIM_NOT_HELD)
    if not claim.among or not set(claim.among) <= set(cards) or (shows and len(claim.among) > 1):
        raise IllegalMove(Reason.CLAIM_INSUFFICIENT)
    if not shows and claim.among != cards:
        raise IllegalMove(Reason.CLAIM_SURPLUS)


def _needed(
    table: Table, seat: Seat, move: Move
) -> tuple[tuple[Handle, ...], tuple[Card, ...], bool] | None:
    """One of which handles must be one of which cards, and whether it must be shown."""
    if move.verb not in _CLAIMING:
        return None
    match move.verb, table.agenda[0]:
        case Verb.PLAY, _:
            player, copies = table.players[seat], EVENT_NUMBERS[move.card]
            return None if set(copies) & set(player.shown) else (player.hand, copies, True)
        case Verb.BUY, BuyOrAuction():
            return (card_on_offer(table),), cards_of(DealKind.PLAIN), True
        case Verb.BID, OpenOrNot():
            return (
                (card_on_offer(table),),
                cards_of(DealKind.AUCTION, range(move.number + 1)),
                False,
            )
    return None
