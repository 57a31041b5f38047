"""What a command prints: JSON lines for programs, or sentences for people."""

import io
import json
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from core.values import Json
from tui.text import clean


class Failure(Exception):
    """A command cannot do its job."""

    status = 1

    def __init__(self, sentence: str, reason: str) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.reason = reason


class WrongCall(Failure):
    status = 2

    def __init__(self, sentence: str, reason: str = "usage") -> None:
        super().__init__(sentence, reason)


class NoReader(Exception):
    """The output is closed or full, so nothing more can be said."""


def prepare_streams() -> None:
    """No character may stop a command, whatever the console's or the pipe's encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes and files a code page that has no room for Persian.
            unicode = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if unicode else None, errors="replace")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


@dataclass(frozen=True, slots=True)
class Output:
    json: bool

    def line(self, line: Json) -> None:
        """A JSON line. It is ASCII, and so reads the same in any encoding."""
        _write(sys.stdout, json.dumps(line) + "\n")

    def tell(self, line: Json, *sentences: str) -> None:
        """The line to a program, or the sentences to a person."""
        if self.json:
            self.line(line)
        else:
            self.say(*sentences)

    def say(self, *sentences: str) -> None:
        """Sentences, which a program is spared."""
        if not self.json:
            for sentence in sentences:
                _write(sys.stdout, _shown(sentence, sys.stdout))

    def remark(self, sentence: str) -> None:
        """A word aside, on standard error."""
        with suppress(NoReader):
            _write(sys.stderr, _shown(sentence, sys.stderr))

    def progress(self, sentence: str) -> None:
        """A line on a terminal's standard error, which the next replaces. "" wipes it."""
        if is_terminal(sys.stderr):
            width = _columns(sys.stderr) - 1
            first, _, rest = _shown(sentence, sys.stderr).partition("\n")
            shown = first + rest.rpartition("\n")[2]
            with suppress(NoReader):
                _write(sys.stderr, f"\r{'':{width}}\r{shown}")

    def error(self, sentence: str, reason: str) -> None:
        if self.json:
            self.line({"type": "error", "message": clean(sentence), "reason": reason})
        else:
            self.remark(sentence)


def _shown(sentence: str, stream: TextIO | None) -> str:
    """A terminal gets text laid out as on a screen. A file or a pipe gets logical order."""
    if stream is None or not stream.isatty() or sentence.isascii():
        return clean(sentence) + "\n"
    from tui.text.layout import printed

    return printed(sentence.replace("\n", " "), _columns(stream) - 1)


def _columns(stream: TextIO) -> int:
    try:
        return os.get_terminal_size(stream.fileno()).columns or 80
    except OSError:
        return 80


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        raise NoReader
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Or else Python would try the same bytes again as it exits, and complain.
        send_nowhere(stream)
        raise NoReader from error


def send_nowhere(stream: TextIO) -> None:
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
