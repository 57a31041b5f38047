"""The items that a finished game is remembered by."""

from collections.abc import Sequence
from typing import Final

from textual.content import Content

from net.notices import Moment
from tui.app.art.shapes import strong
from tui.app.board import Trophy
from tui.app.look import colours
from tui.payday.drawing.marks import signed
from tui.payday.drawing.pixels import mounted
from tui.payday.words.names import card_name
from tui.payday.words.story import Trade, trades
from tui.text import isolate

_MOST_BARGAINS: Final = 3


def trophies(history: Sequence[Moment], names: Sequence[str]) -> list[Trophy]:
    """The best deals, and the worst dud."""
    made = trades([event for moment in history for event in moment.events])
    made.sort(key=lambda trade: -trade.profit)
    bargains = [trade for trade in made[:_MOST_BARGAINS] if trade.profit > 0]
    duds = [trade for trade in made[-1:] if trade.profit < 0]
    return [_trophy(trade, names) for trade in (*bargains, *duds)]


def _trophy(trade: Trade, names: Sequence[str]) -> Trophy:
    profit = strong(signed(trade.profit), colours().good if trade.profit > 0 else colours().danger)
    name = isolate(names[trade.seat]), colours().seat(trade.seat)
    return Trophy(mounted(trade.item), (card_name(trade.item), Content.assemble(name, " ", profit)))
