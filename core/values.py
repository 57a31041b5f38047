"""What the settings and the command line need of the core. It loads far sooner than `core.game`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Option: TypeAlias = bool | int | str | tuple[str, ...]
Options: TypeAlias = Mapping[str, Option]


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
