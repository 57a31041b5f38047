"""What is remembered between runs, and where. People may edit the file.

A faulty entry is reported and passed over, but never erased: a newer version may have written it.
"""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Final

from core.documents import Fields, as_flag, as_name, as_text, parse
from core.game import Json
from core.refusal import Refusal
from net.table import names
from net.trouble import Trouble, Why
from tui.text import LANGUAGES, clean, set_language, system_language
from tui.text.terminal import Reorder, Terminal, likely_reorder, set_terminal

THEMES: Final = ("dark", "light")


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    """Empty until the person has been asked."""
    language: str | None = None
    """None follows the system's locale."""
    reorder: Reorder | None = None
    """None until the person has been shown a sample."""
    theme: str = "dark"
    ascii: bool = False
    animation: bool = True
    bell: bool = True

    def apply(self) -> None:
        """Translate and draw all text by these settings from now on."""
        set_language(self.language or system_language())
        set_terminal(Terminal(self.reorder or likely_reorder(), self.ascii))


def checked_name(typed: str) -> str:
    """A person's name or a table's title, tidied. Raises `Trouble` if it is empty or too long."""
    return names.checked_name(" ".join(clean(typed).split()))


_READERS: Final[Mapping[str, Callable[[object, str], Any]]] = {
    "name": lambda value, key: as_text(value, key) and checked_name(str(value)),
    "language": lambda value, key: as_name(value, key, LANGUAGES),
    "reorder": lambda value, key: Reorder(as_name(value, key, list(Reorder))),
    "theme": lambda value, key: as_name(value, key, THEMES),
    "ascii": as_flag,
    "animation": as_flag,
    "bell": as_flag,
}


def settings_file() -> Path:
    return _folder("user_config_path") / "settings.json"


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
    """The saved settings, and what is wrong with their file."""
    settings = Settings()
    try:
        document = _read()
    except Refusal as flaw:
        return settings, [flaw]
    flaws = []
    for key, value in document.items():
        try:
            if key in Fields({key: value}, _READERS):
                settings = replace(settings, **{key: _READERS[key](value, key)})
        except Refusal as flaw:
            flaws.append(flaw)
    return settings, flaws


def _read() -> Json:
    path = settings_file()
    try:
        content = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Trouble(Why.CANNOT_READ, path=str(path), error=error.strerror or "") from error
    # A file that someone has emptied may keep its byte-order mark and a line's end.
    emptied = not content.decode(json.detect_encoding(content), "replace").strip()
    return {} if emptied else parse(content)


def save(settings: Settings, since: Settings | None = None) -> None:
    """Write the entries that differ from `since` (by default, from the file), and keep the rest.

    Raises `Trouble`, and then the file is as it was.
    """
    before = asdict(since or load())
    changes = {key: value for key, value in asdict(settings).items() if value != before[key]}
    if not changes:
        return
    path = settings_file()
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(_salvage(path) | changes, indent=2, ensure_ascii=False) + "\n"
        try:
            with draft.open("wb") as file:
                file.write(text.encode("utf-8", "backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Trouble(Why.CANNOT_WRITE, path=str(path), error=error.strerror or "") from error


def _salvage(path: Path) -> Json:
    """The file's entries. One that is not JSON is first copied aside, for its owner to mend."""
    try:
        return _read()
    except Refusal:
        path.with_suffix(".broken.json").write_bytes(path.read_bytes())
        return {}
