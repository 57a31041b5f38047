"""Exact chances of what the decks hold, from what everyone can see."""

from collections.abc import Iterable
from fractions import Fraction

from core.pandemic.components import DRAWS_A_TURN, Rules
from core.pandemic.rules.disease import card_is_harmless, shield_of
from core.pandemic.tabletop import SET_UP, Cards, Phase, Tabletop
from core.pandemic.world import WORLD, City


def epidemic_odds(board: Tabletop, cards: int | None = None) -> Fraction:
    """The chance of an epidemic among the next player cards: by default, the next draw's."""
    if cards is None:
        cards = board.draws_left or DRAWS_A_TURN
    for ordinary, epidemic in board.player_deck:
        if epidemic and board.rules is Rules.GUIDE:
            return Fraction(cards > ordinary)
        if epidemic:
            return min(Fraction(max(cards, 0), ordinary + 1), Fraction(1))
        cards -= ordinary
    return Fraction(0)


def epidemic_first_odds(board: Tabletop) -> Fraction:
    """The chance of an epidemic before the coming infection step."""
    if board.epidemics_pending or board.phase is Phase.EPIDEMIC:
        return Fraction(1)
    return epidemic_odds(board) if board.phase is Phase.ACTIONS or board.draws_left else Fraction(0)


def cube_odds(board: Tabletop) -> dict[City, Fraction]:
    """`infection_odds` for the cities that can take a cube. Empty if an epidemic must come."""
    if epidemic_first_odds(board) == 1:
        return {}
    return {
        city: odds
        for city, odds in infection_odds(board).items()
        if not (shield_of(board, city, WORLD[city].colour) or card_is_harmless(board, city))
    }


def infection_odds(board: Tabletop) -> dict[City, Fraction]:
    """Each city's chance of being drawn in what is left of the coming infection step.

    This supposes that no epidemic comes first. A city that cannot be drawn is left out, and one
    that is protected is not.
    """
    skipped = board.quiet_night and not board.infections_done
    if skipped or board.phase is Phase.OVER or board.phase in SET_UP:
        return {}
    layers = list(board.infection_deck)
    if board.forecast:
        layers.insert(0, board.forecast.cards)
    if board.phase is Phase.BEFORE_RESHUFFLE:
        layers.insert(0, board.infection_discard)
    draws = board.infection_rate - board.infections_done
    odds = _draw_odds(layers, draws)
    # If the deck runs out, the cards that were just drawn are in the new one too.
    renewed = (*odds, *board.infection_discard)
    return _draw_odds([renewed], draws - sum(map(len, layers))) | odds


def _draw_odds(layers: Iterable[Cards], draws: int) -> dict[City, Fraction]:
    odds: dict[City, Fraction] = {}
    for layer in filter(None, layers):
        if draws <= 0:
            break
        odds |= dict.fromkeys(layer, Fraction(min(draws, len(layer)), len(layer)))
        draws -= len(layer)
    return odds
