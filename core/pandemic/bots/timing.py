"""Playing events between the actions and the infection, and getting back under the hand limit."""

from collections.abc import Iterable, Iterator
from typing import Final

from core.flow import PASS, Seat
from core.game import Advice
from core.pandemic.bots import intents, purpose
from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.network import LOGIT
from core.pandemic.bots.planning.sketch import sketch_of
from core.pandemic.bots.planning.successors import Successor, Successors
from core.pandemic.bots.wishes import Wishes, appraise
from core.pandemic.components import CUBES_A_CITY, EventCard, PlayerCard
from core.pandemic.odds import infection_odds
from core.pandemic.rules import playing
from core.pandemic.rules.disease import shield_of
from core.pandemic.rules.event_cards import playable
from core.pandemic.tabletop import OpenForecast, Phase, Tabletop
from core.pandemic.world import WORLD, City

_MARGIN: Final = LOGIT // 16
"""The best of an event's many uses is likely to be overrated."""
_BEFORE_INFECTION: Final = (EventCard.FORECAST, EventCard.ONE_QUIET_NIGHT)

Option = tuple[int, Advice]


def answer_window(board: Tabletop, seat: Seat) -> Advice:
    keep = Advice(PASS, intents.SaveEvents())
    if board.phase is Phase.BEFORE_RESHUFFLE:
        return play_now(board, EventCard.RESILIENT_POPULATION) or keep
    if board.phase is not Phase.BEFORE_INFECTION or board.infections_done:
        return keep
    appraisal, start = Appraisal(board), sketch_of(board)
    plays = Successors(appraisal, seat, start).event_plays(start)
    options = [(appraisal.worth(start) + _MARGIN, keep), *_on_the_map(appraisal, seat, plays)]
    if any(map(board.cubes_in, infection_odds(board))):
        options += _on_the_deck(board, seat, _BEFORE_INFECTION, Wishes())
    return _best(options)


def shed_card(board: Tabletop, seat: Seat, wishes: Wishes) -> Advice:
    """An event is never thrown away, but it may be played."""
    appraisal, start = appraise(board, seat, wishes), sketch_of(board)
    options = _on_the_map(appraisal, seat, Successors(appraisal, seat, start).sheddings(start))
    held = [card for card in board.players[seat].hand if card not in WORLD]
    return _best([*options, *_on_the_deck(board, seat, held, wishes)])


def _best(options: list[Option]) -> Advice:
    return max(options, key=lambda option: option[0])[1]


def _on_the_map(appraisal: Appraisal, seat: Seat, plays: Iterable[Successor]) -> list[Option]:
    """The best of them, if there are any."""
    judged = [(appraisal.worth(sketch), move) for move, sketch in plays]
    return [
        (worth, Advice(move, purpose.deed_or_heading(appraisal.board, seat, move)))
        for worth, move in sorted(judged)[-1:]
    ]


def _on_the_deck(
    board: Tabletop, seat: Seat, cards: Iterable[PlayerCard], wishes: Wishes
) -> Iterator[Option]:
    for card in cards:
        if card in playable(board, seat) and (advice := play_now(board, card)):
            after = playing.play_event(board, seat, advice.move)
            yield appraise(after, seat, wishes).worth(sketch_of(after)), advice


def play_now(board: Tabletop, card: PlayerCard) -> Advice | None:
    """The best use at this moment of an event that concerns the infection deck, if it has any."""
    if card == EventCard.RESILIENT_POPULATION:
        cities = [c for c in board.infection_discard if not board.is_eradicated(WORLD[c].colour)]
        if not cities:
            return None
        city = max(cities, key=lambda city: _harm(board, city))
        return Advice(f"{card} {city}", intents.PreventOutbreak(city))
    if card in _BEFORE_INFECTION and (odds := infection_odds(board)):
        city = max(odds, key=lambda city: odds[city] * _harm(board, city))
        return Advice(str(card), intents.PreventOutbreak(city))
    return None


def order_forecast(board: Tabletop, forecast: OpenForecast) -> Advice:
    cities = sorted(forecast.cards, key=lambda city: _harm(board, city))
    return Advice(" ".join(("order", *cities)), intents.DelayWorstCities())


def _harm(board: Tabletop, city: City) -> int:
    """For ranking cities, by how bad it would be to draw their infection cards right now."""
    colour, links = WORLD[city].colour, WORLD[city].links
    cubes = board.cubes[colour]
    if shield_of(board, city, colour):
        return 0
    if (count := cubes.get(city, 0)) < CUBES_A_CITY:
        return 1 + count**2
    return 10 + len(links) + 10 * sum(cubes.get(link) == CUBES_A_CITY for link in links)
