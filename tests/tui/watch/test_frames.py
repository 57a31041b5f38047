import pytest
from rich.segment import Segment
from rich.style import Style

from tui.text import set_language
from tui.text.layout import lay_out
from tui.watch.large import Lens, in_blocks
from tui.watch.web.frames import encode_row


def pieces(*segments, lenses=()):
    """Each one's column, cells and text."""
    return [(text[0], text[1], text[3]) for text in encode_row(segments, lenses)["texts"]]


def test_each_piece_is_pinned_to_its_cells():
    assert pieces(Segment(" São Paulo  ●●──王 x")) == [
        (1, 9, "São Paulo"),
        (12, 1, "●"),
        (13, 1, "●"),
        (14, 2, "──"),
        (16, 2, "王"),
        (19, 1, "x"),
    ]


@pytest.mark.parametrize("words", ["علی‌رضا بازی می‌کند", "سلام بر لپ‌تاپ‌ها", "شغّل هذا الآن"])
def test_a_browser_gets_right_to_left_words_as_they_were_written(words):
    set_language("fa")
    drawn = lay_out(words).text
    assert drawn != words
    assert [text for _column, _cells, text in pieces(Segment(drawn))] == [words]


def test_a_word_stays_joined_over_a_change_of_colour():
    set_language("fa")
    drawn = lay_out("سیدنی").text
    end, start = drawn[:3], drawn[3:]
    assert pieces(Segment(end), Segment(start, Style(bgcolor="#000080"))) == [(0, 5, "سیدنی")]
    assert pieces(Segment(end), Segment(start, Style(color="#000080"))) == [
        (0, 3, "\u200dدنی"),
        (3, 2, "سی\u200d"),
    ]


def test_reversed_colours_are_swapped_and_neighbouring_fills_joined():
    style = Style(color="#111111", bgcolor="#eeeeee")
    row = encode_row(
        [
            Segment("a", style + Style(reverse=True)),
            Segment("b", style),
            Segment("c", style + Style(bold=True)),
        ]
    )
    assert row["fills"] == [(0, 1, "#111111", 1), (1, 2, "#eeeeee", 1)]
    assert [text[4:6] for text in row["texts"]] == [
        ("#eeeeee", ""),
        ("#111111", ""),
        ("#111111", "bold"),
    ]


def test_a_lens_spreads_only_the_words_under_it():
    row = Segment("  ab  cd            ef")
    assert pieces(row, lenses=[Lens(range(2, 8), 3)]) == [
        (2, 2, "ab"),
        (14, 2, "cd"),
        (20, 2, "ef"),
    ]


def test_a_chip_under_a_lens_grows_with_its_letter_and_leaves_no_hole():
    band, chip = Style(bgcolor="#222222"), Style(bgcolor="#ff00ff")
    row = Segment("  ab ", band), Segment("C", chip), Segment(" d     ", band)
    encoded = encode_row(row, [Lens(range(2, 8), 3)])
    *flat, large = encoded["fills"]
    assert large == (11, 1, "#ff00ff", 3) and {fill[2:] for fill in flat} == {("#222222", 1)}
    assert sum(fill[1] for fill in flat) == 13


def test_blocks_wrap_and_grow_and_give_way_to_what_they_cannot_spell():
    assert len(in_blocks("São Paulo's turn", "#ffffff", 80, 3)) == 3
    assert len(in_blocks("São Paulo's turn", "#ffffff", 50, 6)) == 6
    assert len(in_blocks("Ada", "#ffffff", 80, 7)) == 6
    assert in_blocks("São Paulo's turn", "#ffffff", 50, 3) is None
    assert in_blocks("مریم plays", "#ffffff", 80, 3) is None
