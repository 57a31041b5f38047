"""The lobby's fixed entries. What they do is loaded only when one is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from tui.text import N_

if TYPE_CHECKING:
    from tui.app.lobby.actions import Actions


class Start(NamedTuple):
    group: str
    label: str
    help: str
    action: Callable[["Actions"], object]


_PLAY: Final = N_("Play")
_MORE: Final = N_("More")

STARTS: Final = {
    "n": Start(
        _PLAY,
        N_("New table"),
        N_("Found a table for the people around you."),
        lambda actions: actions.found(against_bots=False),
    ),
    "b": Start(
        _PLAY,
        N_("Play against bots"),
        N_("Start at once, with no one to wait for."),
        lambda actions: actions.found(against_bots=True),
    ),
    "l": Start(
        _PLAY,
        N_("Learn a game"),
        N_("A guided lesson of five minutes."),
        lambda actions: actions.learn(),
    ),
    "a": Start(
        _PLAY,
        N_("Join by address"),
        N_("For a table that does not show up above."),
        lambda actions: actions.ask_address(),
    ),
    "r": Start(
        _MORE,
        N_("History"),
        N_("Your finished games, with results and replays."),
        lambda actions: actions.show_history(),
    ),
    "g": Start(
        _MORE,
        N_("League"),
        N_("Ratings, and the team board."),
        lambda actions: actions.show_league(),
    ),
    "?": Start(
        _MORE, N_("Rules"), N_("Read or search a rulebook."), lambda actions: actions.read_rules()
    ),
    "d": Start(
        _MORE,
        N_("Check the network"),
        N_("Find out why laptops do not see each other."),
        lambda actions: actions.examine(),
    ),
    "s": Start(
        _MORE,
        N_("Settings"),
        N_("Your name, the language, the theme and more."),
        lambda actions: actions.adjust(),
    ),
}
"""By key."""
