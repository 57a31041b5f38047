import re
import sys

import pytest
from rich.cells import cell_len

from scripts.catalogues import TRANSLATED
from tui import settings
from tui.cli.commands import roomizi
from tui.text import _, clean
from tui.text.layout import lay_out

CALLS = [(), *((name,) for name in roomizi.commands)]
TYPED_OR_TECHNICAL = {
    *("pandemic", "payday", "random", "easy", "normal", "hard", "json", "level"),
    *("TABLE", "host", "port", "JSON", "TCP"),
}
TERM = re.compile(r"^  (-\S+(?: \S+)?|[a-z]+)(?=  )", re.MULTILINE)
ORDERING_MODE = re.compile("\x1b\\[8[hl]")


@pytest.fixture
def terminal(run, monkeypatch):
    """Help as it is sent to a terminal that leaves the order alone."""

    def help_lines(*arguments, columns=80):
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setattr("tui.settings.likely_reorder", lambda: settings.Reorder.APP)
        return ORDERING_MODE.sub("", run(*arguments, "--help").out).splitlines()

    return help_lines


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("call", CALLS, ids=" ".join)
def test_only_the_words_to_be_typed_stay_in_english(run, call, code):
    english, translated = (run(*call, "-h", "--lang", each) for each in ("en", code))
    assert (translated.status, translated.err) == (0, "")
    assert TERM.findall(translated.out) == TERM.findall(english.out) != []
    usage, _newline, page = translated.out.partition("\n")
    assert usage == clean(_("Usage: {call}").format(call=english.out.split("\n")[0][7:]))
    assert set(re.findall("[A-Za-z]{2,}", TERM.sub("", page))) <= TYPED_OR_TECHNICAL


def test_help_follows_the_locale_then_the_setting_then_the_last_option(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ar")
    assert "الخيارات:" in run("--help").out
    settings.save(settings.Settings(language="fa"), since=settings.load())
    assert "گزینه‌ها:" in run("--help").out
    assert "Options:" in run("--lang", "ar", "new", "--help", "--lang=EN").out


@pytest.mark.parametrize("columns", [60, 80, 120])
@pytest.mark.parametrize("code", TRANSLATED)
def test_a_terminal_gets_the_page_joined_mirrored_and_wrapped(terminal, code, columns):
    lines = terminal("new", "--lang", code, columns=columns)
    width = max(map(cell_len, lines))
    assert width < columns
    assert lay_out(_("Options") + ":", width).text in lines
    assert "roomizi new [OPTIONS] GAME" in lines[0]
    meaning = lay_out(_("A bot plays your seat.")).text
    assert any(line.endswith(f" {meaning}  --autoplay") for line in lines)
    rows = filter(None, (re.match(r"(.*\S)  --", line) for line in lines))
    assert len({cell_len(row[1]) for row in rows}) == 1
