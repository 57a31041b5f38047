import pytest
from bidi.algorithm import get_display
from textual.content import Content

from tui.settings import Settings
from tui.text import (
    clean,
    isolate,
    languages,
    latin_digits,
    money,
    right_to_left,
    set_language,
    verbatim,
)
from tui.text.digits import Digits, as_typed, in_numerals
from tui.text.drawing import draw
from tui.text.layout import lay_out
from tui.text.terminal import Reorder, Terminal


def speak(code, **more):
    Settings(language=code, digits=Digits.NATIVE, **more).apply()


@pytest.mark.parametrize(
    ("code", "shown"),
    [("fa", "-$۱٬۶۰۰ ۲/۸ ۷٫۵٪"), ("ar", "-$١٬٦٠٠ ٢/٨ ٧٫٥٪"), ("en", "-$1,600 2/8 7.5%")],
)
def test_numbers_are_in_the_languages_own_digits(code, shown):
    speak(code)
    assert lay_out(f"{money(-1600)} 2/8 7.5%").text == shown


@pytest.mark.parametrize(
    "text",
    [
        "192.168.1.20:7666",
        "laptop.local:7666",
        "1.0.0",
        "3fa91c02",
        "9312e455",
        "F1",
        "roomizi join 3",
        "--port 7666",
        "/home/sara/games/2026-12-25-2.roomizi",
        "C:\\Users\\2\\games",
    ],
)
def test_what_must_be_typed_stays_as_it_is(text):
    speak("fa")
    assert text in lay_out(f"نشانی {isolate(text)} است").text


def test_a_code_of_digits_alone_stays_if_it_is_marked():
    speak("fa")
    assert lay_out(f"{verbatim('12345678')} 4").text == "12345678 ۴"
    assert Content(verbatim("12345678")).cell_length == 8
    assert clean(verbatim("12345678")) == "12345678"


def test_a_line_that_is_being_typed_shows_the_digits_that_were_typed():
    speak("fa")
    assert lay_out(as_typed() + "192.168 ۴").text == "192.168 ۴"


def test_plain_characters_have_latin_digits():
    speak("fa", ascii=True)
    assert lay_out("12").text == "12"


@pytest.mark.parametrize("code", ["fa", "ar"])
@pytest.mark.parametrize("text", ["سود 12 از 30 (+$400)", "1 2 3", "8-10 Sara 5", "دور 3: 2/8"])
def test_a_number_keeps_its_place_whatever_the_digits_and_the_terminal(code, text):
    set_language(code)
    latin = lay_out(text).text
    speak(code)
    own = lay_out(text).text
    assert own != latin == latin_digits(own)
    sent = lay_out(text, on=Terminal(Reorder.TERMINAL)).text
    assert clean(get_display(sent, base_dir="L")) == own


def test_a_style_stays_on_its_number():
    speak("fa")
    drawn = draw(Content.assemble("سود ", ("40", "bold")))
    assert [drawn.plain[span.start : span.end] for span in drawn.spans] == ["۴۰"]


def test_a_new_language_runs_left_to_right_unless_it_is_listed(monkeypatch):
    monkeypatch.setattr(languages, "_language", "de")
    assert not right_to_left()


def test_a_comma_in_a_list_is_no_thousands_separator():
    assert in_numerals("(2,3) 2,300", "fa") == "(۲,۳) ۲٬۳۰۰"
