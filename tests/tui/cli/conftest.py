import json
import os
import queue
import subprocess
import sys
import threading
from dataclasses import dataclass

import pytest

from tests.checkout import ROOT
from tui.cli import main

PATIENCE_SECONDS = 60


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(capsys):
    """A command that needs no standard input, run in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


class Laptop:
    """A `roomizi --json` process with a home of its own."""

    def __init__(self, home, arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tui", "--json", *map(str, arguments)],
            cwd=ROOT,
            env=os.environ | {"ROOMIZI_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._unread.put(line)
        self._unread.put(None)

    def __iter__(self):
        while (line := self._unread.get(timeout=PATIENCE_SECONDS)) is not None:
            self.lines.append(json.loads(line))
            yield self.lines[-1]
        self._unread.put(None)

    def next(self, kind):
        for line in self:
            if line["type"] == kind:
                return line
        raise AssertionError(f"no {kind} line came: {self.lines[-3:]} {self.process.stderr.read()}")

    def last(self, kind):
        return [line for line in self.lines if line["type"] == kind][-1]

    def send(self, line=None, **order):
        self.process.stdin.write((json.dumps(order).encode() if line is None else line) + b"\n")
        self.process.stdin.flush()

    def wait(self):
        """The exit status, once every line is read. Nothing may have gone to standard error."""
        list(self)
        assert self.process.stderr.read() == b""
        return self.process.wait(PATIENCE_SECONDS)

    def end(self):
        self.process.kill()
        self._reader.join()
        with self.process:
            pass


@pytest.fixture
def laptop(tmp_path):
    """Starts a person's laptop, and ends any that is left. One name always has one home."""
    started = []

    def start(name, *arguments):
        started.append(Laptop(tmp_path / name, ["--name", name, *arguments]))
        return started[-1]

    yield start
    for process in started:
        process.end()
