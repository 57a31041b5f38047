"""What the active player can do, with each role's ability beside the rule that it bends."""

from core.flow import Seat
from core.pandemic import events, moves
from core.pandemic.components import EVENT_CARDS, EventCard, PlayerCard, Role, Rules, cards_to_cure
from core.pandemic.events import Ending, Removal, Way
from core.pandemic.reasons import Illegal
from core.pandemic.rules import disease, pieces
from core.pandemic.tabletop import Tabletop, minus
from core.pandemic.world import COLOURS, WORLD, City, Colour
from core.refusal import IllegalMove


def act(board: Tabletop, action: moves.Action) -> None:
    if not board.actions_left:
        raise IllegalMove(Illegal.NO_ACTIONS_LEFT)
    board.actions_left -= 1
    match action:
        case moves.Travel():
            travel(board, action.way, action.city, action.pawn)
        case moves.Treat(colour):
            treat(board, colour)
        case moves.Build(moved_from):
            build(board, moved_from)
        case moves.Give(card, teammate):
            pieces.require_together(board, board.turn, teammate)
            share(board, card, giver=board.turn, taker=teammate)
        case moves.Take(card, teammate):
            pieces.require_together(board, board.turn, teammate)
            share(board, card, giver=teammate, taker=board.turn)
        case moves.Cure(cards):
            cure(board, cards)
        case moves.Fly(city, card):
            fly(board, city, card)
        case moves.Summon(pawn, city):
            summon(board, pawn, city)
        case moves.Store(card):
            store(board, card)


def travel(board: Tabletop, way: Way, city: City, pawn: Seat | None) -> None:
    if pawn is None:
        pawn = board.turn
    elif pawn == board.turn:
        raise IllegalMove(Illegal.OWN_SEAT)
    else:
        _require_role(board, Role.DISPATCHER)
    pieces.require_elsewhere(board, pawn, city)
    origin = board.players[pawn].city
    match way:
        case Way.DRIVE:
            if city not in WORLD[origin].links:
                raise IllegalMove(Illegal.NOT_LINKED, origin=origin, city=city)
        case Way.DIRECT:
            pieces.spend(board, city)
        case Way.CHARTER:
            pieces.spend(board, origin)
        case Way.SPECIAL:
            _require_rules(board, Rules.GUIDE)
            pieces.require_station(board, origin)
            pieces.spend(board, city)
        case Way.SHUTTLE:
            _require_rules(board, Rules.CLASSIC)
            pieces.require_station(board, origin)
            pieces.require_station(board, city)
    pieces.move_pawn(board, pawn, city, way, by=board.turn)


def fly(board: Tabletop, city: City, card: PlayerCard) -> None:
    _use_ability(board, Role.OPERATIONS_EXPERT)
    pieces.require_elsewhere(board, board.turn, city)
    pieces.require_station(board, board.active.city)
    pieces.spend(board, card)
    pieces.move_pawn(board, board.turn, city, Way.FLY, by=board.turn)


def summon(board: Tabletop, pawn: Seat, city: City) -> None:
    _require_role(board, Role.DISPATCHER)
    pieces.require_elsewhere(board, pawn, city)
    if all(player.city != city for player in board.players):
        raise IllegalMove(Illegal.NO_PAWN_THERE, city=city)
    pieces.move_pawn(board, pawn, city, Way.SUMMON, by=board.turn)


def build(board: Tabletop, moved_from: City | None) -> None:
    city = board.active.city
    pieces.require_site(board, city, moved_from)
    if board.active.role is not Role.OPERATIONS_EXPERT:
        pieces.spend(board, city)
    pieces.place_station(board, board.turn, city, moved_from)


def treat(board: Tabletop, colour: Colour) -> None:
    role, city, _, _ = board.active
    here = board.cubes_in(city)
    if colour not in here:
        raise IllegalMove(Illegal.NO_CUBES, city=city, colour=colour)
    if role is Role.MEDIC and board.rules is Rules.GUIDE:
        removed = here
    elif role is Role.MEDIC or colour in board.cured:
        removed = {colour: here[colour]}
    else:
        removed = {colour: 1}
    for treated, count in removed.items():
        disease.treat_cubes(board, board.turn, treated, count)


def share(board: Tabletop, card: PlayerCard, *, giver: Seat, taker: Seat) -> None:
    role, city, _, _ = board.players[giver]
    pieces.require_city_card(card)
    if card != city and role is not Role.RESEARCHER:
        raise IllegalMove(Illegal.NOT_THIS_CITYS_CARD, card=card, city=city)
    pieces.pass_card(board, giver, taker, card)


def cure(board: Tabletop, cards: tuple[PlayerCard, ...]) -> None:
    pieces.require_station(board, board.active.city)
    if len(cards) != (count := cards_to_cure(board.active.role)):
        raise IllegalMove(Illegal.CURE_CARD_COUNT, count=count)
    for card in cards:
        pieces.spend(board, card)
    colour = WORLD[cards[0]].colour
    if any(WORLD[card].colour is not colour for card in cards):
        raise IllegalMove(Illegal.CURE_MIXES_COLOURS)
    if colour in board.cured:
        raise IllegalMove(Illegal.ALREADY_CURED, colour=colour)

    board.cured = tuple(sorted((*board.cured, colour)))
    board.note(events.DiseaseCured(board.turn, colour))
    disease.note_eradication(board, colour)
    if board.rules is Rules.GUIDE:
        for city, cubes in sorted(board.cubes[colour].items()):
            disease.remove_cubes(board, city, colour, cubes, Removal.CURE)
    disease.clear_medics_city(board)
    if len(board.cured) == len(COLOURS):
        board.finish(Ending.CURED)


def store(board: Tabletop, card: PlayerCard) -> None:
    _require_role(board, Role.CONTINGENCY_PLANNER)
    if card not in EVENT_CARDS:
        raise IllegalMove(Illegal.NOT_AN_EVENT, card=card)
    if board.active.stored:
        raise IllegalMove(Illegal.ALREADY_STORING, card=board.active.stored)
    if card not in board.player_discard:
        raise IllegalMove(Illegal.NOT_IN_PLAYER_DISCARD, card=card)
    board.player_discard = minus(board.player_discard, card)
    board.set_player(board.turn, board.active._replace(stored=card))
    board.note(events.EventStored(board.turn, EventCard(card)))


def borrow(board: Tabletop, card: PlayerCard, teammate: Seat) -> None:
    """The one thing here that costs no action."""
    _use_ability(board, Role.EPIDEMIOLOGIST)
    pieces.require_together(board, board.turn, teammate)
    pieces.pass_card(board, teammate, board.turn, card)


def _require_role(board: Tabletop, role: Role) -> None:
    if board.active.role is not role:
        raise IllegalMove(Illegal.NEEDS_ROLE, role=role)


def _use_ability(board: Tabletop, role: Role) -> None:
    _require_role(board, role)
    if board.ability_used:
        raise IllegalMove(Illegal.ONCE_A_TURN)
    board.ability_used = True


def _require_rules(board: Tabletop, rules: Rules) -> None:
    if board.rules is not rules:
        raise IllegalMove(Illegal.OTHER_RULES, rules=rules)
