"""What the cities, cards, diseases and roles are called, and what each is for."""

from typing import Final

from core.pandemic.components import EPIDEMIC, EventCard, PlayerCard, Role, Rules
from core.pandemic.events import Way
from core.pandemic.world import WORLD, City, Colour
from tui.text import N_, _, listed, local_name, pgettext

_COLOURS: Final = {
    Colour.BLUE: N_("blue"),
    Colour.YELLOW: N_("yellow"),
    Colour.BLACK: N_("black"),
    Colour.RED: N_("red"),
}

_ROLES: Final = {
    Role.CONTINGENCY_PLANNER: N_("Contingency Planner"),
    Role.DISPATCHER: N_("Dispatcher"),
    Role.EPIDEMIOLOGIST: N_("Epidemiologist"),
    Role.MEDIC: N_("Medic"),
    Role.OPERATIONS_EXPERT: N_("Operations Expert"),
    Role.QUARANTINE_SPECIALIST: N_("Quarantine Specialist"),
    Role.RESEARCHER: N_("Researcher"),
    Role.SCIENTIST: N_("Scientist"),
}

_SHORT_ROLES: Final = {
    Role.CONTINGENCY_PLANNER: N_("Planner"),
    Role.EPIDEMIOLOGIST: N_("Epidemiol."),
    Role.OPERATIONS_EXPERT: N_("Operations"),
    Role.QUARANTINE_SPECIALIST: N_("Quarantine"),
}

_SHORT_EVENTS: Final[dict[str, str]] = {
    EventCard.GOVERNMENT_GRANT: N_("Grant"),
    EventCard.ONE_QUIET_NIGHT: N_("Quiet Night"),
    EventCard.RESILIENT_POPULATION: N_("Resilient"),
}

_ABILITIES: Final = {
    Role.CONTINGENCY_PLANNER: N_("Can keep a discarded event, to play it once more."),
    Role.DISPATCHER: N_("Moves teammates' pawns, and brings any pawn to another."),
    Role.EPIDEMIOLOGIST: N_("Once a turn, takes any city card from a teammate in the same city."),
    Role.MEDIC: N_("Treats a whole colour at once, and keeps cured diseases out of the city."),
    Role.OPERATIONS_EXPERT: N_("Builds without a card, and flies from a station for any card."),
    Role.QUARANTINE_SPECIALIST: N_("Keeps new cubes out of the city and those linked to it."),
    Role.RESEARCHER: N_("Can pass any city card to a teammate in the same city."),
    Role.SCIENTIST: N_("Needs only 4 cards for a cure."),
}

_EVENTS: Final[dict[str, str]] = {
    EventCard.AIRLIFT: N_("Airlift"),
    EventCard.FORECAST: N_("Forecast"),
    EventCard.GOVERNMENT_GRANT: N_("Government Grant"),
    EventCard.ONE_QUIET_NIGHT: N_("One Quiet Night"),
    EventCard.RESILIENT_POPULATION: N_("Resilient Population"),
    EPIDEMIC: N_("Epidemic"),
}

_EFFECTS: Final[dict[str, str]] = {
    EventCard.AIRLIFT: N_("Puts any pawn in any city."),
    EventCard.FORECAST: N_("Shows the next 6 infection cards, which you put in any order."),
    EventCard.GOVERNMENT_GRANT: N_("Builds a station in any city."),
    EventCard.ONE_QUIET_NIGHT: N_("Skips the next infection step."),
    EventCard.RESILIENT_POPULATION: N_("Takes one discarded infection card out of the game."),
}

_WAYS: Final = {
    Way.DRIVE: N_("Drive"),
    Way.DIRECT: N_("Direct flight"),
    Way.CHARTER: N_("Charter flight"),
    Way.SPECIAL: N_("Special flight"),
    Way.SHUTTLE: N_("Shuttle"),
    Way.FLY: N_("Expert's flight"),
    Way.SUMMON: N_("Join a teammate"),
    Way.AIRLIFT: N_("Airlift"),
}


def city_name(city: City) -> str:
    return local_name(WORLD[city].names)


def linked_to(city: City) -> str:
    return _("Linked to {cities}.").format(cities=listed(map(city_name, WORLD[city].links)))


def card_name(card: PlayerCard) -> str:
    return city_name(card) if card in WORLD else _(_EVENTS[card])


def short_card_name(card: PlayerCard) -> str:
    return _(_SHORT_EVENTS[card]) if card in _SHORT_EVENTS else card_name(card)


def colour_name(colour: Colour) -> str:
    return _(_COLOURS[colour])


def role_name(role: Role) -> str:
    return _(_ROLES[role])


def short_role_name(role: Role) -> str:
    return _(_SHORT_ROLES.get(role, _ROLES[role]))


def way_name(way: Way) -> str:
    return _(_WAYS[way])


def rules_name(rules: Rules) -> str:
    if rules is Rules.GUIDE:
        return pgettext("ruleset", "Guide")
    return pgettext("ruleset", "Classic")


def ability(role: Role, rules: Rules) -> str:
    if role is Role.MEDIC and rules is Rules.GUIDE:
        return _("Treats every cube in a city at once, and keeps cured diseases out of it.")
    return _(_ABILITIES[role])


def effect(card: PlayerCard) -> str:
    """What an event does."""
    return _(_EFFECTS[card])
