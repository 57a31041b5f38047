"""Why Pandemic refuses something. A comment names each reason's details.

A `seat` counts from 0. A `city`, `card`, `colour`, `role` or `rules` is an id. A `nearest` is
the closest known name, or empty.
"""

from enum import StrEnum


class Malformed(StrEnum):
    """The reasons of `MalformedMove`."""

    UNKNOWN_MOVE = "unknown_move"  # name, nearest
    UNKNOWN_CITY = "unknown_city"  # name, nearest
    UNKNOWN_CARD = "unknown_card"  # name, nearest
    UNKNOWN_COLOUR = "unknown_colour"  # name, nearest
    NOT_A_SEAT = "not_a_seat"  # name
    WRONG_FORM = "wrong_form"  # form (such as "give CARD SEAT")


class Illegal(StrEnum):
    """The reasons of `IllegalMove`."""

    GAME_OVER = "game_over"
    NOT_AWAITED = "not_awaited"  # (the game awaits another kind of input, such as a draw)
    NO_SUCH_SEAT = "no_such_seat"  # seat
    NOT_YOUR_TURN = "not_your_turn"  # seat (who is to move)
    NOT_IN_WINDOW = "not_in_window"  # (this seat has no event that it could play now)
    ONLY_EVENTS_NOW = "only_events_now"
    ONLY_RESILIENT_POPULATION_NOW = "only_resilient_population_now"
    NOTHING_TO_PASS = "nothing_to_pass"
    MUST_DISCARD = "must_discard"  # seat
    WITHIN_HAND_LIMIT = "within_hand_limit"
    NO_ACTIONS_LEFT = "no_actions_left"
    NOTHING_TO_UNDO = "nothing_to_undo"
    OTHER_RULES = "other_rules"  # rules (the ones that have this move)
    NEEDS_ROLE = "needs_role"  # role
    ONCE_A_TURN = "once_a_turn"

    ALREADY_THERE = "already_there"  # city
    NOT_LINKED = "not_linked"  # origin, city
    OWN_SEAT = "own_seat"  # (the move names its own player where it needs a teammate)
    NO_PAWN_THERE = "no_pawn_there"  # city

    CARD_NOT_HELD = "card_not_held"  # seat, card
    NOT_A_CITY_CARD = "not_a_city_card"  # card
    NOT_TOGETHER = "not_together"  # seat (the teammate)
    NOT_THIS_CITYS_CARD = "not_this_citys_card"  # card, city
    NO_ROOM_IN_HAND = "no_room_in_hand"  # seat

    NO_STATION = "no_station"  # city
    HAS_STATION = "has_station"  # city
    NAME_A_STATION = "name_a_station"  # (all six are out, so one must move)
    STATIONS_REMAIN = "stations_remain"  # (no station moves while the supply has one)

    NO_CUBES = "no_cubes"  # city, colour
    ALREADY_CURED = "already_cured"  # colour
    CURE_CARD_COUNT = "cure_card_count"  # count (how many it takes)
    CURE_MIXES_COLOURS = "cure_mixes_colours"

    NOT_AN_EVENT = "not_an_event"  # card
    ALREADY_STORING = "already_storing"  # card (the one that is stored)
    NOT_IN_PLAYER_DISCARD = "not_in_player_discard"  # card
    NOT_IN_INFECTION_DISCARD = "not_in_infection_discard"  # city
    FORECAST_UNFINISHED = "forecast_unfinished"  # seat
    NO_FORECAST = "no_forecast"
    NOT_THE_FORECAST_CARDS = "not_the_forecast_cards"


class Unwilling(StrEnum):
    """Why a bot will not do as it is asked, when the rules would let it."""

    CAN_WIN_NOW = "can_win_now"  # (it would pass up a win in this turn)
    WOULD_LOSE_CURE = "would_lose_cure"  # colour (too few of its cards would be left to cure it)
    CITY_WOULD_LOSE_GAME = "city_would_lose_game"  # city (which it must treat first)
    NOT_NEEDED = "not_needed"  # colour (which is cured, so that its cards are not worth keeping)
    NOTHING_TO_TREAT = "nothing_to_treat"  # city
    NO_USE_FOR_EVENT = "no_use_for_event"  # card (which would do nothing now)


class Unplayable(StrEnum):
    """The reasons of `BadOptions`."""

    PLAYER_COUNT = "player_count"  # least, most
    EPIDEMIC_COUNT = "epidemic_count"  # least, most
    UNKNOWN_OPTION = "unknown_option"  # name, nearest
    UNKNOWN_RULES = "unknown_rules"  # name, nearest
    UNKNOWN_ROLE = "unknown_role"  # name, nearest
    ROLE_NOT_IN_RULES = "role_not_in_rules"  # role, rules
    ROLE_TWICE = "role_twice"  # role
    MORE_ROLES_THAN_PLAYERS = "more_roles_than_players"  # players


class Impossible(StrEnum):
    """The reasons of `BadScenario`, besides those of `core.documents`."""

    PLAYER_COUNT = "player_count"  # least, most
    ROLE_NOT_IN_RULES = "role_not_in_rules"  # role, rules
    ROLE_TWICE = "role_twice"  # role
    CARD_NOT_IN_RULES = "card_not_in_rules"  # card, rules
    CARD_TOO_OFTEN = "card_too_often"  # card
    INFECTION_CARD_TWICE = "infection_card_twice"  # city
    TOO_MANY_CUBES = "too_many_cubes"  # colour, most
    DECK_TOO_LARGE = "deck_too_large"  # most (the cards that are not placed elsewhere)
    TOO_MANY_EPIDEMICS = "too_many_epidemics"  # most
    NOT_ERADICATED = "not_eradicated"  # colour
    CONTRADICTION = "contradiction"  # field (which cannot be so, given the rest)
    MISSING_DRAW = "missing_draw"  # field (the list that ran out)
    IMPOSSIBLE_DRAW = "impossible_draw"  # field, card
