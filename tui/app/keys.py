"""Keys, named alike under every keyboard layout, and the commands that they run."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from textual import events
from textual.keys import key_to_character

from tui.app.look import glyph
from tui.text import right_to_left
from tui.text.keys import latin_key

LAM_ALEF: Final = "\N{ARABIC LETTER LAM}\N{ARABIC LETTER ALEF}"
"""What the key in the place of `b` types on an Arabic keyboard."""
LAM_ALEF_KEY: Final = "\N{ARABIC LIGATURE LAM WITH ALEF ISOLATED FORM}"
"""Stands for that key, which would otherwise be taken for two."""

_SPELLED: Final = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    """As on a Latin keyboard: `q`, `1`, `?`, `space`, `enter`, `up`, `ctrl+p`."""
    text: str = ""
    """What the key types, in the user's own script."""

    @classmethod
    def of(cls, event: events.Key) -> "Key":
        text = event.character if event.character and _types(event.character) else ""
        if text == " ":
            return cls("space", text)
        if text:
            name = latin_key(text.lower())
            return cls(key_to_character(name) or name, text.replace(LAM_ALEF_KEY, LAM_ALEF))
        return cls(latin_key(event.key))


def _types(character: str) -> bool:
    return character.isprintable() or character == "\N{ZERO WIDTH NON-JOINER}"


@dataclass(frozen=True, slots=True)
class Command:
    """Something that can be done now: by its key, from the footer or from the palette."""

    key: str
    """A `Key.name`, or "" for a command that only the palette offers."""
    label: str
    """Translated. One or two words if it is in the footer."""
    run: Callable[[], object]
    help: str = ""
    """A sentence for the palette."""
    footer: bool = True
    pinned: bool = False
    """Whether the footer keeps room for it, at the far end, however many others there are."""


def run_command(commands: Iterable[Command], key: Key) -> bool:
    """Run the first command on that key, and say whether there was one."""
    for command in commands:
        if command.key == key.name:
            command.run()
            return True
    return False


def sideways() -> tuple[str, str]:
    """The arrows that go back and on, in the direction of reading."""
    return ("right", "left") if right_to_left() else ("left", "right")


def key_cap(name: str) -> str:
    """A key's name as it is printed on the key."""
    arrows = {
        "up": glyph("↑", "Up"),
        "down": glyph("↓", "Down"),
        "left": glyph("←", "Left"),
        "right": glyph("→", "Right"),
    }
    if name.startswith("ctrl+"):
        return "^" + name.removeprefix("ctrl+")
    return arrows.get(name) or _SPELLED.get(name) or (name if len(name) == 1 else name.title())
