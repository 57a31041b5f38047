"""Where this laptop keeps its person and its past games."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from net.league.introductions import Person
from net.league.store.archive import Archive
from net.league.store.key_file import read_key
from net.trouble import Trouble
from tui.games import GAMES
from tui.settings import Settings, games_folder, settings_file


def archive() -> Archive:
    return _archive_at(games_folder())


@lru_cache(maxsize=1)
def _archive_at(folder: Path) -> Archive:
    """One for the whole program, since its index remembers what it has read."""
    return Archive(folder, folder.with_name("league"), GAMES)


def key_file() -> Path:
    return settings_file().with_name("person.key")


def you() -> tuple[Person | None, Trouble | None]:
    """This laptop's person, if it has sat at a table, or else what is wrong with their key."""
    try:
        signer = read_key(key_file())
    except Trouble as trouble:
        return None, trouble
    return (signer.key if signer else None), None


def hidden(settings: Settings) -> set[Person]:
    people = set()
    for written in settings.hidden:
        with suppress(ValueError):
            people.add(bytes.fromhex(written))
    return people
