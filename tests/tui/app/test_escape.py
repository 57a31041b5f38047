import os
import sys

import pytest

from tui.app.escape import PromptParser

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has a driver of its own")


@pytest.fixture
def keyboard(monkeypatch):
    """The far end of standard input."""
    near, far = os.pipe()
    with os.fdopen(near, "rb") as stdin, os.fdopen(far, "wb", buffering=0) as keys:
        monkeypatch.setattr(sys, "__stdin__", stdin)
        yield keys


def keys_from(*reads):
    """As Textual's driver does it."""
    parser = PromptParser()
    return [event.key for data in reads for event in [*parser.feed(data), *parser.tick()]]


def test_a_lone_escape_is_a_key_as_soon_as_it_is_read(keyboard):
    assert keys_from("\x1b") == ["escape"]
    assert keys_from("\x1b", "a", "\x1b[A") == ["escape", "a", "up"]


def test_a_sequence_that_is_read_in_two_pieces_is_still_one_key(keyboard, monkeypatch):
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", 60)
    keyboard.write(b"[A")
    assert keys_from("\x1b", "[A") == ["up"]
