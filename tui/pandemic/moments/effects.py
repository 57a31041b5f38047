"""The board part of the way through a step, so that no counter is ahead of the story or behind."""

from core.game import Event
from core.pandemic import events
from core.pandemic.components import ACTIONS_A_TURN, DRAWS_A_TURN, EPIDEMIC
from core.pandemic.events import Source
from core.pandemic.rules import decks
from core.pandemic.tabletop import SET_UP, Phase, Tabletop, minus, plus


def advanced(board: Tabletop, event: Event, after: Tabletop) -> Tabletop:
    """With one event's visible effect. It is for looking at, not for playing on.

    `after` is the board at the end of the event's step.
    """
    if isinstance(event, events.MoveUndone | events.GameEnded):
        return after
    board = board.copy()
    _move_pieces(board, event, after)
    _move_cards(board, event, after)
    _mark_time(board, event)
    return board


def _move_pieces(board: Tabletop, event: Event, after: Tabletop) -> None:
    match event:
        case events.RoleDrawn(seat, role):
            board.set_player(seat, board.players[seat]._replace(role=role))
        case events.PawnMoved(seat, _origin, city):
            board.set_player(seat, board.players[seat]._replace(city=city))
        case events.StationBuilt():
            board.stations = after.stations
        case events.DiseaseCured():
            board.cured = after.cured
        case events.CubePlaced(city, colour, total):
            board.set_cubes(city, colour, total)
        case events.CityTreated(city=city, colour=colour, left=left):
            board.set_cubes(city, colour, left)
        case events.CubesRemoved(city=city, colour=colour, left=left):
            board.set_cubes(city, colour, left)
        case events.Outbreak(number=number):
            board.outbreaks = number


def _move_cards(board: Tabletop, event: Event, after: Tabletop) -> None:
    match event:
        case events.CardDealt(seat, card):
            board.add_card(seat, card)
            board.player_deck = after.player_deck
        case events.CardDrawn(seat, card):
            board.add_card(seat, card)
            _draw(board, card)
        case events.EpidemicDrawn():
            board.epidemics_pending += 1
            _draw(board, EPIDEMIC)
        case events.CardPassed(giver, taker, card):
            board.remove_card(giver, card)
            board.add_card(taker, card)
        case events.EventStored(seat, card):
            board.set_player(seat, board.players[seat]._replace(stored=card))
        case events.EventPlayed(seat, card) if board.players[seat].stored == card:
            board.set_player(seat, board.players[seat]._replace(stored=None))
        case events.CardSpent(seat, card) | events.CardDiscarded(seat, card):
            board.remove_card(seat, card)
        case events.EventPlayed(seat, card):
            board.remove_card(seat, card)
        case events.InfectionCardDrawn(city):
            board.infection_discard = plus(board.infection_discard, city)
        case events.InfectionCardRemoved(city):
            board.infection_discard = minus(board.infection_discard, city)
        case events.InfectionReshuffled() | events.InfectionDeckRenewed():
            board.infection_discard = ()


def _draw(board: Tabletop, card: str) -> None:
    decks.take_player_card(board, card)
    board.draws_left -= 1


def _mark_time(board: Tabletop, event: Event) -> None:
    match event:
        case events.TurnBegan(seat):
            board.turn, board.phase, board.actions_left = seat, Phase.ACTIONS, ACTIONS_A_TURN
        case events.ActionsEnded():
            board.phase, board.actions_left, board.draws_left = Phase.DRAW, 0, DRAWS_A_TURN
        case events.EpidemicBegan(number):
            board.phase, board.epidemics = Phase.EPIDEMIC, number
            board.epidemics_pending -= 1
        case events.InfectionCardDrawn(source=Source.INFECTION) if board.phase not in SET_UP:
            board.phase = Phase.INFECTION
