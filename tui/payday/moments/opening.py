"""The title card that introduces the players, while the laptops shuffle the cards."""

from typing import Final

from textual.content import Content

from core.flow import Seat
from core.payday import events as e
from core.payday.rules.set_up import FirstPlayer
from tui.app.art.shapes import muted, strong
from tui.app.look import colours
from tui.app.table.headline import shuffling
from tui.app.table.pauses import Spotlight
from tui.app.widgets.text import Words
from tui.payday.drawing.pixels import mounted
from tui.payday.drawing.shown import Shown
from tui.payday.words.banter import reputation
from tui.payday.words.narration import narrate
from tui.text import _, ngettext
from tui.words.table import short_names

_SECONDS: Final = 1.2
"""For which the title card stays once it is known who starts."""


def title_card(shown: Shown) -> Spotlight | None:
    """None once the game has begun."""
    sight = shown.sight
    if sight.finished or not any(isinstance(step, FirstPlayer) for step in shown.table.agenda):
        return None
    return _title_card(shown, muted(shuffling(sight.history) or _("Setting up…")))


def starting(shown: Shown, chosen: e.FirstPlayerChosen) -> Spotlight:
    return _title_card(shown, strong(narrate(chosen, short_names(shown.sight.names))))


def _title_card(shown: Shown, news: Words) -> Spotlight:
    months = shown.table.months
    aim = ngettext(
        "Who will be the richest in {count} month?",
        "Who will be the richest in {count} months?",
        months,
    )
    players = (_introduced(shown, seat) for seat in range(len(shown.table.players)))
    lines = *players, "", news
    picture = mounted("salary")
    return Spotlight(
        aim.format(count=months), lines, colours().accent, _("Pay Day"), picture, _SECONDS
    )


def _introduced(shown: Shown, seat: Seat) -> Content:
    if shown.sight.players[seat].bot:
        return Content.assemble(shown.badge(seat), " ", reputation(seat))
    return shown.badge(seat)
