"""Scenarios that stop at each kind of choice, for seat 0 of four, and whole games of bots."""

from functools import cache

from core.flow import Answers, Decision, Over, Window
from core.game import Level
from core.payday import GAME
from core.payday.game import PayDay
from core.referee import Referee
from net.notices import Player
from tui.app.board import Sight

NAMES = ("Sara", "Omid", "Lina", "Kim")
YOU = {
    "cash": 650,
    "debt": 1000,
    "day": 4,
    "items": ["piano", "socks"],
    "boosts": ["box"],
    "bills": ["pillar", "roof", "gym"],
    "insurance": ["car_cover"],
    "hand": ["not_today", "crash_200", "wrong_door", "dibs"],
}
RIVALS = [
    {"day": 12, "cash": 2150, "items": ["rug"], "bills": ["tap"], "hand": ["crash_500"]},
    {"day": 3, "debt": 3000, "items": ["coat", "desk"], "hand": ["crash_300", "lunch"]},
    {"day": 12, "insurance": ["home_cover", "health_cover"]},
]


def moment(moves=(), turn=0, you=None, **draws):
    players = [YOU | (you or {}), *RIVALS]
    return {"position": {"players": players, "turn": turn}, "moves": list(moves), **draws}


MOMENTS = {
    "dice": moment(),
    "buyer": moment(["0: roll both"], rolls=[3], faces=["buyer"]),
    "steps": moment(["0: roll both"], rolls=[3], faces=["move"]),
    "reroll": moment(["0: roll both"], rolls=[3], faces=["reroll"]),
    "draw": moment(["0: roll both"], rolls=[3], faces=["deal"]),
    "keep": moment(["0: roll both"], rolls=[2], faces=["deal"], deal_draws=["radio", "vase"]),
    "plain": moment(["0: roll"], rolls=[2], deal_draws=["radio"]),
    "open": moment(["0: roll"], rolls=[2], deal_draws=["vase"]),
    "auction": moment(
        ["1: roll", "1: bid 500", "2: bid 620", "3: withdraw"], 1, rolls=[2], deal_draws=["stamps"]
    ),
    "letter": moment(["0: roll"], you={"day": 0}, rolls=[1], mail_draws=["home_cover"]),
    "lottery": moment(["2: roll", "2: stake 3", "3: decline"], 2, rolls=[5]),
    "settle": moment(["0: roll"], you={"day": 30, "cash": 0, "debt": 3000}, rolls=[2]),
    "repay": moment(["0: roll", "0: settle"], you={"day": 30}, rolls=[2]),
}


def staged(name):
    return GAME.stage(MOMENTS[name])


def sight_of(state):
    """An onlooker's."""
    return Sight(state, tuple(Player(name, name != "Sara", "") for name in NAMES), NAMES)


@cache
def played(seed, version=2):
    """Each step of a game of four bots: the state before, the events, and the state after."""
    game = PayDay(version)
    referee, bot, steps = Referee(game.start(4, {}), seed), game.bot(Level.NORMAL, seed), []

    def choice(seat):
        view = referee.view(seat)
        return view.declare(bot.advise(view).move)

    while not isinstance(awaited := referee.state.awaiting(), Over):
        match awaited:
            case Decision(seat):
                given = choice(seat)
            case Window(seats):
                given = Answers(tuple(map(choice, seats)))
            case _:
                given = referee.automatic()
        steps.append((referee.state, referee.apply(given), referee.state))
    return steps
