"""What is on screen stays true while seats change hands and questions cross."""

from dataclasses import replace

from core.flow import Window
from net.notices import Prompt, Started
from tests.tui.app.laptops import HERE, chooser_first, office, told, whoever_must_choose
from tui.app.openings import Watch


async def test_a_newcomer_is_not_taken_for_the_one_whose_seat_they_get():
    async with office() as room:
        sara, reza = await room.pair()
        reza.session.say("Goodbye")
        await sara.until("Reza: Goodbye")
        await reza.press("q")
        await reza.click("Go on without me")
        await sara.until(lambda: sara.now.players[1].bot)

        namesake = await room.open(Watch(await sara.nearby()), name="Reza")
        await namesake.until(lambda: namesake.table)
        await namesake.command("Take a seat")
        await sara.until("Let Reza take the seat")
        await sara.press("n")

        await (await room.watch(sara)).command("Take a seat")
        await sara.until("Let TV take the seat")
        await sara.press("y")
        await sara.until("TV took a seat")
        await sara.press("l")
        await sara.type("Goodbye")
        assert "Reza: Goodbye" in sara.text() and "TV: Goodbye" not in sara.text()


async def test_taking_back_a_yes_does_not_answer_a_question_that_came_meanwhile():
    async with office() as room:
        sara = await room.found(players=3, bots=1)
        await room.join(sara)
        await sara.until(lambda: sara.table)
        watcher = await room.watch(sara)
        sara.session.end_early()
        await sara.until("You said yes. No answer yet from Reza")
        await sara.press("!")
        await watcher.command("Take a seat")
        await sara.until(lambda: sara.now.motion)
        await sara.press("y")
        await sara.until("Let TV take the seat")
        await sara.until(lambda: sara.now.supported is None)


async def test_a_covered_player_can_come_back_while_the_table_waits_for_another():
    async with office() as room:
        sara, _reza = await room.pair(laptop=replace(HERE, pace=60))
        await sara.command("Let a bot cover for me")
        await told(sara, waiting=(1,))
        await sara.command("I am back")
        assert not sara.session.covered


async def test_a_question_that_takes_the_keys_stops_the_countdown():
    async with office() as room:
        chooser, other = chooser_first(*await room.pair())
        chooser.table.always_asked = True
        window = Window((chooser.now.you,), "before-infection", True)
        await told(chooser, prompt=replace(chooser.now.prompt, window=window, turn=-1))
        assert chooser.table.countdown.left
        other.session.end_early()
        await chooser.until("End the game now")
        assert chooser.table.countdown.left is None


async def test_chat_outlasts_the_steps_that_a_rejoin_gives_up():
    async with office() as room:
        sara, reza = await room.pair()
        earlier = list(sara.session.history)
        await whoever_must_choose(sara, reza).play_the_hint()
        await sara.until(lambda: len(sara.table.playback.shown) > len(earlier))
        reza.session.say("Hello")
        await sara.until("Reza: Hello")
        sara.session.history[:] = earlier
        with sara.app._context():
            sara.table.notice(Started(sara.now.players, 0))
        assert next(sara.table.log_panel.newest_first()).words.plain.endswith("Hello")


async def test_a_menu_gives_way_to_a_reaction_that_it_would_hide():
    async with office() as room:
        _chooser, other = chooser_first(*await room.pair())
        await other.press("i")
        assert other.page is not other.table
        other.table.always_asked = True
        window = Window((other.now.you,), "before-infection", True)
        await told(other, prompt=Prompt(other.now.view, -1, window))
        assert other.page is other.table and "You may react" in other.text()


async def test_a_question_that_was_put_off_neither_hides_the_next_nor_takes_its_answer():
    async with office() as room:
        sara = await room.found(players=3, bots=1)
        reza = await room.join(sara)
        await sara.until(lambda: sara.table and reza.table)
        await (await room.watch(sara)).command("Take a seat")
        await sara.until("Let TV take the seat")
        await sara.press("escape")
        reza.session.end_early()
        await sara.until("End the game now")
        await sara.press("y")
        await sara.until(lambda: sara.now.finished)
