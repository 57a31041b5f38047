"""The part of a turn that no one chooses: drawing, epidemics and infection.

ACTIONS -> DRAW -> DISCARD -> BEFORE_INFECTION <-> INFECTION, and then the next turn
            ^ v
            EPIDEMIC -> BEFORE_RESHUFFLE -> BETWEEN_EPIDEMICS (windows, in `classic` alone)
"""

from core.flow import Seat
from core.pandemic import events
from core.pandemic.components import (
    ACTIONS_A_TURN,
    CUBES_A_CITY,
    DRAWS_A_TURN,
    EPIDEMIC,
    FATAL_SPREAD,
    PlayerCard,
    Rules,
)
from core.pandemic.events import Ending, Shield, Source
from core.pandemic.rules import decks, disease, event_cards
from core.pandemic.tabletop import WINDOWS, Phase, Tabletop, plus
from core.pandemic.world import WORLD, City


def begin(board: Tabletop, seat: Seat) -> None:
    board.turn, board.phase = seat, Phase.ACTIONS
    board.actions_left, board.ability_used = ACTIONS_A_TURN, False
    board.infections_done, board.window_reopened = 0, False
    board.note(events.TurnBegan(seat))


def end_actions(board: Tabletop) -> None:
    board.note(events.ActionsEnded(board.turn, board.actions_left))
    board.phase, board.actions_left, board.draws_left = Phase.DRAW, 0, DRAWS_A_TURN


def run_on(board: Tabletop) -> None:
    """Go from phase to phase until one awaits a player or a card."""
    while not board.forecast:
        phase = board.phase
        if phase is Phase.DRAW:
            _continue_drawing(board)
        elif phase is Phase.DISCARD and board.over_limit() is None:
            board.phase = Phase.BEFORE_INFECTION
        elif phase is Phase.BEFORE_INFECTION and _infection_is_over(board):
            begin(board, (board.turn + 1) % len(board.players))
        elif phase in WINDOWS and not event_cards.holders(board):
            close_window(board)
        elif phase is Phase.INFECTION or phase is Phase.EPIDEMIC:
            decks.renew_infection_deck(board)
        if board.phase is phase:
            return


def close_window(board: Tabletop) -> None:
    board.window_reopened = False
    if board.phase is Phase.BEFORE_INFECTION:
        board.phase = Phase.INFECTION
    elif board.phase is Phase.BEFORE_RESHUFFLE:
        board.note(events.InfectionReshuffled(len(board.infection_discard)))
        decks.stack_infection_discards(board)
        board.phase = Phase.BETWEEN_EPIDEMICS if board.epidemics_pending else Phase.DRAW
    else:
        board.phase = Phase.DRAW


def _continue_drawing(board: Tabletop) -> None:
    """The guide draws its two cards one at a time, and the boxed game draws them together."""
    together = board.rules is Rules.CLASSIC
    if board.epidemics_pending and not (together and board.draws_left):
        _begin_epidemic(board)
    elif not board.draws_left:
        board.phase = Phase.DISCARD
    elif board.cards_left < (board.draws_left if together else 1):
        board.finish(Ending.CARDS)


def draw_player_card(board: Tabletop, card: PlayerCard) -> None:
    decks.take_player_card(board, card)
    board.draws_left -= 1
    if card == EPIDEMIC:
        board.epidemics_pending += 1
        board.note(events.EpidemicDrawn(board.turn))
    else:
        board.add_card(board.turn, card)
        board.note(events.CardDrawn(board.turn, card))


def _begin_epidemic(board: Tabletop) -> None:
    board.epidemics_pending -= 1
    board.epidemics += 1
    board.phase = Phase.EPIDEMIC
    board.note(events.EpidemicBegan(board.epidemics, board.infection_rate))
    if board.rules is Rules.GUIDE and board.infection_rate == FATAL_SPREAD:
        board.finish(Ending.SPREAD)


def draw_epidemic_city(board: Tabletop, city: City) -> None:
    board.phase = Phase.BEFORE_RESHUFFLE if board.rules is Rules.CLASSIC else Phase.DRAW
    turn_over(board, city, Source.EPIDEMIC)
    disease.infect(board, city, CUBES_A_CITY)


def _infection_is_over(board: Tabletop) -> bool:
    """A quiet night is used up by the first step that has yet to draw a card."""
    if board.quiet_night and not board.infections_done:
        board.quiet_night = False
        board.note(events.InfectionSkipped())
        return True
    return board.infections_done >= board.infection_rate


def draw_infected_city(board: Tabletop, city: City) -> None:
    board.phase = Phase.BEFORE_INFECTION
    board.infections_done += 1
    turn_over(board, city, Source.INFECTION)
    if disease.card_is_harmless(board, city):
        board.note(events.CubePrevented(city, WORLD[city].colour, Shield.CURED))
    else:
        disease.infect(board, city, 1)


def turn_over(board: Tabletop, city: City, source: Source) -> None:
    decks.take_infection_card(board, city, decks.BOTTOM if source is Source.EPIDEMIC else decks.TOP)
    board.infection_discard = plus(board.infection_discard, city)
    board.note(events.InfectionCardDrawn(city, source))
