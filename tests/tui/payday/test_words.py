import inspect
import re

import pytest

from core.flow import Chance, Decision, Window
from core.game import Event, View
from core.payday import GAME, events
from core.payday.bots.intents import Aim, Plan
from core.payday.notation import parse
from core.payday.reasons import Reason
from core.refusal import Refusal
from tests.core.payday.kit import random_game
from tui.app.rulebook.book import sections
from tui.payday.lesson import LESSON
from tui.payday.words import WORDS, narration
from tui.payday.words.previews import preview

NAMES = ("Sara", "Omid", "{x}", "[b]Lina")
SECTIONS = {section.id for section in sections("payday", "en")}


def test_every_event_move_and_moment_of_some_games_has_words():
    for seed in (2, 5):
        for referee, given in random_game(seed, months=3, regathers=0.005):
            match awaited := referee.state.awaiting():
                case Chance():
                    assert WORDS.chance(awaited)
                case Window():
                    assert WORDS.window(awaited)
                case Decision(seat):
                    view = referee.view(seat)
                    for move in [*view.legal_moves()[:6], *view.legal_moves()[-6:]]:
                        assert WORDS.move(move, view, NAMES) != move
                        assert preview(view, parse(move))
            for event in referee.state.apply(given)[1] if given else ():
                assert WORDS.event(event, NAMES) or isinstance(event, events.TurnBegan)
                assert WORDS.section(event) in SECTIONS


def test_no_kind_of_event_is_left_out():
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type)}
    assert {kind for kind in kinds if issubclass(kind, Event)} - {Event} == set(narration._LINES)


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_is_worded_with_the_details_that_its_comment_names(reason):
    source = inspect.getsource(Reason)
    comment = re.search(rf'"{reason}"(?:  # ([\w, ]+))?', source)[1] or ""
    refusal = Refusal(reason, **dict.fromkeys(re.findall(r"\w+", comment), "rug"))
    assert WORDS.refusal(refusal)
    assert WORDS.section(refusal) in SECTIONS | {None}


def test_amounts_are_money_and_counts_are_not():
    assert WORDS.refusal(Refusal(Reason.BID_TOO_HIGH, most=5000)).endswith("$5,000.")
    assert WORDS.refusal(Refusal(Reason.TOO_MANY_STEPS, most=3)).endswith(" 3.")


def test_every_aim_has_a_sentence_and_every_lesson_step_a_rule():
    assert all(WORDS.intent(Plan(aim), NAMES) for aim in Aim)
    assert {step.section for step in LESSON.steps} <= SECTIONS


def test_every_choice_in_the_form_is_an_option_or_leaves_it_out():
    for field in WORDS.fields(3, {}):
        for value in [choice.value for choice in field.choices if choice.value != ""] or [True]:
            assert GAME.settle(3, {field.key: value})[field.key] == value


@pytest.mark.parametrize(("deal", "move"), [("radio", "decline"), ("vase", "withdraw")])
def test_the_last_player_on_the_board_is_promised_no_auction(deal, move):
    position = {"players": [{"day": 4}, {"day": 31, "month": 2, "finished": True}]}
    scenario = {"position": position, "moves": ["0: roll"], "rolls": [2], "deal_draws": [deal]}
    scene = GAME.stage(scenario)
    view = View(scene.state, 0, scene.secrets)
    assert WORDS.move(move, view, ["Ada", "Bo"]) == "Do not buy it"
    assert "under the deck" in preview(view, parse(move))
