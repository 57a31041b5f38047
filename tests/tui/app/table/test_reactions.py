"""Who is asked to react, who is passed for, and what the top line says meanwhile."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from core.flow import PASS, Window
from net.notices import Player
from tests.tui.kit import CALM, OnePage, Seated, running
from tui.app.table.follow import FollowPage
from tui.app.table.local import LocalTable
from tui.app.table.play import PlayPage
from tui.app.table.reactions import Autopilot
from tui.games import GAMES
from tui.words.game import words_for

WORDS = type(words_for("payday"))
PEOPLE = [Player("Sara", False, "a"), Player("Reza", False, "b"), Player("", True, "a")]


async def dealt(wanted):
    """A game of Pay Day, played by the hints until Sara has such a prompt."""
    game = GAMES["payday"]
    table = LocalTable(game, game.start(3, game.settle(3, {"months": 12})), PEOPLE, 0)
    table.run_on()
    while not wanted(table.snapshot.prompt):
        table.play((await table.hint()).move)
    table.moves.clear()
    return table


def nothing_to_play(prompt):
    return prompt.window and list(prompt.view.legal_moves()) == [PASS]


@asynccontextmanager
async def seated_at(table, **settings):
    def make_page():
        page = PlayPage(table)
        table.listener = page.notice
        return page

    async with running(OnePage(replace(CALM, **settings), make_page), (120, 40)) as person:
        yield Seated(person.app, person.page)


async def test_a_player_with_nothing_to_play_is_not_asked(monkeypatch):
    monkeypatch.setattr(Autopilot, "SECONDS", (3600, 3600))
    monkeypatch.setattr(FollowPage, "FLEETING_SECONDS", 0)
    async with seated_at(await dealt(nothing_to_play)) as sara:
        assert sara.table.moves == [] and sara.board.sight.prompt is None
        assert "Pass" not in sara.text()
        assert "You" not in sara.lines()[0]


async def test_the_program_passes_after_a_pause_of_varying_length(monkeypatch):
    pauses, set_timer = [], PlayPage.set_timer

    def hurried(page, seconds, then):
        if getattr(then, "args", ())[-1:] == (PASS,):
            pauses.append(seconds)
        return set_timer(page, 0.001, then)

    monkeypatch.setattr(PlayPage, "set_timer", hurried)
    async with seated_at(await dealt(nothing_to_play)) as sara:
        await sara.until(lambda: sara.table.moves[:1] == [PASS])
        while len(pauses) < 3:
            await sara.until(lambda: sara.stage.prompt)
            sara.table.play((await sara.table.hint()).move)
    assert len(set(pauses)) == len(pauses)
    assert all(0.25 <= seconds <= 0.75 for seconds in pauses)


async def test_a_poker_face_is_asked_all_the_same():
    async with seated_at(await dealt(nothing_to_play), poker_face=True) as sara:
        assert "You may react" in sara.lines()[0] and "Passing in" in sara.text()
        assert sara.table.moves == []


@pytest.mark.parametrize("hidden", [True, False])
async def test_a_card_is_named_and_only_hidden_hands_are_hurried(monkeypatch, hidden):
    monkeypatch.setattr(WORDS, "HIDDEN_HANDS", hidden)
    monkeypatch.setattr(WORDS, "reaction", lambda *asked: "The ace would win it.")
    async with seated_at(await dealt(lambda prompt: prompt.window)) as sara:
        assert "The ace would win it." in sara.text()
        assert ("Passing in" if hidden else "The table waits for you.") in sara.text()


@pytest.mark.parametrize("poker_face", [True, False])
async def test_a_needless_question_is_answered_unless_by_a_poker_face(monkeypatch, poker_face):
    table = await dealt(lambda prompt: not prompt.window)
    state, move = table.state, table.snapshot.prompt.view.legal_moves()[0]
    monkeypatch.setattr(Autopilot, "SECONDS", (0.01, 0.01))
    monkeypatch.setattr(WORDS, "needless", lambda _, view: move if view.state is state else None)
    async with seated_at(table, poker_face=poker_face) as sara:
        await sara.until(lambda: sara.stage.prompt)
        assert table.moves[:1] == ([] if poker_face else [move])


async def test_a_mover_is_told_who_may_react_and_not_that_it_is_their_turn(monkeypatch):
    monkeypatch.setattr(FollowPage, "FLEETING_SECONDS", 0)

    def own_sale(moment):
        awaited = moment.state.awaiting()
        return isinstance(awaited, Window) and awaited.reaction and awaited.seats == (1, 2)

    table = await dealt(lambda prompt: True)
    while not (sale := next(filter(own_sale, table.history), None)):
        table.play((await table.hint()).move)
    del table.history[sale.step + 1 :]
    monkeypatch.setattr(table, "_prompt", lambda view: None)
    async with seated_at(table) as sara:
        assert "Reza may react" in sara.lines()[0]
