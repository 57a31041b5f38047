"""From the bytes that a terminal sends to keys, clicks and pastes.

Textual's parser trusts its input: some bytes crash it, an unknown sequence is typed out as keys,
and a paste that never ends swallows the keyboard. So the bytes are cut into whole pieces here, and
Textual is asked only what a well-formed one means.
"""

import codecs
import os
import re
from collections.abc import Iterator
from time import monotonic
from typing import Final

from textual import events
from textual.message import Message

from tui.app.keys import LAM_ALEF, LAM_ALEF_KEY
from tui.app.terminal.internals import messages_of

PASTE_BYTES: Final = 64 * 1024
"""More than any field holds. The rest of a longer paste is dropped."""

_ESCAPE: Final = b"\x1b"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_LONGEST_SEQUENCE: Final = 4096
_LONGEST_KEY: Final = 30
"""Textual types out a sequence that is any longer."""

_WHOLE: Final = re.compile(
    rb"""\x1b(?:
          \[M[^\x1b]{3}                         # the oldest kind of mouse report
        | \[\[[A-E]                             # the Linux console's function keys
        | \[[0-9]+\$                            # rxvt's shifted keys
        | \[(?!M|\[)[0-?]*[ -/]*[@-~]           # any other control sequence
        | O[0-9]*[@-~]                          # the keypad and F1 to F4
        | [\]P_^X][^\x1b\a]*(?:\a|\x1b\\)       # a reply that holds a string
        | [^\[O\]P_^X\x1b\x80-\xff]             # Alt and a key
    )""",
    re.VERBOSE,
)
_UNFINISHED: Final = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9]*|[\]P_^X][^\x1b\a]*\x1b?)?"
)
_KITTY_KEY: Final = re.compile(r"\x1b\[(\d{1,7})[\d:]*(?:;(\d{0,3})[\d:]*(?:;([\d:]*))?)?u")
_KITTY_OWN_KEYS: Final = range(0xE000, 0xF900)
"""Caps Lock, a bare Shift and the like."""
_KITTY_KEYPAD, _KITTY_KEYPAD_ENTER = range(57399, 57417), 57414
_KITTY_SHIFT, _KITTY_CTRL = 1, 4
_SAFE: Final = re.compile(r"\x1b(?:\[<\d{1,3};\d{1,4};\d{1,4}[Mm]|(?!\[(?:<|48;))[^\x1b]*)")
"""Leaves out mouse reports with absurd numbers, and sizes and strings that no one asked for."""


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    """A byte that is no UTF-8 most likely comes from a terminal that is set to Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error("roomizi-latin-1", _as_latin_1)


class Keyboard:
    """Call `feed` with each read, and `tick` whenever there is nothing to read."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("roomizi-latin-1")
        self._held = b""
        """The start of a sequence, or of the end of a paste."""
        self._pasted: bytes | None = None
        self._heard = 0.0

    @property
    def patience(self) -> float | None:
        """How many seconds the rest of something may take to come, or None if nothing is due."""
        if self._pasted is not None:
            return 1.0
        if not (self._held or self._decoder.getstate()[0]):
            return None
        if (asked := os.environ.get("ESCDELAY", "")).isdecimal():
            return int(asked) / 1000
        # A terminal writes a whole sequence at once, but a network may cut it in two.
        return 0.01 if self._held == _ESCAPE and "SSH_CONNECTION" not in os.environ else 0.1

    def feed(self, data: bytes) -> Iterator[Message]:
        self._heard = monotonic()
        data, self._held = self._held + data, b""
        while data:
            if self._pasted is not None:
                pasted, ended, data = data.partition(_PASTE_END)
                if not ended:
                    pasted, self._held = pasted[: -len(_PASTE_END)], pasted[-len(_PASTE_END) :]
                self._pasted = (self._pasted + pasted)[:PASTE_BYTES]
                if ended:
                    yield self._end_paste()
            elif not data.startswith(_ESCAPE):
                text, escape, rest = data.partition(_ESCAPE)
                data = escape + rest
                yield from _typed(self._decoder.decode(text, final=bool(escape)))
            else:
                yield from _typed(self._decoder.decode(b"", final=True))
                meant, data = self._take_sequence(data)
                yield from meant

    def tick(self) -> Iterator[Message]:
        """Make the best of whatever has stayed unfinished for too long."""
        patience = self.patience
        if patience is None or monotonic() < self._heard + patience:
            return
        held, self._held = self._held, b""
        if self._pasted is not None:
            self._pasted = (self._pasted + held)[:PASTE_BYTES]
            yield self._end_paste()
        elif held == _ESCAPE:
            yield _escape()
        else:
            yield from _typed(self._decoder.decode(b"", final=True))

    def _take_sequence(self, data: bytes) -> tuple[list[Message], bytes]:
        """What the sequence at the start means, and what follows it."""
        if whole := _WHOLE.match(data):
            if whole[0] == _PASTE_START:
                self._pasted = b""
            return _meaning(whole[0].decode("latin-1")), data[whole.end() :]
        begun = _UNFINISHED.match(data)
        assert begun
        if begun.end() == len(data) < _LONGEST_SEQUENCE:
            self._held = data
            return [], b""
        if begun.end() == 1:
            return [_escape()], data[1:]
        return [], data[len(begun[0].removesuffix(_ESCAPE)) :]

    def _end_paste(self) -> events.Paste:
        pasted, self._pasted = self._pasted or b"", None
        return events.Paste(self._decoder.decode(pasted, final=True).replace("\0", ""))


def _escape() -> events.Key:
    return events.Key("escape", "\x1b")


def _typed(text: str) -> list[Message]:
    # Only one key can send both letters in one read.
    return messages_of(LAM_ALEF_KEY if text == LAM_ALEF else text) if text else []


def _meaning(sequence: str) -> list[Message]:
    if key := _KITTY_KEY.fullmatch(sequence):
        return _kitty_key(int(key[1]), max(0, int(key[2] or 1) - 1), key[3] or "")
    if sequence.startswith("\x1b[M"):
        sequence = _modern_mouse(*(ord(character) - 32 for character in sequence[3:]))
    if len(sequence) > _LONGEST_KEY or not _SAFE.fullmatch(sequence):
        return []
    try:
        meant = messages_of(sequence)
    except (ValueError, OverflowError):
        return []
    if not meant and len(sequence) == 2:
        meant = _typed(sequence[1])
    return [message for message in meant if not isinstance(message, events.CursorPosition)]


def _modern_mouse(buttons: int, x: int, y: int) -> str:
    """The old report does not say which button was let go."""
    released = buttons & 0b1100011 == 3
    return f"\x1b[<{buttons - 3 if released else buttons};{x};{y}{'m' if released else 'M'}"


def _kitty_key(code: int, modifiers: int, text: str) -> list[Message]:
    """Kitty's protocol is not asked for, but Windows and some Ctrl keys use it all the same."""
    if code == _KITTY_KEYPAD_ENTER:
        code, text = ord("\r"), ""
    points = [int(point[:8]) for point in text.split(":") if point]
    if code in _KITTY_OWN_KEYS and code not in _KITTY_KEYPAD:
        return []
    typed = "".join(chr(point) for point in points or [code] if _is_character(point))
    if typed == "\x1b":
        return [_escape()]
    if typed == "\t" and modifiers & _KITTY_SHIFT:
        return [events.Key("shift+tab", None)]
    if modifiers & _KITTY_CTRL and len(typed) == 1:
        return [events.Key(f"ctrl+{typed}", None)]
    return _typed(typed.replace("\x1b", ""))


def _is_character(point: int) -> bool:
    return 0 < point < 0xD800 or _KITTY_OWN_KEYS.stop <= point <= 0x10FFFF
