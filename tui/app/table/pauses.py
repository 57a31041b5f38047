"""What a board may wait on while it plays an event out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, TypeAlias

from tui.app.art.pictures import Picture
from tui.app.widgets.text import Words

_FRAME_SECONDS: Final = 0.15


@dataclass(frozen=True, slots=True)
class Suspense:
    """A pause in which the log does not tell the event yet, as while a die tumbles."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Spotlight:
    """A big moment: a band across the board, with as much of this as there is room for."""

    title: Words
    lines: tuple[Words, ...] = ()
    colour: str = ""
    """Of the border, the title and the figure."""
    figure: str = ""
    """In large type, such as an amount."""
    picture: Picture | None = None
    seconds: float = 1.5
    place: float = 0.5
    """From 0, the top of the board, to 1, its bottom: so as not to cover what it is about."""
    suspense: bool = False
    """Whether the log does not tell the event yet."""
    frame: int | None = None
    """Of the confetti, if there is any."""

    def with_confetti(self) -> Iterator["Spotlight"]:
        count = round(self.seconds / _FRAME_SECONDS)
        return (replace(self, seconds=self.seconds / count, frame=each) for each in range(count))


Pause: TypeAlias = float | Suspense | Spotlight
"""A number is seconds."""
