"""Running an installer with one line of progress, and saying what went wrong if it fails."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Final

_LINES_SHOWN: Final = 12
_TICK_SECONDS: Final = 0.25
_STAGE: Final = re.compile(r"\s*(Collecting [\w.-]+|Installing collected|Building \w+)")
_CAUSES: Final = {
    r"No space left|Errno 28|os error 28|Disk quota": "The disk is full.",
    r"Permission denied|Access is denied|Read-only file": "The folder may not be written to.",
    r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate": (
        "The package index's certificate was refused. Behind an office proxy, "
        "set PIP_CERT to the proxy's certificate."
    ),
    r"Failed (?:to build|building wheel for) `?(?P<library>[\w.-]+)": (
        "{library} has no ready-made build for this Python on this system, and could not be "
        "compiled. An earlier Python, from 3.11 on, may have one."
    ),
    r"NewConnectionError|Connect(?:ion)?(?:Timeout|Error)|ProxyError|timed out|Failed to fetch": (
        "The package index could not be reached. Check the internet connection, and try again."
    ),
    r"No matching distribution found for (?P<library>[\w.-]+)": (
        "The package index has no {library} that suits this Python on this system."
    ),
}
"""What an installer says, and what that means. The first that matches is the cause."""


def cause(output: str) -> str:
    for sign, meaning in _CAUSES.items():
        if found := re.search(sign, output):
            return meaning.format(**found.groupdict())
    return ""


def step(title: str, command: Sequence[str | Path], folder: Path, advice: str = "") -> None:
    """Run a command, or exit with its last words. The advice is for when they show no cause."""
    said: list[str] = []
    # Standard input and output are left alone: they may be a bot's JSON lines.
    with subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        listener = Thread(target=said.extend, args=(process.stdout or (),), daemon=True)
        listener.start()
        _show_progress(title, listener, said)
    if process.returncode:
        last = [f"    {line.rstrip()}" for line in said if line.strip()][-_LINES_SHOWN:]
        sys.exit("\n".join([*last, f"{title} failed. {cause(''.join(said)) or advice}".strip()]))


def _show_progress(title: str, listener: Thread, said: Sequence[str]) -> None:
    if not sys.stderr.isatty():
        print(f"{title}...", file=sys.stderr, flush=True)
        listener.join()
        return
    began, width = monotonic(), shutil.get_terminal_size().columns - 1
    while True:
        listener.join(_TICK_SECONDS)
        running = listener.is_alive()
        stage = next(filter(None, map(_STAGE.match, reversed(said))), None) if running else None
        line = f"{title}... {monotonic() - began:.0f} s  {stage[1] if stage else ''}"
        print(f"\r{line:{width}.{width}}", end="" if running else "\n", file=sys.stderr, flush=True)
        if not running:
            return
