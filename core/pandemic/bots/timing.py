"""When to play the three events that concern the infection deck."""

from core.flow import PASS, Seat
from core.game import Advice
from core.pandemic import intents
from core.pandemic.board import Board, OpenForecast, Phase
from core.pandemic.bots.threat import Threat
from core.pandemic.bots.weights import Weights
from core.pandemic.components import DRAWS_A_TURN, EventCard
from core.pandemic.event_cards import playable
from core.pandemic.odds import infection_odds
from core.pandemic.world import WORLD


def answer_window(board: Board, seat: Seat, weights: Weights) -> Advice:
    held = playable(board, seat)
    if board.phase is Phase.BEFORE_RESHUFFLE:
        advice = play_now(board, EventCard.RESILIENT_POPULATION, Threat(board, weights))
        return advice or Advice(PASS, intents.SaveEvents())
    if board.phase is Phase.BEFORE_INFECTION and not board.infections_done:
        threat = Threat(board, weights)
        odds = infection_odds(board)
        harm = sum(float(chance) * threat.harm(city) for city, chance in odds.items())
        # An event that is kept to the end was wasted.
        choosiness = min(1, board.cards_left / DRAWS_A_TURN / 8)
        for card, enough in (
            (EventCard.FORECAST, weights.forecast_harm),
            (EventCard.ONE_QUIET_NIGHT, weights.quiet_night_harm),
        ):
            has_choice = card is not EventCard.FORECAST or len(odds) > board.infection_rate
            # Two laptops would both spend their events on one danger, so a Forecast goes first.
            if card in held and has_choice and harm > enough * choosiness:
                return play_now(board, card, threat) or Advice(PASS, intents.SaveEvents())
            if has_choice and harm > enough * choosiness and _held_by_anyone(board, card):
                break
    return Advice(PASS, intents.SaveEvents())


def _held_by_anyone(board: Board, card: EventCard) -> bool:
    return any(card in playable(board, seat) for seat in board.seats())


def play_now(board: Board, card: str, threat: Threat) -> Advice | None:
    """The best use of one of the three events at this moment, if it has any."""
    if card == EventCard.RESILIENT_POPULATION:
        cities = [c for c in board.infection_discard if not board.is_eradicated(WORLD[c].colour)]
        if not cities:
            return None
        city = max(cities, key=lambda city: (threat.harm(city), len(WORLD[city].links)))
        return Advice(f"{card} {city}", intents.PreventOutbreak(city))
    odds = infection_odds(board)
    if card in (EventCard.FORECAST, EventCard.ONE_QUIET_NIGHT) and odds:
        city = max(odds, key=lambda city: float(odds[city]) * threat.harm(city))
        return Advice(str(card), intents.PreventOutbreak(city))
    return None


def order_forecast(board: Board, forecast: OpenForecast, weights: Weights) -> Advice:
    cities = sorted(forecast.cards, key=Threat(board, weights).harm)
    return Advice(" ".join(("order", *cities)), intents.DelayWorstCities())
