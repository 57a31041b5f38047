"""The screen at the end of a game."""

from dataclasses import replace

import pytest

from core.flow import Result
from net.audit import audit
from net.notices import ENDED_EARLY, Moment, Player
from tests.tui.app.laptops import office
from tests.tui.kit import CALM
from tui.app.art.pictures import Picture
from tui.app.board import Trophy
from tui.app.openings import Replay
from tui.app.table.ending.account import Account, Sitting
from tui.app.table.ending.layout import lay_out
from tui.games import GAMES
from tui.text import LANGUAGES
from tui.words.game import Fact, Placing, Story, words_for

STORY = Story(
    tuple(
        Fact(f"Fact {n}", "Ada sold the piano for a good deal more than it cost") for n in range(7)
    ),
    tuple(Placing(seat, 900 - 400 * seat, f"${900 - 400 * seat}") for seat in range(4)),
)


def account(game, result, first="Ada", **more):
    players = tuple(Player(name, False, "") for name in (first, "Bo", "Cy", "Di"))
    state = GAMES[game].start(4, GAMES[game].settle(4, {}))
    return Account(game, [Moment(0, b"", state, (), players)], result, **more)


@pytest.fixture
def story(monkeypatch):
    monkeypatch.setattr(type(words_for("payday")), "story", lambda *game: STORY)


@pytest.mark.parametrize(
    ("game", "winners", "yours", "title"),
    [
        ("pandemic", (0, 1, 2, 3), (), "Victory"),
        ("pandemic", (), (1,), "Defeat"),
        ("payday", (1,), (1,), "Victory"),
        ("payday", (1,), (0,), "Game over"),
        ("payday", (1,), (), "Game over"),
    ],
)
def test_the_title_is_from_where_the_viewer_sits(game, winners, yours, title):
    assert account(game, Result(winners, ""), yours=yours).title() == title


def test_large_type_names_a_winner_who_is_someone_else():
    assert list(account("payday", Result((1,), "")).titles()) == ["Bo wins", "Game over"]
    assert list(account("payday", Result((1,), ""), yours=(1,)).titles()) == ["Victory"]


@pytest.mark.parametrize(
    ("size", "shown"), [((120, 35), True), ((80, 20), False), ((20, 60), False)]
)
def test_trophies_are_shown_only_where_they_push_no_fact_out(story, size, shown):
    trophies = [Trophy(Picture((("good",) * 9,) * 8), (f"Prize {n}",)) for n in range(4)]
    lines = lay_out(account("payday", Result((0,), "")), [], *size, trophies)
    assert any("Prize 3" in line.plain for line in lines) == shown
    assert size[0] < 80 or any("Fact 6" in line.plain for line in lines)


def test_stopping_early_is_no_defeat():
    assert account("pandemic", ENDED_EARLY).title() == "Game over"


def test_the_chat_gets_a_few_lines(story):
    ended = account("payday", Result((0,), ""), sitting=Sitting(23 * 60, from_the_start=True))
    lines = ended.for_the_chat().splitlines()
    assert lines[0] == "Pay Day · 23 minutes"
    assert "Ada" in lines[1]
    assert lines[2] == "Ada $900 · Bo $500 · Cy $100 · Di $-300"
    assert [line[:6] for line in lines[3:]] == ["Fact 0", "Fact 1", "Fact 2"]


def test_a_name_brings_no_line_or_control_code_to_the_clipboard(story):
    copied = account("payday", Result((0,), ""), "[/]\x1b[201~\nrm\u202e").for_the_chat()
    assert len(copied.splitlines()) == 6 and copied.replace("\n", "").isprintable()
    assert "[/][201~" in copied


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(80, 20), (120, 35), (40, 10), (3, 2)])
def test_an_ending_fits_with_three_more_lines(story, language, size):
    replace(CALM, language=language).apply()
    lines = lay_out(account("payday", Result((0,), "")), ["One", "Two", "Three"], *size)
    assert max(line.cell_length for line in lines) <= size[0]
    if size[0] >= 80:
        assert len(lines) <= size[1]
        assert "Three" in lines[-1].plain


async def test_the_ending_is_copied_gives_the_board_back_and_is_in_the_replay(story):
    async with office() as room:
        sara = await room.found("payday", players=4, bots=3)
        await sara.until(lambda: sara.table and sara.table.prompt)
        sara.session.end_early()
        await sara.until("Fact 4")
        assert "1 minute" in sara.text()
        await sara.press("tab")
        assert "Fact 4" not in sara.text() and sara.table.board.size.height > 10
        await sara.press("tab", "c")
        assert "ended early" in sara.app.clipboard

        reader = await room.open(Replay(audit(sara.session.record, GAMES)))
        await reader.press("s")
        await reader.until("Fact 4")
        assert "minute" not in reader.text()
        await reader.press("escape")
        assert "Fact 4" not in reader.text() and "Replay" in reader.lines()[0]
