"""Every reason, event and notice has a sentence, in every language, with nothing left unfilled."""

import ast
import inspect
import re
from collections import defaultdict
from enum import Enum
from functools import cache
from importlib import import_module
from itertools import product
from typing import get_args, get_origin, get_type_hints

import pytest

from core.catalogue import GAMES
from core.flow import Chance, Over, Result, Window
from core.game import Event, Level
from core.payday.components import MAIL, MailType
from core.refusal import Refusal
from net.listing import Stage
from net.notices import Branched, Cheat, Motion, Offence, Passed, Player
from net.trouble import Trouble, Why
from tests.checkout import ROOT
from tests.core.random_play import RULESETS, game_of, walk
from tui.text import LANGUAGES, set_language
from tui.words import ballots, explain, table
from tui.words.game import words_for

NAMES = ("Ada", "Bo", "Cy", "Di")
BILL = next(card.id for card in MAIL.values() if card.type is MailType.BILL)
SAMPLES = {
    "pandemic": {
        **dict.fromkeys(
            (
                "city",
                "origin",
                "destination",
                "moved_from",
                "spread_from",
                "card",
                "cards",
                "cities",
            ),
            "paris",
        ),
        "colour": "blue",
        "move": "drive paris",
        "role": "medic",
        "rules": "guide",
    },
    "payday": {
        **dict.fromkeys(("card", "cards"), "not_today"),
        "item": "piano",
        **dict.fromkeys(("bill", "MailDrawn.card"), BILL),
        "boost": next(card.id for card in MAIL.values() if card.type is MailType.BOOST),
        "deck": "deal",
        "verbs": "roll",
    },
}
"""Values for the details and fields that must be one of a game's ids."""

UNSPOKEN = {"pandemic": {"CardSpent", "ForecastCardSeen", "ActionsEnded"}, "payday": {"TurnBegan"}}
"""Events that the next line of the log tells of."""


@pytest.fixture(params=LANGUAGES)
def language(request):
    set_language(request.param)


def is_sentence(text):
    return bool(text) and not re.search(r"[{}]", text)


@cache
def raised():
    """Each reason that the source refuses with, and the details that it gives each time."""
    found = defaultdict(set)
    for path in (*ROOT.glob("core/**/*.py"), *ROOT.glob("net/**/*.py")):
        known = vars(import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(kind), [ast.Attribute(ast.Name(enum), member)], keywords):
                    if inspect.isclass(known.get(kind)) and issubclass(known[kind], Refusal):
                        names = tuple(keyword.arg for keyword in keywords)
                        if enum in known and all(names):
                            found[known[enum], member].add(names)
    return found


def documented(enum):
    """Each member of an enum of reasons, and the details that its comment names."""
    for member, comment in re.findall(r"^ +([A-Z_]+) = [^#\n]*(.*)", inspect.getsource(enum), re.M):
        yield member, tuple(re.findall(r"\w+", re.sub(r"\(.*?\)|:.*", "", comment)))


def test_every_reason_has_a_sentence(language):
    enums = {enum for enum, _ in raised()}
    assert {enum.__module__.split(".")[1] for enum in enums} >= {*GAMES, "trouble", "documents"}
    for enum in enums:
        samples = SAMPLES.get(enum.__module__.split(".")[1], {})
        for member, commented in documented(enum):
            for names in raised().get((enum, member), [commented]):
                # A failed call is given its address on the way out, and not where it is raised.
                details = {name: samples.get(name, 1) for name in (*names, "address")}
                refusal = Refusal(enum[member], **details)
                sentence = explain(refusal)
                assert is_sentence(sentence) and sentence != str(refusal), (enum, member)


def examples(kind, name, samples):
    """Values of a field's type: every member of an enum, and both answers of a flag."""
    if kind is bool:
        return [False, True]
    if kind is type(None):
        return [None]
    if get_origin(kind) is tuple:
        parts = [examples(part, name, samples)[0] for part in get_args(kind) if part is not ...]
        return [tuple(parts)]
    if get_args(kind):
        return [value for option in get_args(kind) for value in examples(option, name, samples)]
    if issubclass(kind, Enum):
        return list(kind)
    return [1 if kind is int else samples.get(name) or samples[name.partition(".")[2]]]


@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_worded(game, language):
    known = vars(import_module(f"core.{game}.events")).values()
    kinds = [kind for kind in known if inspect.isclass(kind) and Event in kind.__mro__[1:]]
    assert kinds
    for kind in kinds:
        hints = get_type_hints(kind)
        values = (examples(hints[name], f"{kind.__name__}.{name}", SAMPLES[game]) for name in hints)
        lines = [words_for(game).event(kind(*some), NAMES) for some in product(*values)]
        assert any(lines) != (kind.__name__ in UNSPOKEN[game]), kind
        assert all(map(is_sentence, filter(None, lines))), kind


@pytest.mark.parametrize("ruleset", RULESETS)
def test_whatever_a_game_awaits_is_worded(ruleset, language):
    words = words_for(game_of(ruleset).name)
    for step in walk(ruleset, 1):
        match awaited := step.state.awaiting():
            case Window():
                assert is_sentence(words.window(awaited))
            case Chance():
                assert is_sentence(words.chance(awaited))
            case Over(result):
                assert is_sentence(words.result(result, NAMES))


def test_every_notice_has_a_sentence_of_its_own(language):
    motions = [
        Motion(),
        Motion(leaving=(0,)),
        Motion(leaving=(0, 1)),
        Motion(leaving=(0,), redeals=True),
        Motion(joining=(1,), newcomer="Eve"),
        Motion(ends=True),
    ]
    sentences = [
        *(
            table.cheat(Cheat((0,), offence, NAMES[0], ""), [Player("", True, "")])
            for offence in Offence
        ),
        *(ballots.motion(motion, NAMES) for motion in motions),
        *(ballots.passed(Passed(3, m, again), NAMES) for m in motions for again in (False, True)),
        *map(table.level, Level),
        *map(table.stage, Stage),
        *(
            ballots.branched(Branched((0,), over, (Player(NAMES[0], False, ""),)))
            for over in (False, True)
        ),
        table.waiting((1, 2), NAMES),
        table.result("payday", Result((), "ended"), NAMES),
    ]
    assert all(map(is_sentence, sentences))
    assert len(set(sentences)) == len(sentences)


def test_a_ballot_says_who_left_and_what_was_drawn_again():
    assert ballots.passed(Passed(7, Motion(leaving=(0, 2)), redrawn=True), NAMES) == (
        "A ballot passed at step 7. Ada and Cy were voted out. "
        "A draw was made again, because a leaver's secret was missing."
    )


def test_bots_are_labelled_and_namesakes_numbered():
    seats = [("Sam", False), ("sam", False), ("", True), ("Kim", True), ("\x1b", False)]
    players = [Player(name, bot, "") for name, bot in seats]
    assert table.seat_names(players) == ("Sam 1", "sam 2", "Bot 3", "Kim (bot)", "Player 5")


def test_a_detail_from_another_laptop_is_only_text():
    assert "“{x}[2J”" in explain(Trouble(Why.UNKNOWN_GAME, game="{x}\x1b[2J"))
