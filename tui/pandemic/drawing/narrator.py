"""The log's lines: one for a route, a draw or an infection step, coloured by player and disease."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from textual.content import Content

from core.game import Event
from core.pandemic import events
from core.pandemic.components import PlayerCard
from core.pandemic.events import Source, Way
from core.pandemic.world import WORLD, Colour
from tui.app.look import colours
from tui.app.table.log.narrator import Narrator, Occurrence, names_in_colour
from tui.app.widgets.text import Words, content
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import card_name, colour_name
from tui.pandemic.words.narration import broke_out, narrate, only, taken_back
from tui.text import _, listed
from tui.words.game import Names

_UNTOLD: Final = (events.CardSpent, events.ActionsEnded, events.ForecastCardSeen)
_OF_A_CHAIN: Final = (events.Outbreak, events.CubePlaced, events.CubePrevented, events.CubesRemoved)
_ALARMS: Final = (events.EpidemicDrawn, events.EpidemicBegan, events.Outbreak)


class PandemicNarrator(Narrator):
    def joins(self, run: Sequence[Occurrence], following: Occurrence) -> bool:
        told, event = _told(run), following.event
        if isinstance(event, _UNTOLD) or not told:
            return bool(told)
        match told[0], event:
            case events.PawnMoved(seat, by=by, way=way), events.PawnMoved():
                return (seat, by) == (event.seat, event.by) and Way.AIRLIFT not in (way, event.way)
            case events.CityTreated(seat, city, colour), events.CityTreated():
                return (seat, city, colour) == (event.seat, event.city, event.colour)
            case events.InfectionCardDrawn(source=source), events.InfectionCardDrawn():
                return source is event.source is not Source.EPIDEMIC
            case events.InfectionCardDrawn(source=Source.INFECTION), events.CubePrevented():
                return True
            case events.InfectionCardDrawn(), events.CubePlaced(spread_from=None):
                return True
            case events.Outbreak(), _:
                return following.step == run[0].step and isinstance(event, _OF_A_CHAIN)
            case events.CardDealt() | events.CardDrawn() | events.MoveUndone(), _:
                return type(event) is type(told[0])
        return False

    def line(self, run: Sequence[Occurrence], names: Names) -> Words:
        told = _told(run)
        match told:
            case [events.PawnMoved(), events.PawnMoved(), *_]:
                return _route(only(events.PawnMoved, told), names)
            case [events.CityTreated() as first, *_]:
                count = sum(each.count for each in only(events.CityTreated, told))
                return sentence(replace(first, count=count), names)
            case [events.InfectionCardDrawn(source=Source.INFECTION | Source.SET_UP), *_]:
                return _infections(told)
            case [events.Outbreak(), *_]:
                return _chain(told, names)
            case [events.CardDealt() | events.CardDrawn(), *_]:
                return _draws([*only(events.CardDealt, told), *only(events.CardDrawn, told)], names)
            case [events.MoveUndone(seat), *_]:
                undone = [each.move for each in only(events.MoveUndone, told)][::-1]
                cities = [word for move in undone for word in move.split() if word in WORLD]
                return _coloured(taken_back(seat, undone, names), cities, names)
        return sentence(told[0], names) if told else ""

    def is_heading(self, event: Event) -> bool:
        return isinstance(event, events.TurnBegan)


def sentence(event: Event, names: Names) -> Content:
    """One event's own."""
    line = Content(narrate(event, names))
    if isinstance(event, _ALARMS):
        line = line.stylize(f"bold {colours().danger}")
    elif isinstance(event, events.DiseaseCured | events.DiseaseEradicated):
        line = line.stylize(f"bold {colours().good}")
    elif isinstance(event, events.TurnBegan):
        line = line.stylize(f"bold {colours().seat(event.seat)}")
    if isinstance(colour := getattr(event, "colour", None), Colour):
        line = _inked(line, colour_name(colour), marks.ink(colour))
    cards = (getattr(event, field, None) for field in ("city", "card", "spread_from"))
    return _coloured(line, filter(None, cards), names)


def _told(run: Sequence[Occurrence]) -> list[Event]:
    return [each.event for each in run if not isinstance(each.event, _UNTOLD)]


def _route(legs: Sequence[events.PawnMoved], names: Names) -> Content:
    *passed, last = legs
    if last.by == last.seat:
        template = _("{name} travels to {city} by way of {cities}.")
    else:
        template = _("{dispatcher} sends {name} to {city} by way of {cities}.")
    words = template.format(
        name=names[last.seat],
        dispatcher=names[last.by],
        city=card_name(last.city),
        cities=listed(card_name(leg.city) for leg in passed),
    )
    return _coloured(words, (leg.city for leg in legs), names)


def _infections(told: Sequence[Event]) -> Content:
    spared = [each.city for each in only(events.CubePrevented, told)]
    drawn = [each.city for each in only(events.InfectionCardDrawn, told)]
    struck = [city for city in drawn if city not in spared]
    parts = ((_("Infected:"), struck), (_("Spared:"), spared))
    return marks.spaced(
        (marks.spaced([label, *map(marks.card, cities)]) for label, cities in parts if cities), "  "
    )


def _chain(told: Sequence[Event], names: Names) -> Content:
    """The cubes of one outbreak may land after the next has begun, so a chain is told as one."""
    outbreaks = only(events.Outbreak, told)
    cities, last = [each.city for each in outbreaks], outbreaks[-1]
    line = Content.styled(broke_out(last, cities), f"bold {colours().danger}")
    cubes = [
        marks.disease(last.colour, card_name(each.city)) for each in only(events.CubePlaced, told)
    ]
    spared = list(dict.fromkeys(each.city for each in only(events.CubePrevented, told)))
    return marks.spaced(
        [
            _coloured(line, cities, names),
            *cubes,
            _("Spared:") * bool(spared),
            *map(marks.card, spared),
        ]
    )


def _draws(drawn: Sequence[events.CardDealt | events.CardDrawn], names: Names) -> Content:
    hands: dict[int, list[PlayerCard]] = {}
    for each in drawn:
        hands.setdefault(each.seat, []).append(each.card)
    words = " ".join(
        _("{name} draws {card}.").format(name=names[seat], card=listed(map(card_name, cards)))
        for seat, cards in hands.items()
    )
    return _coloured(words, (each.card for each in drawn), names)


def _coloured(words: Words, cards: Iterable[PlayerCard], names: Names) -> Content:
    line = content(names_in_colour(words, names))
    for card in cards:
        line = _inked(line, card_name(card), marks.card_ink(card))
    return line


def _inked(line: Content, word: str, ink: str) -> Content:
    start = line.plain.rfind(word)
    return line if start < 0 else line.stylize(ink, start, start + len(word))
