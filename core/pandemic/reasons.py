"""Why Pandemic refuses something. A comment names each reason's details.

A `seat` counts from 0. A `city`, `card`, `colour`, `role` or `rules` is an id. A `nearest` is
the closest known name, or empty.
"""

from enum import StrEnum


class Malformed(StrEnum):
    """The reasons of `MalformedMove`."""

    UNKNOWN_MOVE = "unknown-move"  # name, nearest
    UNKNOWN_CITY = "unknown-city"  # name, nearest
    UNKNOWN_CARD = "unknown-card"  # name, nearest
    UNKNOWN_COLOUR = "unknown-colour"  # name, nearest
    NOT_A_SEAT = "not-a-seat"  # name
    WRONG_FORM = "wrong-form"  # form (such as "give CARD SEAT")


class Illegal(StrEnum):
    """The reasons of `IllegalMove`."""

    GAME_OVER = "game-over"
    NOT_AWAITED = "not-awaited"  # (the game awaits another kind of input, such as a draw)
    NO_SUCH_SEAT = "no-such-seat"  # seat
    NOT_YOUR_TURN = "not-your-turn"  # seat (who is to move)
    NOT_IN_WINDOW = "not-in-window"  # (this seat has no event that it could play now)
    ONLY_EVENTS_NOW = "only-events-now"
    ONLY_RESILIENT_POPULATION_NOW = "only-resilient-population-now"
    NOTHING_TO_PASS = "nothing-to-pass"
    MUST_DISCARD = "must-discard"  # seat
    WITHIN_HAND_LIMIT = "within-hand-limit"
    NO_ACTIONS_LEFT = "no-actions-left"
    NOTHING_TO_UNDO = "nothing-to-undo"
    OTHER_RULES = "other-rules"  # rules (the ones that have this move)
    NEEDS_ROLE = "needs-role"  # role
    ONCE_A_TURN = "once-a-turn"

    ALREADY_THERE = "already-there"  # city
    NOT_LINKED = "not-linked"  # origin, city
    OWN_SEAT = "own-seat"  # (the move names its own player where it needs a teammate)
    NO_PAWN_THERE = "no-pawn-there"  # city

    CARD_NOT_HELD = "card-not-held"  # seat, card
    NOT_A_CITY_CARD = "not-a-city-card"  # card
    NOT_TOGETHER = "not-together"  # seat (the teammate)
    NOT_THIS_CITYS_CARD = "not-this-citys-card"  # card, city
    NO_ROOM_IN_HAND = "no-room-in-hand"  # seat

    NO_STATION = "no-station"  # city
    HAS_STATION = "has-station"  # city
    NAME_A_STATION = "name-a-station"  # (all six are out, so one must move)
    STATIONS_REMAIN = "stations-remain"  # (no station moves while the supply has one)

    NO_CUBES = "no-cubes"  # city, colour
    ALREADY_CURED = "already-cured"  # colour
    CURE_CARD_COUNT = "cure-card-count"  # count (how many it takes)
    CURE_MIXES_COLOURS = "cure-mixes-colours"

    NOT_AN_EVENT = "not-an-event"  # card
    ALREADY_STORING = "already-storing"  # card (the one that is stored)
    NOT_IN_PLAYER_DISCARD = "not-in-player-discard"  # card
    NOT_IN_INFECTION_DISCARD = "not-in-infection-discard"  # city
    FORECAST_UNFINISHED = "forecast-unfinished"  # seat
    NO_FORECAST = "no-forecast"
    NOT_THE_FORECAST_CARDS = "not-the-forecast-cards"


class Unplayable(StrEnum):
    """The reasons of `BadOptions`."""

    PLAYER_COUNT = "player-count"  # least, most
    EPIDEMIC_COUNT = "epidemic-count"  # least, most
    UNKNOWN_OPTION = "unknown-option"  # name, nearest
    UNKNOWN_RULES = "unknown-rules"  # name, nearest
    UNKNOWN_ROLE = "unknown-role"  # name, nearest
    ROLE_NOT_IN_RULES = "role-not-in-rules"  # role, rules
    ROLE_TWICE = "role-twice"  # role
    MORE_ROLES_THAN_PLAYERS = "more-roles-than-players"  # players


class Impossible(StrEnum):
    """The reasons of `BadScenario`, besides those of `core.documents`."""

    PLAYER_COUNT = "player-count"  # least, most
    ROLE_NOT_IN_RULES = "role-not-in-rules"  # role, rules
    ROLE_TWICE = "role-twice"  # role
    CARD_NOT_IN_RULES = "card-not-in-rules"  # card, rules
    CARD_TOO_OFTEN = "card-too-often"  # card
    INFECTION_CARD_TWICE = "infection-card-twice"  # city
    TOO_MANY_CUBES = "too-many-cubes"  # colour, most
    DECK_TOO_LARGE = "deck-too-large"  # most (the cards that are not placed elsewhere)
    TOO_MANY_EPIDEMICS = "too-many-epidemics"  # most
    NOT_ERADICATED = "not-eradicated"  # colour
    CONTRADICTION = "contradiction"  # field (which cannot be so, given the rest)
    MISSING_DRAW = "missing-draw"  # field (the list that ran out)
    IMPOSSIBLE_DRAW = "impossible-draw"  # field, card
