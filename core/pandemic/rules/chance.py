"""Every draw of the game: what could come up, and what follows when it does."""

from collections.abc import Sequence
from typing import Final

from core.pandemic.components import Role
from core.pandemic.rules import decks, event_cards, set_up, turn
from core.pandemic.tabletop import Phase, Tabletop

FORECAST: Final = "forecast"


def occasion(board: Tabletop) -> str:
    return FORECAST if board.forecast else board.phase.value


def outcomes(board: Tabletop) -> Sequence[str]:
    """What the awaited draw could give, each entry as likely as any other."""
    if board.forecast:
        return board.infection_deck[decks.TOP]
    match board.phase:
        case Phase.INFECTION | Phase.FIRST_INFECTIONS:
            return board.infection_deck[decks.TOP]
        case Phase.DRAW:
            return decks.next_player_cards(board)
        case Phase.EPIDEMIC:
            return board.infection_deck[decks.BOTTOM]
        case Phase.DEAL:
            return board.pool
        case Phase.ROLES:
            return set_up.free_roles(board)
        case Phase.FIRST_PLAYER:
            return [str(seat) for seat in range(len(board.players))]
    return ()


def resolve(board: Tabletop, outcome: str) -> None:
    if board.forecast:
        event_cards.see_forecast_card(board, board.forecast, outcome)
        return
    match board.phase:
        case Phase.INFECTION:
            turn.draw_infected_city(board, outcome)
        case Phase.DRAW:
            turn.draw_player_card(board, outcome)
        case Phase.EPIDEMIC:
            turn.draw_epidemic_city(board, outcome)
        case Phase.FIRST_INFECTIONS:
            set_up.draw_first_infection(board, outcome)
        case Phase.DEAL:
            set_up.deal(board, outcome)
        case Phase.ROLES:
            set_up.draw_role(board, Role(outcome))
        case Phase.FIRST_PLAYER:
            turn.begin(board, int(outcome))
