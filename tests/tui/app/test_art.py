"""Pictures, large type and bars."""

from dataclasses import replace
from pathlib import Path

import pytest

import tui
from tests.tui.kit import CALM
from tui.app import look
from tui.app.art.large import large
from tui.app.art.pictures import Picture, pictures
from tui.app.art.shapes import bar
from tui.app.look import Depth
from tui.text import LANGUAGES, _
from tui.text.digits import Digits

FACE = Picture.of("aaa aka .a.", {"a": "accent", "k": "#000000"})


def drawn(picture):
    return [line.plain for line in picture.lines()]


def test_a_cell_holds_two_pixels():
    assert drawn(FACE) == ["█▀█", " ▀ "]
    assert FACE.lines()[0].spans[1].style == f"{look.colours().accent} on #000000"
    assert drawn(FACE.scaled(2)) == ["██████", "██████", "  ██  "]


def test_dark_pixels_are_holes_without_colour_and_plain_characters_keep_the_shape(monkeypatch):
    monkeypatch.setattr(look, "_depth", Depth.NONE)
    assert drawn(FACE.scaled(2))[1] == "██  ██"
    replace(CALM, ascii=True).apply()
    assert drawn(FACE) == ['#"#', ' " ']


def test_every_picture_that_ships_can_be_drawn():
    files = Path(tui.__file__).parent.rglob("*.toml")
    sheets = [path for path in files if "[pictures]" in path.read_text("utf-8")]
    assert sheets
    for picture in (each for sheet in sheets for each in pictures(sheet).values()):
        assert [line.cell_length for line in picture.lines()] == [picture.width] * picture.height


@pytest.mark.parametrize("digits", Digits)
@pytest.mark.parametrize("language", LANGUAGES)
def test_large_type_has_the_verdicts_and_every_figure(language, digits):
    replace(CALM, language=language, digits=digits).apply()
    for text in (_("Victory"), _("Defeat"), _("Game over"), "-$1,234,567,890", "50%"):
        assert large(text, "#ffffff"), text
    assert large("سلام", "#ffffff") is None and large("", "#ffffff") is None


def test_a_bar_shows_the_least_share_and_grows_from_where_reading_starts():
    assert bar(0.001, 4, "red").plain == "▆   "
    replace(CALM, language="fa").apply()
    assert bar(0.5, 4, "red").plain == "  ▆▆"
