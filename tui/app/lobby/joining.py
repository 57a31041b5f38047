"""What choosing a table leads to: a seat, one's own old seat, or an offer to watch."""

from collections.abc import Callable

from net import shelf
from net.listing import Nearby, Stage
from tui.app.launcher import Launcher
from tui.app.openings import Entrance, Join, Resume, Watch
from tui.app.widgets.menu import Item, Menu
from tui.settings import games_folder
from tui.text import _, clean


def approach(app: Launcher, table: Nearby) -> None:
    listing = table.listing
    if listing.stage is Stage.GATHERING and listing.vacancies:
        app.open(Join(table))
        return
    if saved := shelf.left_at(games_folder(), listing.id):
        app.open(Resume(saved, table.addresses))
        return
    if listing.stage is Stage.PLAYING and listing.vacancies:
        ways: list[Item[Entrance]] = [
            Item(Watch(table), _("Watch"), key="w"),
            Item(Join(table), _("Ask for a bot's seat")),
        ]
        app.push_screen(Menu(clean(listing.title), ways, app.open, note=_("This game has begun.")))
    else:
        app.push_screen(offer_watching(table, app.open))


def offer_watching(table: Nearby, enter: Callable[[Entrance], object]) -> Menu[Entrance]:
    note = _("This table has no free seat, but you can watch.")
    ways: list[Item[Entrance]] = [Item(Watch(table), _("Watch"), key="w")]
    return Menu(clean(table.listing.title), ways, enter, note=note)
