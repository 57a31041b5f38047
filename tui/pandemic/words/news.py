"""The one thing in a turn that best accounts for how the team's chance moved."""

from collections.abc import Sequence
from typing import Final

from core.game import Event
from core.pandemic import events
from core.pandemic.events import Source
from core.pandemic.review import lasting
from core.review import Swing
from net.notices import Moment
from tui.pandemic.words.names import card_name, city_name
from tui.pandemic.words.narration import narrate, only
from tui.text import _, listed, ngettext
from tui.words.game import Names

_DEEDS: Final = (events.DiseaseCured, events.CardPassed, events.StationBuilt, events.CityTreated)
"""The greatest first."""


def news(turn: Sequence[Moment], swing: Swing, names: Names) -> str:
    happened = [event for step in lasting(turn) for event in step.events]
    if ended := only(events.GameEnded, happened):
        return narrate(ended[0], names)
    if swing.change >= 0 and (cures := only(events.DiseaseCured, happened)):
        return narrate(cures[0], names)
    if abs(swing.choice) > abs(swing.draw):
        return _deed(happened, names) if swing.choice > 0 else _("The actions lost ground.")
    return _cards_drawn(happened, names) if swing.draw > 0 else _bad_draw(happened, names)


def _deed(happened: Sequence[Event], names: Names) -> str:
    deeds = (event for kind in _DEEDS for event in only(kind, happened))
    return next((narrate(deed, names) for deed in deeds), _("The pawns are better placed."))


def _cards_drawn(happened: Sequence[Event], names: Names) -> str:
    if not (drawn := only(events.CardDrawn, happened)):
        return ""
    cards = listed(card_name(each.card) for each in drawn)
    return _("{name} draws {card}.").format(name=names[drawn[0].seat], card=cards)


def _bad_draw(happened: Sequence[Event], names: Names) -> str:
    infections = only(events.InfectionCardDrawn, happened)
    outbreaks = only(events.Outbreak, happened)
    if len(outbreaks) == 1:
        return _("An outbreak in {city}.").format(city=city_name(outbreaks[0].city))
    if outbreaks:
        return ngettext(
            "{count} outbreak, starting in {city}.",
            "{count} outbreaks, starting in {city}.",
            len(outbreaks),
        ).format(count=len(outbreaks), city=city_name(outbreaks[0].city))
    if epidemics := [each for each in infections if each.source is Source.EPIDEMIC]:
        return narrate(epidemics[0], names)
    if not infections:
        return _cards_drawn(happened, names)
    cities = listed(city_name(each.city) for each in infections)
    return _("Infected: {cities}.").format(cities=cities)
