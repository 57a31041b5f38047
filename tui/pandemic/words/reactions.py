"""Why the table stops for an event card: which card, and what it would do."""

from typing import Final

from core.flow import Seat
from core.pandemic.components import EventCard
from core.pandemic.moments import in_danger, matters
from core.pandemic.rules.event_cards import playable
from core.pandemic.tabletop import Tabletop
from tui.pandemic.words.names import card_name, city_name, effect
from tui.text import N_, _, listed

_MOST_CITIES: Final = 2

_RESCUES: Final[dict[str, str]] = {
    EventCard.ONE_QUIET_NIGHT: N_("{card} would skip this infection, which threatens {cities}."),
    EventCard.FORECAST: N_("{card} could put off the infection of {cities}."),
    EventCard.AIRLIFT: N_("{card} could fly a teammate in to protect {cities}."),
}


def worth_asking(board: Tabletop, seat: Seat) -> str:
    """Empty if this moment matters to none of the seat's cards."""
    cities = listed(map(city_name, in_danger(board)[:_MOST_CITIES]))
    sentences = []
    for card in playable(board, seat):
        if matters(board, card):
            if cities and card in _RESCUES:
                sentences.append(_(_RESCUES[card]).format(card=card_name(card), cities=cities))
            else:
                sentences.append(f"{card_name(card)}: {effect(card)}")
    return " ".join(sentences)
