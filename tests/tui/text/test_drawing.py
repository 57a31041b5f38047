import unicodedata

import bidi
import pytest
from bidi.algorithm import get_display
from hypothesis import given
from hypothesis import settings as budget
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.content import Content

from tui.text import _, isolate, listed, money, set_language
from tui.text.drawing import draw
from tui.text.terminal import Reorder, Terminal

APP = Terminal(Reorder.APP)
TERMINAL = Terminal(Reorder.TERMINAL)
ASCII = Terminal(ascii=True)


def seen(text, width=None):
    """What is on screen from left to right, with joined forms back as plain letters."""
    return unicodedata.normalize("NFKC", draw(text, width, on=APP).plain)


def leftward(word):
    return word[::-1]


def styled(content, style):
    parts = (content.plain[span.start : span.end] for span in content.spans if span.style == style)
    return unicodedata.normalize("NFKC", "|".join(parts))


def test_markup_and_escapes_are_only_text():
    drawn = draw("a[/]b [@click=app.quit]x\x1b[2J\x07\u202ey\ud800\tz")
    assert drawn.plain == "a[/]b [@click=app.quit]x[2Jy z"
    assert not drawn.spans


def test_letters_take_their_joined_forms():
    names = [unicodedata.name(letter) for letter in draw("سلام", on=APP).plain]
    assert names == [
        "ARABIC LETTER MEEM ISOLATED FORM",
        "ARABIC LIGATURE LAM WITH ALEF FINAL FORM",
        "ARABIC LETTER SEEN INITIAL FORM",
    ]


def test_a_half_space_parts_letters_and_takes_no_room():
    joined, parted = draw("میروم", on=APP).plain, draw("می\u200cروم", on=APP).plain
    assert len(parted) == 5
    assert "MEDIAL" in unicodedata.name(joined[-2])
    assert "FINAL" in unicodedata.name(parted[-2])


def test_a_vowel_mark_stays_after_its_letter():
    assert seen("بُد") == "دبُ"


def test_a_persian_name_does_not_turn_an_english_sentence():
    sentence = _("{name} paid {amount} to {other}.").format(
        name="علیرضا محمدی", amount=500, other="مریم"
    )
    assert seen(sentence) == f"{leftward('علیرضا محمدی')} paid 500 to {leftward('مریم')}."


def test_persian_names_keep_their_order_in_an_english_list():
    assert seen(listed(["علی", "رضا", "Sam"])) == "یلع, اضر and Sam"


def test_a_list_with_no_persian_letter_still_runs_leftward_on_a_persian_screen():
    set_language("fa")
    assert seen("$50، $100، $700") == "$700 ،$100 ،$50"
    assert seen(f"● {isolate('Sam')}  ▲ {isolate('Kim')}") == "Kim ▲  Sam ●"
    assert seen("/tmp/a b.roomizi") == "/tmp/a b.roomizi"


def test_persian_chat_reads_leftward_on_an_english_screen():
    line = f"Sam: {isolate('برو به Paris امروز!')}"
    assert seen(line) == f"Sam: !{leftward('امروز')} Paris {leftward('برو به')}"
    assert seen("برو به Paris امروز!") == seen(line).removeprefix("Sam: ")


def test_an_english_name_does_not_turn_a_persian_sentence():
    set_language("fa")
    sentence = _("{name} برد.").format(name="Christopher Jr.")
    assert seen(sentence) == f".{leftward('برد')} Christopher Jr."


@pytest.mark.parametrize("amount", [money(500), money(-1200), "-500", "+$20", "10%", "12.5%"])
@pytest.mark.parametrize("code", ["en", "fa", "ar"])
def test_amounts_do_not_flip(amount, code):
    set_language(code)
    assert seen(f"وام {amount} شد") == f"دش {amount} ماو"
    assert seen(f"{amount} شد") == f"دش {amount}"
    assert seen(amount) == amount


def test_an_option_keeps_its_dashes_in_front():
    set_language("fa")
    assert seen("با «--interface» برو") == "ورب «--interface» اب"


def test_brackets_face_their_contents():
    set_language("fa")
    assert seen("وام (بد) است") == "تسا (دب) ماو"
    assert seen("برو به Paris (France)") == "Paris (France) هب ورب"


def test_a_paragraph_wraps_from_its_start_and_aligns_right():
    set_language("fa")
    assert seen("یک دو سه چهار پنج", 9).split("\n") == [" هس ود کی", " جنپ راهچ"]


def test_english_wraps_at_spaces_and_inside_long_words():
    assert seen("one two three\n\n  abcdefghijk", 7) == "one two\nthree\n\n  abcde\nfghijk"


def test_styles_follow_their_letters():
    set_language("fa")
    drawn = draw(Content.assemble("به ", ("تهران", "red"), " با ", ("Sam", "bold")), 20, on=APP)
    assert styled(drawn, "red") == leftward("تهران")
    assert styled(drawn, "bold") == "Sam"


def test_styles_survive_cleaning_and_wrapping():
    drawn = draw(Content.assemble("\x1b\u202eto ", ("New York", "red"), " now"), 6)
    assert styled(drawn, "red") == "New|York"


@pytest.mark.parametrize(("text", "seen"), [("← ب", "ﺏ <"), ("$100، $200", "$200 ,$100")])
def test_ascii_mode_turns_no_arrow_or_list_around(text, seen):
    set_language("fa")
    assert draw(text, on=ASCII).plain == seen


def test_ascii_mode_keeps_widths_and_letters_that_have_no_stand_in():
    assert draw("┌─┐ São → “x” ▲… 🎲", on=ASCII).plain == '+-+ Sao > "x" ^. **'
    assert draw("علی", on=ASCII).plain == draw("علی", on=APP).plain


WORDS = ["سلام", "می\u200cروم", "كتاب", "Paris", "b", "12", "۳۴", "(", ")", ".", "،", "!", " ", " "]
sentences = st.lists(st.sampled_from(WORDS), max_size=12).map("".join)


@pytest.mark.skipif(not hasattr(bidi, "get_display"), reason="python-bidi 0.4 has only the one")
@budget(max_examples=200)
@given(st.lists(st.sampled_from([*"ادرز", "ab", "12", *"().! []"]), max_size=14).map("".join))
def test_the_order_is_that_of_an_independent_implementation(text):
    set_language("fa")
    text = f"د{text}د"
    unmirrored = str.maketrans("()[]", "(([[")
    expected = bidi.get_display(text, base_dir="R")
    assert seen(text).translate(unmirrored) == expected.translate(unmirrored)


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize(
    "text",
    ["وام -$1,200 شد.", "12 کارت به Paris برد!", "Sam: خوب (بد) است 5", "نوبت 3 از 10، تمام"],
)
def test_a_terminal_that_reorders_ends_up_showing_the_same(code, text):
    set_language(code)
    row = f"{draw(text, 30, on=TERMINAL).plain} | 7 {draw('میز', on=TERMINAL).plain}"
    wanted = f"{draw(text, 30, on=APP).plain} | 7 {draw('میز', on=APP).plain}"
    assert get_display(row, base_dir="L").replace("\u200e", "") == wanted


@budget(max_examples=150)
@given(
    st.lists(st.text(max_size=5) | sentences | st.sampled_from("\u2068\u2069\u2067\u202e\n\x1b")),
    st.integers(2, 30),
    st.sampled_from(["en", "fa"]),
    st.sampled_from([APP, TERMINAL, ASCII]),
)
def test_any_text_fits_its_width_and_holds_nothing_hidden(parts, width, code, terminal):
    set_language(code)
    for line in draw("".join(parts), width, on=terminal).plain.split("\n"):
        assert cell_len(line) <= width
        kinds = {unicodedata.category(c) for c in line if c not in "\u200c\u200e"}
        assert kinds.isdisjoint({"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"})


def test_deeply_nested_isolates_are_harmless():
    assert seen("\u2068" * 2000 + "علی") == "یلع"
