"""Help on any city, card or role, and on the map's own marks."""

from dataclasses import replace
from fractions import Fraction
from typing import Final, NamedTuple

from textual.content import Content

from core.pandemic.components import EPIDEMIC, ROLES, EventCard, Role, Rules
from core.pandemic.odds import cube_odds, epidemic_first_odds
from core.pandemic.tabletop import Tabletop
from core.pandemic.world import CITIES, WORLD, City
from tui.app.art.shapes import filled
from tui.app.look import colours
from tui.app.widgets.choices import Item
from tui.app.widgets.text import Words
from tui.pandemic.choosing.questions import Answer, Explain, Question, by_name, city_item
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import (
    ability,
    card_name,
    colour_name,
    effect,
    linked_to,
    role_name,
)
from tui.text import _, listed
from tui.words.chances import percent
from tui.words.game import Names

LEGEND: Final = "legend"


class Article(NamedTuple):
    title: Words
    text: Words
    section: str


def entry(subject: str, board: Tabletop, names: Names) -> Article:
    if subject in WORLD:
        return Article(marks.card(subject), _city(subject, board, names), "moving")
    if subject in list(Role):
        return Article(role_name(Role(subject)), ability(Role(subject), board.rules), subject)
    if subject == EPIDEMIC:
        text = _("Puts 3 cubes on a new city, and makes the diseases spread faster.")
        return Article(card_name(EPIDEMIC), text, "epidemics")
    if subject == LEGEND:
        return Article(_("Reading the map"), _legend(), "aim")
    return Article(marks.card(subject), effect(subject), "events")


def index(board: Tabletop, cursor: City) -> Question:
    """Everything that has an entry, with what is nearest to hand first."""
    playing = [player.role for player in board.players if player.role]
    roles = dict.fromkeys([*playing, *ROLES[board.rules]])
    cards = [EPIDEMIC, *(EventCard if board.rules is Rules.CLASSIC else ())]
    items: list[Item[Answer]] = [
        Item(Explain(cursor), marks.card(cursor)),
        Item(Explain(LEGEND), _("Reading the map")),
        *(Item[Answer](Explain(role), role_name(role)) for role in roles),
        *(Item[Answer](Explain(card), card_name(card)) for card in cards),
        *by_name(replace(city_item(board, c), value=Explain(c)) for c in CITIES if c != cursor),
    ]
    return Question(_("Explain what?"), items, search=True)


def _city(city: City, board: Tabletop, names: Names) -> Content:
    lines: list[Words] = [linked_to(city)]
    if cubes := marks.cubes(board, city):
        lines.append(marks.spaced([_("Cubes:"), cubes]))
    if city in board.stations:
        lines.append(_("It has a research station."))
    if holders := [names[seat] for seat, each in enumerate(board.players) if city in each.hand]:
        lines.append(_("Its card is held by {names}.").format(names=listed(holders)))
    if city in board.infection_removed:
        lines.append(_("Its infection card has left the game."))
    elif city in board.infection_discard:
        lines.append(_("Its infection card is in the discards."))
    if odds := cube_odds(board).get(city, Fraction()):
        lines.append(_("Its odds of being infected next: {odds}.").format(odds=percent(odds)))
        if epidemic_first_odds(board):
            lines.append(_("An epidemic would change the odds of infection."))
    lines.append(
        _(
            "Its card pays for a flight to or from it, a station in it, or the {colour} cure."
        ).format(colour=colour_name(WORLD[city].colour))
    )
    return marks.spaced(lines, "\n")


def _legend() -> Content:
    theme = colours()
    shapes = Content().join(marks.disease(colour) for colour in marks.DISEASES)
    keys = (
        (shapes, _("Cubes of the four diseases.")),
        (
            Content.styled("40%", theme.warning),
            _("The odds that this full city breaks out this turn. A small map shows only !."),
        ),
        (Content.styled(marks.station(), filled(theme.text)), _("A research station.")),
        (marks.pawn(0), _("A pawn. Its letter is beside the player's hand.")),
        (Content.styled(marks.in_hand(), theme.seat(0)), _("Someone holds this city's card.")),
        (Content.styled("(1)", theme.seat(0)), _("A step of a plan.")),
        (Content.styled("(B?)", theme.seat(1)), _("A bot wants to be met here.")),
        (Content.styled("1", theme.accent), _("The key that drives to this city.")),
        (marks.disease(marks.DISEASES[0], "··"), _("The most cards in one hand for this cure.")),
    )
    return marks.spaced((marks.spaced(key) for key in keys), "\n")
