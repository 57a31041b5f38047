"""Saving a game's record somewhere else, to send to someone."""

import errno
import os
from pathlib import Path

from net.league.past import PastGame
from net.league.store.files import remove
from net.storage import RECORD_SUFFIX, read_file
from net.trouble import Trouble, Why
from tui.app.frame import Frame
from tui.app.widgets.dialog import Note
from tui.app.widgets.entry import Entry, Unacceptable
from tui.league import home, words
from tui.text import _
from tui.words import explain


def ask_where_to_save(app: Frame, game: PastGame) -> None:
    summary = game.summary
    name = f"{summary.terms.game}-{words.day(game)}-{summary.head.hex()[:4]}{RECORD_SUFFIX}"

    def save(typed: str) -> Path:
        # A file manager's "copy as path" adds quotation marks.
        path = Path(os.path.expanduser(typed.strip("\"'"))).absolute()  # noqa: PTH111
        path = path / name if os.path.isdir(path) else path  # noqa: PTH112
        try:
            _write_new(path, read_file(home.archive().path(game)))
        except Trouble as trouble:
            raise Unacceptable(explain(trouble)) from None
        return path

    def saved(path: Path) -> None:
        advice = _("Whoever has it can run: {command}").format(
            command=f"roomizi replay {path.name}"
        )
        app.push_screen(Note(_("The record is saved"), f"{path}\n{advice}"))

    note = _("Type a file's name, or a folder.")
    app.push_screen(
        Entry(_("Save a copy"), save, saved, note=note, value=str(Path("~", name)), limit=1000)
    )


def _write_new(path: Path, data: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        if error.errno == errno.EEXIST:
            raise Unacceptable(_("There is a file of that name already.")) from None
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            remove(path)
        raise Trouble(Why.CANNOT_WRITE, path=str(path), error=error.strerror or "") from None
