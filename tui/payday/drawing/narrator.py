"""The log: a turn's roll and move, an auction's bids or a Pay Day, each as one coloured line."""

import re
from collections.abc import Sequence
from typing import Final

from textual.content import Content

from core.flow import Seat
from core.payday import events as e
from tui.app.look import colours
from tui.app.table.log.narrator import Narrator, Occurrence, names_in_colour
from tui.app.widgets.text import Words, content
from tui.payday.drawing.marks import token
from tui.payday.words import banter, summaries
from tui.words.game import Names

_AMOUNT: Final = re.compile(r"[-+]?\$\d+(?:,\d+)*")
_WINS: Final = e.JackpotWon | e.LotteryWon | e.ItemSold | e.WindfallPaid | e.DaylightBonusPaid


class PayDayNarrator(Narrator):
    def joins(self, run: Sequence[Occurrence], following: Occurrence) -> bool:
        return summaries.joins([each.event for each in run], following.event)

    def line(self, run: Sequence[Occurrence], names: Names) -> Words:
        events, theme = [each.event for each in run], colours()
        text = content(names_in_colour(summaries.summarise(events, names), names))
        for amount in _AMOUNT.finditer(text.plain):
            gained = amount[0][0] == "+" or isinstance(events[0], _WINS)
            colour = theme.good if gained else theme.danger if amount[0][0] == "-" else theme.text
            text = text.stylize(f"bold {colour}", *amount.span())
        seat = summaries.subject(events)
        return text and Content.assemble(" " if seat is None else token(seat), " ", text)

    def bot_line(self, occurrence: Occurrence, names: Names) -> tuple[Seat, str] | None:
        return banter.remark(occurrence.event, occurrence.moment.head)
