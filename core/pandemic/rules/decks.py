"""Drawing from decks that were never shuffled: each draw is a fresh choice among what is left."""

from typing import Final

from core.pandemic import events
from core.pandemic.components import EPIDEMIC, PlayerCard, Rules
from core.pandemic.tabletop import Cards, Pile, Tabletop, minus
from core.pandemic.world import City

TOP: Final = 0
BOTTOM: Final = -1


def split_into_piles(cards: int, epidemics: int) -> tuple[Pile, ...]:
    """As evenly as possible, with the larger piles on top."""
    size, larger = divmod(cards, epidemics)
    return tuple(Pile(size + (index < larger), epidemic=True) for index in range(epidemics))


def next_player_cards(board: Tabletop) -> Cards:
    """What the top card could be, each entry as likely as any other."""
    cards, epidemic = board.player_deck[TOP]
    if not cards:
        return (EPIDEMIC,)
    if not epidemic or board.rules is Rules.GUIDE:
        return board.pool
    # One of the pile's `cards + 1` places holds the epidemic, and the pool fills the others.
    return (EPIDEMIC,) * len(board.pool) + board.pool * cards


def take_player_card(board: Tabletop, card: PlayerCard) -> None:
    cards, epidemic = board.player_deck[TOP]
    if card == EPIDEMIC:
        epidemic = False
    else:
        cards -= 1
        board.pool = minus(board.pool, card)
    rest = board.player_deck[1:]
    board.player_deck = (Pile(cards, epidemic), *rest) if cards or epidemic else rest


def take_infection_card(board: Tabletop, city: City, end: int) -> None:
    layers = list(board.infection_deck)
    layers[end] = minus(layers[end], city)
    board.infection_deck = tuple(filter(None, layers))


def stack_infection_discards(board: Tabletop) -> None:
    """Shuffle the discards and put them on top."""
    if board.infection_discard:
        board.infection_deck = (board.infection_discard, *board.infection_deck)
        board.infection_discard = ()


def renew_infection_deck(board: Tabletop) -> None:
    """When a card is needed and the deck is empty, its discards become the new deck."""
    if not board.infection_deck:
        board.note(events.InfectionDeckRenewed(len(board.infection_discard)))
        stack_infection_discards(board)
