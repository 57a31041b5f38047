"""The questions that are asked once: a name, and how the terminal orders right-to-left text."""

import getpass
from collections.abc import Callable, Iterable
from typing import Final
from unicodedata import bidirectional

from textual import events
from textual.content import Content
from textual.widget import Widget

from core.refusal import Refusal
from net import limits
from tui.app.frame import Frame
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.choices import pointer
from tui.app.widgets.dialog import Dialog
from tui.app.widgets.entry import Entry, Unacceptable
from tui.app.widgets.text import Canvas, Text, row
from tui.settings import checked_name
from tui.text import LANGUAGES, _, language, right_to_left
from tui.text.drawing import draw
from tui.text.terminal import Reorder, Terminal, terminal

_SAMPLES: Final = {
    "fa": "اگر این جمله را درست می‌خوانید، همین را انتخاب کنید",
    "ar": "إذا كانت هذه الجملة مقروءة فاخترها",
}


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
    _check_order(app, lambda: None)


def _check_order(app: Frame, then: Callable[[], object]) -> None:
    """Show the sample, if the person can read it and has never seen it."""

    def chosen(reorder: Reorder) -> None:
        app.adjust(reorder=reorder)
        then()

    reads_it = right_to_left() or "AL" in map(bidirectional, app.settings.name)
    if reads_it and app.settings.reorder is None:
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


class _Samples(Canvas):
    DEFAULT_CSS = "_Samples { margin-top: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self.current = terminal().reorder

    def lines(self, width: int) -> list[Content]:
        sample = _SAMPLES.get(language(), _SAMPLES["fa"])
        lines = []
        for number, reorder in enumerate(Reorder, 1):
            mark = row([(pointer() if reorder is self.current else "", 2), (str(number), 3)])
            drawn = draw(sample, on=Terminal(reorder))
            gap = Content(" " * (width - mark.cell_length - drawn.cell_length))
            parts = [mark.stylize(f"bold {colours().accent}"), drawn, gap]
            lines.append(Content().join(reversed(parts) if right_to_left() else parts))
        return lines

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if isinstance(self.screen, OrderSample):
            self.screen.take(Key(str(event.y + 1)))


class OrderSample(Dialog[Reorder]):
    """The sample itself says what to do, since the question may come out backwards."""

    def __init__(self, then: Callable[[Reorder], object]) -> None:
        super().__init__(_("Which line reads properly?"), then)
        self._samples = _Samples()

    def body(self) -> Iterable[Widget]:
        note = _("Terminals differ over right-to-left text. You can change this in the settings.")
        return [Text(note, classes="note"), self._samples]

    def commands(self) -> Iterable[Command]:
        yield Command("enter", _("Choose"), lambda: self.answer(self._samples.current))
        yield Command("escape", _("Back"), lambda: self.answer(terminal().reorder))

    def press(self, key: Key) -> bool:
        first, second = Reorder
        if key.name in ("1", "2"):
            self.answer(first if key.name == "1" else second)
        elif key.name in ("up", "down", "tab"):
            self._samples.current = second if self._samples.current is first else first
            self._samples.redraw()
        else:
            return super().press(key)
        return True
