"""Live tables, through the real screens and real sessions."""

from dataclasses import replace

import pytest

from core.catalogue import GAMES
from net.audit import audit
from net.notices import Branched
from net.record.formats import Entry, Move, Moves
from net.record.signing import ENTRY
from net.table.messages import Speak
from net.trouble import Trouble
from net.wire import encode
from tests.tui.app.laptops import (
    HERE,
    chooser_first,
    office,
    play_to_the_end,
    told,
    whoever_must_choose,
)
from tui.app.crash import Crash
from tui.app.openings import Replay
from tui.app.table.replay import ReplayPage
from tui.app.widgets.page import Page
from tui.words import table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_game_is_played_to_its_end_by_keys(game, size):
    async with office() as room:
        sara = await room.found(game, bots=1, size=size)
        await play_to_the_end(sara)
        await sara.until("r Rematch")
        result = table.result(game, sara.now.finished.result, sara.table.names)
        assert sum(result[:60] in line for line in sara.lines()[1:]) == 1
        record = audit(sara.session.record, GAMES)
        assert record.finished
        assert record.head == sara.now.finished.head


async def test_the_turn_is_told_by_the_banner_the_bell_and_the_title(monkeypatch):
    rung = []
    monkeypatch.setattr("textual.app.App.bell", lambda app: rung.append(app))
    async with office() as room:
        first, second = chooser_first(*await room.pair())
        await second.until(f"{first.app.settings.name} is playing")
        assert "Your turn" in first.lines()[0]
        assert first.app.title.startswith("● Your turn")
        assert second.app.title == "Lunch · Roomizi"
        assert rung == [first.app]
        await second.press("n")
        await first.until("gives the table a nudge")
        assert rung == [first.app, first.app]


async def test_chat_is_only_ever_text():
    async with office() as room:
        sara, reza = await room.pair()
        await sara.press("m", *"[@click=app.quit]hi[/]", "enter")
        await reza.until("Sara: [@click=app.quit]hi[/]")
        sara.session.say("\x1b[2Jboo\u202e")
        await reza.until("Sara: [2Jboo")


async def test_the_table_waits_for_someone_and_then_goes_on_without_them():
    async with office() as room:
        gone, staying = chooser_first(*await room.pair())
        name = gone.app.settings.name
        await gone.press("q", "enter")
        await staying.until(f"Waiting for {name}.")
        assert f"✗ {name}" in staying.lines()[0]
        await staying.press("!", "y")
        await staying.until("Your turn")
        await staying.press("l")
        await staying.type("ballot")
        assert f"{name} was voted out." in staying.text()


async def test_a_farewell_needs_no_vote():
    async with office() as room:
        sara, reza = await room.pair()
        await reza.press("q")
        await reza.click("Go on without me")
        await sara.until(lambda: sara.now.players[1].bot)
        assert "watching" not in sara.lines()[0] and "✓ Reza" not in sara.lines()[0]


@pytest.mark.parametrize("key", ["q", "ctrl+q"])
async def test_a_farewell_that_no_one_hears_is_reported(key):
    async with office() as room:
        sara, reza = await room.pair()
        await sara.press("q", "enter")
        await reza.until(lambda: not reza.now.players[0].present)
        await reza.press(key, "down", "enter")
        await reza.until(lambda: reza.app.visit is None)
        if key == "q":
            await reza.until("No one was in reach to hear you leave.")
    if key == "ctrl+q":
        with pytest.raises(Trouble, match="farewell_unheard"):
            reza.app.conclude()


async def test_the_only_person_is_not_offered_a_farewell():
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        await sara.press("q")
        assert "Continue later" in sara.text() and "without me" not in sara.text()


async def test_a_watcher_has_no_controls_and_can_ask_for_a_bots_seat():
    async with office() as room:
        sara = await room.found("payday", bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        watcher = await room.watch(sara)
        await sara.until("1 watching")
        assert watcher.table.board.sight.view is None
        assert not {"h", "m", "n"} & {command.key for command in watcher.table.commands()}
        await watcher.command("Take a seat")
        await sara.until("Let TV take the seat")
        await watcher.until("You have asked for a seat")
        await watcher.press("!", "y")
        await sara.until(lambda: "Let TV take the seat" not in sara.text())
        await watcher.command("Take a seat")
        await sara.until("Let TV take the seat")
        assert "dealt again" in " ".join(sara.text().replace("│", "").split())
        await sara.press("y")
        await watcher.until(lambda: watcher.table.board.sight.you == 1)


async def test_an_early_end_lists_its_ballot_and_everyone_follows_the_rematch():
    async with office() as room:
        sara, reza = await room.pair()
        watcher = await room.watch(sara)
        first = sara.session.id
        await sara.command("End the game early")
        await sara.press("y")
        await reza.until("End the game now")
        await reza.press("y")
        for person in (sara, reza, watcher):
            await person.until("ended early")
            assert "A ballot passed" in person.text()
            assert "Actions" not in person.lines()[-1]

        await reza.press("r")
        await sara.until("Reza has set up a rematch.")
        await sara.press("r")
        everyone = (sara, reza, watcher)
        await watcher.until(lambda: all(p.table and p.session.id != first for p in everyone))
        assert len({person.session.id for person in everyone}) == 1
        assert watcher.now.you is None


async def test_a_bot_covers_until_the_player_is_back():
    async with office() as room:
        away, other = chooser_first(*await room.pair())
        await away.command("Let a bot cover for me")
        await other.until(lambda: other.table.prompt)
        assert "A bot is covering for you." in away.text()
        await away.press("!")
        assert not away.session.covered


async def test_looking_back_changes_nothing_and_a_record_replays():
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        for _ in range(8):
            await sara.until(lambda: whoever_must_choose(sara))
            await sara.play_the_hint()
        await sara.until(lambda: whoever_must_choose(sara))
        history = list(sara.session.history)
        await sara.press("[")
        assert isinstance(sara.page, ReplayPage)
        assert "The table is waiting for you." in sara.text()
        await sara.press("home", "1", "e")
        assert sara.page.board.sight.state is history[0].state
        await sara.press("escape")
        assert sara.table.board.sight.state is sara.now.moment.state is history[-1].state

        reader = await room.open(Replay(audit(sara.session.record, GAMES)))
        assert "has been checked" in reader.text()
        start = reader.page.board.sight.state
        await reader.press("right", "right", "left", "left")
        assert reader.page.board.sight.state is start
        await reader.press("end")
        assert reader.page.board.sight.state.position() == history[-1].state.position()


async def test_the_fairness_panel_shows_where_a_draw_came_from():
    async with office() as room:
        sara = await room.found(bots=1, size=(100, 40))
        await sara.until(lambda: whoever_must_choose(sara))
        draw = [moment.draw for moment in sara.session.history if moment.draw][-1]
        await sara.command("Fairness")
        assert "expected" in sara.text() and "in quarters" in sara.text()
        await sara.press("enter", "enter")
        assert draw.seed.hex() in sara.text()
        assert draw.secrets[0][1].hex() in sara.text()


async def test_a_crash_leaves_the_game_safe_and_prints_no_secret(capsys):
    def fault():
        hidden = "the ace of spades"
        raise KeyError(hidden)

    with pytest.raises(Crash):
        async with office() as room:
            sara = await room.found(bots=1)
            await sara.until(lambda: whoever_must_choose(sara))
            record = sara.session.record
            sara.table.call_later(fault)
            await sara.until(lambda: False)
    assert sara.app.conclude() == 1
    printed = "".join(capsys.readouterr())
    assert "roomizi resume" in printed
    assert "fault\n  KeyError" in printed
    assert "spades" not in printed
    assert audit(record, GAMES).steps > 0


async def test_a_split_is_explained_and_rejoining_takes_a_deliberate_key(monkeypatch):
    async with office() as room:
        sara, _reza = await room.pair()
        rejoined = []
        monkeypatch.setattr(sara.session, "rejoin", lambda shown: rejoined.append(True))
        await told(sara, branched=Branched((1,), False, sara.now.players))
        assert "The game has split in two" in sara.text()
        await sara.press("enter")
        assert rejoined == []
        assert "The game goes on without you, with Reza" in sara.text()
        await sara.press("!", "y")
        assert rejoined == [True]
        await told(sara, branched=Branched((1,), True, sara.now.players))
        assert "ends your game too" in sara.text()


def move_illegally(session):
    laptop = session._laptop
    tip, body = laptop._peer._table.ledger.tip, Moves((Move("drive sydney", ()),))
    entry = Entry(tip.company.table, tip.step + 1, tip.head, laptop.signer.key, tip.position, body)
    for link in laptop.shell.links.values():
        link.send(encode(Speak(ENTRY.sign(laptop.signer, entry).signed)))


async def test_a_cheat_is_named_and_whoever_takes_their_seat_is_not():
    async with office() as room:
        sara, reza = await room.pair()
        move_illegally(reza.session)
        await sara.until("The laptop of Reza cheated")
        await sara.until(lambda: sara.now.players[1].bot)
        newcomer = await room.watch(sara)
        await newcomer.command("Take a seat")
        await sara.until("Let TV take the seat")
        await sara.press("y")
        await sara.until("TV took a seat")
        assert sara.page is sara.table and "TV cheated" not in sara.text()

        checked = audit(sara.session.record, GAMES)
        assert [cheat.fingerprint for cheat in checked.cheats] == [reza.session.fingerprint]
        await (await room.open(Replay(checked))).until("The laptop of Reza cheated")


async def test_a_ballot_neither_interrupts_typing_nor_takes_a_key_on_its_way():
    async with office() as room:
        sara, reza = await room.pair()
        await reza.press("m", "o", "k")
        sara.session.end_early()
        await reza.until(lambda: reza.now.motion)
        await reza.press("a", "y")
        Page.GUARD_SECONDS = 60
        await reza.press("enter")
        await reza.press("enter", "y")
        await sara.until("Reza: okay")
        assert "End the game now" in reza.text()
        assert reza.now.motion is not None

        Page.GUARD_SECONDS = 0
        await sara.press("!", "y")
        await reza.until(lambda: reza.page is reza.table)
        assert reza.now.finished is None


async def test_someone_voted_out_is_named_without_their_bots_and_let_back_in():
    async with office() as room:
        sara = await room.found(players=3, bots=1)
        reza = await room.join(sara)
        await reza.until(lambda: whoever_must_choose(sara, reza) and sara.table and reza.table)
        await sara.press("q", "enter")
        await reza.until("Waiting for Sara.")
        await reza.press("!")
        assert "Go on without Sara?" in reza.text()
        assert "hidden cards" not in reza.text()
        await reza.press("y")
        await reza.until(lambda: reza.now.players[0].bot)

        await sara.until("Unfinished games")
        await sara.press("c")
        await sara.until("The game has split in two")
        assert "made there without you" in sara.text() and reza.now.motion is None
        await sara.press("y")
        await reza.until("Let Sara back in?")
        await reza.press("y")
        await sara.until(lambda: sara.now.you == 0 or sara.now.branched)
        if sara.now.branched:  # The bots drew again while Reza was being asked.
            await sara.until("The game has split in two")
            await sara.press("y")
        await sara.until(lambda: sara.table and sara.table.board.sight.you == 0)


async def test_quick_clicks_all_count_where_they_make_no_move():
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        await sara.play_the_hint()
        await sara.until(lambda: whoever_must_choose(sara))
        await sara.play_the_hint()
        await sara.press("[", "home")
        Page.GUARD_SECONDS = 60
        await sara.click("Next", times=2)
        assert "step 2 of" in sara.lines()[0]


async def test_the_banner_does_not_call_a_player_for_whom_a_bot_is_choosing():
    async with office() as room:
        slow = replace(HERE, pace=60)
        sara = await room.found(laptop=slow)
        reza = await room.join(sara, laptop=slow)
        await sara.until(lambda: whoever_must_choose(sara, reza))
        away = whoever_must_choose(sara, reza)
        await away.command("Let a bot cover for me")
        await away.until("A bot is playing for you")
        assert "Nudge" not in away.lines()[-1]
        await away.press("!")
        await away.until("Your turn")
