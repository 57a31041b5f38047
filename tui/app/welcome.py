"""The questions that are asked once: a name, and how the terminal orders right-to-left text."""

import getpass
from collections.abc import Callable, Iterable
from unicodedata import bidirectional

from core.refusal import Refusal
from net import limits
from tui.app.frame import Frame
from tui.app.keys import Command
from tui.app.terminal.order_sample import OrderSample
from tui.app.widgets.dialog import Note
from tui.app.widgets.entry import Entry, Unacceptable
from tui.settings import checked_name
from tui.text import LANGUAGES, _, language, right_to_left
from tui.text.terminal import Reorder, ordering_stopped, speaks_unicode


def greet(app: Frame, then: Callable[[], object]) -> None:
    def named(name: str) -> None:
        app.adjust(name=name)
        _check_order(app, then)

    def ask_name() -> None:
        if app.settings.name:
            then()
        else:
            app.push_screen(FirstName(app, named))

    _check_order(app, ask_name)


def speak(app: Frame, code: str) -> None:
    app.adjust(language=code)
    if language() != code:
        why = _("This terminal's locale has no such letters. Start Roomizi in a UTF-8 one.")
        app.push_screen(Note(_("That did not work"), why))
    _check_order(app, lambda: None)


def _check_order(app: Frame, then: Callable[[], object]) -> None:
    """Show the sample, if the person can read it and has never seen it."""

    def chosen(reorder: Reorder) -> None:
        app.adjust(reorder=reorder)
        then()

    reads_it = right_to_left() or "AL" in map(bidirectional, app.settings.name)
    if reads_it and app.settings.reorder is None and speaks_unicode() and not ordering_stopped():
        app.push_screen(OrderSample(chosen))
    else:
        then()


def read_name(typed: str) -> str:
    try:
        return checked_name(typed)
    except Refusal as refusal:
        from tui.words import explain

        raise Unacceptable(explain(refusal)) from None


class FirstName(Entry[str]):
    def __init__(self, app: Frame, then: Callable[[str], object]) -> None:
        self._frame = app
        super().__init__(
            lambda: _("Welcome to Roomizi"),
            read_name,
            then,
            note=lambda: _("What should the other players call you?"),
            value=_login_name(),
            limit=limits.NAME_CHARACTERS,
        )

    def commands(self) -> Iterable[Command]:
        codes = list(LANGUAGES)
        following = codes[(codes.index(language()) + 1) % len(codes)]
        yield Command("enter", _("OK"), self.submit)
        yield Command("tab", LANGUAGES[following], lambda: speak(self._frame, following))
        yield Command("ctrl+q", _("Quit"), self.app.exit)


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (OSError, KeyError, ImportError):
        return ""
