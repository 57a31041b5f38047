"""Five minutes that teach Pay Day, one scene at a time."""

from typing import Final

from core.game import Json
from core.payday.components import Face
from core.payday.versions import NEWEST
from tui.app.board import Lesson, LessonStep
from tui.text import N_

_BUYER: Final = NEWEST.die.index(Face.BUYER)


def _scene(you: Json, rival: Json, *, turn: int = 0, **script: list[str] | list[int]) -> Json:
    position = {"players": [you, rival], "turn": turn}
    return {"game": "payday", "rules_version": NEWEST.number, "position": position, **script}


LESSON: Final = Lesson(
    players=2,
    steps=(
        LessonStep(
            N_(
                "Welcome to Pay Day. You walk through the calendar, a month at a time, and "
                "whoever ends with the most money wins. The bar beside your name shows how "
                "you stand. Press Enter to go on."
            ),
            _scene({}, {"items": ["cactus"]}, deal_draws=["radio"]),
            section="aim",
        ),
        LessonStep(
            N_(
                "A turn starts with a roll. The marked days are those that you can reach. "
                "Choose “Roll the number die”, with Enter, its key or a click."
            ),
            goal="roll",
            outcomes=(1,),
            section="turn",
        ),
        LessonStep(
            N_(
                "A deal! Only you can see it. Buying low and selling high is how to get rich, "
                "and this one resells for $600 more than it costs. Enter by itself never spends "
                "your money, so press b to buy it."
            ),
            goal="buy",
            section="deals",
        ),
        LessonStep(
            N_(
                "An item that you never sell is worth nothing, and to sell you need a Buyer. "
                "For $100 you can roll the Pay Day die too, which has three Buyers among its six "
                "faces. Roll both dice."
            ),
            _scene(
                {"day": 2, "cash": 100, "items": ["radio"], "hand": ["not_today"]},
                {"day": 3, "items": ["cactus"], "hand": ["crash_500"]},
            ),
            goal="roll both",
            outcomes=(4, _BUYER),
            section="die",
        ),
        LessonStep(N_("A Buyer! Sell the radio."), goal="sell *", section="selling"),
        LessonStep(
            N_(
                "Your rival has played a Market Crash, an event card that takes $500 off your "
                "sale. You hold Not Today, which cancels any card. Play it."
            ),
            goal=lambda state: state.table.owner("radio") is None,
            section="not-today",
        ),
        LessonStep(
            N_(
                "Your rival has drawn an auction card, and bids on it without showing it. It may "
                "be a treasure, or a bluff on a dud. The card shows what it could be worth. "
                "Bid or withdraw, as you like."
            ),
            _scene(
                {"day": 7, "cash": 1300},
                {"day": 3, "cash": 100, "debt": 1000, "items": ["cactus"]},
                turn=1,
                moves=["1: roll", "1: bid 300"],
                rolls=[3],
                deal_draws=["socks"],
            ),
            goal=lambda state: state.table.owner("socks") is not None,
            section="auctions",
        ),
        LessonStep(
            N_(
                "It was a bluff: those socks resell for $50. You can play the same trick when you "
                "draw a dud, but if nobody outbids you, you must buy it yourself."
            ),
            section="auctions",
        ),
        LessonStep(
            N_(
                "Mail brings bills, which wait until Pay Day, and sometimes an offer. This policy "
                "cancels your car bills for the whole game, even the one just drawn. Buy it."
            ),
            _scene(
                {"day": 12, "cash": 990, "items": ["socks"]},
                {"day": 14, "cash": 100, "debt": 1000, "items": ["cactus"]},
                moves=["0: roll"],
                rolls=[3],
                mail_draws=["pillar", "car_cover"],
            ),
            goal="buy",
            section="mail",
        ),
        LessonStep(
            N_(
                "Pay Day! Your salary comes in and your bills go out, as the statement shows. "
                "But first: most event cards can be played at any moment. Press e, and shred "
                "the dearest bill that is not insured."
            ),
            _scene(
                {
                    "day": 29,
                    "cash": 690,
                    "debt": 1000,
                    "items": ["socks"],
                    "bills": ["pillar", "roof", "gym"],
                    "insurance": ["car_cover"],
                    "hand": ["shredder"],
                },
                {"day": 26, "cash": 400},
                moves=["0: roll"],
                rolls=[4],
            ),
            goal="play shredder roof",
            section="events",
        ),
        LessonStep(
            N_(
                "Whenever you cannot pay, the bank lends you $1,000 at a time, and each Pay Day "
                "costs a tenth of your debt in interest. Settle up."
            ),
            goal="settle",
            section="payday",
        ),
        LessonStep(
            N_("Only now can you repay. Debt counts against you at the end, so pay it off."),
            goal="repay *",
            section="loans",
        ),
        LessonStep(
            N_(
                "That is the game: sell your items before your last Pay Day, and have the most "
                "cash less debt. Left and Right explain each day of the calendar, h asks for a "
                "hint, and ? opens the rules."
            ),
            section="end",
        ),
    ),
)
