import os
import sys

import pytest

from tui.app.keys import Key
from tui.app.parser import KeyParser

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has a driver of its own")


@pytest.fixture
def keyboard(monkeypatch):
    """The far end of standard input."""
    for variable in ("SSH_CONNECTION", "ESCDELAY"):
        monkeypatch.delenv(variable, raising=False)
    near, far = os.pipe()
    with os.fdopen(near, "rb") as stdin, os.fdopen(far, "wb", buffering=0) as keys:
        monkeypatch.setattr(sys, "__stdin__", stdin)
        yield keys


def keys_from(*reads):
    """As Textual's driver does it."""
    parser = KeyParser()
    return [event.key for data in reads for event in [*parser.feed(data), *parser.tick()]]


def test_a_lone_escape_is_a_key_as_soon_as_it_is_read(keyboard):
    assert keys_from("\x1b") == ["escape"]
    assert keys_from("\x1b", "a", "\x1b[A") == ["escape", "a", "up"]


def test_a_sequence_that_is_read_in_two_pieces_is_still_one_key(keyboard, monkeypatch):
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", 60)
    keyboard.write(b"[A")
    assert keys_from("\x1b", "[A") == ["up"]


def test_the_arabic_key_that_types_two_letters_is_one_key():
    parser = KeyParser()
    keys = [Key.of(event) for data in ("لا", "ل", "ا") for event in parser.feed(data)]
    assert keys == [Key("b", "لا"), Key("g", "ل"), Key("h", "ا")]
