"""A plan in a line of words, and as a trail on the map."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from textual.content import Content

from core.flow import Seat
from core.pandemic import moves, notation
from core.pandemic.events import Way
from core.pandemic.tabletop import Tabletop
from core.pandemic.what_if import Line
from core.pandemic.world import COLOURS, WORLD, City
from tui.app.look import colours
from tui.app.widgets.text import Words
from tui.pandemic.drawing import marks
from tui.pandemic.map.markings import Trail
from tui.pandemic.team.plans import END, TeamPlan
from tui.pandemic.words.names import card_name, city_name
from tui.text import _, isolate, pgettext


def outline(lines: Sequence[Line]) -> Content:
    """Such as "A Washington › New York › treat ● ×2  B build"."""
    parts = []
    for seat, own in groupby(lines, key=lambda line: line[0]):
        texts = [move for _seat, move in own]
        if len(texts) > 1:
            texts = [text for text in texts if text != END]
        steps = [
            marks.spaced([*_words(seat, notation.parse(text)), f"×{count}" * (count > 1)])
            for text, run in groupby(texts)
            for count in [len(list(run))]
        ]
        parts.append(marks.spaced([marks.pawn(seat) + ":", marks.spaced(steps, marks.onward())]))
    return marks.spaced(parts, "  ")


def gains(plan: TeamPlan) -> str:
    """What it changes, for comparing one plan with another."""
    before, after = plan.states[0].board, plan.states[-1].board
    changes = (
        (_("Cures"), len(after.cured) - len(before.cured)),
        (_("Cubes"), sum(before.supply(colour) - after.supply(colour) for colour in COLOURS)),
        (_("Cards"), _cards(after) - _cards(before)),
    )
    return "  ".join(f"{label} {isolate(f'{change:+d}')}" for label, change in changes if change)


def trail(plan: TeamPlan, ink: str, *, chosen: bool = True) -> Trail:
    """The chosen plan's is thick, and numbers its moves."""
    legs: list[tuple[City, City]] = []
    numbers: dict[City, list[int]] = defaultdict(list)
    steps = zip(plan.lines, pairwise(state.board for state in plan.states), strict=True)
    actions = (step for step in steps if step[0][1] != END)
    for number, ((seat, text), (before, after)) in enumerate(actions, 1):
        pawns = zip(before.players, after.players, strict=True)
        legs += [(was.city, now.city) for was, now in pawns if was.city != now.city]
        numbers[getattr(notation.parse(text), "city", after.players[seat].city)].append(number)
    tags = {city: f"({_span(each)})" for city, each in numbers.items()} if chosen else {}
    return Trail(ink, legs, tags, thick=chosen)


def _span(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}-{numbers[-1]}"
    return ",".join(map(str, numbers))


def _cards(board: Tabletop) -> int:
    return sum(len(player.hand) for player in board.players)


def _words(seat: Seat, move: moves.Move) -> Iterable[Words]:
    match move:
        case moves.Travel(_, city, int(pawn)) | moves.Summon(pawn, city) if pawn != seat:
            return pgettext("in a plan", "send"), *_whom_to(pawn, city)
        case moves.Travel(Way.DRIVE, city):
            return (_place(city),)
        case moves.Travel(_, city) | moves.Fly(city) | moves.Summon(_, city):
            return pgettext("in a plan", "fly to"), _place(city)
        case moves.Build():
            return pgettext("in a plan", "build"), marks.station()
        case moves.Treat(colour):
            return pgettext("in a plan", "treat"), marks.disease(colour)
        case moves.Cure(cards):
            return pgettext("in a plan", "cure"), marks.disease(WORLD[cards[0]].colour)
        case moves.Give(card, seat):
            return pgettext("in a plan", "give"), marks.card(card), marks.pawn(seat)
        case moves.Take(card) | moves.Borrow(card) | moves.Store(card):
            return pgettext("in a plan", "take"), marks.card(card)
        case moves.Discard(card):
            return pgettext("in a plan", "discard"), marks.card(card)
        case moves.Airlift(pawn, city):
            return _event(move), *_whom_to(pawn, city)
        case moves.GovernmentGrant(city) | moves.ResilientPopulation(city):
            return _event(move), _place(city)
        case moves.Forecast() | moves.OneQuietNight():
            return (_event(move),)
    return (_("End turn"),)


def _whom_to(pawn: Seat, city: City) -> Iterable[Words]:
    return marks.pawn(pawn), pgettext("in a plan, between a pawn and a city", "to"), _place(city)


def _event(move: moves.EventPlay) -> Content:
    return Content.styled(card_name(moves.CARD_PLAYED[type(move)]), colours().accent)


def _place(city: City) -> Content:
    return Content.styled(city_name(city), marks.ink(WORLD[city].colour))
