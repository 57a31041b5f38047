from random import Random

import pytest
from textual import events

from tests.tui.kit import table
from tui.app.keys import Key
from tui.app.terminal import keyboard
from tui.app.terminal.keyboard import PASTE_BYTES, Keyboard

PAUSE = 5.0
FRAGMENTS = [
    *(
        b"\x1b",
        b"\x1b[",
        b"\x1b[<",
        b"\x1b[M",
        b"\x1bO",
        b"\x1b]",
        b"\x1bP",
        b"\x1b[48;",
        b"\x1b[?",
    ),
    *(b"\x1b[200~", b"\x1b[201~", b"\x1b\\", b"$y", b"\xd8", b"\xf0\x9f", b"\xed\xa0\x80"),
    *(
        b";",
        b";",
        b":",
        b"0",
        b"1",
        b"35",
        b"55296",
        b"9999999",
        b"-",
        b"u",
        b"M",
        b"m",
        b"t",
        b"R",
    ),
]


@pytest.fixture
def hear(monkeypatch):
    """What the driver passes on, given its reads and, as numbers, the seconds between them."""
    now = [0.0]
    monkeypatch.setattr(keyboard, "monotonic", lambda: now[0])

    def hear(*reads, encoding="utf-8"):
        keys, heard = Keyboard(encoding), []
        for read in reads:
            if isinstance(read, float):
                now[0] += read
                heard += keys.tick()
            else:
                heard += keys.feed(read if isinstance(read, bytes) else read.encode())
        return heard

    return hear


def names(heard):
    return [Key.of(event).name for event in heard]


def typed(heard):
    return "".join(Key.of(event).text for event in heard)


def noise(random):
    """One read: plain random bytes, or pieces that come close to being sequences."""
    if random.random() < 0.3:
        return random.randbytes(random.randint(1, 12))
    return b"".join(random.choices(FRAGMENTS, k=random.randint(1, 9)))


def test_a_lone_escape_is_a_key_at_once(hear):
    assert names(hear("\x1b", 0.011)) == ["escape"]
    assert names(hear("\x1b", 0.011, "a", "\x1b[A")) == ["escape", "a", "up"]
    assert names(hear("\x1b\x1b[A")) == ["escape", "up"]


def test_a_sequence_that_is_read_in_two_pieces_is_still_one_key(hear, monkeypatch):
    assert names(hear("\x1b", "[A")) == ["up"]
    monkeypatch.setenv("SSH_CONNECTION", "far away")
    assert names(hear("\x1b", 0.05, "[A")) == ["up"]


def test_the_arabic_key_that_types_two_letters_is_one_key(hear):
    keys = [Key.of(event) for event in hear("لا", "ل", "ا")]
    assert keys == [Key("b", "لا"), Key("g", "ل"), Key("h", "ا")]


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("\x1bOP", "f1"),
        ("\x1b[[A", "f1"),
        ("\x1bOB", "down"),
        ("\x1b[Z", "shift+tab"),
        ("\x1b[5~", "pageup"),
        ("\x1b[3~", "delete"),
        ("\x1b[H", "home"),
        ("\x7f", "backspace"),
        ("\r", "enter"),
        ("\x11", "ctrl+q"),
        ("\x1bq", "q"),
        ("\x1b[27u", "escape"),
        ("\x1b[9;2u", "shift+tab"),
        ("\x1b[57414u", "enter"),
        ("\x1b[113;5u", "ctrl+q"),
        ("\x1b[1590;5u", "ctrl+q"),
        *[(key, key) for key in "?:[]!+/-"],
        *[(key, "n") for key in "тТνמნｎدㅜ\u0e37"],
        *[(key, "1") for key in "۱١१๑１"],
        ("х", "["),
        ("؟", "?"),
    ],
)
def test_a_key_has_one_name_whatever_the_terminal_and_the_layout(hear, sent, name):
    assert names(hear(sent)) == [name]


def test_a_letter_of_another_layout_is_still_typed_as_itself(hear):
    assert typed(hear("Тест ۱۲")) == "Тест ۱۲"


@pytest.mark.parametrize(
    "sent",
    [
        "\x1b[57358;65;65u",  # Caps Lock
        "\x1b[57441;2u",  # Shift alone
        "\x1b[?62;4;22c",
        "\x1b]11;rgb:0000/0000/0000\x07",
        "\x1bP>|XTerm(379)\x1b\\",
        "\x1b[48;99999;99999;0;0t",
        "\x1b[<0;" + "9" * 5000 + ";1M",
    ],
    ids=range(7),
)
def test_what_is_no_key_types_nothing(hear, sent):
    assert names(hear(sent, "x", PAUSE)) == ["x"]


def test_an_input_method_types_its_whole_word(hear):
    points = ":".join(str(ord(letter)) for letter in "こんにちは")
    assert typed(hear(f"\x1b[0;;{points}u")) == "こんにちは"
    assert names(hear("\x1b[1604;;1604:1575u")) == ["b"]


def test_the_oldest_mouse_report_is_a_click(hear):
    (moved,) = hear(bytes.fromhex("1b5b4d438225"))
    assert (type(moved), moved.x, moved.y) == (events.MouseMove, 97, 4)
    # These two coordinates are also the UTF-8 for é.
    down, up = hear(b"\x1b[M \xc3\xa9", b"\x1b[M#\xc3\xa9")
    assert (type(down), type(up), up.x, up.y) == (events.MouseDown, events.MouseUp, 162, 136)


def test_latin_1_is_typed_in_either_locale(hear):
    assert typed(hear(b"Andr\xe9", PAUSE, b" \xe9t\xe9!")) == "André été!"
    assert typed(hear(b"\xe9", encoding="latin-1")) == "é"
    assert typed(hear(b"\xc3", b"\xa9")) == "é"


def test_a_paste_is_text_however_it_is_cut_up(hear):
    sent = "\x1b[200~سلام\x1b[A\nq\x1b[201~x".encode()
    for cut in range(1, len(sent)):
        paste, key = hear(sent[:cut], sent[cut:])
        assert (paste.text, key.key) == ("سلام\x1b[A\nq", "x")


def test_a_paste_that_never_ends_gives_the_keyboard_back(hear):
    paste, key = hear("\x1b[200~", "a" * 2 * PASTE_BYTES, PAUSE, "q")
    assert (paste.text, key.key) == ("a" * PASTE_BYTES, "q")


def test_after_any_bytes_the_next_key_is_heard(hear):
    random = Random(1)
    for _ in range(3000):
        *_, last = hear(*(noise(random) for _ in range(4)), PAUSE, "\x1b[A")
        assert last.key == "up"


async def test_no_bytes_crash_a_game(hear, monkeypatch):
    random = Random(2)
    async with table("pandemic") as person:
        monkeypatch.setattr(person.app, "ask_to_quit", lambda: None)
        reads = [PAUSE if random.random() < 0.2 else noise(random) for _ in range(400)]
        heard = hear(*reads)
        assert len(heard) > 400
        for count, message in enumerate(heard):
            person.app.post_message(message)
            if count % 40 == 0:
                await person.settle()
        await person.settle()
        assert person.app.is_running
