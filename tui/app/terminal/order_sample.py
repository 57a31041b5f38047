"""Asking who should order right-to-left text, and what to do if neither way reads."""

from collections.abc import Callable, Iterable
from typing import Final, cast

from textual import events
from textual.content import Content
from textual.widget import Widget

from tui.app.frame import Frame
from tui.app.keys import Command, Key
from tui.app.look import colours
from tui.app.widgets.choices import pointer
from tui.app.widgets.dialog import Dialog, Note
from tui.app.widgets.text import Canvas, Text, joined, row
from tui.text import LANGUAGES, N_, _, language
from tui.text.drawing import draw
from tui.text.emulators import Emulator, emulator
from tui.text.terminal import Reorder, Terminal, ordering_stopped, terminal

_SAMPLES: Final = {
    "fa": "اگر این جمله را درست می‌خوانید، همین را انتخاب کنید",
    "ar": "إذا كانت هذه الجملة مقروءة فاخترها",
}
_ANSWERS: Final = (*Reorder, None)
_NEITHER: Final = N_("Neither")
_TROUBLE: Final = N_("This terminal disturbs right-to-left text.")
_CURES: Final = {
    Emulator.KITTY: N_("Add the line “force_ltr yes” to kitty.conf, and start kitty again."),
    Emulator.KONSOLE: N_("In its profile, turn off “Bi-Directional text rendering”."),
    Emulator.MLTERM: N_("Start it as “mlterm --ctl=false”."),
    Emulator.VTE: N_("Run Roomizi outside tmux or screen, and it will put that right."),
    Emulator.WEZTERM: N_("Set “bidi_enabled = false” in wezterm.lua."),
    Emulator.APPLE: N_("It cannot be told to stop, so use another, such as Ghostty."),
    Emulator.OTHER: N_("Turn off its setting for bidirectional text, or change its font."),
}


def _in_english_too(*messages: str) -> list[str]:
    """For someone who may be unable to read their own language on this terminal."""
    return list(dict.fromkeys([" ".join(messages), " ".join(map(_, messages))]))


class _Samples(Canvas):
    DEFAULT_CSS = "_Samples { margin-top: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self.current = _ANSWERS.index(terminal().reorder)

    def lines(self, width: int) -> list[Content]:
        sample = _SAMPLES.get(language(), _SAMPLES["fa"])
        neither = draw(" / ".join(_in_english_too(_NEITHER)))
        lines = []
        for index, reorder in enumerate(_ANSWERS):
            mark = row([(pointer() if index == self.current else "", 2), (str(index + 1), 3)])
            drawn = draw(sample, on=Terminal(reorder)) if reorder else neither
            gap = Content(" " * (width - mark.cell_length - drawn.cell_length))
            parts = [mark.stylize(f"bold {colours().accent}"), drawn, gap]
            lines.append(joined(parts))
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
        yield Command("enter", _("Choose"), lambda: self._choose(self._samples.current))
        yield Command("escape", _("Back"), lambda: self.answer(terminal().reorder))

    def press(self, key: Key) -> bool:
        if key.name in ("1", "2", "3"):
            self._choose(int(key.name) - 1)
        elif key.name in ("up", "down", "tab"):
            step = -1 if key.name == "up" else 1
            self._samples.current = (self._samples.current + step) % len(_ANSWERS)
            self._samples.redraw()
        else:
            return super().press(key)
        return True

    def _choose(self, index: int) -> None:
        app = cast(Frame, self.app)
        reorder = _ANSWERS[index]
        if ordering_stopped():
            # The samples then say nothing of the terminal as it comes, which is what is stored.
            self.close()
        else:
            # Each cure leaves the ordering to Roomizi.
            self.answer(reorder or Reorder.APP)
        if reorder is None or (ordering_stopped() and reorder is Reorder.TERMINAL):
            english = Command("e", LANGUAGES["en"], lambda: app.adjust(language="en"))
            advice = "\n\n".join(_in_english_too(_TROUBLE, _CURES[emulator()]))
            app.push_screen(Note("Roomizi", advice, [english]))
