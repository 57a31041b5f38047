"""What the viewer owns, or for an onlooker, whoever is playing."""

from textual.content import Content

from core.payday.components import DEALS, MAIL
from core.payday.queries import sales_left
from core.payday.tabletop import Player
from tui.app.art.shapes import muted, strong
from tui.app.widgets.text import Words
from tui.payday.drawing.cards import Band, Card, Thumbnail, faint, ink
from tui.payday.drawing.marks import Entry, heading, signed, tabulate
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import card_name, cover_name
from tui.text import _, money
from tui.words.table import short


def _goods(player: Player) -> list[Entry]:
    """What a player has to sell, the dearest first, and to sell it with."""
    items = sorted(player.items, key=lambda item: -DEALS[item].resale)
    return [
        *((card_name(item), money(DEALS[item].resale)) for item in items),
        *((card_name(boost), signed(MAIL[boost].bonus)) for boost in player.boosts),
    ]


def paint_holdings(shown: Shown, width: int, height: int) -> list[Content]:
    """For a narrow board: a list of the belongings, and under a heading of their own, the bills."""
    seat = shown.in_focus
    player, name = shown.table.players[seat], short(shown.sight.names[seat])
    own = seat == shown.sight.you
    title = _("Your belongings") if own else _("Belongings of {name}").format(name=name)
    goods = _goods(player) or [(muted(_("Nothing to sell.")), "")]
    lines = [heading(title, width), *tabulate(goods, width)]
    due = [bill for bill in player.bills if not player.covers(bill)]
    if due and len(lines) + len(due) < height:
        bills = [(card_name(bill), money(-MAIL[bill].amount)) for bill in due]
        lines += [heading(_("Bills to pay"), width), *tabulate(bills, width)]
    return lines


def belongings(shown: Shown) -> Card:
    """What lies on the table while nothing else does: the best two items, and then the rest."""
    seat = shown.in_focus
    player = shown.table.players[seat]
    best = sorted(player.items, key=lambda item: -DEALS[item].resale)[:2]
    pictures = [
        Thumbnail(item, [card_name(item), strong(money(DEALS[item].resale), ink().good)])
        for item in best
    ]
    text: list[Words] = []
    if not best:
        text = [faint(_("Nothing to sell. Land on a Deal day to get something."))]
    elif not sales_left(shown.table, seat):
        text = [strong(_("No Buyer can come now."), ink().danger)]
    details = _goods(player)[len(best) :]
    details += [(card_name(one), faint(cover_name([MAIL[one].kind]))) for one in player.insurance]
    title = _("Your belongings") if seat == shown.sight.you else _("Belongings")
    owner, picture = shown.badge(seat), "" if best else "empty_wallet"
    return Card(title, Band.DEAL, "selling", owner, picture, pictures, text, details=details)
