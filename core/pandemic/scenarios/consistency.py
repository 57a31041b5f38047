"""Whether a position that was read from a file is one that the rules can play on from."""

from typing import Final

from core.pandemic import components
from core.pandemic.components import HAND_LIMIT, Role, Rules
from core.pandemic.events import Ending
from core.pandemic.reasons import Impossible
from core.pandemic.rules import event_cards, set_up
from core.pandemic.tabletop import DECISIONS, SET_UP, WINDOWS, Phase, Tabletop
from core.pandemic.world import COLOURS
from core.refusal import BadScenario

# Resilient Population can be played once from a hand and once more by the Contingency Planner.
_MOST_INFECTION_CARDS_REMOVED: Final = 2


def require(holds: object, field: str) -> None:
    if not holds:
        raise BadScenario(Impossible.CONTRADICTION, field=field)


def evident_ending(board: Tabletop) -> Ending | None:
    if len(set(board.cured)) == len(COLOURS):
        return Ending.CURED
    if board.rules is Rules.CLASSIC:
        return Ending.OUTBREAKS if board.outbreaks == components.FATAL_OUTBREAK else None
    return Ending.SPREAD if board.infection_rate == components.FATAL_SPREAD else None


def check(board: Tabletop) -> None:
    _check_players(board)
    _check_components(board)
    _check_phase(board)
    if board.phase in SET_UP:
        _check_set_up(board)


def check_undo(before: Tabletop, after: Tabletop) -> None:
    """Undo stays within one player's actions."""
    require(before.phase is after.phase is Phase.ACTIONS, "undo")
    require(before.turn == after.turn and len(before.players) == len(after.players), "undo")
    require(not (before.forecast or after.forecast) and before.raised_hand is None, "undo")


def _check_players(board: Tabletop) -> None:
    roles = [player.role for player in board.players if player.role]
    for role in roles:
        if role not in components.ROLES[board.rules]:
            raise BadScenario(Impossible.ROLE_NOT_IN_RULES, role=role, rules=board.rules)
        if roles.count(role) > 1:
            raise BadScenario(Impossible.ROLE_TWICE, role=role)
    for seat, (role_held, _, hand, stored) in enumerate(board.players):
        require(len(hand) <= HAND_LIMIT + components.DRAWS_A_TURN, f"players[{seat}].hand")
        require(not stored or role_held is Role.CONTINGENCY_PLANNER, f"players[{seat}].stored")


def _check_components(board: Tabletop) -> None:
    for colour in COLOURS:
        if board.supply(colour) < 0:
            most = components.CUBES_A_COLOUR
            raise BadScenario(Impossible.TOO_MANY_CUBES, colour=colour, most=most)
    require(len(set(board.stations)) == len(board.stations) <= components.STATIONS, "stations")
    require(len(set(board.cured)) == len(board.cured), "cured")
    require(len(board.infection_removed) <= _MOST_INFECTION_CARDS_REMOVED, "infection_removed")

    unseen = len(board.pool) - (set_up.cards_to_deal(board) if board.phase in SET_UP else 0)
    if sum(pile.cards for pile in board.player_deck) > unseen:
        raise BadScenario(Impossible.DECK_TOO_LARGE, most=unseen)
    to_come = board.epidemics_pending + sum(pile.epidemic for pile in board.player_deck)
    if board.epidemics + to_come > components.EPIDEMICS[-1]:
        raise BadScenario(Impossible.TOO_MANY_EPIDEMICS, most=components.EPIDEMICS[-1])


def _check_phase(board: Tabletop) -> None:
    phase = board.phase
    require(phase is not Phase.OVER or board.ending, "ending")
    require(phase is not Phase.ROLES or not all(player.role for player in board.players), "phase")
    if phase in (Phase.BEFORE_RESHUFFLE, Phase.BETWEEN_EPIDEMICS):
        require(board.rules is Rules.CLASSIC, "phase")
    if phase in DECISIONS or phase in SET_UP or phase in (Phase.BEFORE_INFECTION, Phase.INFECTION):
        require(not board.draws_left, "draws_left")
        require(not board.epidemics_pending, "epidemics_pending")
    if phase not in (Phase.BEFORE_INFECTION, Phase.INFECTION, Phase.OVER):
        require(not board.infections_done, "infections_done")
    if board.forecast:
        require(board.rules is Rules.CLASSIC and phase in DECISIONS | WINDOWS, "forecast")
        require(len(board.forecast.cards) <= components.FORECAST_CARDS, "forecast")
        require(board.forecast.cards or board.infection_deck, "forecast")
    if board.raised_hand is not None:
        deciding = phase is Phase.ACTIONS or (phase in DECISIONS and board.over_limit() is not None)
        require(deciding and not board.forecast, "raised_hand")
        require(event_cards.playable(board, board.raised_hand), "raised_hand")


def _check_set_up(board: Tabletop) -> None:
    opening_hand = components.OPENING_HAND[len(board.players)]
    require(all(len(player.hand) <= opening_hand for player in board.players), "phase")
    if board.phase is not Phase.FIRST_PLAYER:
        require(set_up.cards_to_deal(board), "phase")
    if board.phase in (Phase.ROLES, Phase.FIRST_INFECTIONS):
        require(len(board.infection_discard) < len(components.OPENING_CUBES), "phase")
        infected = {city for cities in board.cubes.values() for city in cities}
        require(infected <= set(board.infection_discard), "cubes")
        require(all(board.supply(colour) >= _cubes_to_come(board) for colour in COLOURS), "cubes")


def _cubes_to_come(board: Tabletop) -> int:
    return sum(components.OPENING_CUBES[len(board.infection_discard) :])
