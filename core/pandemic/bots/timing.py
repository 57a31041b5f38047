"""When to play the three events that concern the infection deck."""

from typing import Final

from core.flow import PASS, Seat
from core.game import Advice
from core.pandemic.bots import intents
from core.pandemic.bots.planning.threat import Threat
from core.pandemic.bots.weights import Weights
from core.pandemic.components import DRAWS_A_TURN, EventCard, PlayerCard
from core.pandemic.odds import infection_odds
from core.pandemic.rules.event_cards import playable
from core.pandemic.tabletop import OpenForecast, Phase, Tabletop
from core.pandemic.world import WORLD

_TURNS_TO_BE_CHOOSY: Final = 8
"""With fewer left, an event is played ever more readily, since one that is kept is wasted."""


def answer_window(board: Tabletop, seat: Seat, weights: Weights) -> Advice:
    advice = None
    if board.phase is Phase.BEFORE_RESHUFFLE:
        advice = play_now(board, EventCard.RESILIENT_POPULATION, Threat(board, weights))
    elif board.phase is Phase.BEFORE_INFECTION and not board.infections_done:
        advice = _before_infection(board, playable(board, seat), weights)
    return advice or Advice(PASS, intents.SaveEvents())


def _before_infection(board: Tabletop, held: list[PlayerCard], weights: Weights) -> Advice | None:
    if EventCard.FORECAST not in held and EventCard.ONE_QUIET_NIGHT not in held:
        return None
    threat, odds = Threat(board, weights), infection_odds(board)
    harm = sum(float(chance) * threat.harm(city) for city, chance in odds.items())
    choosiness = min(1, board.cards_left / DRAWS_A_TURN / _TURNS_TO_BE_CHOOSY)
    order_is_open = len(odds) > board.infection_rate
    if EventCard.FORECAST in held and order_is_open and harm > weights.forecast_harm * choosiness:
        return play_now(board, EventCard.FORECAST, threat)
    if EventCard.ONE_QUIET_NIGHT in held and harm > weights.quiet_night_harm * choosiness:
        return play_now(board, EventCard.ONE_QUIET_NIGHT, threat)
    return None


def play_now(board: Tabletop, card: PlayerCard, threat: Threat) -> Advice | None:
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


def order_forecast(board: Tabletop, forecast: OpenForecast, weights: Weights) -> Advice:
    cities = sorted(forecast.cards, key=Threat(board, weights).harm)
    return Advice(" ".join(("order", *cities)), intents.DelayWorstCities())
