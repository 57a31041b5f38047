"""Moves as a menu or a hint offers them, and what a bot means by them."""

from typing import Final, assert_never

from core.game import Intent
from core.pandemic import moves
from core.pandemic.bots import intents
from core.pandemic.events import Way
from core.pandemic.world import WORLD
from tui.pandemic.words.names import card_name, city_name, colour_name, way_name
from tui.text import N_, _, listed
from tui.words.game import Names

_JOURNEYS: Final = {
    Way.DRIVE: N_("Drive to {city}"),
    Way.DIRECT: N_("Take a direct flight to {city}"),
    Way.CHARTER: N_("Take a charter flight to {city}"),
    Way.SPECIAL: N_("Take a special flight to {city}"),
    Way.SHUTTLE: N_("Take the shuttle to {city}"),
}


def propose(move: moves.Move, names: Names) -> str:
    match move:
        case moves.Travel(way, city, pawn):
            if pawn is None:
                return _(_JOURNEYS[way]).format(city=city_name(city))
            return _("Send {name} to {city} ({way})").format(
                name=names[pawn], city=city_name(city), way=way_name(way)
            )
        case moves.Fly(city, card):
            return _("Fly to {city}, spending {card}").format(
                city=city_name(city), card=card_name(card)
            )
        case moves.Summon(pawn, city):
            return _("Bring {name} to {city}").format(name=names[pawn], city=city_name(city))
        case moves.Build(origin):
            if origin is None:
                return _("Build a research station")
            return _("Move the station of {city} here").format(city=city_name(origin))
        case moves.Treat(colour):
            return _("Treat the {colour} disease").format(colour=colour_name(colour))
        case moves.Give(card, seat):
            return _("Give {card} to {name}").format(card=card_name(card), name=names[seat])
        case moves.Take(card, seat):
            return _("Take {card} from {name}").format(card=card_name(card), name=names[seat])
        case moves.Borrow(card, seat):
            return _("Take {card} from {name}, for no action").format(
                card=card_name(card), name=names[seat]
            )
        case moves.Cure(cards):
            return _("Cure the {colour} disease with {cards}").format(
                colour=colour_name(WORLD[cards[0]].colour), cards=listed(map(card_name, cards))
            )
        case moves.Store(card):
            return _("Set {card} aside for later").format(card=card_name(card))
        case moves.Discard(card):
            return _("Discard {card}").format(card=card_name(card))
        case moves.End():
            return _("End turn")
        case moves.Undo():
            return _("Undo")
        case moves.Pass():
            return _("Play no event")
        case moves.Airlift(pawn, city):
            return _("Airlift {name} to {city}").format(name=names[pawn], city=city_name(city))
        case moves.GovernmentGrant(city, origin):
            if origin is None:
                return _("Use the grant to build in {city}").format(city=city_name(city))
            return _("Use the grant to move the station of {origin} to {city}").format(
                origin=city_name(origin), city=city_name(city)
            )
        case moves.Forecast() | moves.OneQuietNight():
            return _("Play {card}").format(card=card_name(moves.CARD_PLAYED[type(move)]))
        case moves.ResilientPopulation(city):
            return _("Remove the infection card of {city}").format(city=city_name(city))
        case moves.Order(cities):
            return _("Put them in this order: {cities}").format(
                cities=listed(map(city_name, cities))
            )
        case _:
            assert_never(move)


def purpose(intent: Intent, names: Names) -> str:
    match intent:
        case intents.CureDisease(colour, city):
            return _("The {colour} disease can be cured in {city} this turn.").format(
                colour=colour_name(colour), city=city_name(city)
            )
        case intents.HeadForStation(colour, city):
            return _("The cards for the {colour} cure must get to {city}.").format(
                colour=colour_name(colour), city=city_name(city)
            )
        case intents.TreatCity(city) | intents.HeadForCity(city):
            return _("{city} needs treating.").format(city=city_name(city))
        case intents.GuardCity(city):
            return _("Quarantine will protect {city}.").format(city=city_name(city))
        case intents.BuildStation(city):
            return _("A station in {city} will shorten journeys.").format(city=city_name(city))
        case intents.GiveCard(card, seat):
            return _("{card} brings {name} closer to a cure.").format(
                card=card_name(card), name=names[seat]
            )
        case intents.TakeCard(card):
            return _("{card} brings a cure closer.").format(card=card_name(card))
        case intents.MeetTeammate(seat, city, card):
            return _("Meeting {name} in {city} lets {card} change hands.").format(
                name=names[seat], city=city_name(city), card=card_name(card)
            )
        case intents.MoveTeammate(seat, city):
            return _("{name} can do more in {city}.").format(name=names[seat], city=city_name(city))
        case intents.RecoverEvent(card):
            return _("{card} is worth playing again.").format(card=card_name(card))
        case intents.KeepBestCards(card):
            return _("The cures need {card} least.").format(card=card_name(card))
        case intents.PreventOutbreak(city):
            return _("{city} could break out next.").format(city=city_name(city))
        case intents.DelayWorstCities():
            return _("The most dangerous cities should come last.")
        case intents.SaveEvents():
            return _("The events are better kept for a worse moment.")
        case intents.HoldPosition():
            return _("Nothing within reach is better than staying here.")
    return ""
