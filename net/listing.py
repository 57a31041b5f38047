"""What a table says of itself to anyone who connects. Nothing in it is trusted."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, TypeAlias

import msgspec

from core.game import Options
from net.keys import TableId
from net.wire import Count, Name, Packed


class Address(Packed, frozen=True, order=True):
    host: Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z._-]{1,253}\Z")]
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


Addresses: TypeAlias = Annotated[tuple[Address, ...], msgspec.Meta(max_length=16)]


class Stage(StrEnum):
    GATHERING = auto()
    PLAYING = auto()
    OVER = auto()


class Listing(Packed, frozen=True):
    id: TableId
    title: Name
    game: Name
    rules_version: Count
    stage: Stage
    seats: Count
    vacancies: Count
    """Free seats while the table gathers, and bots' seats once it plays."""
    people: Annotated[tuple[Name, ...], msgspec.Meta(max_length=16)]
    open: bool
    private: bool


@dataclass(frozen=True, slots=True)
class Nearby:
    """A table that has answered over TCP, and where."""

    listing: Listing
    addresses: tuple[Address, ...]
    options: Options = field(default_factory=dict, hash=False)
    """As the table tells them, so they may be nonsense. Release 1.0.0 tells none."""
