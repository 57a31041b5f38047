"""The lesson: a turn, an outbreak, an epidemic, a discard, an event, a plan and the last cure."""

from typing import Final

from core.game import Json
from tui.app.board import Lesson, LessonStep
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

_FULL_HAND: Final = _scene(
    "paris",
    ["essen", "lima", "london", "madrid", "milan", "osaka", "tokyo"],
    "paris",
    ["cairo"],
    cubes=_CUBES,
    player_deck=_DECK,
) | {"moves": ["0: take cairo 1"]}

_AN_EVENT: Final = _scene(
    "paris", ["airlift", "essen"], "atlanta", ["cairo"], cubes=_CUBES, player_deck=_DECK
) | {"rules": "classic"}

_TEAMMATES_TURN: Final = _scene(
    "paris", _HAND, "atlanta", ["cairo"], cubes=_CUBES, player_deck=_DECK, turn=1
)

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
        LessonStep(
            N_(
                "This lesson teaches the guide rules, with one look at classic. You are pawn A, in "
                "Atlanta. The shapes under the cities are cubes of four diseases. Your team wins "
                "by finding all four cures."
            ),
            _FIRST_TURN,
            section="aim",
        ),
        LessonStep(
            N_(
                "A turn has 4 actions. Driving along a link is one. Press the number beside "
                "Chicago to drive there."
            ),
            goal="drive chicago",
            section="moving",
        ),
        LessonStep(
            N_("Chicago has two cubes. Press t to treat the disease, which takes one away."),
            goal="treat *",
            section="treating",
        ),
        LessonStep(
            N_(
                "Paris is far, but you hold its card, which pays for a flight. Press g, type the "
                "start of its name and press Enter twice. Arrows or a click work too."
            ),
            goal="direct paris",
            section="moving",
        ),
        LessonStep(
            N_("Paris has 3 cubes, the most that a city can hold. Press t to treat it."),
            goal="treat *",
            section="outbreaks",
        ),
        LessonStep(
            N_(
                "That was your fourth action. In a game, u takes a move back and e ends your turn. "
                "You then draw 2 cards, and cities are infected. Watch Miami."
            ),
            section="turn",
        ),
        LessonStep(
            N_(
                "Miami had no room for a fourth cube, so it broke out into every linked city. "
                "Outbreaks can chain, and you lose if a colour runs out of cubes."
            ),
            _OUTBREAK,
            section="outbreaks",
        ),
        LessonStep(
            N_(
                "Your teammate drew an epidemic: 3 cubes on a new city, and more infections every "
                "turn. A track under the map counts down to the next one."
            ),
            _EPIDEMIC,
            section="epidemics",
        ),
        LessonStep(
            N_(
                "A hand holds 7 cards, and your teammate has passed you an eighth. Pick one to "
                "lose with the arrows or its number, and press Enter. Keep the blue ones."
            ),
            _FULL_HAND,
            goal="discard *",
            section="hand-limit",
        ),
        LessonStep(
            N_(
                "The classic rules add event cards, which cost no action and can be played on "
                "anyone's turn. Press v, and use Airlift to put any pawn in any city."
            ),
            _AN_EVENT,
            goal="airlift *",
            section="events",
        ),
        LessonStep(
            N_(
                "On anyone's turn, w opens a what-if. Try it: press w, then 2 and t to have your "
                "teammate treat Miami, then w to suggest that. They could play it with y."
            ),
            _TEAMMATES_TURN,
            section="planning",
        ),
        LessonStep(
            N_(
                "Much later, only blue is uncured. A cure needs a research station. You hold the "
                "card of Madrid, where you stand, so press b to build one."
            ),
            _LAST_CURE,
            goal="build",
            section="building",
        ),
        LessonStep(
            N_(
                "A cure takes 5 cards of a colour, or 4 for you, the Scientist. You have 3. Your "
                "teammate, the Researcher, can pass you any card. Press s and take London."
            ),
            goal="take london *",
            section="sharing",
        ),
        LessonStep(
            N_("Four blue cards and a station: press c to cure."), goal="cure *", section="curing"
        ),
        LessonStep(
            N_(
                "You have won! In a real game, Enter lists what you can do, h asks for a hint, "
                "and x explains any city, card or role."
            ),
            section="end",
        ),
    ),
)
