"""What every game's wording provides. `tui.games` says where each game has it.

Each method translates when it is called, and returns plain text in logical order.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeAlias

from core.flow import PASS, Chance, Result, Seat, Window
from core.game import Event, Intent, Options, StateT, View
from core.refusal import Refusal
from core.review import Swing
from net.notices import Moment, Player
from tui.games import REGISTER
from tui.text import clean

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


@dataclass(frozen=True, slots=True)
class Variant:
    """Another way to set up the rematch."""

    label: str
    """A word or two, such as "Harder"."""
    options: Options
    help: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    """One line of a finished game's story."""

    label: str
    """Two or three words, such as "Best deal"."""
    text: str
    """At most about 55 columns."""


@dataclass(frozen=True, slots=True)
class Placing:
    seat: Seat
    score: int
    text: str
    """The score as people write it."""


@dataclass(frozen=True, slots=True)
class Story:
    """What the ending tells of a game, besides its result and how long it took."""

    facts: tuple[Fact, ...] = ()
    """The best first: at 80x24 about six fit, and the chat gets the first three."""
    placings: tuple[Placing, ...] = ()
    """The winner first. Empty if the players are one team."""


class GameWords(ABC, Generic[StateT]):
    HIDDEN_HANDS: ClassVar[bool] = True
    """If so, how long a player takes to pass could give their cards away: a reaction has a
    countdown, and a program that passes unasked pauses first. If not, a reaction waits for its
    answer, and a program passes at once."""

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

    def setup(self, players: int, options: Options) -> str:
        """Settled options in a few words, for the lobby and the ending: "Classic, 5 epidemics"."""
        return ""

    def version(self, version: int) -> str:
        """A sentence for the form, on a version of the rules. Asked only if there are several."""
        return ""

    def reaction(self, window: Window, view: View[StateT], names: Names) -> str:
        """Which card the seat could play in a window, and what it would do.

        With "" the player is not asked, unless they have said that they always want to be.
        """
        return self.window(window) if set(view.legal_moves()) - {PASS} else ""

    def needless(self, view: View[StateT]) -> str | None:
        """The move to make unasked, at a decision in which the choice cannot matter."""
        return None

    def amount(self, score: int) -> str:
        """One of `Game.scores`, as people write it."""
        return str(score)

    def bot_name(self, seat: Seat) -> str:
        """The same on every laptop. With "" the bot goes by its seat's number."""
        return ""

    def names(self, players: Sequence[Player]) -> tuple[str, ...]:
        """What to call each seat at a table of this game."""
        from tui.words.table import seat_names

        named = (
            replace(player, name=self.bot_name(seat)) if player.bot and not player.name else player
            for seat, player in enumerate(players)
        )
        return seat_names(list(named))

    def story(self, history: Sequence[Moment], names: Names) -> Story:
        """Of a game that has stopped, perhaps early by a ballot, and perhaps before the deal."""
        return Story()

    def news(self, turn: Sequence[Moment], swing: Swing, names: Names) -> str:
        """A sentence on what moved a seat's chance in these steps, for the review."""
        return ""

    def variants(self, players: int, options: Options) -> Sequence[Variant]:
        """What a rematch offers besides the same again."""
        return ()


def words_for(game: str) -> GameWords[Any]:
    words: GameWords[Any] = resolve_name(REGISTER[game].words)
    return words


def game_title(game: str) -> str:
    """Another laptop may name a game that this one lacks."""
    return words_for(game).title() if game in REGISTER else clean(game)
