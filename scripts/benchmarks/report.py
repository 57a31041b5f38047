"""What a measurement is given, and the rows of the table that it gives back."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Final, Self

TITLES: Final = {"pandemic": "Pandemic", "payday": "Pay Day"}
HEADING: Final = "| What | Roomizi | Beside | Ratio | Target | Met |\n|---|--:|---|--:|---|---|"


@dataclass(frozen=True, slots=True)
class Run:
    memory: Path
    """A scratch folder on a memory disk."""
    disk: Path
    """And one on the disk that holds the checkout."""
    trial: bool

    def samples(self, count: int) -> int:
        return ceil(count / 10) if self.trial else count


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    unit: str

    def __str__(self) -> str:
        decimals = 0 if self.value >= 100 else 1 if self.value >= 10 else 2
        return f"{self.value:,.{decimals}f}{self.unit}"


def ms(seconds: float) -> Figure:
    return Figure(seconds * 1000, " ms")


def percentile(samples: Iterable[float], rank: int) -> float:
    """By nearest rank, so that it is a sample which was really taken."""
    ordered = sorted(samples)
    return ordered[ceil(len(ordered) * rank / 100) - 1]


@dataclass(frozen=True, slots=True)
class Row:
    what: str
    ours: Figure
    beside: str = ""
    ratio: float | None = None
    target: str = ""
    met: bool | None = None
    more_is_better: bool = False

    @classmethod
    def within(cls, times: float, what: str, ours: Figure, peer: str, theirs: Figure) -> Self:
        ratio = ours.value / theirs.value
        return cls(what, ours, f"{peer}: {theirs}", ratio, f"≤ {times:g}×", ratio <= times)

    @classmethod
    def under(cls, limit: Figure, what: str, ours: Figure) -> Self:
        target = f"< {limit.value:,g}{limit.unit}"
        return cls(what, ours, target=target, met=ours.value < limit.value)

    def __str__(self) -> str:
        ratio = "" if self.ratio is None else f"{self.ratio:.2f}×"
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.what} | {self.ours} | {self.beside} | {ratio} | {self.target} | {met} |"
