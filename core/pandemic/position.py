"""A board as JSON: what bots see, what entries hash, and what a scenario starts from.

It holds all that the rest of the game depends on. The pool of unseen cards is left out, being
every card that is not somewhere else.
"""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, Final

from core.game import Json
from core.pandemic.board import Board, Player, Undoable
from core.pandemic.world import City, Colour


def write(board: Board) -> Json:
    values = _values(board)
    fields = zip(FIELDS.items(), values, strict=True)
    document = {name: convert(value) for (name, convert), value in fields}
    document["undo"] = _undo_steps(board.undo, values)
    return document


def _undo_steps(undo: Undoable | None, later: tuple[object, ...]) -> list[Json]:
    """The latest move first, each with the fields that taking it back would change."""
    steps = []
    while undo:
        earlier = _values(undo.before)
        changed = {
            name: FIELDS[name](old)
            for name, old, new in zip(FIELDS, earlier, later, strict=True)
            if old is not new and old != new
        }
        steps.append({"move": undo.move, "before": changed})
        undo, later = undo.before.undo, earlier
    return steps


def _player(player: Player) -> Json:
    document = {"role": _name(player.role), "city": player.city, "hand": list(player.hand)}
    return document | {"stored": player.stored} if player.stored else document


def _cubes(cubes: Mapping[Colour, Mapping[City, int]]) -> Json:
    cities: Json = {}
    for colour, counts in cubes.items():
        name = str(colour)
        for city, count in counts.items():
            cities.setdefault(city, {})[name] = count
    return dict(sorted(cities.items()))


def _name(member: str | None) -> str | None:
    return None if member is None else str(member)


def _names(members: tuple[str, ...]) -> list[str]:
    return list(map(str, members))


FIELDS: Final[Mapping[str, Callable[[Any], object]]] = {
    "rules": _name,
    "players": lambda players: list(map(_player, players)),
    "turn": int,
    "actions_left": int,
    "cubes": _cubes,
    "stations": list,
    "cured": _names,
    "eradicated": _names,
    "outbreaks": int,
    "epidemics": int,
    "player_deck": lambda piles: [{"cards": cards, "epidemic": has} for cards, has in piles],
    "player_discard": list,
    "player_removed": list,
    "infection_deck": lambda layers: list(map(list, layers)),
    "infection_discard": list,
    "infection_removed": list,
    "phase": _name,
    "ability_used": bool,
    "quiet_night": bool,
    "draws_left": int,
    "epidemics_pending": int,
    "infections_done": int,
    "forecast": lambda open_: open_ and {"seat": open_.seat, "cards": list(open_.cards)},
    "raised_hand": lambda seat: seat,
    "window_reopened": bool,
    "ending": _name,
}
"""Each is named after the attribute of `Board` that it holds."""

_values: Final = attrgetter(*FIELDS)
