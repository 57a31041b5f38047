"""What `watch --tv --json` prints."""

import asyncio
import json

from net.notices import Manner
from tui.cli.output import Output
from tui.cli.tables.television import Reporter
from tui.watch.tour import Tour


async def test_a_suggestion_is_printed_only_if_it_can_be_played(room, capsys):
    ada = await room.found("Lunch")
    drive, seat = await room.drive_for(ada), ada.snapshot.you
    printed = []

    def lines(kind):
        printed.extend(map(json.loads, capsys.readouterr().out.splitlines()))
        return [line for line in printed if line["type"] == kind]

    tour = Tour(room.setup("TV"), room.tables[0])
    tour.viewers.append(Reporter(Output(json=True)))
    touring = asyncio.create_task(tour.run())
    try:
        await room.until(lambda: len(lines("step")) == len(ada.history))
        for move in ("drive nowhere", drive):
            ada.say(f"{seat}: {move}", Manner.SUGGEST)
        await room.until(lambda: lines("suggestion"))
    finally:
        touring.cancel()
        await asyncio.wait([touring])
    assert [line["moves"] for line in lines("suggestion")] == [[drive]]
