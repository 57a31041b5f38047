"""How a game's events become the lines of the log. A game subclasses `Narrator`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from core.flow import Seat
from core.game import Event
from net.notices import Moment
from tui.app.look import colours
from tui.app.widgets.text import Words, content
from tui.words.game import GameWords, Names


@dataclass(frozen=True, slots=True)
class Occurrence:
    """An event, at its place in the game."""

    event: Event
    step: int
    history: Sequence[Moment]
    """It may go on beyond this step. What comes later must not be given away."""

    @property
    def moment(self) -> Moment:
        return self.history[self.step]

    @property
    def before(self) -> Any:
        """The state before the step."""
        return self.history[max(0, self.step - 1)].state


class Narrator:
    """By itself it gives each event its plain sentence, with the players' names in colour."""

    def __init__(self, words: GameWords[Any]) -> None:
        self.words = words

    def joins(self, run: Sequence[Occurrence], following: Occurrence) -> bool:
        """Whether the next event belongs on the same line, as the legs of one route do."""
        return False

    def line(self, run: Sequence[Occurrence], names: Names) -> Words:
        """One line for events that were joined, or "" for none. It is asked again as they grow."""
        return names_in_colour(self.words.event(run[-1].event, names), names)

    def is_heading(self, event: Event) -> bool:
        """Whether its line only says whose turn has begun."""
        return False

    def bot_line(self, occurrence: Occurrence, names: Names) -> tuple[Seat, str] | None:
        """What a seat says after an event, if it is a bot. Every laptop works this out for itself,
        from the record alone: leave any choice to `occurrence.moment.head`."""
        return None


def names_in_colour(sentence: Words, names: Names) -> Words:
    text = content(sentence)
    for seat, name in sorted(enumerate(names), key=lambda named: len(named[1])):
        for found in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text.plain):
            text = text.stylize(colours().seat(seat), *found.span())
    return text
