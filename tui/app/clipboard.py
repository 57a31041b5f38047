"""Getting text onto the clipboard, and saying that it is there only when that is known."""

import asyncio
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, TimeoutExpired, run
from typing import Final

from textual.content import Content

from tui.app.background import spawn
from tui.app.look import colours
from tui.app.widgets.dialog import Note
from tui.app.widgets.page import Page
from tui.text import _, clean, verbatim

_PATIENCE_SECONDS: Final = 3
_COPIERS: Final = {
    "darwin": [("pbcopy",)],
    "win32": [("clip",)],
}.get(sys.platform, [("wl-copy",), ("xclip", "-selection", "clipboard"), ("xsel", "-ib")])


def copy(page: Page, text: str, copied: Callable[[], object]) -> None:
    """Call `copied` once the text is surely on the clipboard, or else show it, to be selected."""
    text = "\n".join(map(clean, text.split("\n")))
    # Many terminals obey this, but none says whether it has.
    page.app.copy_to_clipboard(text)

    async def confirm() -> None:
        if not page.app.is_headless and await asyncio.to_thread(copy_by_program, text):
            copied()
        elif page.is_top:
            page.app.push_screen(_by_hand(text))

    spawn(page, confirm, replacing="copy")


def copied_remark() -> Content:
    return Content.styled("✓ " + _("Copied. Paste it into the office chat."), colours().good)


def copy_by_program(text: str) -> bool:
    """Whether one of the system's programs took it. Over SSH theirs is the wrong clipboard."""
    if "SSH_CONNECTION" in os.environ:
        return False
    data = text.encode("utf-16" if sys.platform == "win32" else "utf-8")
    # pbcopy reads its input in the locale's encoding.
    variables = os.environ | {"LC_ALL": "en_US.UTF-8"} if sys.platform == "darwin" else None
    for name, *arguments in _COPIERS:
        if program := shutil.which(name):
            with suppress(OSError, TimeoutExpired):
                done = run(
                    [program, *arguments],
                    input=data,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    env=variables,
                    timeout=_PATIENCE_SECONDS,
                )
                if done.returncode == 0:
                    return True
    return False


def _by_hand(text: str) -> Note:
    advice = _(
        "Try pasting: the terminal was asked to copy this, but does not say if it has. "
        "If not, select it while holding Shift (Fn or Option on a Mac)."
    )
    note = Note(
        _("Text to copy"), Content.assemble((advice, colours().muted), "\n\n", verbatim(text))
    )
    note.add_class("wide")
    return note
