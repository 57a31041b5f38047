"""Bots that take part: they say what they are after, do as they are asked, and help out."""

from random import Random

import pytest

from core.flow import Answers, Decision, GiveWay, Over, Window
from core.game import Level, Teammate, View
from core.pandemic import GAME, what_if
from core.pandemic.bots import intents, requests
from core.pandemic.bots.requests import Keep, Meet, PlayEvent, Treat, Wait
from core.pandemic.bots.teamwork import aim, objection, objection_to_moves
from core.pandemic.reasons import Illegal, Unwilling
from core.pandemic.world import CITIES, COLOURS, WORLD
from core.referee import Referee
from core.refusal import MalformedMove
from core.simulate import next_input
from tests.core.pandemic.staging import BLUE_FIVE, state

DECK = [{"cards": 12}, {"cards": 9, "epidemic": True}]
THREE_CURED = {"cured": ["black", "red", "yellow"]}
BUSY = {"cubes": {"chicago": {"blue": 3}, "lima": {"yellow": 1}}}
ON_THE_BRINK = BUSY | {"outbreaks": 7, "infection_deck": [["chicago", "cairo", "delhi", "paris"]]}
ALL_BLUE = [city for city in CITIES if WORLD[city].colour == "blue"]


class Table:
    """Seat 0 is a bot. Seat 1 is a person who ends each turn at once, unless told otherwise."""

    def __init__(self, *players, level=Level.NORMAL, **position):
        self.referee = Referee(state(*players, **{"player_deck": DECK} | position), 0)
        self.bot = GAME.bot(level, 0)

    @property
    def board(self):
        return self.referee.state.board

    @property
    def view(self):
        return self.referee.view(0)

    def ask(self, request):
        self.bot.hear(self.view, requests.spell(request))
        return getattr(objection(self.board, 0, request), "reason", None)

    def suggest(self, text, author=1):
        self.bot.consider(self.view, author, text.replace(", ", "\n"))
        lines = what_if.read(text.replace(", ", "\n"))
        return getattr(objection_to_moves(self.board, 0, lines), "reason", None)

    def play(self, seat, move):
        self.referee.apply(self.referee.view(seat).declare(move))
        self.referee.run_on()
        while isinstance(window := self.referee.state.awaiting(), Window):
            self.referee.apply(Answers(tuple(self.answer(seat) for seat in window.seats)))
            self.referee.run_on()

    def answer(self, seat):
        move = "pass" if seat else self.bot.advise(self.view).move
        return self.referee.view(seat).declare(move)

    def turn(self):
        moves = []
        while self.board.turn == 0 and not self.board.ending:
            moves.append(self.bot.advise(self.view).move)
            self.play(0, moves[-1])
        return moves

    def interruption(self):
        if not self.bot.interrupts(self.view):
            return None
        self.referee.apply(GiveWay(0))
        play = self.answer(0)
        self.referee.apply(Answers((play,)))
        return play.move


@pytest.mark.parametrize(
    "asked", [Meet(1, "sao-paulo"), Keep(COLOURS[0]), Treat("lima"), PlayEvent("airlift"), Wait()]
)
def test_a_request_reads_as_it_is_spelt(asked):
    assert requests.parse(requests.spell(asked)) == asked


@pytest.mark.parametrize("text", ["", "meet", "meet x lima", "keep green", "wait now", "\0" * 999])
def test_nonsense_is_ignored(text):
    with pytest.raises(MalformedMove):
        requests.parse(text)
    table = Table("medic atlanta", **BUSY)
    table.bot.hear(table.view, text)
    table.bot.consider(table.view, 1, text)
    assert table.turn() == Table("medic atlanta", **BUSY).turn()


def test_thinking_bots_listen_and_the_random_one_does_not():
    assert [level for level in Level if not isinstance(GAME.bot(level, 0), Teammate)] == ["random"]


def test_it_says_what_it_is_after_before_its_turn_comes():
    curing = Table(f"medic miami {BLUE_FIVE}", turn=1).board
    assert aim(curing, 0) == intents.CureDisease("blue", "atlanta")
    meeting = Table(
        "medic santiago chicago", "scientist atlanta essen london milan", **THREE_CURED
    ).board
    meeting.actions_left = 3
    assert aim(meeting, 0) == intents.MeetTeammate(1, "chicago", "chicago")


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_it_comes_to_a_meeting(level):
    table = Table("medic atlanta", level=level, **BUSY)
    assert table.ask(Meet(1, "madrid")) is None
    table.turn()
    assert table.board.players[0].city == "madrid"


def test_a_far_meeting_takes_two_turns_and_then_the_bot_is_free():
    table = Table("medic atlanta", draws="", **BUSY)
    table.ask(Meet(1, "johannesburg"))
    ends = []
    for _ in range(3):
        table.turn()
        ends.append(table.board.players[0].city)
        table.play(1, "end")
    assert [city == "johannesburg" for city in ends] == [False, True, False]


def test_it_treats_the_city_that_it_is_asked_to():
    alone, asked = (Table("scientist atlanta", **BUSY) for _ in range(2))
    assert asked.ask(Treat("lima")) is None
    assert "treat yellow" in asked.turn()
    assert "treat yellow" not in alone.turn()


def test_it_treats_as_much_of_that_city_as_its_turn_allows():
    table = Table("scientist atlanta", cubes={"chicago": {"blue": 3}, "miami": {"yellow": 3}})
    table.ask(Treat("miami"))
    assert table.turn() == ["drive miami", *["treat yellow"] * 3, "end"]


def test_it_keeps_a_colour():
    hand = f"medic lima {BLUE_FIVE} tokyo osaka cairo"
    alone, asked = Table(hand), Table(hand)
    assert asked.ask(Keep("black")) is None
    assert alone.bot.advise(alone.view).move == "discard cairo"
    asked.turn()
    assert "cairo" in asked.board.players[0].hand


@pytest.mark.parametrize("card", ["airlift", "government-grant", "one-quiet-night", "forecast"])
def test_it_plays_its_event_when_asked_even_in_anothers_turn(card):
    table = Table(f"medic paris {card}", turn=1, **BUSY)
    assert table.interruption() is None
    assert table.ask(PlayEvent(card)) is None
    assert table.interruption().startswith(card)
    assert not table.bot.interrupts(table.view)


@pytest.mark.parametrize(
    ("bot", "position", "asked", "reason"),
    [
        (f"medic miami {BLUE_FIVE}", THREE_CURED, Meet(1, "sydney"), Unwilling.CAN_WIN_NOW),
        ("scientist atlanta", ON_THE_BRINK, Treat("lima"), Unwilling.CITY_WOULD_LOSE_GAME),
        ("medic atlanta", BUSY, Treat("paris"), Unwilling.NOTHING_TO_TREAT),
        ("medic atlanta", {"cured": ["red"]}, Keep("red"), Unwilling.NOT_NEEDED),
        ("medic atlanta", {}, PlayEvent("airlift"), Illegal.CARD_NOT_HELD),
        ("medic atlanta paris", {}, PlayEvent("paris"), Illegal.NOT_AN_EVENT),
        ("medic atlanta", {}, Meet(0, "paris"), Illegal.OWN_SEAT),
        ("medic atlanta", {}, Meet(5, "paris"), Illegal.NO_SUCH_SEAT),
        (
            "medic atlanta resilient-population",
            {},
            PlayEvent("resilient-population"),
            Unwilling.NO_USE_FOR_EVENT,
        ),
    ],
)
def test_it_says_why_it_will_not_and_plays_as_it_meant_to(bot, position, asked, reason):
    table = Table(bot, **position)
    assert table.ask(asked) is reason
    assert table.turn() == Table(bot, **position).turn()


def test_it_follows_a_suggested_turn_however_often_it_is_asked_for_each_move():
    table = Table("medic atlanta", **BUSY)
    moves = ["drive miami", "drive atlanta", "drive miami", "end"]
    assert table.suggest(", ".join(f"0: {move}" for move in moves)) is None
    for move in moves:
        assert [table.bot.advise(table.view).move for _ in range(2)] == [move, move]
        table.play(0, move)


@pytest.mark.parametrize(("actions", "plan"), [(1, "0: drive miami, 0: end"), (0, "0: end")])
def test_a_forced_move_that_was_made_for_it_is_not_saved_for_its_next_turn(actions, plan):
    table = Table("medic atlanta", actions_left=actions, **BUSY)
    table.suggest(plan)
    if actions:
        table.play(0, table.bot.advise(table.view).move)
    table.play(0, "end")
    table.play(1, "end")
    assert table.turn() != ["end"]


def test_it_finishes_a_suggestion_that_stops_short():
    table = Table("medic atlanta", **BUSY)
    table.suggest("0: drive washington")
    first, _, *rest = table.turn()
    assert [first, *rest] == ["drive washington", "drive chicago", "treat blue", "end"]


def test_it_waits_for_its_part_in_a_plan_of_two_turns():
    table = Table("medic chicago", "scientist atlanta miami", turn=1)
    plan = "1: drive miami, 1: end, 0: drive atlanta, 0: drive miami, 0: take miami 1, 0: end"
    assert table.suggest(plan) is None
    table.play(1, "drive miami")
    table.play(1, "end")
    assert table.turn() == ["drive atlanta", "drive miami", "take miami 1", "end"]


def test_it_drops_a_plan_that_its_teammate_strayed_from_or_withdrew():
    plan = "1: drive miami, 1: end, 0: drive atlanta, 0: drive miami, 0: take miami 1, 0: end"
    for move, withdrawn in (("drive washington", False), ("drive miami", True)):
        table = Table("medic chicago", "scientist atlanta miami", turn=1, **BUSY)
        table.suggest(plan)
        if withdrawn:
            table.suggest("")
        table.play(1, move)
        table.play(1, "end")
        assert table.turn()[0] == "treat blue"


def test_a_suggested_event_is_played_at_its_place_in_anothers_turn():
    table = Table("medic paris government-grant", turn=1)
    table.suggest("1: drive miami, 0: government-grant miami, 1: shuttle atlanta")
    assert table.interruption() is None
    table.play(1, "drive miami")
    assert table.interruption() == "government-grant miami"


@pytest.mark.parametrize(
    ("bot", "position", "plan", "reason"),
    [
        ("medic atlanta", BUSY, "0: drive paris", Illegal.NOT_LINKED),
        (f"medic miami {BLUE_FIVE}", THREE_CURED, "0: end", Unwilling.CAN_WIN_NOW),
        ("medic atlanta", ON_THE_BRINK, "0: drive miami, 0: end", Unwilling.CITY_WOULD_LOSE_GAME),
        (
            f"medic lima {ALL_BLUE[0]}",
            {"player_discard": ALL_BLUE[4:]},
            f"0: direct {ALL_BLUE[0]}",
            Unwilling.WOULD_LOSE_CURE,
        ),
    ],
)
def test_it_refuses_a_suggestion_that_throws_the_game_away(bot, position, plan, reason):
    table = Table(bot, **position)
    assert table.suggest(plan) is reason
    assert table.turn() == Table(bot, **position).turn()


@pytest.mark.parametrize(
    ("card", "move"),
    [("airlift", "airlift 1 atlanta"), ("government-grant", "government-grant delhi")],
)
def test_it_spends_an_event_so_that_a_teammate_can_cure(card, move):
    curer = "researcher delhi bangkok beijing osaka seoul tokyo"
    assert Table(f"medic paris {card}", curer, turn=1).interruption() == move
    near = curer.replace("delhi", "miami")
    assert Table(f"medic paris {card}", near, turn=1).interruption() is None


@pytest.mark.parametrize("seed", range(4))
def test_a_pestered_bot_plays_legally_to_the_end(seed):
    players, random = 2 + seed % 3, Random(seed)
    referee = Referee(GAME.start(players, {"rules": ("classic", "guide")[seed == 3]}), seed)
    bots = [GAME.bot(Level.EASY, seat) for seat in range(players)]
    for _ in range(3000):
        now, seat = referee.state, random.randrange(players)
        if isinstance(awaited := now.awaiting(), Over):
            return
        if random.random() < 0.1:
            pester(bots[seat], View(now, seat, {}), random)
        others = getattr(awaited, "interrupters", ())
        raised = next((one for one in others if bots[one].interrupts(referee.view(one))), None)
        if raised is None:
            referee.apply(next_input(referee, bots))
        else:
            referee.apply(GiveWay(raised))
            assert referee.apply(next_input(referee, bots)), "a hand was raised for nothing"
    raise AssertionError("the game did not end")


def pester(bot, view, random):
    board, city = view.state.board, random.choice(CITIES)
    cards = board.players[view.seat].hand or ["airlift"]
    asked = [Meet(0, city), Treat(city), Keep(WORLD[city].colour), PlayEvent(random.choice(cards))]
    bot.hear(view, requests.spell(random.choice(asked)))
    aim(board, view.seat)
    now, lines = what_if.begin(view.state), []
    while len(lines) < random.randrange(12) and isinstance(awaited := now.awaiting(), Decision):
        seat = random.choice([awaited.seat] * 5 + [*awaited.interrupters])
        move = random.choice(now.legal_moves(seat, {}))
        now = what_if.play(now, seat, move)
        lines.append(f"{seat}: {move}")
    bot.consider(view, 0, "\n".join(lines))
