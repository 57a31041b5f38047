"""Every game that the program offers. A new game is registered here, and nowhere else in `tui`.

Parts are named as entry points are, `module:object`, and each is imported when it is first asked
for. So `--help` loads no rules, and a command without a screen loads no Textual.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final

from tui.text import N_

if TYPE_CHECKING:
    from core.game import Game, Games


class Takes(Enum):
    """What follows a flag."""

    NOTHING = auto()
    NAME = auto()
    NAMES = auto()
    COUNT = auto()
    SEAT = auto()


@dataclass(frozen=True, slots=True)
class Flag:
    """One of a game's options, on the command line. `GameWords.fields` has them for the form."""

    name: str
    takes: Takes
    metavar: str
    help: str
    """Marked with `N_`."""


@dataclass(frozen=True, slots=True)
class Registration:
    rules: str
    """A `core.game.Game`, in its newest version."""
    reasons: str
    """The module with the enums that its refusals give as reasons."""
    words: str
    """A `tui.words.game.GameWords`."""
    analyst: str
    """A `core.review.Analyst`."""
    board: str
    """A subclass of `tui.app.board.Board`."""
    lesson: str
    """A `tui.app.board.Lesson`."""
    rulebook: str
    """A file's name in `docs/rules`, for each language."""
    flags: tuple[Flag, ...]


REGISTER: Final[Mapping[str, Registration]] = {
    "pandemic": Registration(
        rules="core.pandemic:GAME",
        reasons="core.pandemic.reasons",
        words="tui.pandemic.words:WORDS",
        analyst="core.pandemic.review:ANALYST",
        board="tui.pandemic.board:PandemicBoard",
        lesson="tui.pandemic.lesson:LESSON",
        rulebook="pandemic.{language}.md",
        flags=(
            Flag("--rules", Takes.NAME, "guide|classic", N_("Pandemic: the ruleset.")),
            Flag("--epidemics", Takes.COUNT, "N", N_("Pandemic: epidemic cards in the deck.")),
            Flag("--roles", Takes.NAMES, "A,B", N_("Pandemic: one role a seat.")),
        ),
    ),
    "payday": Registration(
        rules="core.payday:GAME",
        reasons="core.payday.reasons",
        words="tui.payday.words:WORDS",
        analyst="core.payday.review:ANALYST",
        board="tui.payday.board:PayDayBoard",
        lesson="tui.payday.lesson:LESSON",
        rulebook="payday.{language}.md",
        flags=(
            Flag("--months", Takes.COUNT, "N", N_("Pay Day: 1 to 12 months, default 2.")),
            Flag("--youngest", Takes.SEAT, "SEAT", N_("Pay Day: the seat that starts, from 0.")),
            Flag("--minimum-repayment", Takes.NOTHING, "", N_("Pay Day: loans must be paid down.")),
        ),
    ),
}


class _Rules(Mapping[str, "Game[Any]"]):
    def __getitem__(self, name: str) -> Game[Any]:
        game: Game[Any] = resolve_name(REGISTER[name].rules)
        return game

    def __contains__(self, name: object) -> bool:
        return name in REGISTER

    def __iter__(self) -> Iterator[str]:
        return iter(REGISTER)

    def __len__(self) -> int:
        return len(REGISTER)


GAMES: Final[Games] = _Rules()
"""The rules of each registered game."""


def game_refusing(reason: Enum) -> str | None:
    """The game that a refusal's reason belongs to. Two games' reasons may be equal as strings."""
    for name, registration in REGISTER.items():
        if any(type(reason) is each for each in vars(resolve_name(registration.reasons)).values()):
            return name
    return None
