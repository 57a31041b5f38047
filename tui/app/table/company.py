"""Who is at a table: in a few cells of the banner, and in full."""

from collections.abc import Callable

from textual.content import Content

from core.flow import Seat
from net.notices import Snapshot
from tui.app.art.shapes import chip
from tui.app.look import colours, glyph
from tui.app.widgets.menu import Item, Menu
from tui.text import _, isolate, ngettext, verbatim
from tui.words.game import Names


def watching(count: int) -> str:
    return ngettext("{count} watching", "{count} watching", count).format(count=count)


def presence(now: Snapshot, names: Names, room: int) -> Content:
    """The people by name if there is room, or else a mark for each. An absent one's is a cross."""
    people = [seat for seat, player in enumerate(now.players) if not player.bot]
    watchers = [Content(watching(now.watchers))] if now.watchers else []
    if now.on_web:
        watchers.append(chip(_("on the web"), colours().warning))
    named = [Content(f"{_mark(now, seat)} {isolate(names[seat])}") for seat in people]
    full = Content("  ").join([*named, *watchers])
    marks = Content("".join(_mark(now, seat) for seat in people))
    return full if full.cell_length <= room else Content("  ").join([marks, *watchers])


def _is_here(now: Snapshot, seat: Seat) -> bool:
    """A laptop that holds the game up may still be heard, from a table that has split off."""
    return now.players[seat].present and now.connected and seat not in now.waiting


def _mark(now: Snapshot, seat: Seat) -> str:
    return glyph("✓", "+") if _is_here(now, seat) else "✗"


def roll_call(now: Snapshot, names: Names, note: str, drop: Callable[[Seat], object]) -> Menu[Seat]:
    items = []
    for seat, player in enumerate(now.players):
        state = _("connected") if _is_here(now, seat) else _("out of reach")
        detail = f"{_mark(now, seat)} {state} · {isolate(verbatim(player.fingerprint))}"
        items.append(
            Item(
                seat,
                Content.styled(names[seat], colours().seat(seat)),
                detail,
                _("Choose to propose going on without them.") if _droppable(now, seat) else "",
            )
        )
    title = _("At the table") + (f" · {watching(now.watchers)}" if now.watchers else "")
    return Menu(title, items, lambda seat: _droppable(now, seat) and drop(seat), note=note)


def _droppable(now: Snapshot, seat: Seat) -> bool:
    return bool(now.seats) and not (seat in now.seats or now.players[seat].bot or now.finished)
