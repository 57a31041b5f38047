"""The language in use, and its translations. English is the source, and loads nothing."""

import locale
import os
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Final, TypeVar
from unicodedata import bidirectional

from tui.text.cleaning import END_ISOLATE, ISOLATE

T = TypeVar("T")

LANGUAGES: Final = {"en": "English", "fa": "فارسی", "ar": "العربية"}
"""Each language's code, and its name for itself."""

_RIGHT_TO_LEFT: Final = frozenset({"fa", "ar"})

CATALOGUES: Final = Path(__file__).parent / "locales"

_language = "en"
_translations = NullTranslations()


def language() -> str:
    return _language


def right_to_left() -> bool:
    return _language in _RIGHT_TO_LEFT


def reading_order(parts: Sequence[T]) -> Sequence[T]:
    """From left to right on the screen, so that the first of them is read first."""
    return parts[::-1] if right_to_left() else parts


def set_language(code: str) -> None:
    global _language, _translations
    if code not in LANGUAGES:
        raise ValueError(code)
    _language, _translations = code, _load(code)


@cache
def _load(code: str) -> NullTranslations:
    """Compiled in memory from the `.po` files, so that no compiled copy can go stale."""
    if code == "en":
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    whole, *others = (read_po(BytesIO(p.read_bytes())) for p in (CATALOGUES / code).glob("*.po"))
    for catalogue in others:
        for message in catalogue:
            if message.id:
                whole[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, whole)
    compiled.seek(0)
    return GNUTranslations(compiled)


def system_language() -> str:
    """The first of the user's preferred languages that we speak, or else English."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    preferences = next(filter(None, map(os.environ.get, variables)), "") or _windows_locale()
    for preference in preferences.split(":"):
        code = preference.partition(".")[0].replace("-", "_").partition("_")[0].lower()
        if code in LANGUAGES:
            return code
    return "en"


def _windows_locale() -> str:
    identifier = 0
    if sys.platform == "win32":
        import ctypes

        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
    return locale.windows_locale.get(identifier, "")


def isolate(text: str) -> str:
    """Give text a direction of its own, if it could disturb the sentence around it or be
    disturbed by it. `Phrase.format` does this unasked; `clean` undoes it."""
    if text.isdigit() or not text or (text.isascii() and not right_to_left()):
        return text
    kinds = set(map(bidirectional, text))
    leftward = not kinds.isdisjoint(("R", "AL"))
    foreign = ("L" in kinds or not leftward) if right_to_left() else leftward
    return f"{ISOLATE}{text}{END_ISOLATE}" if foreign else text


class _Isolating(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return isolate(format(value, format_spec))


class Phrase(str):
    """A translated sentence. As in Project Fluent, `format` isolates what it fills in, so that
    a Persian name cannot turn an English sentence around, nor an English name a Persian one."""

    __slots__ = ()

    def format(self, *args: object, **kwargs: object) -> str:
        return _Isolating().vformat(self, args, kwargs)


def _(message: str) -> str:
    # gettext keeps a catalogue's header under the empty string.
    return Phrase(message and _translations.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return Phrase(_translations.ngettext(singular, plural, abs(count)))


def pgettext(context: str, message: str) -> str:
    return Phrase(_translations.pgettext(context, message))


def N_(message: str) -> str:
    """Mark a message for the catalogues. Pass it to `_` when it is shown."""
    return message


def local_name(names: Mapping[str, str]) -> str:
    """A component's name, from a data file that has one for each language."""
    return names.get(_language) or names["en"]
