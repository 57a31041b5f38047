"""The lobby's fixed entries. What they do is loaded only when one is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from tui.text import N_

if TYPE_CHECKING:
    from tui.app.lobby.errands import Errands


class Start(NamedTuple):
    group: str
    label: str
    help: str
    errand: Callable[["Errands"], object]


_PLAY: Final = N_("Play")
_MORE: Final = N_("More")

STARTS: Final = {
    "n": Start(
        _PLAY,
        N_("New table"),
        N_("Found a table for the people around you."),
        lambda errands: errands.found(against_bots=False),
    ),
    "b": Start(
        _PLAY,
        N_("Play against bots"),
        N_("Start at once, with no one to wait for."),
        lambda errands: errands.found(against_bots=True),
    ),
    "l": Start(
        _PLAY,
        N_("Learn a game"),
        N_("A guided lesson of five minutes."),
        lambda errands: errands.learn(),
    ),
    "a": Start(
        _PLAY,
        N_("Join by address"),
        N_("For a table that does not show up above."),
        lambda errands: errands.ask_address(),
    ),
    "r": Start(
        _MORE,
        N_("Replay a game"),
        N_("Step through a finished game."),
        lambda errands: errands.replay(),
    ),
    "?": Start(
        _MORE, N_("Rules"), N_("Read or search a rulebook."), lambda errands: errands.read_rules()
    ),
    "d": Start(
        _MORE,
        N_("Check the network"),
        N_("Find out why laptops do not see each other."),
        lambda errands: errands.examine(),
    ),
    "s": Start(
        _MORE,
        N_("Settings"),
        N_("Your name, the language, the theme and more."),
        lambda errands: errands.adjust(),
    ),
}
"""By key."""
