"""The menus that lead to a request to a bot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from core.flow import Seat
from core.pandemic.bots import requests
from core.pandemic.bots.requests import Request
from core.pandemic.components import EVENT_CARDS
from core.pandemic.world import CITIES, City
from tui.app.art.shapes import muted
from tui.app.widgets.choices import Item
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import Answer, Ask, AskBot, Question, by_name
from tui.pandemic.drawing import marks
from tui.pandemic.words.names import card_name, colour_name
from tui.text import _


def ask_a_bot(offer: Offer, bots: Sequence[Seat], aims: Sequence[str]) -> Answer:
    items: list[Item[Answer]] = [
        replace(offer.seat_item(seat), value=_requests(offer, seat, aims[seat]), help=aims[seat])
        for seat in bots
    ]
    return items[0].value if len(items) == 1 else Question(_("Ask which bot?"), items)


def _requests(offer: Offer, bot: Seat, aim: str) -> Question:
    title = _("Ask {name} to…").format(name=offer.names[bot])
    return Question(title, list(_items(offer, bot)), muted(f"“{aim}”") if aim else "")


def _items(offer: Offer, bot: Seat) -> Iterator[Item[Answer]]:
    board, player = offer.board, offer.board.players[bot]
    yield Item(Ask(partial(_meeting, offer, bot)), _("Meet me"), key="m")
    if infected := [city for city in CITIES if board.cubes_in(city)]:
        infected.sort(key=lambda city: -sum(board.cubes_in(city).values()))
        cities = _cities(offer, bot, ((city, requests.Treat(city)) for city in infected))
        yield Item(
            Question(_("Treat which city?"), cities, search=True), _("Treat a city"), key="t"
        )
    colours: list[Item[Answer]] = [
        Item(AskBot(bot, requests.Keep(colour)), marks.disease(colour, " " + colour_name(colour)))
        for colour in marks.DISEASES
    ]
    yield Item(Question(_("Keep which colour?"), colours), _("Keep a colour"), key="k")
    for card in (*player.hand, player.stored):
        if card and card in EVENT_CARDS:
            label = _("Play {card}").format(card=card_name(card))
            yield Item(AskBot(bot, requests.PlayEvent(card)), label)
    yield Item(AskBot(bot, requests.Wait()), _("Wait a moment"), key="w")


def _meeting(offer: Offer, bot: Seat) -> Question:
    """First come the cities where a card could change hands, and the one where the viewer is."""
    cards = (*offer.board.players[bot].hand, *offer.player.hand)
    likely = dict.fromkeys([offer.player.city, *(card for card in cards if card in CITIES)])
    first, rest = (
        _cities(offer, bot, ((city, requests.Meet(offer.seat, city)) for city in cities))
        for cities in (likely, [city for city in CITIES if city not in likely])
    )
    return Question(_("Meet in which city?"), [*first, *by_name(rest)], search=True)


def _cities(offer: Offer, bot: Seat, asks: Iterable[tuple[City, Request]]) -> list[Item[Answer]]:
    return [
        replace(offer.city_item(city), value=Ask(partial(AskBot, bot, request), city))
        for city, request in asks
    ]
