import re
from dataclasses import fields
from typing import get_type_hints

import pytest

from core.flow import Chance, Over, Window
from core.game import Intent, View
from core.pandemic import events
from core.pandemic.bots import intents
from core.pandemic.components import Role
from core.pandemic.reasons import Illegal, Impossible, Malformed, Unplayable, Unwilling
from core.pandemic.tabletop import SET_UP
from core.pandemic.world import Colour
from core.refusal import Refusal
from net.trouble import Trouble, Why
from tests.checkout import ROOT
from tests.tui.pandemic.sights import NAMES, random_steps
from tui.pandemic.lesson import LESSON
from tui.pandemic.moments.effects import advanced
from tui.pandemic.words import WORDS

RULEBOOK = (ROOT / "docs/rules/pandemic.en.md").read_text(encoding="utf-8")
SECTIONS = set(re.findall(r"<!-- (\S+) -->", RULEBOOK))
GAMES = [(rules, 2 + seed % 3, seed) for rules in ("guide", "classic") for seed in range(4)]
TOLD_BY_ANOTHER_LINE = (
    events.ActionsEnded,
    events.CardSpent,
    events.CubePlaced,
    events.CubesRemoved,
    events.ForecastCardSeen,
)
DETAILS = {
    **dict.fromkeys(("seat", "count", "least", "most", "players"), 2),
    **dict.fromkeys(("name", "nearest", "form", "field"), "text"),
    **dict.fromkeys(("city", "origin", "card"), "sao-paulo"),
    **{"colour": "red", "role": "medic", "rules": "guide"},
}


@pytest.mark.parametrize("reason", [*Illegal, *Impossible, *Malformed, *Unplayable, *Unwilling])
def test_every_refusal_is_a_sentence_with_names_for_ids(reason):
    refusal = Refusal(reason, **DETAILS)
    sentence = WORDS.refusal(refusal)
    assert sentence.endswith((".", "?"))
    assert "sao-paulo" not in sentence
    assert WORDS.section(refusal) in SECTIONS or not isinstance(reason, Illegal)


def test_another_kind_of_refusal_is_left_to_its_owner():
    assert WORDS.refusal(Trouble(Why.NAME_EMPTY)) is None
    assert WORDS.refusal(Refusal(Why.NAME_EMPTY, card="lottery", colour="green")) is None


@pytest.mark.parametrize(("rules", "players", "seed"), GAMES)
def test_all_that_happens_in_a_game_has_words_and_a_rule(rules, players, seed):
    for _, happened, state in random_steps(rules, players, seed):
        for event in happened:
            assert WORDS.event(event, NAMES) or isinstance(event, TOLD_BY_ANOTHER_LINE)
            assert WORDS.section(event) in SECTIONS
        for move in state.legal_moves(0, {})[::5]:
            assert WORDS.move(move, View(state, 0, {}), NAMES)
        match awaited := state.awaiting():
            case Chance():
                assert WORDS.chance(awaited)
            case Window():
                assert WORDS.window(awaited)
            case Over(result):
                assert "The team" in WORDS.result(result, NAMES)


@pytest.mark.parametrize(("rules", "players", "seed"), GAMES)
def test_playing_the_events_out_ends_on_the_real_pieces_and_counters(rules, players, seed):
    for before, happened, after in random_steps(rules, players, seed):
        shown = before.board
        for event in happened:
            shown = advanced(shown, event, after.board)
        for part in ("cubes", "players", "stations", "cured", "outbreaks", "epidemics"):
            assert getattr(shown, part) == getattr(after.board, part)
        assert shown.infection_discard == after.board.infection_discard
        assert shown.cards_left == after.board.cards_left or before.board.phase in SET_UP


def test_every_intent_has_words():
    samples = {int: 1, str: "paris", Colour: Colour.RED}
    kinds = [kind for kind in vars(intents).values() if Intent in getattr(kind, "__bases__", ())]
    assert kinds
    for kind in kinds:
        hints = get_type_hints(kind)
        assert WORDS.intent(kind(*(samples[hints[field.name]] for field in fields(kind))), NAMES)


def test_every_role_and_lesson_step_has_its_section():
    assert {*Role, *(step.section for step in LESSON.steps)} <= SECTIONS
