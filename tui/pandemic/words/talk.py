"""What is said to a bot and by one, in the first person."""

from typing import assert_never

from core.game import Intent
from core.pandemic.bots import intents, requests
from core.pandemic.bots.requests import Request
from core.refusal import Refusal
from tui.pandemic.words.names import card_name, city_name, colour_name
from tui.pandemic.words.refusals import explain
from tui.text import _
from tui.words.game import Names


def aim(intent: Intent, names: Names) -> str:
    """Short, since it shares a row with the bot's hand."""
    match intent:
        case intents.CureDisease(colour, city) | intents.HeadForStation(colour, city):
            words = _("To {city}, to cure {colour}.")
            return words.format(city=city_name(city), colour=colour_name(colour))
        case intents.TreatCity(city) | intents.HeadForCity(city):
            return _("I'll treat {city}.").format(city=city_name(city))
        case intents.GuardCity(city):
            return _("I'll guard {city}.").format(city=city_name(city))
        case intents.BuildStation(city):
            return _("I'll build in {city}.").format(city=city_name(city))
        case intents.GiveCard(card, seat):
            return _("{card} is for {name}.").format(card=card_name(card), name=names[seat])
        case intents.TakeCard(card) | intents.RecoverEvent(card):
            return _("I want {card}.").format(card=card_name(card))
        case intents.MeetTeammate(seat, city):
            return _("{name}, meet me in {city}.").format(name=names[seat], city=city_name(city))
        case intents.MoveTeammate(seat, city):
            return _("I'll send {name} to {city}.").format(name=names[seat], city=city_name(city))
    return ""


def asked(request: Request, name: str) -> str:
    match request:
        case requests.Meet(_seat, city):
            return _("{name}, meet me in {city}.").format(name=name, city=city_name(city))
        case requests.Keep(colour):
            words = _("{name}, keep your {colour} cards.")
            return words.format(name=name, colour=colour_name(colour))
        case requests.Treat(city):
            return _("{name}, treat {city}.").format(name=name, city=city_name(city))
        case requests.PlayEvent(card):
            return _("{name}, play {card}.").format(name=name, card=card_name(card))
        case requests.Wait():
            return _("{name}, wait a moment.").format(name=name)
        case _:
            assert_never(request)


def errand(request: requests.Meet | requests.Treat) -> str:
    return _("To {city}, as asked.").format(city=city_name(request.city))


def following(author: str) -> str:
    return _("As {name} suggests.").format(name=author)


def reply(objection: Refusal | None) -> str:
    return _("No. {reason}").format(reason=explain(objection)) if objection else _("Will do.")
