"""The rolls and draws so far against their odds, and where each one came from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

from textual.app import ComposeResult
from textual.content import Content

from core.flow import Chance
from net.notices import Draw, Moment
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.banner import Banner
from tui.app.widgets.dialog import Note
from tui.app.widgets.menu import Item, Menu
from tui.app.widgets.page import Page
from tui.app.widgets.reader import Reader
from tui.app.widgets.text import lines_of, row
from tui.text import _, isolate, ngettext
from tui.words.game import GameWords, Names
from tui.words.table import seat_names

_MOST_FACES: Final = 8
_QUARTERS: Final = 4


@dataclass(frozen=True, slots=True)
class Tally:
    """Outcomes by face if all had the same few sides, or else by quarter of their range."""

    by_face: bool
    seen: tuple[int, ...]
    expected: tuple[float, ...]


def tally(outcomes: Sequence[tuple[Chance, int]]) -> Tally:
    sizes = {chance.sides for chance, _index in outcomes}
    by_face = len(sizes) == 1 and max(sizes) <= _MOST_FACES
    bins = max(sizes) if by_face else _QUARTERS
    seen, expected = [0] * bins, [0.0] * bins
    for chance, index in outcomes:
        seen[index * bins // chance.sides] += 1
        for possible in range(chance.sides):
            expected[possible * bins // chance.sides] += 1 / chance.sides
    return Tally(by_face, tuple(seen), tuple(expected))


class Tallies(Reader):
    DEFAULT_CSS = "Tallies { height: 1fr; max-width: 100; padding: 1 2 0 2; }"

    def __init__(self, outcomes: dict[str, list[tuple[Chance, int]]]) -> None:
        super().__init__()
        self._tallies = {label: tally(each) for label, each in outcomes.items()}

    def all_lines(self, width: int) -> list[Content]:
        lines = lines_of(
            _(
                "Every laptop locks in a secret before each draw, and the outcome comes from all "
                "of them together. So no one can foresee or choose it while one laptop is honest."
            ),
            width,
        )
        if not self._tallies:
            lines += [Content(), *lines_of(_("The laptops have made no draw so far."), width)]
        if not all(counted.by_face for counted in self._tallies.values()):
            note = _("Cards are counted by where they lay in the deck, in quarters.")
            lines += lines_of(Content.styled(note, colours().muted), width)
        for label, counted in self._tallies.items():
            total = sum(counted.seen)
            times = ngettext("{count} time", "{count} times", total).format(count=total)
            title = Content.assemble((label, f"bold {colours().accent}"), f" · {times}")
            lines += [Content(), *lines_of(title, width), *_bars(counted, width)]
        return lines


def _bars(counted: Tally, width: int) -> Iterator[Content]:
    room = max(0, min(40, width - 44))
    most = max(*counted.seen, *counted.expected)
    for number, (seen, expected) in enumerate(zip(counted.seen, counted.expected, strict=True), 1):
        label = str(number) if counted.by_face else _("quarter {number}").format(number=number)
        bar = Content.styled("━" * round(room * seen / most), colours().accent)
        figures = _("{seen} seen, {expected} expected").format(
            seen=seen, expected=f"{expected:.1f}"
        )
        rest = Content.styled(figures, colours().muted)
        yield row([(label, 12), (bar, room + 2), (rest, width - room - 14)])


class FairnessPage(Page):
    DEFAULT_CSS = "FairnessPage { align-horizontal: center; }"

    def __init__(self, words: GameWords[Any], history: Sequence[Moment]) -> None:
        super().__init__()
        self._words = words
        self._draws = [(moment.draw, moment) for moment in reversed(history) if moment.draw]
        outcomes = defaultdict(list)
        for draw, _moment in self._draws:
            for chance, index in draw.outcomes:
                if chance.sides > 1:
                    outcomes[words.chance(chance)].append((chance, index))
        self._chart = Tallies(dict(sorted(outcomes.items(), key=lambda pair: -len(pair[1]))))

    def compose(self) -> ComposeResult:
        yield Banner(lambda: _("Fairness"), lambda room: "")
        yield self._chart
        yield self.footer

    def commands(self) -> Iterable[Command]:
        if self._draws:
            yield Command("enter", _("See how a draw was made"), self._list_draws)
        yield Command("escape", _("Back"), self.close, pinned=True)

    def press(self, key: Key) -> bool:
        return super().press(key) or self._chart.press(key)

    def _list_draws(self) -> None:
        def derive(index: int) -> None:
            draw, moment = self._draws[index]
            text = self._derivation(draw, seat_names(moment.players))
            self.app.push_screen(Note(_title(draw), text).add_class("wide"))

        items = [
            Item(index, _title(draw), self._outcome(*draw.outcomes[0]) if draw.outcomes else "")
            for index, (draw, _moment) in enumerate(self._draws)
        ]
        self.app.push_screen(Menu(_("See how a draw was made"), items, derive, search=True))

    def _outcome(self, chance: Chance, index: int) -> str:
        return _("{what}: number {number} of {sides}").format(
            what=self._words.chance(chance), number=index + 1, sides=chance.sides
        )

    def _derivation(self, draw: Draw, names: Names) -> Content:
        def hexadecimal(value: bytes) -> Content:
            return Content.styled(isolate(value.hex()), colours().muted)

        def heading(sentence: str) -> Content:
            return Content.styled(sentence, "bold")

        lines = [heading(_("Each laptop revealed the secret that it had locked in:"))]
        for seat, secret in draw.secrets:
            lines += [Content.styled(names[seat], colours().seat(seat)), hexadecimal(secret)]
        lines += [
            Content(),
            heading(_("The hash of the table, the draw's number and those secrets is the seed:")),
            hexadecimal(draw.seed),
            Content(),
            heading(_("Hashing the seed with 0, 1, 2 and so on gave each outcome in turn:")),
            *(Content(self._outcome(*outcome)) for outcome in draw.outcomes),
        ]
        return Content("\n").join(lines)


def _title(draw: Draw) -> str:
    return _("Draw {number}").format(number=draw.number)
