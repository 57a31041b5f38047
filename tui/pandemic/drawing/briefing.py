"""The whole position in words: cures, threats, odds, discards and hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from core.pandemic.components import STATIONS
from core.pandemic.odds import cube_odds, epidemic_first_odds, epidemic_odds
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import WORLD, City, Colour
from tui.app.art.shapes import muted
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.reader import Reader
from tui.app.widgets.text import Words, lines_of
from tui.pandemic.drawing import marks
from tui.pandemic.prospects import closest_to_cure, full_cities, risks
from tui.pandemic.words.names import colour_name, role_name
from tui.text import _, isolate, ngettext
from tui.words.chances import percent

_MOST_NAMED = 12


def briefing(board: Tabletop, names: Sequence[str]) -> Iterator[Words]:
    """Paragraphs, in logical order."""
    yield _heading(_("Cures"))
    for colour in marks.DISEASES:
        yield marks.spaced([marks.disease(colour), _progress(board, colour, names)])
    if threats := risks(board):
        yield _heading(_("May break out this turn"))
        yield marks.spaced(
            (marks.spaced([_cards([city]), percent(odds)]) for city, odds in threats.items()), "  "
        )
    if safe := [city for city in full_cities(board) if city not in threats]:
        yield _heading(_("Full, but safe from their own cards this turn"))
        yield _cards(safe)
    yield _heading(_("Next draws"))
    yield _("Epidemic: {odds}").format(odds=percent(epidemic_odds(board)))
    if (epidemic_first := epidemic_first_odds(board)) < 1:
        yield from _infections(board)
    if 0 < epidemic_first < 1:
        yield _("An epidemic would change the odds of infection.")
    if board.infection_discard:
        yield _heading(_("Infection discards"))
    for colour in marks.DISEASES:
        if cities := [city for city in board.infection_discard if WORLD[city].colour is colour]:
            yield _cards(cities)


def holdings(board: Tabletop, names: Sequence[str]) -> Iterator[Words]:
    yield _heading(_("Hands"))
    for seat, (role, _city, hand, stored) in enumerate(board.players):
        title = muted(role_name(role) if role else "")
        cards = _cards([*hand, *filter(None, [stored])])
        yield marks.spaced([marks.pawn(seat), isolate(names[seat]), title, cards])
    yield _heading(
        _("Research stations: {built} of {most}").format(built=len(board.stations), most=STATIONS)
    )
    yield _cards(board.stations)
    yield _heading(_("Player cards left: {count}").format(count=board.cards_left))
    if board.player_discard:
        yield marks.spaced([muted(_("Discarded:")), _cards(board.player_discard)])


def _progress(board: Tabletop, colour: Colour, names: Sequence[str]) -> str:
    seat, held, needed = closest_to_cure(board, colour)
    if board.is_eradicated(colour):
        return _("Eradicated.")
    if colour in board.cured:
        cure = _("Cured.")
    elif held:
        cure = _("{name} has {held} of {needed}.").format(
            name=names[seat], held=held, needed=needed
        )
    else:
        cure = _("No one has a {colour} card.").format(colour=colour_name(colour))
    left = board.supply(colour)
    supply = ngettext("{count} cube left.", "{count} cubes left.", left).format(count=left)
    return f"{cure} {supply}"


def _infections(board: Tabletop) -> Iterator[Words]:
    by_odds: dict[Fraction, list[City]] = {}
    for city, odds in cube_odds(board).items():
        if odds:
            by_odds.setdefault(odds, []).append(city)
    if not by_odds:
        yield _("No city will be infected.")
    for odds, cities in sorted(by_odds.items(), reverse=True):
        if len(cities) > _MOST_NAMED:
            yield ngettext(
                "Infection: {odds} for {count} city.",
                "Infection: {odds} for each of {count} cities.",
                len(cities),
            ).format(odds=percent(odds), count=len(cities))
        else:
            yield marks.spaced(
                [_("Infection: {odds} for").format(odds=percent(odds)), _cards(cities)]
            )


def _heading(text: str) -> Content:
    return Content.styled("\n" + text, f"bold {colours().accent}")


def _cards(cards: Iterable[str]) -> Content:
    return marks.spaced(marks.about(card, marks.card(card)) for card in marks.in_order(cards))


class Sheet(Reader):
    """Paragraphs that scroll."""

    def __init__(self, paragraphs: Callable[[], Iterable[Words]]) -> None:
        super().__init__()
        self._paragraphs = paragraphs

    def all_lines(self, width: int) -> list[Content]:
        return [line for words in self._paragraphs() for line in lines_of(words, width)]


class Briefing(Dialog[None]):
    def __init__(self, paragraphs: Callable[[], Iterable[Words]]) -> None:
        super().__init__(_("How things stand"))
        self.add_class("wide")
        self.sheet = Sheet(paragraphs)

    def body(self) -> Iterable[Widget]:
        return [self.sheet]

    def fit(self, size: Size) -> None:
        self.sheet.styles.max_height = max(1, size.height - 4)

    def commands(self) -> Iterable[Command]:
        more = self.sheet.has_more
        yield Command("down", _("More"), lambda: self.sheet.move(3), footer=more)
        yield Command("up", _("More"), lambda: self.sheet.move(-3), footer=False)
        yield from super().commands()

    def press(self, key: Key) -> bool:
        if key.name in ("enter", "i"):
            self.cancel()
            return True
        return super().press(key) or self.sheet.press(key)
