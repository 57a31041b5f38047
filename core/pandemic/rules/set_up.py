"""From an empty table to the first turn: roles, nine infected cities, hands, and who starts."""

from core.pandemic import events
from core.pandemic.components import (
    OPENING_CUBES,
    OPENING_HAND,
    PLAYER_CARDS,
    ROLES,
    PlayerCard,
    Role,
    Rules,
)
from core.pandemic.events import Source
from core.pandemic.rules import decks, disease, turn
from core.pandemic.tabletop import Phase, Player, Tabletop, minus
from core.pandemic.world import WORLD, City


def lay_out(rules: Rules, epidemics: int, roles: list[Role | None]) -> Tabletop:
    cards = PLAYER_CARDS[rules]
    dealt = len(roles) * OPENING_HAND[len(roles)]
    return Tabletop(
        rules,
        players=tuple(Player(role) for role in roles),
        pool=cards,
        player_deck=decks.split_into_piles(len(cards) - dealt, epidemics),
        phase=Phase.FIRST_INFECTIONS if all(roles) else Phase.ROLES,
    )


def free_roles(board: Tabletop) -> list[Role]:
    taken = {player.role for player in board.players}
    return [role for role in ROLES[board.rules] if role not in taken]


def draw_role(board: Tabletop, role: Role) -> None:
    seat, *others = (seat for seat, player in enumerate(board.players) if not player.role)
    board.set_player(seat, board.players[seat]._replace(role=role))
    board.note(events.RoleDrawn(seat, role))
    if not others:
        board.phase = Phase.FIRST_INFECTIONS


def draw_first_infection(board: Tabletop, city: City) -> None:
    """No role prevents these cubes."""
    cubes = OPENING_CUBES[len(board.infection_discard)]
    turn.turn_over(board, city, Source.SET_UP)
    for _ in range(cubes):
        disease.place_cube(board, city, WORLD[city].colour)
    if len(board.infection_discard) == len(OPENING_CUBES):
        board.phase = Phase.DEAL


def cards_to_deal(board: Tabletop) -> int:
    return sum(OPENING_HAND[len(board.players)] - len(player.hand) for player in board.players)


def deal(board: Tabletop, card: PlayerCard) -> None:
    seat = min(range(len(board.players)), key=lambda seat: len(board.players[seat].hand))
    board.pool = minus(board.pool, card)
    board.add_card(seat, card)
    board.note(events.CardDealt(seat, card))
    if cards_to_deal(board):
        return
    if board.rules is Rules.GUIDE:
        board.phase = Phase.FIRST_PLAYER
    else:
        largest = [_largest_city(player) for player in board.players]
        turn.begin(board, largest.index(max(largest)))


def _largest_city(player: Player) -> int:
    return max((WORLD[card].population for card in player.hand if card in WORLD), default=0)
