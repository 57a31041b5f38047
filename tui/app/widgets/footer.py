"""The bottom line: the keys that work now. Each can be clicked."""

from collections.abc import Callable, Iterable

from textual import events
from textual.content import Content

from tui.app.keys import Command, key_cap
from tui.app.look import colours
from tui.app.widgets.text import Canvas
from tui.text import reading_order
from tui.text.drawing import draw


class Footer(Canvas):
    """Shows as many commands as fit."""

    DEFAULT_CSS = "Footer { dock: bottom; height: 1; background: $panel; }"

    def __init__(
        self, commands: Callable[[], Iterable[Command]], clicked: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._commands = commands
        self._clicked = clicked
        self._keys: list[str] = []
        """The key under each column."""

    def lines(self, width: int) -> list[Content]:
        commands: dict[str, Command] = {}
        for command in self._commands():
            if command.footer and command.key:
                commands.setdefault(command.key, command)
        pinned = [(key, _button(each)) for key, each in commands.items() if each.pinned]
        room = width - sum(button.cell_length for _, button in pinned)
        shown = []
        for key, command in commands.items():
            if not command.pinned:
                button = _button(command)
                if button.cell_length > room:
                    break
                shown.append((key, button))
                room -= button.cell_length
        shown = list(reading_order([*shown, ("", Content(" " * room)), *pinned]))
        self._keys = [key for key, button in shown for _ in range(button.cell_length)]
        return [Content().join(button for _, button in shown)]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if 0 <= event.x < len(self._keys) and self._keys[event.x]:
            self._clicked(self._keys[event.x])


def _button(command: Command) -> Content:
    # A key's cap is a picture of the key: drawn as text, `[` would be mirrored.
    parts = [Content.styled(key_cap(command.key), f"bold {colours().accent}"), draw(command.label)]
    return Content(" ").join(reading_order(parts)).pad(1, 1)
