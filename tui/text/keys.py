"""Shortcuts under keyboard layouts that type no Latin. Keys have the names that Textual gives."""

import unicodedata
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
    return {ours: _PUNCTUATION.get(key, key) for ours, key in zip(typed, latin, strict=True)}


_PERSIAN: Final = _layout(
    "ضصثقفغعهخحجچ" + "شسیبلاتنمکگ" + "ظطزرذدپو" + "ئ",
    "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm," + "m",
)
_ARABIC: Final = _layout(
    "ذ" + "ضصثقفغعهخحجد" + "شسيبلاتنمكط" + "ئءؤرﻻىةوزظ",
    "`" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./",
)
_FULL_WIDTH: Final = {0xFF01 + offset: ord("!") + offset for offset in range(94)}
_OTHERS: Final = {
    # Russian, and the letters in which Ukrainian and Belarusian differ from it.
    **_layout(
        "ё" + "йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю" + "їієў",
        "`" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,." + "]s'o",
    ),
    # Greek and Hebrew, which have Latin punctuation in the place of Q.
    **_layout("ςερτυθιοπ" + "ασδφγηξκλ" + "ζχψωβνμ", "wertyuiop" + "asdfghjkl" + "zxcvbnm"),
    **_layout("קראטוןםפ" + "שדגכעיחלךף" + "זסבהנמצתץ", "ertyuiop" + "asdfghjkl;" + "zxcvbnm,."),
    # Georgian, Thai and Korean.
    **_layout("ქწერტყუიოპ" + "ასდფგჰჯკლ" + "ზხცვბნმ", "qwertyuiop" + "asdfghjkl" + "zxcvbnm"),
    **_layout(
        "ๆไำพะ\u0e31\u0e35รนยบล" + "ฟหกดเ\u0e49\u0e48าสวง" + "ผปแอ\u0e34\u0e37ทมใฝ",
        "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./",
    ),
    **_layout(
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ" + "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ" + "ㅋㅌㅊㅍㅠㅜㅡ",
        "qwertyuiop" + "asdfghjkl" + "zxcvbnm",
    ),
    "؟": "question_mark",
    "arabic_question_mark": "question_mark",
}


def latin_key(key: str) -> str:
    """The key in the same place on a US keyboard: `ctrl+ض` is `ctrl+q`. Others are unchanged.

    The Persian and Arabic layouts put a few letters in different places.
    The language in use settles those.
    """
    modifiers, plus, typed = key.rpartition("+")
    first, second = (_ARABIC, _PERSIAN) if language() == "ar" else (_PERSIAN, _ARABIC)
    if len(typed) == 1:
        # Any script's digits, and the full-width letters of an East Asian input method.
        typed = str(unicodedata.decimal(typed, typed.translate(_FULL_WIDTH)))
    return modifiers + plus + (first.get(typed) or second.get(typed) or _OTHERS.get(typed, typed))
