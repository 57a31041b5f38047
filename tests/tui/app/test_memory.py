import gc
from collections import Counter

from tests.tui.app.laptops import office

HEAVY = ("Session", "TablePage", "StylesCache")
"""Each holds a whole game or a widget's painted rows."""


async def test_a_rematch_leaves_nothing_of_the_game_before():
    async with office() as room:
        person = await room.found(bots=1)
        held = []
        for rematch in range(4):
            await person.until(lambda: person.table and person.table.prompt)
            person.text()
            if rematch in (1, 3):
                gc.collect()
                kinds = Counter(type(each).__name__ for each in gc.get_objects())
                held.append({kind: kinds[kind] for kind in HEAVY})
            ended = person.session.id
            person.session.end_early()
            await person.until(lambda: person.now.finished)
            person.app.visit.rematch()
            await person.until(lambda ended=ended: person.session.id != ended)
    assert all(0 < held[1][kind] <= held[0][kind] for kind in HEAVY), held
