"""What is remembered between runs, and where. People may edit the file.

A faulty entry is reported and passed over, but never erased: a newer version may have written it.
An older version reports the entries that it does not know, so `settings.json` gets only what a
person has changed on purpose. What the app notes by itself goes in `remembered.json`, beside it.
"""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Final, TypeAlias

from core.documents import Fields, as_flag, as_list, as_name, as_object, as_text, parse
from core.refusal import Refusal
from core.values import Json
from net.table import names
from net.trouble import Trouble, Why
from tui.text import LANGUAGES, _, clean, set_language, system_language
from tui.text.digits import Digits, set_digits
from tui.text.emulators import likely_reorder
from tui.text.terminal import Reorder, Terminal, set_terminal, speaks_unicode

THEMES: Final = ("dark", "light")
MOST_BYTES: Final = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    """Empty until the person has been asked."""
    language: str | None = None
    """None follows the system's locale."""
    reorder: Reorder | None = None
    """For the terminal as it comes. None until the person has been shown a sample."""
    theme: str = "dark"
    ascii: bool = False
    animation: bool = True
    bell: bool = True
    digits: Digits = Digits.LATIN
    poker_face: bool = False
    """Be asked at every reaction, even with nothing to play, so that timing gives nothing away."""
    silent_bots: bool = False
    sharing: bool = True
    """Whether results pass between this laptop and those that it shares a table with."""
    hidden: tuple[str, ...] = ()
    """The people left out of the league, each by their key in hex."""
    told_of_sharing: bool = False
    last_table: Json = field(default_factory=dict)
    """The form's last answers. The form checks them, since the games on offer can change."""

    def apply(self) -> None:
        """Translate and draw all text by these settings from now on."""
        unicode = speaks_unicode()
        set_language((self.language or system_language()) if unicode else "en")
        set_digits(self.digits)
        set_terminal(Terminal(self.reorder or likely_reorder(), self.ascii or not unicode))


def checked_name(typed: str) -> str:
    """A person's name or a table's title, tidied. Raises `Trouble` if it is empty or too long."""
    return names.checked_name(" ".join(clean(typed).split()))


_Readers: TypeAlias = Mapping[str, Callable[[object, str], Any]]

_READERS: Final[_Readers] = {
    "name": lambda value, key: as_text(value, key) and checked_name(str(value)),
    "language": lambda value, key: as_name(value, key, LANGUAGES),
    "reorder": lambda value, key: Reorder(as_name(value, key, list(Reorder))),
    "theme": lambda value, key: as_name(value, key, THEMES),
    "ascii": as_flag,
    "animation": as_flag,
    "bell": as_flag,
    "digits": lambda value, key: Digits(as_name(value, key, list(Digits))),
    "poker_face": as_flag,
    "silent_bots": as_flag,
    "sharing": as_flag,
    "hidden": lambda value, key: tuple(as_text(*item) for item in as_list(value, key)),
}
_REMEMBERED: Final[_Readers] = {
    "told_of_sharing": as_flag,
    "last_table": as_object,
}


def settings_file() -> Path:
    return _folder("user_config_path") / "settings.json"


def _remembered_file() -> Path:
    return settings_file().with_name("remembered.json")


def games_folder() -> Path:
    """Where records and their keys go. It may not exist yet."""
    return _folder("user_data_path") / "games"


def _folder(kind: str) -> Path:
    if home := os.environ.get("ROOMIZI_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import PlatformDirs

    folder: Path = getattr(PlatformDirs("roomizi", appauthor=False), kind)
    return folder


def load() -> Settings:
    """The saved settings, with the default for whatever is missing or faulty."""
    return examine()[0]


def examine() -> tuple[Settings, list[Refusal]]:
    """The saved settings, and what is wrong with `settings_file`."""
    chosen, flaws = _entries(settings_file(), _READERS)
    remembered, _harmless = _entries(_remembered_file(), _REMEMBERED)
    return Settings(**chosen, **remembered), flaws


def _entries(path: Path, readers: _Readers) -> tuple[dict[str, Any], list[Refusal]]:
    try:
        document = _parse(path, _read(path))
    except Refusal as flaw:
        return {}, [flaw]
    entries, flaws = {}, []
    for key, value in document.items():
        try:
            if key in Fields({key: value}, readers):
                entries[key] = readers[key](value, key)
        except Refusal as flaw:
            flaws.append(flaw)
    return entries, flaws


def _read(path: Path) -> bytes:
    """The file's content, or enough of it to show that it is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise Trouble(Why.CANNOT_READ, path=str(path), error=error.strerror or "") from error


def _parse(path: Path, content: bytes) -> Json:
    if len(content) > MOST_BYTES:
        raise Trouble(Why.CANNOT_READ, path=str(path), error=_over_the_limit())
    # A file that someone has emptied may keep its byte-order mark and a line's end.
    emptied = not content.decode(json.detect_encoding(content), "replace").strip()
    return {} if emptied else parse(content)


def _over_the_limit() -> str:
    return _("settings can take at most {limit} bytes").format(limit=f"{MOST_BYTES:,}")


def save(settings: Settings, since: Settings | None = None) -> None:
    """Write the entries that differ from `since` (by default, from the files), and keep the rest.

    Raises `Trouble`, and then the file that it names is as it was.
    """
    before = asdict(since or load())
    changes = {key: value for key, value in asdict(settings).items() if value != before[key]}
    for path, readers in ((settings_file(), _READERS), (_remembered_file(), _REMEMBERED)):
        if own := {key: value for key, value in changes.items() if key in readers}:
            try:
                _amend(path, own)
            except OSError as error:
                why = error.strerror or ""
                raise Trouble(Why.CANNOT_WRITE, path=str(path), error=why) from error


def _amend(path: Path, changes: Json) -> None:
    """A file that cannot be understood is moved aside, for its owner to mend."""
    content = _read(path)
    try:
        kept, broken = _parse(path, content), False
    except Refusal:
        kept, broken = {}, True
    text = json.dumps(kept | changes, indent=2, ensure_ascii=False) + "\n"
    content = text.encode("utf-8", "backslashreplace")
    if len(content) > MOST_BYTES:
        raise Trouble(Why.CANNOT_WRITE, path=str(path), error=_over_the_limit())
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if broken:
            path.replace(path.with_suffix(".broken.json"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
