"""The card that an everyday event lays on the table for a moment."""

from dataclasses import replace

from core.game import Event
from core.payday import events as e
from core.payday.components import BIRTHDAY_GIFT, MAIL, MailType
from tui.app.art.shapes import strong
from tui.payday.drawing.cards import Band, Card, faint, ink
from tui.payday.drawing.faces import deal_face, event_face, letter_face
from tui.payday.drawing.marks import signed
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import card_name
from tui.text import _, money


def card_for(shown: Shown, event: Event) -> Card | None:
    match event:
        case e.MailDrawn(seat, letter):
            insured = MAIL[letter].type is MailType.BILL and shown.table.players[seat].covers(
                letter
            )
            return letter_face(letter, shown.badge(seat), insured=insured)
        case e.DealBought(seat, item, amount) if seat != shown.sight.you:
            return deal_face(item, _("Bought"), shown.badge(seat), amount)
        case e.YardSaleBought(seat, item, amount):
            return deal_face(item, _("Found at the yard sale"), shown.badge(seat), amount)
        case e.ItemSold(seat, item, amount):
            name, owner = strong(card_name(item)), shown.badge(seat)
            card = Card(_("Sold"), Band.DEAL, "selling", owner, item, text=[name])
            return replace(card, amount=signed(amount), amount_colour=ink().good)
        case e.EventPlayed(seat, played):
            return event_face(played, shown.badge(seat))
        case e.EventCancelled(seat, played):
            text = [
                strong(card_name(played)).stylize("strike"),
                strong(_("cancelled"), ink().danger),
            ]
            return Card(
                _("Event card"), Band.MAIL, "not-today", shown.badge(seat), "not_today", text=text
            )
        case e.GiftGiven(to=to):
            gifts = [x for x in shown.told if isinstance(x, e.GiftGiven) and x.to == to]
            each = faint(_("Everyone gives {amount}.").format(amount=money(BIRTHDAY_GIFT)))
            card = Card(
                _("Happy birthday!"), Band.PARTY, "spaces", shown.badge(to), "birthday", text=[each]
            )
            return replace(
                card, amount=signed(sum(x.amount for x in gifts)), amount_colour=ink().good
            )
        case e.ClocksWentBack(seat):
            text = [strong(_("Everyone goes back one day."))]
            return Card(
                _("Daylight saving"),
                Band.AUCTION,
                "daylight",
                shown.badge(seat),
                "daylight",
                text=text,
            )
        case e.LotteryOpened(pot=pot):
            card = Card(
                _("Lottery"), Band.GOLD, "lottery", picture="lottery", text=[_("The pot is")]
            )
            return replace(card, amount=money(pot), amount_colour=ink().yellow)
    return None
