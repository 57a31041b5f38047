"""The viewer's event cards, with those that can be played now first."""

from textual.content import Content

from core.payday.claims import hand_of
from core.payday.components import EventCard
from tui.app.art.shapes import muted, strong
from tui.app.look import colours, shows_tints
from tui.app.widgets.choices import pointer
from tui.app.widgets.text import cell, lines_of, row
from tui.payday.choosing.offer import plays
from tui.payday.drawing.marks import heading, tint
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import card_help, card_name
from tui.text import _, listed, ngettext


def paint_hand(shown: Shown, width: int, height: int) -> list[Content]:
    if (view := shown.sight.view) is None:
        return []
    held = hand_of(shown.table.players[view.seat], view.secrets)
    hand = sorted(((card, bool(plays(view, card))) for card in held), key=lambda one: not one[1])
    if len(hand) >= height:
        label = ngettext("Your card:", "Your {count} cards:", len(hand))
        counted = strong(label.format(count=len(hand)), colours().blue)
        text = Content.assemble(counted, " ", listed(card_name(card.id) for card, _now in hand))
        return [cell(text, width)] if height == 1 else lines_of(text, width)
    lines = [heading(_("Your cards"), width)]
    if not hand:
        where = lines_of(muted(_("Land on an Event day to get one.")), width)
        return lines + where if height > 1 else []
    names = [_name(card, playable, width) for card, playable in hand]
    explained = [
        line
        for name, (card, _now) in zip(names, hand, strict=True)
        for line in (name, *lines_of(muted(card_help(card.id)), width))
    ]
    return lines + (explained if len(explained) < height else names)


def _name(card: EventCard, playable: bool, width: int) -> Content:
    theme = colours()
    name = strong(card_name(card.id)) if playable else card_name(card.id)
    line = row([(pointer() if playable else "", 2), (name, width - 2)])
    ground = f" on {tint(theme.blue, 0.2 if playable else 0.09)}" if shows_tints() else ""
    return line.stylize_before(theme.blue + ground)
