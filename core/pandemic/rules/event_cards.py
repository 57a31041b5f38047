"""The five events of the boxed game, which anyone may play for no action."""

from core.flow import Seat
from core.pandemic import events, moves
from core.pandemic.components import EVENT_CARDS, FORECAST_CARDS, EventCard, PlayerCard, Rules
from core.pandemic.events import Way
from core.pandemic.reasons import Illegal
from core.pandemic.rules import decks, pieces
from core.pandemic.tabletop import OpenForecast, Phase, Tabletop, minus, plus
from core.pandemic.world import City
from core.refusal import IllegalMove


def playable(board: Tabletop, seat: Seat) -> list[PlayerCard]:
    """The seat's events that could be played, if this is a moment for events."""
    _, _, hand, stored = board.players[seat]
    if not stored and EVENT_CARDS.isdisjoint(hand):
        return []
    held = [card for card in (*hand, stored or "") if card in EVENT_CARDS]
    if board.phase is Phase.BEFORE_RESHUFFLE:
        held = [card for card in held if card == EventCard.RESILIENT_POPULATION]
    if not board.infection_discard:
        held = [card for card in held if card != EventCard.RESILIENT_POPULATION]
    return held


def holders(board: Tabletop) -> tuple[Seat, ...]:
    """Everyone with a playable event, in seat order from the active player."""
    if board.rules is Rules.GUIDE:
        return ()
    return tuple([seat for seat in board.seats() if playable(board, seat)])


def play(board: Tabletop, seat: Seat, event: moves.EventPlay) -> None:
    card = moves.CARD_PLAYED[type(event)]
    _use_up(board, seat, card)
    if board.phase is Phase.BEFORE_RESHUFFLE and card is not EventCard.RESILIENT_POPULATION:
        raise IllegalMove(Illegal.ONLY_RESILIENT_POPULATION_NOW)
    board.note(events.EventPlayed(seat, card))
    match event:
        case moves.Airlift(pawn, city):
            pieces.require_elsewhere(board, pawn, city)
            pieces.move_pawn(board, pawn, city, Way.AIRLIFT, by=seat)
        case moves.GovernmentGrant(city, moved_from):
            pieces.require_site(board, city, moved_from)
            pieces.place_station(board, seat, city, moved_from)
        case moves.Forecast():
            decks.renew_infection_deck(board)
            board.forecast = OpenForecast(seat)
        case moves.OneQuietNight():
            board.quiet_night = True
        case moves.ResilientPopulation(city):
            if city not in board.infection_discard:
                raise IllegalMove(Illegal.NOT_IN_INFECTION_DISCARD, city=city)
            board.infection_discard = minus(board.infection_discard, city)
            board.infection_removed = plus(board.infection_removed, city)
            board.note(events.InfectionCardRemoved(city))


def _use_up(board: Tabletop, seat: Seat, card: EventCard) -> None:
    """An event goes to the discards, but one that was stored leaves the game."""
    if board.rules is not Rules.CLASSIC:
        raise IllegalMove(Illegal.OTHER_RULES, rules=Rules.CLASSIC)
    player = board.players[seat]
    if player.stored == card:
        board.set_player(seat, player._replace(stored=None))
        board.player_removed = plus(board.player_removed, card.value)
    else:
        pieces.discard(board, seat, card.value)


def forecast_is_ready(board: Tabletop, forecast: OpenForecast) -> bool:
    return len(forecast.cards) == FORECAST_CARDS or not board.infection_deck


def see_forecast_card(board: Tabletop, forecast: OpenForecast, city: City) -> None:
    decks.take_infection_card(board, city, decks.TOP)
    board.forecast = OpenForecast(forecast.seat, plus(forecast.cards, city))
    board.note(events.ForecastCardSeen(city))


def order_forecast(board: Tabletop, forecast: OpenForecast, cities: tuple[City, ...]) -> None:
    if tuple(sorted(cities)) != forecast.cards:
        raise IllegalMove(Illegal.NOT_THE_FORECAST_CARDS)
    board.infection_deck = (*((city,) for city in cities), *board.infection_deck)
    board.forecast = None
    board.note(events.ForecastOrdered(forecast.seat, cities))
