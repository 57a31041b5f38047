"""Cheers and suggestions, between real laptops."""

from dataclasses import replace

import pytest

from net.notices import Manner
from tests.tui.app.laptops import chooser_first, office
from tui.app.board import Suggestion, board_for
from tui.app.table.talk.suggestions import MOST_MOVES, Suggestions, read, spell
from tui.text import _
from tui.text.drawing import draw


async def test_a_cheer_is_seen_by_all_and_read_in_each_ones_language():
    async with office() as room:
        sara, reza = await room.pair()
        watcher = await room.watch(sara)
        await sara.press("+")
        for person in (sara, reza, watcher):
            await person.until("Sara: ^_^")
        reza.session.say("\x1b[2Jwho knows", Manner.CHEER)
        reza.session.say("ouch", Manner.CHEER)
        await sara.until("Reza: >_< Ouch!")
        assert "who knows" not in sara.text()
        reza.app.settings = replace(reza.app.settings, language="fa")
        await reza.until(
            lambda: "Chat" not in reza.text() and draw(_("Ouch!")).plain in reza.text()
        )


async def test_a_suggestion_is_checked_by_each_board_and_stands_until_withdrawn(monkeypatch):
    def suggested(board, suggestion):
        return "" if suggestion.moves[0][1] == "nonsense" else "A fine idea"

    monkeypatch.setattr(board_for("pandemic"), "suggested", suggested)
    monkeypatch.setattr(Suggestions, "SECONDS_APART", 0.01)
    async with office() as room:
        mover, other = chooser_first(*await room.pair())
        everyone = mover, other, await room.watch(mover)
        steps, moves = len(mover.session.history), ((mover.now.you, "drive chicago"),)

        async def all_see(*expected):
            for person in everyone:
                await person.until(lambda p=person: p.table.board.sight.suggestions == expected)

        other.table.suggest(moves)
        await all_see(Suggestion(other.now.you, moves, steps - 1))
        assert "A fine idea" in mover.text()
        other.table.suggest(())
        await all_see()
        other.table.suggest(moves)
        await all_see(Suggestion(other.now.you, moves, steps - 1))
        other.table.suggest([(0, "nonsense")])
        await all_see()
        assert len(mover.session.history) == steps

        with other.app._context():
            other.table.suggest(moves * (MOST_MOVES + 1))
        await other.until("too long to suggest")


@pytest.mark.parametrize(
    "text", ["drive paris", "2: end", "-1: end", "0: ", "0: \x1b[2J", "0: end\n\n", "0: end\n" * 25]
)
def test_a_malformed_or_oversized_suggestion_is_not_read(text):
    assert read(text, seats=2) is None


def test_a_suggestion_is_read_as_it_was_spelled():
    moves = ((1, "drive paris"), (0, "treat blue"))
    assert read(spell(moves), seats=2) == moves
    assert read("", seats=2) == ()


def test_of_a_flood_of_suggestions_only_the_first_and_the_last_are_checked(monkeypatch):
    monkeypatch.setattr(Suggestions, "SECONDS_APART", 3600)
    inbox, checked = Suggestions(), []
    flood = [Suggestion(1, ((0, f"move {number}"),), 7) for number in range(50)]
    for suggestion in flood:
        inbox.hear(suggestion)
        inbox.check(6, checked.append)
        inbox.check(7, lambda each: checked.append(each) or True)
    monkeypatch.setattr(Suggestions, "SECONDS_APART", 0)
    inbox.check(7, lambda each: checked.append(each) or True)
    assert checked == [flood[0], flood[-1]]
    assert inbox.standing == (flood[-1],)
