"""The documented form of a table. `scenarios.loading` reads it back."""

import msgspec

from core.flow import Card, Seat, Secrets
from core.game import Json
from core.payday.claims import hand_of
from core.payday.components import DEAL_CARDS, EVENT_CARDS, EVENT_NUMBERS
from core.payday.tabletop import Deck, Player, Tabletop

EVENT_COPIES = {
    number: f"{card.id}#{EVENT_NUMBERS[card.id].index(number) + 1}"
    for number, card in EVENT_CARDS.items()
}
"""Copies of an event are told apart, because which are face up decides what a shuffle holds."""


def describe(table: Tabletop) -> Json:
    document: Json = {
        "months": table.months,
        "minimum_repayment": table.minimum_repayment,
        "players": [_describe_player(player) for player in table.players],
        "turn": table.turn,
        "pips": table.pips,
        "face": table.face,
        "jackpot": table.jackpot,
        "pot": table.pot,
        "deal_deck": _describe_deck(table.deals),
        "deal_discard": [DEAL_CARDS[card].id for card in table.deals.discards],
        "event_deck": _describe_deck(table.events),
        "event_discard": _copies(table.events.discards),
        "mail_discard": sorted(table.mail_discards),
        "post": table.post,
        "yard_sale": table.yard_sale or False,
        "offer": table.offer,
        "agenda": table.agenda,
    }
    if table.rules.number > 1:
        document |= {"rules_version": table.rules.number, "paid": dict(sorted(table.paid.items()))}
    plain: Json = msgspec.json.decode(msgspec.json.encode(document))
    return plain


def describe_secrets(table: Tabletop, seat: Seat, secrets: Secrets) -> Json:
    drawn = table.offer.cards if table.offer and table.offer.drawer == seat else ()
    return {
        "hand": [card.id for card in hand_of(table.players[seat], secrets)],
        "deals": [DEAL_CARDS[secrets[handle]].id for handle in drawn if handle in secrets],
    }


def _describe_player(player: Player) -> Json:
    return msgspec.structs.asdict(player) | {"shown": _copies(player.shown)}


def _describe_deck(deck: Deck) -> Json:
    return {"round": deck.round, "size": deck.size, "drawn": deck.drawn, "under": deck.under}


def _copies(cards: tuple[Card, ...]) -> list[str]:
    return [EVENT_COPIES[card] for card in cards]
