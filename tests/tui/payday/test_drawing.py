"""The board in every language and on every kind of terminal."""

from dataclasses import replace

import pytest

from core.payday.components import DEALS, EVENTS, MAIL
from tests.tui.kit import table
from tests.tui.payday.moments import MOMENTS, NAMES, moment, played, sight_of, staged
from tui.app.look import Depth, depth, set_depth
from tui.payday.drawing.cards import paint_card
from tui.payday.drawing.faces import deal_face, event_face, letter_face
from tui.payday.drawing.holdings import belongings
from tui.payday.drawing.ledger import paint_ledger
from tui.payday.drawing.month import paint_month
from tui.payday.drawing.pixels import picture
from tui.payday.moments.staging import Staging
from tui.text import LANGUAGES, set_language


@pytest.fixture(params=Depth, ids=lambda each: each.name)
def every_depth(request):
    before = depth()
    set_depth(request.param)
    yield
    set_depth(before)


def shown_at(name):
    return Staging(sight_of(staged(name).state)).shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_face_keeps_its_picture_on_the_smallest_screen(language):
    set_language(language)
    faces = [
        *(deal_face(item, "", "") for item in DEALS),
        *(letter_face(letter, "") for letter in MAIL),
        *(event_face(card, "") for card in EVENTS),
    ]
    for face in faces:
        lines = paint_card(face, 42, 10)
        text = "\n".join(line.plain for line in lines)
        assert [line.cell_length for line in lines] == [42] * 10
        assert all(row.plain in text for row in picture(face.picture).lines()), face.picture


@pytest.mark.parametrize("size", [(35, 10), (80, 10), (78, 15), (78, 25), (127, 45)])
@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_token_is_on_the_calendar_even_when_all_share_a_day(size, language, every_depth):
    set_language(language)
    shown = shown_at("dice")
    for days in ((4, 12, 3, 12), (12,) * 4):
        for player, day in zip(shown.table.players, days, strict=True):
            player.day = day
        lines = paint_month(shown, *size)
        text = "".join(line.plain for line in lines)
        # A large pawn's head is a picture, and its foot has its name.
        marks = zip("●▲■◆", NAMES, strict=True)
        assert all(text.count(shape) == 1 or f"▟{name}▙" in text for shape, name in marks)
        assert max(line.cell_length for line in lines) <= size[0]


def test_the_bars_compare_worth_and_the_leader_is_marked():
    rows = [line.plain for line in paint_ledger(shown_at("dice"), 77, 9)][1::2]
    lengths = [row.count("▆") + row.count("▃") for row in rows]
    assert lengths[1] > lengths[3] > lengths[2] > lengths[0] > 0
    assert ["★" in row for row in rows] == [False, True, False, False]


@pytest.mark.parametrize("name", ["plain", "auction", "lottery", "settle"])
async def test_a_card_hides_nobody_at_80_by_24(name):
    async with table("payday", players=4, scenario=MOMENTS[name]) as seated:
        calendar = "".join(line[:35] for line in seated.lines()[1:11])
        assert all(shape in calendar for shape in "▲■◆")
        assert "Jackpot" in calendar
        assert all(name in "".join(seated.lines()[11:]) for name in ("Sara", "Dimna", "Qarun"))


async def test_worth_leaves_out_what_can_no_longer_be_sold():
    scenario = moment(["0: roll"], you={"day": 30, "month": 2, "debt": 0}, rolls=[2])
    async with table("payday", players=4, scenario=scenario) as seated:
        assert "-$50" in seated.lines()[12]


async def test_bills_are_not_listed_as_belongings():
    async with table("payday", players=4, scenario=moment()) as seated:
        seated.board.show(replace(seated.board.sight, prompt=None))
        await seated.settle()
        belongings, bills = seated.text().split("Your belongings")[1].split("Bills to pay")
        assert ("Piano" in belongings, "Indoor Rain" in belongings) == (True, False)
        assert "Indoor Rain" in bills


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_frame_of_a_game_fits_an_onlookers_board_whatever_the_names(language):
    set_language(language)
    names = ("山田太郎さんのノートパソコン", "[b]{x}", "(bot) (bot)", "نام خیلی خیلی بلند من")
    seen = set()
    for before, events, after in played(0):
        stage = Staging(replace(sight_of(before), names=names))
        for event in events:
            for _pause in stage.play_out(event, after.table):
                shown = stage.shown
                if (kind := (type(event), shown.card and shown.card.band)) in seen:
                    continue
                seen.add(kind)
                card = shown.card or belongings(shown)
                for size in ((42, 10), (40, 17), (7, 3)):
                    assert [line.cell_length for line in paint_card(card, *size)] == [
                        size[0]
                    ] * size[1]
                lines = [*paint_month(shown, 39, 10), *paint_ledger(shown, 39, 9)]
                assert max(line.cell_length for line in lines) == 39
    assert len(seen) > 20
