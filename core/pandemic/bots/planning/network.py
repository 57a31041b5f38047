"""A neural network with one hidden layer, whose inputs are rows looked up in small tables.

A row has a weight for each hidden unit, all packed into one long integer, so that one `+` adds two
rows. With whole numbers alone, every laptop judges a position exactly alike.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from struct import Struct
from types import SimpleNamespace
from typing import Any, Final, TypeAlias

import msgspec

from core.pandemic.components import Rules

Row: TypeAlias = int
"""Or a sum of rows."""

ONE: Final = 64
"""The amount by which a row counts once. Odds are in these units."""
LOGIT: Final = 4096
"""The worth that multiplies the odds of winning by e. An action is worth about a tenth of it."""


class Table(msgspec.Struct, frozen=True):
    shape: tuple[int, ...]
    is_scaled: bool
    """Whether a row is multiplied by an amount when it is used. If not, it counts once."""
    weights: bytes
    """Row by row, each weight in 1024ths as two bytes, the lower first."""


class Weights(msgspec.Struct, frozen=True):
    tables: dict[str, Table]
    merit: list[int]
    """An output: a weight for each hidden unit, and then a bias. Bots play for this one."""
    chance: list[int]
    openings: dict[int, dict[int, float]]
    """The chance before the deal, by players and epidemics."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        units = len(weights.merit) - 1
        self._stored, self._units = Struct(f"<{units}h"), Struct(f"<{units}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * units, "little")
        self.rows = SimpleNamespace(**{n: self._unfold(t) for n, t in weights.tables.items()})

    def output(self, head: Sequence[int], total: Row) -> int:
        # Adding half of its range to each unit stops a negative one borrowing from the next.
        packed = ((total + self._signs) ^ self._signs).to_bytes(self._units.size, "little")
        units = zip(head, self._units.unpack(packed), strict=False)
        return sum([weight * unit for weight, unit in units if unit > 0], head[-1] << 16) >> 14

    def _unfold(self, table: Table) -> list[Any]:
        amount = 1 if table.is_scaled else ONE
        rows: list[Any] = [amount * self._pack(r) for r in self._stored.iter_unpack(table.weights)]
        for size in reversed(table.shape[1:]):
            rows = [rows[at : at + size] for at in range(0, len(rows), size)]
        return rows

    def _pack(self, weights: tuple[int, ...]) -> Row:
        return (int.from_bytes(self._units.pack(*weights), "little") ^ self._signs) - self._signs


@cache
def learnt(rules: Rules) -> Network:
    """`scripts/train_pandemic.py` writes the files."""
    stored = files(__package__).joinpath(f"{rules}.weights").read_bytes()
    return Network(msgspec.msgpack.decode(stored, type=Weights))
