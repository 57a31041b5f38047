"""Reading JSON that people edit: lenient about spelling and encoding, strict about meaning.

A reader names the fields that it knows, and then takes each by its type:

    fields = Fields(document, ("city", "hand", "turn"), "position")
    city = fields.name("city", CITIES)
    hand = fields.names("hand", CARDS)
    turn = fields.integer("turn", 0, high=3)

Anything else is a `BadScenario` whose `field` is a path such as `position.players[1].city`.
"""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from enum import StrEnum, auto
from typing import Any, Final

from core.refusal import BadScenario, Detail
from core.values import Json

LARGEST_NUMBER: Final = 10**9
_QUOTED_CHARACTERS: Final = 64


class Flaw(StrEnum):
    """The comments name each reason's details. `nearest` is empty if nothing is close."""

    NOT_TEXT = auto()
    NOT_JSON = auto()  # line, column
    TOO_COMPLEX = auto()
    NOT_AN_OBJECT = auto()  # field (empty for the whole document)
    NOT_A_LIST = auto()  # field
    NOT_A_STRING = auto()  # field
    NOT_A_NUMBER = auto()  # field
    NOT_A_FLAG = auto()  # field
    OUT_OF_RANGE = auto()  # field, low, high
    MISSING_FIELD = auto()  # field
    REPEATED_FIELD = auto()  # field
    UNKNOWN_FIELD = auto()  # field, nearest
    UNKNOWN_NAME = auto()  # field, name, nearest


def quoted(text: str) -> str:
    """As much of what was typed as a message can hold."""
    return text[:_QUOTED_CHARACTERS]


def visible(text: str) -> str:
    """Text that was copied from a right-to-left chat carries invisible direction marks."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf")


def slug(text: str) -> str:
    """The id that a person means: `São Paulo` is `sao-paulo`, and `NEW YORK` is `new-york`."""
    plain = "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKD", visible(text).casefold())
        if not unicodedata.combining(character) and character not in "'’"
    )
    return "-".join(re.findall(r"[^\W_]+", plain))


def nearest(name: str, choices: Iterable[str]) -> str:
    """The choice that a misspelt name most likely means, or "" if none is close."""
    spellings = {slug(choice): choice for choice in choices}
    close = get_close_matches(slug(quoted(name)), list(spellings), n=1)
    return spellings[close[0]] if close else ""


def misspelt(name: str, choices: Iterable[str]) -> dict[str, Detail]:
    """The details with which an unknown name is refused."""
    return {"name": quoted(name), "nearest": nearest(name, choices)}


def join_names(words: Sequence[str], slugs: Collection[str]) -> list[str]:
    """Make one word of each name that was typed as several: `New York 2` is `new-york 2`."""
    most_words = max(name.count("-") + 1 for name in slugs)
    parts, joined, start = [slug(word) for word in words], [], 0
    while start < len(words):
        ends = range(min(start + most_words, len(words)), start + 1, -1)
        end = next((end for end in ends if "-".join(parts[start:end]) in slugs), None)
        joined.append("-".join(parts[start:end]) if end else words[start])
        start = end or start + 1
    return joined


def parse(content: bytes) -> Json:
    """One JSON object, in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        document = json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise BadScenario(Flaw.NOT_TEXT) from None
    except json.JSONDecodeError as error:
        raise BadScenario(Flaw.NOT_JSON, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise BadScenario(Flaw.TOO_COMPLEX) from None
    return as_object(document, "")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    document: Json = {}
    for key, value in pairs:
        if key in document:
            raise BadScenario(Flaw.REPEATED_FIELD, field=quoted(key))
        document[key] = value
    return document


def as_object(value: object, field: str) -> Json:
    if not isinstance(value, dict):
        raise BadScenario(Flaw.NOT_AN_OBJECT, field=field)
    return value


def as_list(value: object, field: str) -> list[tuple[Any, str]]:
    """Each item, with its own path."""
    if not isinstance(value, list | tuple):
        raise BadScenario(Flaw.NOT_A_LIST, field=field)
    return [(item, f"{field}[{index}]") for index, item in enumerate(value)]


def as_text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise BadScenario(Flaw.NOT_A_STRING, field=field)
    return value


def as_flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise BadScenario(Flaw.NOT_A_FLAG, field=field)
    return value


def as_integer(value: object, field: str, low: int = 0, high: int = LARGEST_NUMBER) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadScenario(Flaw.NOT_A_NUMBER, field=field)
    if not low <= value <= high:
        raise BadScenario(Flaw.OUT_OF_RANGE, field=field, low=low, high=high)
    return value


def as_name(value: object, field: str, choices: Collection[str]) -> str:
    """One of the choices, however its case, accents and spaces were typed."""
    text = as_text(value, field)
    if text in choices:
        return text
    typed = slug(text)
    for choice in choices:
        if slug(choice) == typed:
            return choice
    raise BadScenario(Flaw.UNKNOWN_NAME, field=field, **misspelt(text, choices))


def as_entries(value: object, field: str, choices: Collection[str]) -> list[tuple[str, Any, str]]:
    """The name, value and path of each entry of an object whose keys are ids."""
    entries: dict[str, tuple[str, Any, str]] = {}
    for key, item in as_object(value, field).items():
        name = as_name(key, field, choices)
        if name in entries:
            raise BadScenario(Flaw.REPEATED_FIELD, field=f"{field}.{name}")
        entries[name] = (name, item, f"{field}.{name}")
    return list(entries.values())


class Fields:
    """One object with known fields. A field is required unless it has a default; lists and
    objects are empty by default, and `null` is the same as leaving a field out."""

    def __init__(self, value: object, known: Collection[str], path: str = "") -> None:
        self._path = path
        self._values = as_object(value, path)
        for key in self._values:
            if key not in known:
                field = self.path(quoted(key))
                raise BadScenario(Flaw.UNKNOWN_FIELD, field=field, nearest=nearest(key, known))

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def path(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def value(self, key: str, default: object = None) -> Any:
        if key in self:
            return self._values[key]
        if default is None:
            raise BadScenario(Flaw.MISSING_FIELD, field=self.path(key))
        return default

    def text(self, key: str, default: str | None = None) -> str:
        return as_text(self.value(key, default), self.path(key))

    def flag(self, key: str, default: bool = False) -> bool:
        return as_flag(self.value(key, default), self.path(key))

    def integer(
        self, key: str, default: int | None = None, *, low: int = 0, high: int = LARGEST_NUMBER
    ) -> int:
        return as_integer(self.value(key, default), self.path(key), low, high)

    def name(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        return as_name(self.value(key, default), self.path(key), choices)

    def inner(self, key: str, known: Collection[str]) -> "Fields":
        return Fields(self.value(key, {}), known, self.path(key))

    def items(self, key: str, default: Iterable[Any] = ()) -> list[tuple[Any, str]]:
        """Each item of a list, with its path, ready for one of the `as_` functions."""
        return as_list(self.value(key, list(default)), self.path(key))

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(as_text(*item) for item in self.items(key))

    def integers(self, key: str, *, low: int = 0, high: int = LARGEST_NUMBER) -> tuple[int, ...]:
        return tuple(as_integer(*item, low, high) for item in self.items(key))

    def names(
        self, key: str, choices: Collection[str], default: Iterable[str] = ()
    ) -> tuple[str, ...]:
        return tuple(as_name(*item, choices) for item in self.items(key, default))

    def objects(self, key: str, known: Collection[str]) -> list["Fields"]:
        return [Fields(item, known, path) for item, path in self.items(key)]

    def by_name(self, key: str, choices: Collection[str]) -> list[tuple[str, Any, str]]:
        return as_entries(self.value(key, {}), self.path(key), choices)
