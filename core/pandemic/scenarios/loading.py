"""Reading a position that `position.write` wrote, or that a person did."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from core.documents import Fields, as_entries, as_integer, as_list, as_name, as_object
from core.pandemic import components
from core.pandemic.components import EVENT_CARDS, PLAYER_CARDS, PLAYERS, Role, Rules
from core.pandemic.events import Ending
from core.pandemic.notation import respell
from core.pandemic.position import FIELDS
from core.pandemic.reasons import Impossible
from core.pandemic.rules import disease
from core.pandemic.scenarios import consistency
from core.pandemic.tabletop import Cards, OpenForecast, Phase, Pile, Player, Tabletop, Undoable
from core.pandemic.world import ATLANTA, CITIES, COLOURS, City, Colour
from core.refusal import BadScenario

CARD_NAMES: Final = PLAYER_CARDS[Rules.CLASSIC]
_LONGEST_UNDO: Final = 16


def read(document: object, rules: Rules | None, path: str = "position") -> Tabletop:
    """Raises a `Refusal`. The position may name its rules too, and `guide` is the default."""
    fields = Fields(document, (*FIELDS, "undo"), path)
    board = _board(fields, rules)
    steps = fields.objects("undo", ("move", "before"))
    consistency.require(len(steps) <= _LONGEST_UNDO, "undo")
    later, values = board, as_object(document, path) | {"undo": None}
    for step in steps:
        values = values | as_object(step.value("before"), step.path("before"))
        before = _board(Fields(values, (*FIELDS, "undo"), step.path("before")), board.rules)
        consistency.check_undo(before, later)
        later.undo = Undoable(respell(step.text("move")), before)
        later = before
    return board


def _board(fields: Fields, rules: Rules | None) -> Tabletop:
    named = Rules(fields.name("rules", tuple(Rules), rules or Rules.GUIDE))
    consistency.require(rules in (None, named), "rules")
    phase = Phase(fields.name("phase", tuple(Phase), Phase.ACTIONS))
    board = Tabletop(named, _players(fields, phase), pool=(), player_deck=(), phase=phase)
    _read_map(board, fields)
    _read_turn(board, fields)
    _read_player_cards(board, fields)
    _read_infection_cards(board, fields)
    disease.clear_medics_city(board)
    board.events.clear()
    for colour in fields.names("eradicated", COLOURS):
        if not board.is_eradicated(Colour(colour)):
            raise BadScenario(Impossible.NOT_ERADICATED, colour=colour)
    _read_ending(board, fields)
    consistency.check(board)
    return board


def _players(fields: Fields, phase: Phase) -> tuple[Player, ...]:
    players = fields.objects("players", Player._fields)
    if len(players) not in PLAYERS:
        raise BadScenario(Impossible.PLAYER_COUNT, least=PLAYERS[0], most=PLAYERS[-1])
    return tuple(
        Player(
            Role(each.name("role", tuple(Role)))
            if "role" in each or phase is not Phase.ROLES
            else None,
            each.name("city", CITIES, ATLANTA),
            _sorted(each.names("hand", CARD_NAMES)),
            each.name("stored", sorted(EVENT_CARDS)) if "stored" in each else None,
        )
        for each in players
    )


def _read_map(board: Tabletop, fields: Fields) -> None:
    for city, colours, path in fields.by_name("cubes", CITIES):
        for colour, count, inner in as_entries(colours, path, COLOURS):
            if cubes := as_integer(count, inner, high=components.CUBES_A_CITY):
                board.set_cubes(city, Colour(colour), cubes)
    board.stations = _sorted(fields.names("stations", CITIES, [ATLANTA]))
    board.cured = tuple(sorted(map(Colour, fields.names("cured", COLOURS))))
    if board.rules is Rules.CLASSIC:
        board.outbreaks = fields.integer("outbreaks", 0, high=components.FATAL_OUTBREAK)
    else:
        board.outbreaks = fields.integer("outbreaks", 0)
    board.epidemics = fields.integer("epidemics", 0, high=components.EPIDEMICS[-1])


def _read_turn(board: Tabletop, fields: Fields) -> None:
    last_seat, actions = len(board.players) - 1, components.ACTIONS_A_TURN
    board.turn = fields.integer("turn", 0, high=last_seat)
    board.actions_left = fields.integer("actions_left", actions, high=actions)
    board.ability_used = fields.flag("ability_used")
    board.quiet_night = fields.flag("quiet_night")
    board.draws_left = fields.integer("draws_left", 0, high=components.DRAWS_A_TURN)
    board.epidemics_pending = fields.integer("epidemics_pending", 0, high=components.DRAWS_A_TURN)
    board.infections_done = fields.integer("infections_done", 0, high=board.infection_rate)
    board.window_reopened = fields.flag("window_reopened")
    if "raised_hand" in fields:
        board.raised_hand = fields.integer("raised_hand", high=last_seat)
    if "forecast" in fields:
        forecast = fields.inner("forecast", OpenForecast._fields)
        cards = _sorted(forecast.names("cards", CITIES))
        board.forecast = OpenForecast(forecast.integer("seat", high=last_seat), cards)


def _read_player_cards(board: Tabletop, fields: Fields) -> None:
    board.player_discard = _sorted(fields.names("player_discard", CARD_NAMES))
    board.player_removed = _sorted(fields.names("player_removed", CARD_NAMES))
    placed = [*board.player_discard, *board.player_removed]
    for player in board.players:
        placed += (*player.hand, player.stored) if player.stored else player.hand
    pool = Counter(PLAYER_CARDS[board.rules])
    for card in placed:
        if card not in pool:
            raise BadScenario(Impossible.CARD_NOT_IN_RULES, card=card, rules=board.rules)
        if not pool[card]:
            raise BadScenario(Impossible.CARD_TOO_OFTEN, card=card)
        pool[card] -= 1
    board.pool = _sorted(pool.elements())

    piles = [Pile(len(board.pool), epidemic=False)]
    if "player_deck" in fields:
        listed = fields.objects("player_deck", Pile._fields)
        piles = [Pile(pile.integer("cards", 0), pile.flag("epidemic")) for pile in listed]
    board.player_deck = tuple(pile for pile in piles if pile.cards or pile.epidemic)


def _read_infection_cards(board: Tabletop, fields: Fields) -> None:
    """Cards that are listed nowhere make the bottom layer."""
    board.infection_discard = _sorted(fields.names("infection_discard", CITIES))
    board.infection_removed = _sorted(fields.names("infection_removed", CITIES))
    layers = [
        _sorted(as_name(*card, CITIES) for card in as_list(*layer))
        for layer in fields.items("infection_deck")
    ]
    seen = board.forecast.cards if board.forecast else ()
    unlisted: set[City] = set(CITIES)
    for cards in (board.infection_discard, board.infection_removed, seen, *layers):
        for city in cards:
            if city not in unlisted:
                raise BadScenario(Impossible.INFECTION_CARD_TWICE, city=city)
            unlisted.remove(city)
    board.infection_deck = tuple(filter(None, (*layers, _sorted(unlisted))))


def _read_ending(board: Tabletop, fields: Fields) -> None:
    board.ending = consistency.evident_ending(board)
    if "ending" in fields:
        named = Ending(fields.name("ending", tuple(Ending)))
        leaves_no_mark = named in (Ending.CUBES, Ending.CARDS)
        consistency.require(board.ending is (None if leaves_no_mark else named), "ending")
        board.ending = named
    if board.ending:
        board.phase = Phase.OVER


def _sorted(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards))
