"""What every game's wording provides, as `tui.<game>.words.WORDS`.

Each method translates when it is called, and returns plain text in logical order.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeAlias

from core.flow import Chance, Result, Window
from core.game import Event, Intent, Options, StateT, View
from core.refusal import Refusal

Names: TypeAlias = Sequence[str]
"""What to call each seat: already cleaned, and never empty."""


@dataclass(frozen=True, slots=True)
class Choice:
    value: int | str
    label: str
    help: str = ""


@dataclass(frozen=True, slots=True)
class OptionField:
    """One of a game's options, as a form shows it. `Game.settle` gives its default."""

    key: str
    label: str
    help: str = ""
    choices: tuple[Choice, ...] = ()
    """Empty for an option that is on or off."""
    per_seat: bool = False
    """Whether the value is a tuple of choices in seat order, which is empty to deal at random."""


class GameWords(ABC, Generic[StateT]):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """One sentence for someone who has never played."""

    @abstractmethod
    def event(self, event: Event, names: Names) -> str:
        """A line for the log, or "" if the event deserves none."""

    @abstractmethod
    def refusal(self, refusal: Refusal) -> str | None:
        """Why not, or None if the reason is not one of this game's."""

    @abstractmethod
    def move(self, move: str, view: View[StateT], names: Names) -> str:
        """One of `view.legal_moves()`, as a menu or a hint offers it."""

    @abstractmethod
    def intent(self, intent: Intent, names: Names) -> str: ...

    @abstractmethod
    def result(self, result: Result, names: Names) -> str:
        """How the game ended by its own rules. A game ended by ballot never comes here."""

    @abstractmethod
    def window(self, window: Window) -> str:
        """Why a player is asked whether to play a card."""

    @abstractmethod
    def chance(self, chance: Chance) -> str:
        """What is rolled or drawn, as a short label for the fairness panel."""

    @abstractmethod
    def section(self, subject: Event | Refusal) -> str | None:
        """The id of the rulebook section behind an event or a refusal."""

    @abstractmethod
    def fields(self, players: int, options: Options) -> Sequence[OptionField]:
        """The options that a founder can set, given those chosen so far."""

    @abstractmethod
    def minutes(self, players: int, options: Options) -> int:
        """About how long people take, with settled options."""


def words_for(game: str) -> GameWords[Any]:
    """The wording of a game in `core.catalogue.GAMES`."""
    words: GameWords[Any] = import_module(f"tui.{game}.words").WORDS
    return words
