"""A real program on a pseudo-terminal, with the time of every frame that it draws."""

import json
import os
import re
import select
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from time import perf_counter
from typing import Final, Self

import tui
from benchmarks import installs

COLUMNS, LINES = 120, 40
_SOURCE: Final = Path(tui.__file__).parents[1]
"""The working tree, or the release that is being measured beside it."""
_PATIENCE_SECONDS: Final = 120
_KEY_SECONDS: Final = 1
"""A key that has drawn nothing by then had nothing to draw."""
# Told that the terminal has synchronised output, Textual marks where each frame ends.
_ASKS_FOR_SYNC, _HAS_SYNC, _FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026;2$y", b"\x1b[?2026l"
_UNKNOWN_TO_PYTE: Final = re.compile(rb"\x1b\[[<>?][0-9;]*(?:u|\$p)")

_psutil: Final = installs.python_module("psutil", "psutil==7.2.2")
_pyte: Final = installs.python_module("pyte", "pyte==0.8.2")


def _pseudo_terminal() -> tuple[int, int]:
    if sys.platform == "win32":
        raise OSError("Windows has no pseudo-terminals of this kind")
    import termios

    near_end, far_end = os.openpty()
    termios.tcsetwinsize(far_end, (LINES, COLUMNS))
    return near_end, far_end


class Terminal:
    def __init__(self, *arguments: str, home: str = "") -> None:
        self._screen = _pyte.Screen(COLUMNS, LINES)
        self._emulator = _pyte.ByteStream(self._screen)
        self._unshown = b""
        self._wire, far_end = _pseudo_terminal()
        variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        variables["PYTHONPATH"] = str(_SOURCE)
        self.started = perf_counter()
        self._child = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env=variables | {"ROOMIZI_HOME": home, "ROOMIZI_INTERFACE": "127.0.0.1"},
            start_new_session=True,
        )
        os.close(far_end)
        self._process = _psutil.Process(self._child.pid)

    @classmethod
    def roomizi(cls, folder: Path, *arguments: str, animation: bool = True) -> Self:
        """As someone who has given their name before."""
        home = mkdtemp(dir=folder)
        settings = {"name": Path(home).name, "language": "en", "animation": animation}
        Path(home, "settings.json").write_text(json.dumps(settings))
        return cls("-P", "-m", "tui", *arguments, home=home)

    @classmethod
    def minimal(cls) -> Self:
        return cls(str(Path(__file__).with_name("minimal_app.py")))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.wait()
        os.close(self._wire)

    @property
    def resident_bytes(self) -> int:
        return int(self._process.memory_info().rss)

    @property
    def processor_seconds(self) -> float:
        times = self._process.cpu_times()
        return float(times.user + times.system)

    @property
    def text(self) -> str:
        """What is on the screen. Working it out is slow, so it is never done while timing."""
        self._emulator.feed(_UNKNOWN_TO_PYTE.sub(b"", self._unshown))
        self._unshown = b""
        return "\n".join(self._screen.display)

    def forget(self) -> None:
        """Pass over what has been written, at no cost. `text` is then wrong until a new page."""
        self._unshown = b""

    def drawn(self, words: str, within: float = _PATIENCE_SECONDS) -> float | None:
        """When these words, all in one style, have been written since `text` was last read."""
        deadline = perf_counter() + within
        while words.encode() not in self._unshown:
            if not self._read(deadline - perf_counter()):
                return None
        return perf_counter()

    def expect(self, words: str) -> float:
        if (time := self.drawn(words)) is None:
            raise TimeoutError(f"“{words}” was never drawn:\n{self.text}")
        return time

    def send(self, key: str) -> float:
        """When it was pressed."""
        pressed = perf_counter()
        os.write(self._wire, key.encode())
        return pressed

    def press(self, key: str, quiet: float) -> list[float]:
        """The seconds from the key to the end of each frame, until nothing more is drawn."""
        pressed = self.send(key)
        frames = self.frames(_KEY_SECONDS, most=1) + self.frames(quiet)
        return [frame - pressed for frame in frames]

    def frames(self, quiet: float, most: int = 1000) -> list[float]:
        """When each frame ends, until nothing has been written for `quiet` seconds."""
        ends: list[float] = []
        while len(ends) < most and (count := self._read(quiet)):
            if _FRAME_END in self._unshown[-count - len(_FRAME_END) + 1 :]:
                ends.append(perf_counter())
        return ends

    def _read(self, patience: float) -> int:
        if patience < 0 or not select.select([self._wire], [], [], patience)[0]:
            return 0
        try:
            data = os.read(self._wire, 1 << 16)
        except OSError:
            data = b""
        if not data:
            raise RuntimeError(f"the program has stopped:\n{self.text}")
        if _ASKS_FOR_SYNC in data:
            os.write(self._wire, _HAS_SYNC)
        self._unshown += data
        return len(data)
