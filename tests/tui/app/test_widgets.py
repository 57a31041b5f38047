import pytest
from rich.color import Color, ColorSystem
from textual import events
from textual.content import Content

from tests.tui.kit import CALM, OnePage, running
from tui.app.keys import Key
from tui.app.look import THEMES
from tui.app.widgets.dialog import Note
from tui.app.widgets.entry import AmountEntry, Entry
from tui.app.widgets.menu import Item, Menu, confirm
from tui.app.widgets.page import Page
from tui.text.drawing import draw

CITIES = [Item(name, name) for name in ("Lisbon", "São Paulo", "Paris", "کراچی", "a[/]b")]


def showing(make_dialog):
    return running(OnePage(CALM, make_dialog))


@pytest.mark.parametrize(
    ("name", "character", "expected"),
    [
        ("ض", "ض", Key("q", "ض")),
        ("۱", "۱", Key("1", "۱")),
        ("ج", "ج", Key("[", "ج")),
        ("arabic_question_mark", "؟", Key("?", "؟")),
        ("ctrl+ض", None, Key("ctrl+q")),
        ("Q", "Q", Key("q", "Q")),
        ("enter", "\r", Key("enter")),
        ("space", " ", Key("space", " ")),
    ],
)
def test_a_key_has_one_name_under_every_layout(name, character, expected):
    assert Key.of(events.Key(name, character)) == expected


@pytest.mark.parametrize(
    ("typed", "found"), [("pa", "Paris"), ("SAO", "São Paulo"), ("كراچي", "کراچی"), ("ab", "a[/]b")]
)
async def test_a_menu_finds_what_is_typed(typed, found):
    chosen = []
    async with showing(lambda: Menu("Go", CITIES, chosen.append, search=True)) as person:
        await person.type(typed)
        await person.press("enter")
    assert chosen == [found]


async def test_a_menu_answers_once_however_often_it_is_asked():
    chosen = []
    async with showing(lambda: Menu("Go", CITIES, chosen.append)) as person:
        menu = person.page
        await person.click("Paris")
        await person.press("enter", "1")
        menu.answer("Lisbon")
    assert chosen == ["Paris"]


async def test_a_refused_item_says_why_and_is_not_chosen():
    chosen = []
    items = [Item(1, "Cure", refusal="You need five cards.")]
    async with showing(lambda: Menu("Do", items, chosen.append)) as person:
        await person.press("enter", "1")
        assert "You need five cards." in person.text()
    assert chosen == []


async def test_enter_alone_confirms_nothing():
    deleted = []
    async with showing(lambda: confirm("Delete?", "", "Yes", lambda: deleted.append(1))) as person:
        await person.press("enter")
        assert person.app.pages == []
    assert deleted == []


async def test_closing_a_covered_dialog_leaves_the_top_one_open():
    async with showing(lambda: Note("Under", "")) as person:
        under = person.page
        await person.app.push_screen(Note("Over", ""))
        under.close()
        under.close()
        await person.settle()
        assert "Over" in person.text()
        await person.press("escape")
        assert len(person.app.screen_stack) == 1


async def test_a_dialog_that_opens_by_itself_takes_no_key_or_click_on_its_way():
    chosen = []
    async with showing(lambda: Note("Under", "")) as person:
        Page.GUARD_SECONDS = 60
        person.app.interrupt(Menu("Vote", CITIES, chosen.append))
        await person.press("enter", "1", "escape")
        await person.click("Paris")
        assert chosen == []
        Page.GUARD_SECONDS = 0
        person.page.guard()
        await person.press("enter")
    assert chosen == ["Lisbon"]


@pytest.mark.parametrize("typed", ["1200", "1,200", "$1200", "۱۲۰۰", "١٢٠٠"])
async def test_an_amount_replaces_the_suggestion(typed):
    bids = []
    async with showing(lambda: AmountEntry("Bid", bids.append, least=500, most=5000)) as person:
        await person.type(typed)
        await person.press("up", "enter")
    assert bids == [1300]


async def test_an_amount_out_of_range_is_refused_with_the_range():
    bids = []
    async with showing(lambda: AmountEntry("Bid", bids.append, least=500, most=5000)) as person:
        await person.press("9", "enter")
        assert "Type an amount from $500 to $5,000." in person.text()
    assert bids == []


async def test_persian_is_joined_and_ordered_while_it_is_typed():
    async with showing(lambda: Entry("Say", str, print)) as person:
        await person.type("سلام")
        assert draw("سلام").plain in person.text()
        assert "سلام" not in person.text()


async def test_a_paste_is_one_clean_line_that_sends_nothing():
    said = []
    async with showing(lambda: Entry("Say", str, said.append, limit=12)) as person:
        person.app.post_message(events.Paste("a\x1b[2J\r\nb\u202e and far more"))
        await person.press("home", "delete", "right", "backspace")
        assert said == []
        await person.press("enter")
    assert said == ["2J b and f"]


async def test_a_dialog_shows_the_page_beneath_as_it_changes():
    words = ["before"]
    async with showing(lambda: Note("Under", lambda: "\n" * 15 + words[0])) as person:
        under = person.page
        await person.app.push_screen(Note("Over", ""))
        await person.until("before")
        words[0] = "after"
        under.redraw()
        await person.until("after")


async def test_a_line_whose_style_alone_changes_is_painted_again():
    words = [Content("Hello")]
    async with showing(lambda: Note("Title", lambda: words[0])) as person:
        await person.until("Hello")
        words[0] = words[0].stylize("reverse")
        person.page.redraw()
        await person.until(
            lambda: person.page.get_style_at(*person.page.reader.region.offset).reverse
        )


async def test_a_label_of_two_lines_stays_in_its_row():
    async with showing(lambda: Menu("Go", [Item(1, "one\ntwo")], print)) as person:
        assert "one two" in person.text()


def luminance(colour):
    parts = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    red, green, blue = (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_reads_on_every_ground(theme):
    names = "text muted accent good warning danger blue yellow black red"
    for ink in (*(getattr(theme, name) for name in names.split()), *theme.seats):
        for ground in (theme.background, theme.surface, theme.panel):
            dark, light = sorted((luminance(ink), luminance(ground)))
            assert (light + 0.05) / (dark + 0.05) >= 4.2, (ink, ground)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_grounds_stay_three_greys_in_256_colours(theme):
    grounds = (theme.background, theme.surface, theme.panel)
    shown = {Color.parse(c).downgrade(ColorSystem.EIGHT_BIT).get_truecolor() for c in grounds}
    assert len(shown) == 3
    assert all(red == green == blue for red, green, blue in shown)
