"""Several pawns on one laptop, and a rematch on other terms."""

from tests.tui.app.laptops import office, whoever_must_choose
from tui.app.widgets.text import content


async def two_pawns(room, form):
    sara = await room.open(size=(120, 40))
    await sara.press(form)
    await sara.click("Pawns played here")
    await sara.press("2")
    await sara.click("Pawn 2")
    await sara.type("Nima")
    await sara.press("enter")
    return sara


async def end_turn(person):
    turn = person.table.prompt.turn
    if person.table.prompt.window or "end" not in person.table.prompt.view.legal_moves():
        return await person.play_the_hint()
    with person.app._context():
        person.table.play("end")
    return await person.until(lambda: not person.table.prompt or person.table.prompt.turn != turn)


async def test_two_people_share_a_laptop_at_a_network_table_and_again_after_a_resume():
    async with office() as room:
        sara = await two_pawns(room, "n")
        await sara.click("Open the table")
        await sara.until(lambda: sara.waits)
        reza = await room.join(sara)
        await sara.until("Reza asks to join.")
        await sara.press("y")

        async def until_called(name):
            while True:
                await sara.until(lambda: whoever_must_choose(sara, reza))
                if f"{name}: Your turn" in sara.lines()[0]:
                    return
                await end_turn(whoever_must_choose(sara, reza))

        await until_called("Nima")
        await reza.until("Nima is playing")
        await until_called("Sara")
        for person in (sara, reza):
            log = [content(line.words).plain for line in person.table.log_panel.newest_first()]
            assert any("Nima" in line for line in log) and not any("(bot)" in line for line in log)

        await sara.press("q", "enter")
        await sara.until("Unfinished games")
        await sara.press("c")
        await until_called("Nima")
        assert sara.table.prompt.view.seat != sara.now.you


async def test_pawns_take_the_place_of_bots_and_a_rematch_can_be_harder():
    async with office() as room:
        sara = await two_pawns(room, "b")
        assert (sara.page.plan.players, sara.page.plan.bots) == (3, 1)
        await sara.click("Start the game")
        await sara.until(lambda: whoever_must_choose(sara))
        first, before = sara.session.id, sara.now.plan.options
        sara.session.end_early()
        await sara.until("Harder")
        await sara.click("Harder")
        await sara.until(lambda: whoever_must_choose(sara) and sara.session.id != first)
        assert sara.now.plan.options != before
        assert [sara.now.players[seat].name for seat in sara.now.seats] == ["Sara", "Nima"]
