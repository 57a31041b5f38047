"""The log: a sentence for each event, and the section of the rulebook behind it."""

from collections.abc import Iterable
from typing import Final, TypeVar

from core.flow import Seat
from core.game import Event
from core.pandemic import events, notation
from core.pandemic.events import Ending, Removal, Shield, Source, Way
from core.pandemic.world import City
from tui.pandemic.words.names import card_name, city_name, colour_name, role_name
from tui.pandemic.words.proposals import propose
from tui.text import N_, _, listed, ngettext
from tui.words.game import Names

EventT = TypeVar("EventT", bound=Event)

_JOURNEYS: Final = {
    Way.DRIVE: N_("{name} drives to {city}."),
    Way.DIRECT: N_("{name} takes a direct flight to {city}."),
    Way.CHARTER: N_("{name} takes a charter flight to {city}."),
    Way.SPECIAL: N_("{name} takes a special flight to {city}."),
    Way.SHUTTLE: N_("{name} takes the shuttle to {city}."),
    Way.FLY: N_("{name} flies to {city}."),
    Way.SUMMON: N_("{name} joins a teammate in {city}."),
    Way.AIRLIFT: N_("{name} is airlifted to {city}."),
}

_INFECTIONS: Final = {
    Source.SET_UP: N_("{city} starts out infected."),
    Source.INFECTION: N_("Infection card: {city}."),
    Source.EPIDEMIC: N_("The epidemic strikes {city}."),
}

_SHIELDS: Final = {
    Shield.CURED: N_("{city} is spared: the {colour} disease is cured."),
    Shield.ERADICATED: N_("{city} is spared: the {colour} disease is eradicated."),
    Shield.MEDIC: N_("The Medic keeps the {colour} disease out of {city}."),
    Shield.QUARANTINE: N_("Quarantine keeps the {colour} disease out of {city}."),
}

ENDINGS: Final = {
    Ending.CURED: N_("All four diseases are cured. The team wins!"),
    Ending.CUBES: N_("A disease has run out of cubes. The team loses."),
    Ending.CARDS: N_("The player cards have run out. The team loses."),
    Ending.OUTBREAKS: N_("That was the eighth outbreak. The team loses."),
    Ending.SPREAD: N_("The spread index has reached 8. The team loses."),
}

_SECTIONS: Final[dict[type[Event], str]] = {
    events.CardDealt: "setup",
    events.TurnBegan: "turn",
    events.ActionsEnded: "turn",
    events.PawnMoved: "moving",
    events.CardSpent: "turn",
    events.CardDiscarded: "hand-limit",
    events.CardPassed: "sharing",
    events.StationBuilt: "building",
    events.CityTreated: "treating",
    events.DiseaseCured: "curing",
    events.DiseaseEradicated: "curing",
    events.EventPlayed: "events",
    events.EventStored: "contingency-planner",
    events.EventReturned: "events",
    events.ForecastCardSeen: "events",
    events.ForecastOrdered: "events",
    events.InfectionCardRemoved: "events",
    events.InfectionSkipped: "events",
    events.MoveUndone: "undo",
    events.CardDrawn: "drawing",
    events.EpidemicDrawn: "epidemics",
    events.EpidemicBegan: "epidemics",
    events.InfectionReshuffled: "epidemics",
    events.InfectionDeckRenewed: "rulings",
    events.Outbreak: "outbreaks",
    events.GameEnded: "end",
}


def narrate(event: Event, names: Names) -> str:
    """Empty for what another line already tells, such as each cube of an infection."""
    return _action(event, names) or _card(event, names) or _disease(event)


def only(kind: type[EventT], happened: Iterable[Event]) -> list[EventT]:
    return [event for event in happened if isinstance(event, kind)]


def broke_out(latest: events.Outbreak, cities: Iterable[City]) -> str:
    return _("Outbreak {number}: the {colour} disease breaks out of {city}!").format(
        number=latest.number, colour=colour_name(latest.colour), city=listed(map(city_name, cities))
    )


def taken_back(seat: Seat, moves: Iterable[str], names: Names) -> str:
    undone = listed(propose(notation.parse(move), names) for move in moves)
    return _("{name} takes back: {moves}.").format(name=names[seat], moves=undone)


def section_of(event: Event) -> str | None:
    match event:
        case events.RoleDrawn(_seat, role):
            return role.value
        case events.CubePrevented(shield=Shield.MEDIC) | events.CubesRemoved(cause=Removal.MEDIC):
            return "medic"
        case events.CubePrevented(shield=Shield.QUARANTINE):
            return "quarantine-specialist"
        case events.CubePrevented() | events.CubesRemoved(cause=Removal.CURE):
            return "curing"
        case events.InfectionCardDrawn(source=Source.SET_UP):
            return "setup"
        case events.InfectionCardDrawn(source=Source.EPIDEMIC):
            return "epidemics"
        case events.InfectionCardDrawn() | events.CubePlaced(spread_from=None):
            return "infection"
        case events.CubePlaced() | events.CubesRemoved():
            return "outbreaks"
    return _SECTIONS.get(type(event))


def _action(event: Event, names: Names) -> str:
    match event:
        case events.RoleDrawn(seat, role):
            return _("{name} is the {role}.").format(name=names[seat], role=role_name(role))
        case events.TurnBegan(seat):
            return _("{name} begins a turn.").format(name=names[seat])
        case events.PawnMoved(seat, _origin, city, way, by):
            if by == seat or way is Way.AIRLIFT:
                return _(_JOURNEYS[way]).format(name=names[seat], city=city_name(city))
            return _("{name} sends {teammate} to {city}.").format(
                name=names[by], teammate=names[seat], city=city_name(city)
            )
        case events.StationBuilt(seat, city, None):
            return _("{name} builds a research station in {city}.").format(
                name=names[seat], city=city_name(city)
            )
        case events.StationBuilt(seat, city, str(origin)):
            return _("{name} moves the research station from {origin} to {city}.").format(
                name=names[seat], origin=city_name(origin), city=city_name(city)
            )
        case events.CityTreated(seat, city, colour, count):
            return ngettext(
                "{name} treats {count} {colour} cube in {city}.",
                "{name} treats {count} {colour} cubes in {city}.",
                count,
            ).format(
                name=names[seat], count=count, colour=colour_name(colour), city=city_name(city)
            )
        case events.DiseaseCured(seat, colour):
            return _("{name} cures the {colour} disease!").format(
                name=names[seat], colour=colour_name(colour)
            )
        case events.MoveUndone(seat, move):
            return taken_back(seat, [move], names)
    return ""


def _card(event: Event, names: Names) -> str:
    match event:
        case events.CardDealt(seat, card) | events.CardDrawn(seat, card):
            sentence = _("{name} draws {card}.")
        case events.CardDiscarded(seat, card):
            sentence = _("{name} discards {card}.")
        case events.EventPlayed(seat, card):
            sentence = _("{name} plays {card}.")
        case events.EventStored(seat, card):
            sentence = _("{name} sets {card} aside for later.")
        case events.EventReturned(seat, card):
            sentence = _("{name} keeps {card}, which can no longer be played that way.")
        case events.CardPassed(giver, taker, card):
            return _("{card} passes from {giver} to {taker}.").format(
                card=card_name(card), giver=names[giver], taker=names[taker]
            )
        case events.EpidemicDrawn(seat):
            return _("{name} draws an epidemic!").format(name=names[seat])
        case events.ForecastOrdered(_seat, cities):
            return _("The next infections will be {cities}.").format(
                cities=listed(map(city_name, cities))
            )
        case _:
            return ""
    return sentence.format(name=names[seat], card=card_name(card))


def _disease(event: Event) -> str:
    match event:
        case events.InfectionCardDrawn(city, source):
            return _(_INFECTIONS[source]).format(city=city_name(city))
        case events.CubePlaced(city, _colour, _total, str(origin)):
            return _("The disease spreads from {origin} to {city}.").format(
                origin=city_name(origin), city=city_name(city)
            )
        case events.CubePrevented(city, colour, shield):
            return _(_SHIELDS[shield]).format(city=city_name(city), colour=colour_name(colour))
        case events.CubesRemoved(city, colour, cause=Removal.MEDIC):
            return _("The Medic clears the {colour} disease from {city}.").format(
                city=city_name(city), colour=colour_name(colour)
            )
        case events.Outbreak(city):
            return broke_out(event, [city])
        case events.EpidemicBegan(number, rate):
            return ngettext(
                "Epidemic {number}: each turn now infects {count} city.",
                "Epidemic {number}: each turn now infects {count} cities.",
                rate,
            ).format(number=number, count=rate)
        case events.DiseaseEradicated(colour):
            return _("The {colour} disease is eradicated!").format(colour=colour_name(colour))
        case events.InfectionCardRemoved(city):
            return _("The infection card of {city} leaves the game.").format(city=city_name(city))
        case events.InfectionReshuffled():
            return _("The infection discards are shuffled back on top of the deck.")
        case events.InfectionDeckRenewed():
            return _("The infection deck is empty, so its discards become the new deck.")
        case events.InfectionSkipped():
            return _("A quiet night: no city is infected.")
        case events.GameEnded(ending):
            return _(ENDINGS[ending])
    return ""
