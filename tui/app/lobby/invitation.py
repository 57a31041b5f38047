"""The text to paste into the office chat."""

import asyncio
import shutil
import sys
from contextlib import suppress
from functools import partial
from subprocess import DEVNULL, TimeoutExpired, run
from typing import Final

from net.listing import Address
from net.notices import Plan
from tui.app.lobby.founding import duration
from tui.text import _, clean
from tui.words.game import words_for

_PATIENCE_SECONDS: Final = 3
_COPIERS: Final = (("pbcopy",), ("clip",), ("wl-copy",), ("xclip", "-selection", "clipboard"))


def invitation(plan: Plan, address: Address | None) -> list[str]:
    join = f"join {address}" if address else "join"
    return [
        _("Come and play {game} at {title}! It takes {duration}.").format(
            game=words_for(plan.game).title(), title=clean(plan.title), duration=duration(plan)
        ),
        _("If you have Roomizi, run: {command}").format(command=f"roomizi {join}"),
        _("If not, run this in a copy of its folder: {command}").format(
            command=f"python3 scripts/play.py {join}"
        ),
        _("On Windows: {command}").format(command=f"py scripts/play.py {join}"),
    ]


async def copy_by_program(text: str) -> None:
    """For terminals that ignore the escape sequence for copying, as macOS's own does."""
    for name, *arguments in _COPIERS:
        if program := shutil.which(name):
            data = text.encode("utf-16" if sys.platform == "win32" else "utf-8")
            copy = partial(run, [program, *arguments], input=data, stdout=DEVNULL, stderr=DEVNULL)
            with suppress(OSError, TimeoutExpired):
                await asyncio.to_thread(copy, timeout=_PATIENCE_SECONDS)
            return
