"""What a peer asks of the world. Effects must be carried out in order, or not at all."""

from dataclasses import dataclass
from typing import TypeAlias

from net.notices import Notice

LinkId: TypeAlias = int


@dataclass(frozen=True, slots=True)
class Send:
    link: LinkId
    frame: bytes


@dataclass(frozen=True, slots=True)
class HangUp:
    link: LinkId


@dataclass(frozen=True, slots=True)
class AppendJournal:
    data: bytes
    durable: bool
    """Whether it must be on the disk before any later effect."""


@dataclass(frozen=True, slots=True)
class AppendRecord:
    data: bytes
    durable: bool


@dataclass(frozen=True, slots=True)
class ReplaceRecord:
    """Begin the record afresh, in one durable move, and keep any old one aside."""

    data: bytes


Effect: TypeAlias = Send | HangUp | AppendJournal | AppendRecord | ReplaceRecord | Notice


class Outbox:
    def __init__(self) -> None:
        self._effects: list[Effect] = []

    def put(self, effect: Effect) -> None:
        self._effects.append(effect)

    def take_all(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects
