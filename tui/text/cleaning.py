"""Making typed and received text safe to show, and easy to match and sort."""

import unicodedata
from typing import Final

HALF_SPACE: Final = "\u200c"
"""The zero-width non-joiner: the one format character that is kept, for Persian needs it."""

ISOLATE: Final = "\u2068"
END_ISOLATE: Final = "\u2069"
"""These two enclose text with a direction of its own. They never reach the terminal."""

_HIDDEN: Final = frozenset({"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"})
_BREAKS: Final = frozenset("\t\n\u2028\u2029")
_SAME_LETTER: Final = str.maketrans("يىكةەہھٱ", "ییکهههها", "ـء")
_LETTERS: Final = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
"""In the order of the Persian alphabet, which holds the Arabic one. Unicode has another."""
_RANKS: Final = str.maketrans(_LETTERS, "".join(sorted(_LETTERS)))


def printable(character: str) -> str:
    """What may be shown for a character: itself, a space or nothing."""
    if character in _BREAKS:
        return " "
    if character != HALF_SPACE and unicodedata.category(character) in _HIDDEN:
        return ""
    return character


def clean(text: str) -> str:
    """One line, with no control characters, escapes or direction overrides."""
    return text if text.isprintable() else "".join(map(printable, text))


def latin_digits(text: str) -> str:
    return "".join(str(unicodedata.decimal(character, character)) for character in text)


def fold(text: str) -> str:
    """What a search compares: letters and digits, without case, accents, spaces or half-spaces,
    and with one form of yeh and of kaf. Text with neither, such as an emoji, is kept whole."""
    plain = unicodedata.normalize("NFKD", clean(text)).casefold().translate(_SAME_LETTER)
    return latin_digits("".join(filter(str.isalnum, plain))) or plain.strip(f" {HALF_SPACE}")


def alphabetical(text: str) -> str:
    """A key that sorts names as their readers would."""
    return fold(text).translate(_RANKS)
