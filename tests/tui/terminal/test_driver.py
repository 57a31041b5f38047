"""The real program on a pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from time import monotonic

import pytest

from net import shelf
from tests.checkout import ROOT
from tui.settings import games_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such terminals")

PATIENCE_SECONDS = 90


class Program:
    def __init__(self, *arguments, stderr=None, ignoring_hang_ups=False, **variables):
        import termios

        self.wire, far = os.openpty()
        termios.tcsetwinsize(far, (24, 80))
        self.output = b""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tui", "--name", "Sara", *arguments],
            cwd=ROOT,
            stdin=far,
            stdout=far,
            stderr=stderr or far,
            env=os.environ | {"TERM": "xterm", "COLORTERM": "", "PYTHONUTF8": "1"} | variables,
            start_new_session=True,
            preexec_fn=lambda: ignoring_hang_ups and signal.signal(signal.SIGHUP, signal.SIG_IGN),
        )
        os.close(far)

    def read_until(self, done):
        deadline = monotonic() + PATIENCE_SECONDS
        while not done():
            assert monotonic() < deadline, self.output[-2000:]
            if select.select([self.wire], [], [], 0.05)[0]:
                with suppress(OSError):
                    self.output += os.read(self.wire, 65536)

    def shows(self, text):
        self.read_until(lambda: text in self.output)

    def quit(self):
        os.write(self.wire, b"\x11")
        self.shows(b"\x1b[?1049l")
        self.read_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def close(self):
        if self.wire is not None:
            os.close(self.wire)
            self.wire = None


@pytest.fixture
def start():
    def start(*arguments, **how):
        program = Program(*arguments, **how)
        for step in (program.close, program.process.wait, program.process.kill):
            stack.callback(step)
        return program

    with ExitStack() as stack:
        yield start


def test_it_draws_on_a_poor_terminal_and_outlives_what_that_sends(start, tmp_path):
    with (tmp_path / "log").open("wb") as log:
        program = start("--lang", "fa", stderr=log, PYTHONIOENCODING="latin-1")
    program.shows(b"Quit")
    os.write(program.wire, bytes.fromhex("1b5b4d438225") + b"a")
    program.shows(b"waiting room")
    os.write(program.wire, b"caf\xe9")
    program.shows(b"caf")
    assert program.quit() == 0
    assert (tmp_path / "log").read_bytes() == b""
    assert b"??" not in program.output
    assert program.output.isascii()
    assert not re.search(rb"[34]8;[25];", program.output), "more than sixteen colours"
    assert not re.search(rb"\x1b\[>\d+u", program.output), "kitty's key protocol"


def test_a_terminals_own_ordering_is_stopped_unasked_and_then_restored(start):
    program = start("--lang", "fa", KONSOLE_VERSION="221203")
    program.shows(b"Sara")
    assert program.quit() == 0
    switches = re.findall(rb"\x1b\[8[lh]|BidiRenderingEnabled=\w+", program.output)
    off, on = b"BidiRenderingEnabled=false", b"BidiRenderingEnabled=true"
    assert switches == [b"\x1b[8l", off, b"\x1b[8h", on]
    assert b"Neither" not in program.output


def test_closing_the_terminal_pauses_the_game_and_exits_with_no_signal(start):
    game = "new", "pandemic", "--bots", "1", "--private", "--level", "random", "--pace", "0"
    program = start(*game, ignoring_hang_ups=True, MLTERM="3.9.0")
    program.shows(b"Atlanta")
    program.shows("··".encode())
    assert not re.search("[\u2801-\u28ff]", program.output.decode(errors="ignore")), "braille"
    program.close()
    assert program.process.wait(PATIENCE_SECONDS) == 0
    assert [saved.game for saved in shelf.unfinished(games_folder())] == ["pandemic"]
