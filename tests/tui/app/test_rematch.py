"""Getting from one table to the next, whoever leaves or comes late."""

from tests.tui.app.laptops import office
from tui.app.openings import Watch


async def end_early(proposer, *others):
    proposer.session.end_early()
    for other in others:
        await other.until("End the game now")
        await other.press("y")
    await proposer.until(lambda: all(person.now.finished for person in (proposer, *others)))


async def leave(person):
    await person.press("q")
    await person.until(lambda: person.app.visit is None)


async def gathered(founder, *others):
    def at_one_table():
        return all(person.waits and person.session.id == founder.session.id for person in others)

    await founder.until(lambda: founder.waits and at_one_table())


async def test_the_rest_can_set_up_another_when_the_first_is_abandoned():
    async with office() as room:
        sara, reza, nima = await room.trio()
        await end_early(sara, reza, nima)
        await sara.press("r")
        await gathered(sara)
        await leave(sara)
        await nima.press("r")
        await reza.until("Nima has set up a rematch.")
        await reza.press("r")
        await gathered(nima, reza)


async def test_a_watcher_follows_though_the_player_that_it_was_linked_to_has_gone():
    async with office() as room:
        sara, reza = await room.pair()
        watcher = await room.watch(sara)
        await watcher.until(
            lambda: len(watcher.session._laptop._peer._table.play.presence._hearsay) == 2
        )
        await end_early(sara, reza)
        await watcher.until(lambda: watcher.now.finished)
        await leave(sara)
        await reza.until(lambda: watcher.session.addresses == reza.session.addresses)
        await reza.press("r")
        await gathered(reza, watcher)


async def test_a_watcher_who_comes_after_the_invitation_follows_it():
    async with office() as room:
        sara, reza = await room.pair()
        await end_early(sara, reza)
        await sara.press("r")
        await gathered(sara)
        await gathered(sara, await room.open(Watch(await reza.nearby()), name="TV"))
