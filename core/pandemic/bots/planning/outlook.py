"""What no action can change: whose turns are left, and what the two decks are likely to bring."""

from typing import Final, NamedTuple

from core.pandemic.bots.planning import distances
from core.pandemic.bots.planning.network import ONE, Row, learnt
from core.pandemic.components import DRAWS_A_TURN, INFECTION_RATES, Role, Rules, cards_to_cure
from core.pandemic.tabletop import Phase, Tabletop
from core.pandemic.world import CITIES, City

_SPAN_OF_STEP: Final = (0, 1, 2, 2, 3, 3)
"""The coming infection steps that are reckoned with, and which field of `Odds` each adds to."""
_STEPS: Final = len(_SPAN_OF_STEP)
_CERTAIN: Final = ONE * ONE


class Odds(NamedTuple):
    """How often a city's infection card will be drawn, where once is `ONE`."""

    now: int = 0
    next: int = 0
    soon: int = 0
    late: int = 0
    struck: int = 0
    """By an epidemic of this turn or the next, times four."""

    @property
    def later(self) -> int:
        return self.next + self.soon + self.late // 2


class Outlook:
    """A board at its actions is seen as it will be when they end."""

    def __init__(self, board: Tabletop) -> None:
        self.board, self.network = board, learnt(board.rules)
        self.classic = board.rules is Rules.CLASSIC
        self.roles = [player.role for player in board.players]
        self.needs = [cards_to_cure(role) for role in self.roles]
        self.seats = range(count := len(self.roles))
        self.draws = DRAWS_A_TURN if board.phase is Phase.ACTIONS else board.draws_left
        self.turns_left = max((board.cards_left - self.draws) // DRAWS_A_TURN + 1, 0)
        self.era = min(self.turns_left // 5, 3)
        self.waits = [(seat - board.turn - 1) % count for seat in self.seats]
        """For each seat, how many other turns come before its next."""
        self.turns = [len(range(wait, self.turns_left, count)) for wait in self.waits]

        # An epidemic counts once its city is known.
        self.pending = board.epidemics_pending + (board.phase is Phase.EPIDEMIC)
        self.epidemics = board.epidemics - (board.phase is Phase.EPIDEMIC)
        self.layers, self.discard = board.infection_deck, board.infection_discard
        if board.phase is Phase.BEFORE_RESHUFFLE and self.discard:
            self.layers, self.discard = (self.discard, *self.layers), ()
        if board.forecast and board.forecast.cards:
            self.layers = (board.forecast.cards, *self.layers)
        self._next_epidemic = self._epidemic_by_step()
        self.odds = self._odds()

    def away(self, origin: City, stations: tuple[City, ...]) -> distances.Distances:
        return distances.by_shuttle(origin, stations if self.classic else ())

    def seat_of(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def row(self) -> Row:
        board, rows, size = self.board, self.network.rows, len(self.seats) - 2
        total: Row = (
            rows.stage[self.draws][self.pending > 0][min(self._cards_in(0, self.epidemics), 4)]
            + rows.table[size][sum(pile.epidemic for pile in board.player_deck)]
            + rows.rate[self.epidemics]
            + rows.outbreaks[min(board.outbreaks, 7)][min(self.turns_left // 3, 6)]
            + rows.discards[min(len(self.discard) // 2, 9)]
            + rows.top_layer[min(len(self.layers[0]) // 2, 9) if self.layers else 0]
            + rows.forecast[board.forecast is not None and not self.draws]
        )
        for span, chance in zip(_SPAN_OF_STEP, self._next_epidemic, strict=False):
            total += chance // ONE * rows.epidemic[span][self.era]
        for role, wait in zip(self.roles, self.waits, strict=True):
            total += rows.role[ROLE_NUMBERS[role]][size][wait]
        return total

    def _epidemic_by_step(self) -> list[int]:
        """The chance that the next one comes just before each step, and last that it is later."""
        if self.pending:
            return [_CERTAIN] + [0] * _STEPS
        chances, place = [0] * _STEPS, DRAWS_A_TURN - self.draws
        for cards, has_epidemic in self.board.player_deck:
            if has_epidemic:
                depths = range(0 if self.classic else cards, cards + 1)
                for depth in depths:
                    if (step := (place + depth) // DRAWS_A_TURN) < _STEPS:
                        chances[step] += _CERTAIN // len(depths)
                break
            place += cards
        return [*chances, _CERTAIN - sum(chances)]

    def _cards_in(self, step: int, epidemics: int) -> int:
        board, rates = self.board, INFECTION_RATES[self.board.rules]
        rate = rates[min(epidemics, len(rates) - 1)]
        if step:
            return rate
        skipped = board.quiet_night and not board.infections_done
        return 0 if skipped else max(rate - board.infections_done, 0)

    def _odds(self) -> dict[City, Odds]:
        """The cards of one layer share their odds, so this follows layers, the discards last."""
        layers = (*self.layers, self.discard)
        drawn = [[0] * len(Odds._fields) for _ in layers]
        for step, chance in enumerate(self._next_epidemic):
            if chance:
                self._add_draws(drawn, list(map(len, layers)), step, chance)
        if self.layers:
            drawn[-2][-1] = 4 * sum(self._next_epidemic[:2])
        odds = dict.fromkeys(CITIES, Odds())
        for layer, draws in zip(layers, drawn, strict=True):
            if layer:
                odds |= dict.fromkeys(layer, Odds(*(each // (ONE * len(layer)) for each in draws)))
        return odds

    def _add_draws(
        self, drawn: list[list[int]], sizes: list[int], epidemic_step: int, chance: int
    ) -> None:
        deck, shuffled, on_top = [*sizes[:-1], 0], [0] * len(sizes), 0
        for step, span in enumerate(_SPAN_OF_STEP[: self.turns_left]):
            wanted = self._cards_in(step, self.epidemics + (step >= epidemic_step))
            if (step == epidemic_step and self.classic) or not (on_top or any(deck)):
                shuffled = [size - left for size, left in zip(sizes, deck, strict=True)]
                on_top = sum(shuffled)
            if taken := min(wanted, on_top):
                for layer, cards in enumerate(shuffled):
                    drawn[layer][span] += chance * taken * cards // sum(shuffled)
                on_top, wanted = on_top - taken, wanted - taken
            for layer, cards in enumerate(deck):
                if not wanted:
                    break
                taken = min(cards, wanted)
                drawn[layer][span] += chance * taken
                deck[layer], wanted = cards - taken, wanted - taken


ROLE_NUMBERS: Final[dict[Role | None, int]] = {role: number for number, role in enumerate(Role)}
