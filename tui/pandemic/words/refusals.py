"""Why not: a sentence for each of Pandemic's refusals, and the rule behind it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final

from core.pandemic.components import Role, Rules
from core.pandemic.reasons import Illegal, Impossible, Malformed, Unplayable, Unwilling
from core.pandemic.world import Colour
from core.refusal import Detail, Refusal
from tui.pandemic.words.names import card_name, colour_name, role_name, rules_name
from tui.text import N_, _, clean, ngettext
from tui.words.trouble import suggesting

_ILLEGAL: Final[Mapping[StrEnum, tuple[str, str]]] = {
    Illegal.GAME_OVER: ("end", N_("The game is over.")),
    Illegal.NOT_AWAITED: ("turn", N_("No move can be made while cards are being drawn.")),
    Illegal.NO_SUCH_SEAT: ("setup", N_("There is no seat {seat} at this table.")),
    Illegal.NOT_YOUR_TURN: ("turn", N_("It is not your turn.")),
    Illegal.NOT_IN_WINDOW: ("events", N_("You have no event that can be played now.")),
    Illegal.ONLY_EVENTS_NOW: ("events", N_("Only an event can be played now.")),
    Illegal.ONLY_RESILIENT_POPULATION_NOW: (
        "events",
        N_("Only Resilient Population can be played during an epidemic."),
    ),
    Illegal.NOTHING_TO_PASS: ("turn", N_("There is nothing to pass. End your turn instead.")),
    Illegal.MUST_DISCARD: ("hand-limit", N_("A hand of more than 7 cards must come down first.")),
    Illegal.WITHIN_HAND_LIMIT: ("hand-limit", N_("You discard only with more than 7 cards.")),
    Illegal.NO_ACTIONS_LEFT: ("turn", N_("You have no actions left. End your turn, or undo.")),
    Illegal.NOTHING_TO_UNDO: ("undo", N_("There is no move that you can take back.")),
    Illegal.OTHER_RULES: ("aim", N_("That move exists only in the {rules} rules.")),
    Illegal.NEEDS_ROLE: ("setup", N_("Only the {role} can do that.")),
    Illegal.ONCE_A_TURN: ("turn", N_("You can do that only once a turn.")),
    Illegal.ALREADY_THERE: ("moving", N_("The pawn is already in {city}.")),
    Illegal.NOT_LINKED: ("moving", N_("{origin} has no link to {city}.")),
    Illegal.OWN_SEAT: ("sharing", N_("Name a teammate, not yourself.")),
    Illegal.NO_PAWN_THERE: ("dispatcher", N_("No other pawn is in {city}.")),
    Illegal.CARD_NOT_HELD: ("turn", N_("That takes the {card} card.")),
    Illegal.NOT_A_CITY_CARD: ("events", N_("{card} is not a city card.")),
    Illegal.NOT_TOGETHER: ("sharing", N_("You and your teammate must be in the same city.")),
    Illegal.NOT_THIS_CITYS_CARD: ("sharing", N_("Only the {city} card can be shared here.")),
    Illegal.NO_ROOM_IN_HAND: ("hand-limit", N_("That teammate has no room for another card.")),
    Illegal.NO_STATION: ("building", N_("{city} has no research station.")),
    Illegal.HAS_STATION: ("building", N_("{city} already has a research station.")),
    Illegal.NAME_A_STATION: ("building", N_("All 6 stations are built. Name the one to move.")),
    Illegal.STATIONS_REMAIN: ("building", N_("A station moves only once all 6 are built.")),
    Illegal.NO_CUBES: ("treating", N_("{city} has no {colour} cubes.")),
    Illegal.ALREADY_CURED: ("curing", N_("The {colour} disease is already cured.")),
    Illegal.CURE_MIXES_COLOURS: ("curing", N_("The cards of a cure must be of one colour.")),
    Illegal.NOT_AN_EVENT: ("events", N_("{card} is not an event.")),
    Illegal.ALREADY_STORING: ("contingency-planner", N_("You have already set {card} aside.")),
    Illegal.NOT_IN_PLAYER_DISCARD: ("contingency-planner", N_("{card} is not in the discards.")),
    Illegal.NOT_IN_INFECTION_DISCARD: ("events", N_("{city} is not in the infection discards.")),
    Illegal.FORECAST_UNFINISHED: ("events", N_("The Forecast must be put in order first.")),
    Illegal.NO_FORECAST: ("events", N_("There is no Forecast to put in order.")),
    Illegal.NOT_THE_FORECAST_CARDS: ("events", N_("Name each card of the Forecast once.")),
}

_UNWILLING: Final[Mapping[StrEnum, str]] = {
    Unwilling.CAN_WIN_NOW: N_("I can win the game this turn."),
    Unwilling.WOULD_LOSE_CURE: N_("That would leave too few cards for the {colour} cure."),
    Unwilling.CITY_WOULD_LOSE_GAME: N_("I must treat {city} first, or we could lose."),
    Unwilling.NOT_NEEDED: N_("The {colour} disease is cured, so its cards are not worth keeping."),
    Unwilling.NOTHING_TO_TREAT: N_("{city} has no cubes to treat."),
    Unwilling.NO_USE_FOR_EVENT: N_("{card} would do nothing now."),
}

_MALFORMED: Final[Mapping[StrEnum, str]] = {
    Malformed.UNKNOWN_MOVE: N_("“{name}” is not a move in Pandemic."),
    Malformed.UNKNOWN_CITY: N_("“{name}” is not a city on the map."),
    Malformed.UNKNOWN_CARD: N_("“{name}” is not a card in Pandemic."),
    Malformed.UNKNOWN_COLOUR: N_("“{name}” is not the colour of a disease."),
    Malformed.NOT_A_SEAT: N_("“{name}” is not a seat. Seats are numbered from 0."),
    Malformed.WRONG_FORM: N_("Write that move as “{form}”."),
}

_UNPLAYABLE: Final[Mapping[StrEnum, str]] = {
    Unplayable.PLAYER_COUNT: N_("Pandemic is for {least} to {most} players."),
    Unplayable.EPIDEMIC_COUNT: N_("A game has {least} to {most} epidemics."),
    Unplayable.UNKNOWN_OPTION: N_("Pandemic has no option “{name}”."),
    Unplayable.UNKNOWN_RULES: N_("“{name}” is not a ruleset: choose guide or classic."),
    Unplayable.UNKNOWN_ROLE: N_("“{name}” is not a role."),
    Unplayable.ROLE_NOT_IN_RULES: N_("The {rules} rules have no {role}."),
    Unplayable.ROLE_TWICE: N_("Only one player can be the {role}."),
    Unplayable.MORE_ROLES_THAN_PLAYERS: N_("There are more roles than players ({players})."),
}

_IMPOSSIBLE: Final[Mapping[StrEnum, str]] = {
    Impossible.PLAYER_COUNT: N_("Pandemic is for {least} to {most} players."),
    Impossible.ROLE_NOT_IN_RULES: N_("The {rules} rules have no {role}."),
    Impossible.ROLE_TWICE: N_("Only one player can be the {role}."),
    Impossible.CARD_NOT_IN_RULES: N_("The {rules} rules have no {card} card."),
    Impossible.CARD_TOO_OFTEN: N_("The position has more {card} cards than the game does."),
    Impossible.INFECTION_CARD_TWICE: N_("The infection card of {city} is in two places."),
    Impossible.TOO_MANY_CUBES: N_("There are too many {colour} cubes: the limit is {most}."),
    Impossible.DECK_TOO_LARGE: N_("The player deck has too many cards: the limit is {most}."),
    Impossible.TOO_MANY_EPIDEMICS: N_("There are too many epidemics: the limit is {most}."),
    Impossible.NOT_ERADICATED: N_("The {colour} disease cannot be eradicated in this position."),
    Impossible.CONTRADICTION: N_("“{field}” contradicts the rest of the position."),
    Impossible.MISSING_DRAW: N_("“{field}” ran out: another card must be drawn."),
    Impossible.IMPOSSIBLE_DRAW: N_("“{field}” names {card}, which cannot be drawn at that point."),
}


def explain(refusal: Refusal) -> str | None:
    if not isinstance(refusal.reason, Illegal | Malformed | Unplayable | Impossible | Unwilling):
        return None
    details = {key: _named(key, value) for key, value in refusal.details.items()}
    match reason := refusal.reason:
        case Illegal() if reason is Illegal.CURE_CARD_COUNT:
            return ngettext(
                "A cure takes {count} card of one colour.",
                "A cure takes {count} cards of one colour.",
                int(refusal.details["count"]),
            ).format(**details)
        case Illegal():
            template = _ILLEGAL[reason][1]
        case Unwilling():
            template = _UNWILLING[reason]
        case Malformed():
            template = _MALFORMED[reason]
        case Unplayable():
            template = _UNPLAYABLE[reason]
        case Impossible():
            template = _IMPOSSIBLE[reason]
    return suggesting(_(template).format(**details), details.get("nearest", ""))


def section_of(refusal: Refusal) -> str | None:
    match reason := refusal.reason:
        case Illegal() if reason is Illegal.NEEDS_ROLE:
            return str(refusal.details["role"])
        case Illegal() if reason is Illegal.CURE_CARD_COUNT:
            return "curing"
        case Illegal():
            return _ILLEGAL[reason][0]
        case Unplayable():
            return "setup"
    return None


def _named(key: str, value: Detail) -> str:
    """An id as people know it. Anything else was typed by someone, and stays as it was."""
    match key:
        case "city" | "origin" | "card":
            return card_name(str(value))
        case "colour":
            return colour_name(Colour(str(value)))
        case "role":
            return role_name(Role(str(value)))
        case "rules":
            return rules_name(Rules(str(value)))
    return clean(str(value))
