"""A released version of a game's rules never changes, or its records would no longer verify."""

from dataclasses import dataclass, fields
from functools import cache
from importlib import import_module

import pytest

from core.catalogue import GAMES
from core.game import Event
from core.payday.events import MailShuffled
from core.payday.scenarios.agenda import STEPS
from tests.core.playthroughs import PINNED, play

PINS = PINNED["playthroughs"]


@cache
def played(index):
    return play(PINS[index])


def playthroughs_of(game):
    return [played(index) for index, pin in enumerate(PINS) if pin["game"] == game]


def event_classes(game):
    known = vars(import_module(f"core.{game}.events")).values()
    return [kind for kind in known if isinstance(kind, type) and Event in kind.__mro__[1:]]


@pytest.mark.parametrize("index", range(len(PINS)))
def test_a_seeded_game_goes_as_it_did_when_it_was_released(index):
    assert played(index).digest == PINS[index]["digest"]


def test_every_version_of_every_game_is_pinned():
    versions = {(name, version) for name, game in GAMES.items() for version in game.versions}
    assert {(pin["game"], pin["version"]) for pin in PINS} == versions


def test_the_playthroughs_store_every_agenda_step():
    assert sorted(step.__struct_config__.tag for step in STEPS) == PINNED["steps"]
    assert sorted(set().union(*(one.steps for one in playthroughs_of("payday")))) == PINNED["steps"]


@pytest.mark.parametrize("game", GAMES)
def test_the_playthroughs_print_every_event(game):
    reached = set().union(*(one.events for one in playthroughs_of(game)))
    assert sorted(reached) == PINNED["events"][game]
    assert len(reached) == len(event_classes(game))


@pytest.mark.parametrize("game", GAMES)
def test_renaming_an_events_class_changes_no_json(game):
    for kind in event_classes(game):
        event = kind(*[0] * len(fields(kind)))
        before, name, kind.__name__ = event.as_json(), kind.__name__, "Renamed"
        try:
            assert event.as_json() == before
        finally:
            kind.__name__ = name


def test_an_event_with_no_tag_is_named_after_its_class():
    @dataclass(frozen=True)
    class PigTagged(MailShuffled):
        tag: str

    assert PigTagged("ear").as_json() == {"type": "pig-tagged", "tag": "ear"}
