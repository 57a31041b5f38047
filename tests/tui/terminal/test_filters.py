from dataclasses import astuple, replace
from itertools import product

import pytest
from rich.segment import Segment
from rich.style import Style

from core.catalogue import GAMES
from tests.tui.kit import CALM, table
from tui.app import look
from tui.app.look import THEMES, Depth
from tui.app.terminal import shades
from tui.app.terminal.filters import filters
from tui.app.terminal.internals import rows_of
from tui.app.window import Window


@pytest.fixture(autouse=True)
def true_colour_afterwards():
    yield
    look.set_depth(Depth.TRUE)
    look.set_theme("dark")


def shown(text, style, depth, *, plain=False):
    look.set_depth(depth)
    segments = [Segment(text, Style.parse(style) + Style.from_meta({"city": "lima"}))]
    for each in filters(plain=plain):
        segments = each.apply(segments, None)
    (segment,) = segments
    assert segment.style.meta == {"city": "lima"}
    return segment


def contrast(style):
    """As xterm shows it, where bold makes one of the first eight colours bright."""
    ink = style.color.number + (shades.BRIGHT if style.bold and style.color.number < 8 else 0)
    return shades.contrast(shades.rgb(ink), shades.rgb(style.bgcolor.number))


@pytest.mark.parametrize("depth", [Depth.C16, Depth.C256])
@pytest.mark.parametrize("name", THEMES)
def test_whatever_can_be_read_in_true_colour_can_be_read_in_fewer(name, depth):
    look.set_theme(name)
    theme = THEMES[name]
    papers = theme.background, theme.surface, theme.panel
    inks = [
        *(c for c in astuple(theme) if c not in (*papers, theme.line, theme.seats)),
        *theme.seats,
    ]
    pairs = [*product(inks, papers), *product([theme.background], inks)]
    for (ink, paper), weight in product(pairs, ("", "bold")):
        style = shown("Lima", f"{weight} {ink} on {paper}", depth).style
        assert contrast(style) >= shades.READABLE, (ink, paper, weight)
        assert max(style.color.number, style.bgcolor.number) < depth


@pytest.mark.parametrize("depth", [Depth.C16, Depth.C256])
def test_the_diseases_and_the_seats_stay_apart(depth):
    theme = THEMES["dark"]
    for inks in ((theme.blue, theme.yellow, theme.black, theme.red), theme.seats):
        numbers = {
            shown("x", f"{ink} on {theme.surface}", depth).style.color.number for ink in inks
        }
        assert len(numbers) == len(inks)


def test_with_no_colour_a_strong_background_is_reversed():
    theme = THEMES["dark"]
    banner = shown("Your turn", f"{theme.background} on {theme.accent}", Depth.NONE).style
    panel = shown("Cures", f"{theme.text} on {theme.panel}", Depth.NONE).style
    assert (banner.reverse, panel.reverse) == (True, False)
    assert banner.color.is_default and banner.bgcolor.is_default


def test_a_tint_in_half_blocks_vanishes_where_it_cannot_be_shown():
    land, bar = "#23324a on #131519", "#ff7070 on #131519"
    assert shown("▀▄", land, Depth.TRUE).text == "▀▄"
    assert shown("▀▄", land, Depth.TRUE, plain=True).text == "  "
    for depth in (Depth.C16, Depth.NONE):
        assert (shown("▀▄", land, depth).text, shown("█▌", bar, depth).text) == ("  ", "█▌")


def test_arabic_script_is_never_in_italics():
    assert not shown("ﺳﻼﻡ", "italic", Depth.TRUE).style.italic
    assert shown("Salaam", "italic", Depth.TRUE).style.italic


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_screen_keeps_to_sixteen_colours_and_ascii(game, monkeypatch):
    monkeypatch.setattr(Window, "_depth", lambda window: Depth.C16)
    async with table(game, settings=replace(CALM, ascii=True)) as person:
        for keys in ((), (":",)):
            await person.press(*keys)
            assert person.text().isascii()
            with person.app._context():
                words = [s for row in rows_of(person.page) for s in row if s.text.strip()]
            assert len(words) > 20
            assert all(contrast(word.style) >= shades.READABLE for word in words)
            assert all(word.style.color.number < 16 for word in words)
