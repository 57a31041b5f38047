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
