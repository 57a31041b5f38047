"""The log's lines, kept in step with what the board has shown."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from textual.content import Content

from core.flow import Seat
from net.notices import Moment, Player
from tui.app.look import colours
from tui.app.table.log.narrator import Narrator, Occurrence
from tui.app.widgets.text import Words
from tui.text import clean, isolate, language
from tui.words import ballots
from tui.words.table import short_names

MOST_LINES: Final = 1000


@dataclass(frozen=True, slots=True)
class Line:
    words: Words
    section: str | None = None
    is_heading: bool = False


@dataclass(slots=True)
class _Entry:
    """Events that share a line, or with none, a ballot."""

    step: int
    """Of the last event."""
    run: list[Occurrence]
    worded: tuple[Hashable, list[Line]] = field(default=(None, []))


def chat(seat: Seat, text: str, name: str) -> Content:
    """What a person typed, which is raw and may be in any language."""
    return speech(seat, isolate(clean(text)), name)


def speech(seat: Seat, text: str, name: str) -> Content:
    """One of our own sentences, in the reader's language."""
    speaker = (isolate(name), f"bold {colours().seat(seat)}")
    return Content.assemble(speaker, ": ", (text, colours().text))


def _as_known_now(then: Player, now: Player) -> Player:
    """A laptop's further pawns pass for its bots until it has told their names."""
    return now if then.bot and not then.name and then.fingerprint == now.fingerprint else then


class Lines:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._steps: list[Moment] = []
        self._told = 0
        """How many of the last step's events are in."""
        self._entries: list[_Entry] = []
        self._asides: defaultdict[int, list[Callable[[], Words]]] = defaultdict(list)
        """By the number of steps that came before."""

    def add(self, aside: Callable[[], Words], after_steps: int) -> None:
        asides = self._asides[after_steps]
        asides.append(aside)
        del asides[:-MOST_LINES]

    def keep_asides(self, steps: int) -> None:
        """What was said during steps that have been given up stays, as the latest lines."""
        for later in sorted(count for count in self._asides if count > steps):
            self._asides[steps] += self._asides.pop(later)

    def follow(self, shown: Sequence[Moment], showing: tuple[Moment, int] | None) -> None:
        """Take in whole steps, and so many events of the one after them."""
        last, told = showing or (shown[-1], len(shown[-1].events))
        count = len(shown) + bool(showing)

        def step(index: int) -> Moment:
            return last if index == count - 1 else shown[index]

        kept = min(count, len(self._steps))
        while kept and self._steps[kept - 1].head != step(kept - 1).head:
            kept -= 1
        if kept == count and (kept < len(self._steps) or told < self._told):
            kept -= 1
        if kept < len(self._steps):
            self._forget_from(kept)
        for index in range(max(0, kept - 1), count):
            self._take(index, step(index), told if index == count - 1 else len(step(index).events))

    def _forget_from(self, step: int) -> None:
        del self._steps[step:]
        self._told = len(self._steps[-1].events) if self._steps else 0
        while self._entries and self._entries[-1].step >= step:
            if run := [each for each in self._entries.pop().run if each.step < step]:
                self._entries.append(_Entry(run[-1].step, run))

    def _take(self, step: int, moment: Moment, told: int) -> None:
        if step == len(self._steps):
            self._steps.append(moment)
            self._told = 0
            if moment.ballot:
                self._entries.append(_Entry(step, []))
        for event in moment.events[self._told : told]:
            occurrence = Occurrence(event, step, self._steps)
            run = self._entries[-1].run if self._entries else []
            if run and self._narrator.joins(run, occurrence):
                self._entries[-1] = _Entry(step, [*run, occurrence])
            else:
                self._entries.append(_Entry(step, [occurrence]))
        self._told = told

    def newest_first(self, *, bots_talk: bool) -> Iterator[Line]:
        look = language(), colours().text, bots_talk, self._steps[-1].players
        asides = sorted(count for count in self._asides if count <= len(self._steps))
        for entry in reversed(self._entries):
            while asides and asides[-1] > entry.step:
                yield from self.asides_after(asides.pop())
            if entry.worded[0] != look:
                entry.worded = look, list(self._worded(entry, bots_talk))[::-1]
            yield from entry.worded[1]
        for count in reversed(asides):
            yield from self.asides_after(count)

    def asides_after(self, steps: int) -> Iterator[Line]:
        """The newest first."""
        return (Line(aside()) for aside in reversed(self._asides.get(steps, ())))

    def _worded(self, entry: _Entry, bots_talk: bool) -> Iterator[Line]:
        words, moment = self._narrator.words, self._steps[entry.step]
        if moment.ballot and not entry.run:
            names = words.names(self._steps[max(0, entry.step - 1)].players)
            yield Line(Content.styled(ballots.passed(moment.ballot, names), colours().warning))
            return
        players = list(map(_as_known_now, moment.players, self._steps[-1].players))
        names = words.names(players)
        if line := self._narrator.line(entry.run, short_names(names)):
            first = entry.run[0].event
            yield Line(line, words.section(first), self._narrator.is_heading(first))
        for occurrence in entry.run if bots_talk else ():
            said = self._narrator.bot_line(occurrence, names)
            if said and players[said[0]].bot:
                yield Line(speech(*said, names[said[0]]).stylize("italic"))
