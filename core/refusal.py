"""Saying no without words: a reason and its details, which a front end makes a sentence of."""

from enum import StrEnum
from typing import TypeAlias

Detail: TypeAlias = int | str


class Refusal(Exception):
    def __init__(self, reason: StrEnum, /, **details: Detail) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return f"{self.reason} {self.details}" if self.details else str(self.reason)


class MalformedMove(Refusal):
    """The text is no move of this game."""


class IllegalMove(Refusal):
    """The rules do not allow this move now."""


class BadOptions(Refusal):
    """No game can be set up like this."""


class BadScenario(Refusal):
    """A scenario is malformed, or describes something impossible."""
