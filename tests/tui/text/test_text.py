import pytest

from tui.text import (
    _,
    alphabetical,
    clean,
    fold,
    languages,
    listed,
    local_name,
    money,
    ngettext,
    parse_amount,
    set_language,
    system_language,
)
from tui.text.keys import latin_key


def test_clean_keeps_only_the_half_space_of_all_that_is_hidden():
    assert clean("a\x1b[0m\u202e\u2068\x00\ud800b\nc\u200cd") == "a[0mb c\u200cd"


@pytest.mark.parametrize(
    ("typed", "listed_as"),
    [
        ("sao paulo", "São Paulo"),
        ("ST PETERSBURG", "St. Petersburg"),
        ("كراچي", "کراچی"),
        ("لس انجلس", "لس\u200cآنجلس"),
        ("القاهره", "القاهِرة"),
        ("اسطنبول", "إسطنبول"),
        ("ميز 2", "میز ۲"),
    ],
)
def test_search_ignores_what_people_type_differently(typed, listed_as):
    assert fold(typed) == fold(listed_as)


def test_search_still_tells_things_apart():
    assert len({fold(text) for text in ("Lima", "Lagos", "🎲", "🃏", "", "تهران")}) == 6


@pytest.mark.parametrize(
    "names", ["Santiago São Seoul", "آتلانتا بغداد پاریس تهران چنای کراچی لندن"]
)
def test_names_sort_by_their_own_alphabet(names):
    assert sorted(names.split(), key=alphabetical) == names.split()


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("500", 500),
        (" $1,200 ", 1200),
        ("۱۲۰۰", 1200),
        ("١٬٢٠٠$", 1200),
        *((text, None) for text in ("", "-5", "1.5", "1,2", "ten", "²", "9" * 5000)),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_amounts_are_read_as_typed(typed, amount):
    assert parse_amount(typed) == amount


def test_amounts_and_lists_are_written_as_people_do():
    assert [money(n) for n in (0, 1200, -500)] == ["$0", "$1,200", "-$500"]
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fa_IR.UTF-8"}, "fa"),
        ({"LANG": "fa_IR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "de:ar_EG:fa"}, "ar"),
        ({"LANG": "arn_CL"}, "en"),
    ],
)
def test_the_locale_gives_the_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


def test_the_language_switches_with_its_own_plurals(monkeypatch, tmp_path):
    header = (languages.CATALOGUES / "ar/app.po").read_text(encoding="utf-8").partition("\n\n")[0]
    forms = "".join(f'msgstr[{index}] "form {index}"\n' for index in range(6))
    entries = f'msgid "Yes"\nmsgstr "نعم"\n\nmsgid "card"\nmsgid_plural "cards"\n{forms}'
    (tmp_path / "ar").mkdir()
    (tmp_path / "ar/app.po").write_text(f"{header}\n\n{entries}", encoding="utf-8")
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)

    set_language("ar")
    assert (_("Yes"), _(""), local_name({"en": "Cairo", "ar": "القاهرة"})) == ("نعم", "", "القاهرة")
    counts = (0, 1, 2, 5, 11, 100)
    assert [ngettext("card", "cards", n) for n in counts] == [f"form {i}" for i in range(6)]
    set_language("en")
    assert (_("Yes"), ngettext("card", "cards", 2)) == ("Yes", "cards")


@pytest.mark.parametrize(
    ("code", "typed", "key"),
    [
        ("en", "ض", "q"),
        ("en", "ctrl+ض", "ctrl+q"),
        ("fa", "۱", "1"),
        ("fa", "ك", "semicolon"),
        ("fa", "ز", "c"),
        ("ar", "ز", "full_stop"),
        ("ar", "ؤ", "c"),
        ("ar", "arabic_question_mark", "question_mark"),
        ("fa", "shift+tab", "shift+tab"),
    ],
)
def test_keys_mean_their_place_on_the_keyboard(code, typed, key):
    set_language(code)
    assert latin_key(typed) == key
