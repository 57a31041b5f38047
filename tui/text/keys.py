"""Shortcuts under Persian and Arabic keyboard layouts. Keys have the names that Textual gives."""

from typing import Final

from tui.text.languages import language

_PUNCTUATION: Final = {
    "[": "left_square_bracket",
    "]": "right_square_bracket",
    ";": "semicolon",
    "'": "apostrophe",
    ",": "comma",
    ".": "full_stop",
    "/": "slash",
    "`": "grave_accent",
}


def _layout(typed: str, latin: str) -> dict[str, str]:
    keys = {ours: _PUNCTUATION.get(key, key) for ours, key in zip(typed, latin, strict=True)}
    return keys | {"arabic_question_mark": "question_mark"}


_PERSIAN: Final = _layout(
    "۱۲۳۴۵۶۷۸۹۰" + "ضصثقفغعهخحجچ" + "شسیبلاتنمکگ" + "ظطزرذدپو" + "ئ",
    "1234567890" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm," + "m",
)
_ARABIC: Final = _layout(
    "ذ١٢٣٤٥٦٧٨٩٠" + "ضصثقفغعهخحجد" + "شسيبلاتنمكط" + "ئءؤرﻻىةوزظ",
    "`1234567890" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./",
)


def latin_key(key: str) -> str:
    """The key in the same place on a US keyboard: `ctrl+ض` is `ctrl+q`. Others are unchanged.

    The two layouts put a few letters in different places. The language in use settles those.
    """
    modifiers, plus, typed = key.rpartition("+")
    first, second = (_ARABIC, _PERSIAN) if language() == "ar" else (_PERSIAN, _ARABIC)
    return modifiers + plus + (first.get(typed) or second.get(typed, typed))


def with_aliases(keys: str) -> str:
    """A binding's keys and whatever either layout sends in their places: `q` is `q,ض`."""
    names = keys.split(",")
    for key in keys.split(","):
        modifiers, plus, wanted = key.rpartition("+")
        wanted = (_PUNCTUATION | {"?": "question_mark"}).get(wanted, wanted)
        for typed, latin in (*_PERSIAN.items(), *_ARABIC.items()):
            if latin == wanted:
                names.append(modifiers + plus + typed)
    return ",".join(dict.fromkeys(names))
