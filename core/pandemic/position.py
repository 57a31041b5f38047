"""A board as JSON: what bots see, what entries hash, and what a scenario starts from.

It holds all that the rest of the game depends on. The pool of unseen cards is left out, being
every card that is not somewhere else.
"""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import attrgetter, ne
from typing import Any, Final

from core.game import Json
from core.pandemic.tabletop import Player, Tabletop, Undoable
from core.pandemic.world import City, Colour


def write(board: Tabletop) -> Json:
    values = _values(board)
    document = dict(zip(FIELDS, values, strict=True))
    for name, convert in _CONVERTED:
        document[name] = convert(document[name])
    document["undo"] = _undo_steps(board.undo, values)
    return document


def _undo_steps(undo: Undoable | None, later: tuple[object, ...]) -> list[Json]:
    """The latest move first, each with the fields that taking it back would change."""
    steps = []
    while undo:
        earlier = _values(undo.before)
        before = {}
        for name, convert in compress(FIELDS.items(), map(ne, earlier, later)):
            value = getattr(undo.before, name)
            before[name] = convert(value) if convert else value
        steps.append({"move": undo.move, "before": before})
        undo, later = undo.before.undo, earlier
    return steps


def _players(players: tuple[Player, ...]) -> list[Json]:
    documents: list[Json] = []
    for role, city, hand, stored in players:
        documents.append({"role": role, "city": city, "hand": list(hand)})
        if stored:
            documents[-1]["stored"] = stored
    return documents


def _cubes(cubes: Mapping[Colour, Mapping[City, int]]) -> Json:
    cities: Json = {}
    for colour, counts in cubes.items():
        name = str(colour)
        for city, count in counts.items():
            if city in cities:
                cities[city][name] = count
            else:
                cities[city] = {name: count}
    return {city: cities[city] for city in sorted(cities)}


FIELDS: Final[Mapping[str, Callable[[Any], object] | None]] = {
    "rules": None,
    "players": _players,
    "turn": None,
    "actions_left": None,
    "cubes": _cubes,
    "stations": list,
    "cured": list,
    "eradicated": list,
    "outbreaks": None,
    "epidemics": None,
    "player_deck": lambda piles: [{"cards": cards, "epidemic": has} for cards, has in piles],
    "player_discard": list,
    "player_removed": list,
    "infection_deck": lambda layers: list(map(list, layers)),
    "infection_discard": list,
    "infection_removed": list,
    "phase": None,
    "ability_used": None,
    "quiet_night": None,
    "draws_left": None,
    "epidemics_pending": None,
    "infections_done": None,
    "forecast": lambda open_: open_ and {"seat": open_.seat, "cards": list(open_.cards)},
    "raised_hand": None,
    "window_reopened": None,
    "ending": None,
}
"""Each is named after an attribute of `Tabletop`, with what makes JSON of it if need be."""

_CONVERTED: Final = [(name, convert) for name, convert in FIELDS.items() if convert]
_values: Final = attrgetter(*FIELDS)
