"""What the cubes on the map are likely to cost, given where each infection card is."""

from collections.abc import Sequence
from typing import Final

from core.pandemic.bots.planning.sketch import spots
from core.pandemic.bots.weights import Weights
from core.pandemic.components import (
    CUBES_A_CITY,
    DRAWS_A_TURN,
    FATAL_OUTBREAK,
    INFECTION_RATES,
    Rules,
)
from core.pandemic.rules.disease import card_is_harmless, shield_of
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.world import COLOURS, WORLD, City, Colour

_HORIZON_TURNS: Final = 10


class Threat:
    def __init__(self, board: Tabletop, weights: Weights) -> None:
        self._board, self._weights = board, weights
        self._draws, self._epidemic_draws = _expected_draws(board, weights.patience)
        self._cube = {colour: self._cube_cost(colour) for colour in COLOURS}
        self._outbreak = weights.outbreak
        if board.rules is Rules.CLASSIC:
            to_spare = FATAL_OUTBREAK - 1 - board.outbreaks
            self._outbreak += weights.last_outbreak * weights.outbreak_decay**to_spare
        self.spots = spots(board)
        self.costs = [self._costs(city, colour) for city, colour in self.spots]
        """For each spot, what it costs to leave it with no cube, one, two or three."""

    def harm(self, city: City) -> float:
        """What it would cost to draw this city's infection card right now."""
        board, colour = self._board, WORLD[city].colour
        if shield_of(board, city, colour) or card_is_harmless(board, city):
            return 0.0
        cubes = board.cubes[colour].get(city, 0)
        outbreak = self._outbreak_cost(city, colour)
        if cubes == CUBES_A_CITY:
            return outbreak
        shares = (0, self._weights.one_cube, self._weights.two_cubes, 1)
        return self._cube[colour] + outbreak * (shares[cubes + 1] - shares[cubes]) / 3

    def _cube_cost(self, colour: Colour) -> float:
        """Each cube matters more as its supply runs out."""
        weights = self._weights
        coming = sum(
            draws
            for city, draws in self._draws.items()
            if WORLD[city].colour is colour and not card_is_harmless(self._board, city)
        )
        spare = max(self._board.supply(colour) - coming, 0)
        return weights.cube + weights.shortage * float(weights.shortage_decay**spare)

    def _outbreak_cost(self, city: City, colour: Colour) -> float:
        cubes, links = self._board.cubes[colour], WORLD[city].links
        chained = sum(cubes.get(neighbour) == CUBES_A_CITY for neighbour in links)
        alone = self._outbreak + self._cube[colour] * len(links)
        return alone * (1 + self._weights.chain * chained)

    def _costs(self, city: City, colour: Colour) -> Sequence[float]:
        board, weights = self._board, self._weights
        hits = struck = 0.0
        if WORLD[city].colour is colour:
            hits, struck = self._draws.get(city, 0), self._epidemic_draws.get(city, 0)
        for neighbour in WORLD[city].links:
            if board.cubes[colour].get(neighbour) == CUBES_A_CITY:
                hits += self._draws.get(neighbour, 0) * weights.two_cubes
        if board.rules is Rules.GUIDE and colour in board.cured:
            hits = 0
        outbreak, cube = self._outbreak_cost(city, colour), self._cube[colour]
        shares = (weights.one_cube, weights.two_cubes, 1)
        return 0, *(cube * n + outbreak * (hits * shares[n - 1] + struck) for n in (1, 2, 3))


def _expected_draws(
    board: Tabletop, patience: float
) -> tuple[dict[City, float], dict[City, float]]:
    """How often each city will be infected, and struck by an epidemic. Later counts for less.

    The cards of one layer share their odds, so this follows layers: the deck's, and last the
    discards. It sums over the turn on which the next epidemic comes.
    """
    sizes = [len(layer) for layer in board.infection_deck] + [len(board.infection_discard)]
    turns = min(_HORIZON_TURNS, board.cards_left // DRAWS_A_TURN + 1)
    chances = _next_epidemic(board, turns)
    draws = [0.0] * len(sizes)
    for turn, chance in (*enumerate(chances), (turns, 1 - sum(chances))):
        if chance > 0:
            for layer, expected in enumerate(_layer_draws(board, sizes, turn, turns, patience)):
                draws[layer] += chance * expected
    layers = (*board.infection_deck, board.infection_discard)
    infected = {city: draws[i] / sizes[i] for i, layer in enumerate(layers) for city in layer}
    bottom = board.infection_deck[-1] if board.infection_deck else ()
    epidemic = sum(chance * patience**turn for turn, chance in enumerate(chances))
    return infected, {city: epidemic / len(bottom) for city in bottom}


def _next_epidemic(board: Tabletop, turns: int) -> list[float]:
    """The chance that it comes on each turn, from this one."""
    chances = [0.0] * turns
    place = 0 if board.phase is Phase.ACTIONS else DRAWS_A_TURN
    for cards, epidemic in board.player_deck:
        if epidemic:
            first = cards if board.rules is Rules.GUIDE else 0
            for depth in range(place + first, min(place + cards + 1, turns * DRAWS_A_TURN)):
                chances[depth // DRAWS_A_TURN] += 1 / (cards + 1 - first)
            break
        place += cards
    return chances


def _layer_draws(
    board: Tabletop, sizes: list[int], epidemic_turn: int, turns: int, patience: float
) -> list[float]:
    """Cards drawn from each layer, if the next epidemic comes on the given turn."""
    rates = INFECTION_RATES[board.rules]
    rate = board.infection_rate
    drawn = [0.0] * len(sizes)
    deck: list[float] = [*sizes[:-1], 0]
    reshuffled = [0.0] * len(sizes)
    for turn in range(turns):
        if turn == epidemic_turn:
            rate = rates[min(board.epidemics + 1, len(rates) - 1)]
        wanted: float = 0 if board.quiet_night and not turn else rate
        if (turn == epidemic_turn and board.rules is Rules.CLASSIC) or not any(deck + reshuffled):
            reshuffled = [size - left for size, left in zip(sizes, deck, strict=True)]
        worth = patience**turn
        if on_top := sum(reshuffled):
            share = min(wanted / on_top, 1)
            wanted -= share * on_top
            for layer, cards in enumerate(reshuffled):
                drawn[layer] += worth * share * cards
                reshuffled[layer] = cards * (1 - share)
        for layer, cards in enumerate(deck):
            taken = min(cards, max(wanted, 0))
            drawn[layer] += worth * taken
            deck[layer] -= taken
            wanted -= taken
    return drawn
