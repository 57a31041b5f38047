"""Staged moments and the log, with a board whose pauses last until the test ends them."""

from dataclasses import replace

import pytest

from core.pandemic import events
from tests.tui.kit import CALM, table
from tui.app.board import board_for
from tui.app.look import colours
from tui.app.table.log.lines import Lines
from tui.app.table.log.narrator import Narrator, names_in_colour
from tui.app.table.pauses import Spotlight, Suspense
from tui.app.table.staging.spotlight import panel
from tui.app.widgets.text import content
from tui.words.game import words_for

LIVELY = replace(CALM, animation=True)
FOREVER = 3600
JACKPOT = Spotlight("Big news", ("It happened at last",), figure="$1,600", seconds=FOREVER)


class Plain(Narrator):
    def line(self, run, names):
        return f"{type(run[0].event).__name__} x{len(run)}"


class Merging(Plain):
    def joins(self, run, following):
        return type(following.event) is type(run[0].event)

    def bot_line(self, occurrence, names):
        if isinstance(occurrence.event, events.PawnMoved):
            return occurrence.event.seat, "Off I go"
        return None


@pytest.fixture
def staging(monkeypatch):
    def stage(*pauses):
        board = board_for("pandemic")
        monkeypatch.setattr(board, "NARRATOR", Plain)
        monkeypatch.setattr(board, "panel_keys", lambda board: ["i"])
        monkeypatch.setattr(
            board,
            "play_out",
            lambda _, event, after: iter(pauses if isinstance(event, events.PawnMoved) else ()),
        )
        return table("pandemic", settings=LIVELY)

    return stage


async def drive(person):
    person.stage.play(next(m for m in person.stage.prompt.view.legal_moves() if "drive" in m))
    await person.settle()


def log(person):
    return [content(line.words).plain for line in person.stage.log_panel.newest_first()]


@pytest.mark.parametrize(
    ("pause", "told"),
    [(FOREVER, 1), (JACKPOT, 1), (Suspense(FOREVER), 0), (replace(JACKPOT, suspense=True), 0)],
)
async def test_the_log_tells_an_event_with_its_moment_and_not_in_the_suspense(staging, pause, told):
    async with staging(pause) as person:
        before = log(person).count("PawnMoved x1")
        await drive(person)
        assert log(person).count("PawnMoved x1") == before + told
        await person.press("x")
        assert log(person).count("PawnMoved x1") == before + 1


async def test_a_spotlight_covers_the_board_until_a_key_skips_it(staging):
    async with staging(JACKPOT) as person:
        await drive(person)
        assert "Big news" in person.text() and "It happened at last" in person.text()
        assert "Your turn" not in person.lines()[0]
        await person.press("1")
        assert "Big news" not in person.text()
        assert len(person.table.moves) == 1


@pytest.mark.parametrize("key", ["i", "l", "?", ":"])
async def test_a_key_that_only_opens_a_panel_is_not_used_up_by_skipping(staging, key):
    async with staging(JACKPOT) as person:
        await drive(person)
        await person.press(key)
        assert person.page is not person.stage and not person.stage.playback.busy


async def test_a_cheer_does_not_skip_what_it_cheers(staging):
    async with staging(JACKPOT) as person:
        await drive(person)
        await person.press("+")
        assert "Big news" in person.text()


@pytest.mark.parametrize("size", [(120, 34), (80, 19), (40, 6), (9, 3), (1, 1), (0, 0)])
def test_a_spotlight_is_a_rectangle_that_fits(size):
    lines = panel(replace(JACKPOT, lines=("word " * 30,)), *size)
    assert len(lines) <= size[1]
    assert len({line.cell_length for line in lines}) <= 1
    assert all(line.cell_length <= size[0] for line in lines)
    assert bool(lines) == (size[0] >= 9)


async def some_history():
    async with table("pandemic") as person:
        while len(person.table.moves) < 12:
            person.table.play((await person.table.hint()).move)
        return person.table.history


def read(lines, *, bots_talk=False):
    return [content(line.words).plain for line in lines.newest_first(bots_talk=bots_talk)]


def fresh(shown, showing=None):
    lines = Lines(Merging(words_for("pandemic")))
    lines.follow(shown, showing)
    return lines


async def test_merged_lines_are_the_same_however_the_log_got_there():
    history = await some_history()
    whole = read(fresh(history))
    assert any(not line.endswith(" x1") for line in whole)
    assert sum(int(line.split(" x")[1]) for line in whole) == sum(len(m.events) for m in history)
    lines = fresh(history[:1])
    for count in (*range(1, len(history)), *range(len(history) - 1, 0, -3)):
        for told in (len(history[count].events), 0, 1, None):
            showing = None if told is None else (history[count], told)
            lines.follow(history[:count], showing)
            assert read(lines) == read(fresh(history[:count], showing))


async def test_only_bots_say_lines_and_a_setting_silences_them():
    lines = fresh(await some_history())
    said = [line for line in read(lines, bots_talk=True) if "Off I go" in line]
    assert said and not any("Sara" in line for line in said)
    assert not any("Off I go" in line for line in read(lines, bots_talk=False))


def test_a_name_is_coloured_only_as_a_whole_word():
    line = names_in_colour("Al gives Algiers to Al 2.", ["Al", "Al 2"])
    coloured = [(line.plain[span.start : span.end], span.style) for span in line.spans]
    assert coloured == [*[("Al", colours().seat(0))] * 2, ("Al 2", colours().seat(1))]
