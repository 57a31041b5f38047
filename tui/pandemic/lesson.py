"""The five-minute lesson: one turn, an outbreak, an epidemic, and the cure that wins."""

from typing import Final

from core.game import Json
from tui.app.board import Lesson, Step
from tui.text import N_


def _scene(city: str, hand: list[str], teammate_in: str, held: list[str], **rest: object) -> Json:
    players = [
        {"role": "scientist", "city": city, "hand": hand},
        {"role": "researcher", "city": teammate_in, "hand": held},
    ]
    return {"game": "pandemic", "rules": "guide", "position": {"players": players, **rest}}


_CUBES: Final = {"chicago": {"blue": 2}, "paris": {"blue": 3}, "miami": {"yellow": 3}}
_HAND: Final = ["essen", "paris", "lima", "tokyo"]
_DECK: Final = [{"cards": 5, "epidemic": True}, {"cards": 20, "epidemic": True}]

_FIRST_TURN: Final = _scene("atlanta", _HAND, "atlanta", ["cairo"], cubes=_CUBES, player_deck=_DECK)

_OUTBREAK: Final = _scene(
    "paris",
    ["essen", "lima", "tokyo"],
    "atlanta",
    ["cairo"],
    cubes={"chicago": {"blue": 1}, "paris": {"blue": 2}, "miami": {"yellow": 3}},
    player_deck=_DECK,
    actions_left=0,
) | {"moves": ["0: end"], "player_draws": ["milan", "osaka"], "infection_draws": ["lima", "miami"]}

_EPIDEMIC: Final = _scene(
    "paris",
    ["essen", "lima", "milan", "osaka", "tokyo"],
    "washington",
    ["cairo"],
    cubes={"chicago": {"blue": 1}, "paris": {"blue": 2}, "miami": {"yellow": 2}},
    player_deck=[{"cards": 1, "epidemic": True}, {"cards": 20, "epidemic": True}],
    turn=1,
    actions_left=0,
) | {
    "moves": ["1: end"],
    "player_draws": ["london", "epidemic"],
    "infection_draws": ["istanbul", "moscow", "madrid", "algiers"],
}

_LAST_CURE: Final = _scene(
    "madrid",
    ["essen", "madrid", "milan", "montreal"],
    "madrid",
    ["london"],
    cubes={"chicago": {"blue": 3}, "london": {"blue": 2}, "paris": {"blue": 3}},
    cured=["black", "red", "yellow"],
    player_deck=[{"cards": 6, "epidemic": True}],
)

LESSON: Final = Lesson(
    players=2,
    steps=(
        Step(
            N_(
                "You are pawn A, in Atlanta. The small shapes under the cities are cubes of four "
                "diseases. Your team wins by finding all four cures."
            ),
            _FIRST_TURN,
            section="aim",
        ),
        Step(
            N_(
                "A turn has 4 actions. Driving along a link is one. Press the number beside "
                "Chicago to drive there."
            ),
            goal="drive chicago",
            section="moving",
        ),
        Step(
            N_("Chicago has two cubes. Press t to treat the disease, which takes one away."),
            goal="treat *",
            section="treating",
        ),
        Step(
            N_(
                "Paris is far, but you hold its card, which pays for a flight. Press g, type the "
                "start of its name and press Enter twice. Arrows or a click work too."
            ),
            goal="direct paris",
            section="moving",
        ),
        Step(
            N_("The ! warns that Paris has 3 cubes, the most it can hold. Press t to treat it."),
            goal="treat *",
            section="outbreaks",
        ),
        Step(
            N_(
                "That was your fourth action. In a game, u takes a move back and e ends your turn. "
                "You then draw 2 cards, and cities are infected. Watch Miami."
            ),
            section="turn",
        ),
        Step(
            N_(
                "Miami had no room for a fourth cube, so it broke out into every linked city. "
                "Outbreaks can chain, and you lose if a colour runs out of cubes."
            ),
            _OUTBREAK,
            section="outbreaks",
        ),
        Step(
            N_(
                "Your teammate drew an epidemic: 3 cubes on a new city, and more infections every "
                "turn. The line under the map counts down to the next one."
            ),
            _EPIDEMIC,
            section="epidemics",
        ),
        Step(
            N_(
                "Much later, only blue is uncured. A cure needs a research station. You hold the "
                "card of Madrid, where you stand, so press b to build one."
            ),
            _LAST_CURE,
            goal="build",
            section="building",
        ),
        Step(
            N_(
                "A cure takes 5 cards of a colour, or 4 for you, the Scientist. You have 3. Your "
                "teammate, the Researcher, can pass you any card. Press s and take London."
            ),
            goal="take london *",
            section="sharing",
        ),
        Step(
            N_("Four blue cards and a station: press c to cure."), goal="cure *", section="curing"
        ),
        Step(
            N_(
                "You have won! In a real game, Enter lists what you can do, h asks for a hint, "
                "and x explains any city, card or role."
            ),
            section="end",
        ),
    ),
)
