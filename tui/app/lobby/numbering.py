"""The numbers by which a lobby's tables are joined."""

from collections.abc import Sequence
from itertools import count
from typing import Final

_KEPT_SECONDS: Final = 120


class Numbering:
    """A table that drops out of sight keeps its number a while, so a key cannot join another."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._gone_at: dict[str, float] = {}

    def assign(self, tables: Sequence[str], now: float) -> dict[str, int]:
        """The number of each table that is listed now."""
        gone = self._numbers.keys() - tables
        self._gone_at = {table: self._gone_at.get(table, now) for table in gone}
        for table, since in self._gone_at.items():
            if now - since > _KEPT_SECONDS:
                del self._numbers[table]
        taken = set(self._numbers.values())
        free = (number for number in count(1) if number not in taken)
        self._numbers |= {table: next(free) for table in tables if table not in self._numbers}
        return {table: self._numbers[table] for table in tables}
