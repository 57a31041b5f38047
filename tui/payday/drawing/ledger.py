"""Everyone's money and belongings: a few lines each, or one player's in full."""

from typing import Final

from textual.content import Content

from core.flow import Decision, Seat
from core.payday.claims import hand_of
from core.payday.components import DEALS, EVENT_CARDS, MAIL
from core.payday.tabletop import Player
from tui.app.look import colours
from tui.app.widgets.text import Words, cell, lines_of, row
from tui.payday.drawing.marks import Entry, PaySight, figure, heading, muted, strong, token
from tui.payday.words.names import card_help, card_name, risk_name
from tui.text import _, isolate, listed, money, ngettext, right_to_left

_FIGURE: Final = 8
_WIDE_FROM: Final = 70


def rows_each(sight: PaySight, height: int) -> int:
    return max(1, min(4, (height - 1) // len(sight.names)))


def paint_ledger(sight: PaySight, width: int, height: int) -> list[Content]:
    titles = [_("Cash"), _("Debt"), _("Bills")]
    if width >= _WIDE_FROM:
        titles = [_("Month"), _("Cards"), *titles, _("Worth")]
    column = _FIGURE + (width >= _WIDE_FROM)
    names = max(0, width - column * len(titles))
    top = row([(muted(_("Players")), names), *(figure(muted(title), column) for title in titles)])
    lines = [top.stylize_before(f"on {colours().panel}")]
    rows = rows_each(sight, height)
    for seat, player in enumerate(sight.state.table.players):
        figures = _figures(player)[slice(None) if width >= _WIDE_FROM else slice(2, 5)]
        first = row([*_name(sight, seat, names), *(figure(one, column) for one in figures)])
        below = [*_belongings(player, rows - 1, width - 3), *[""] * rows][: rows - 1]
        lines += [first, *(row([("", 3), (line, width - 3)]) for line in below)]
    return lines


def _name(sight: PaySight, seat: Seat, width: int) -> list[tuple[Words, int]]:
    table, awaited = sight.state.table, sight.state.awaiting()
    acting = awaited.seat if isinstance(awaited, Decision) else table.turn
    pointer = ("◂" if right_to_left() else "▸") if seat == acting else " "
    name = Content.styled(sight.names[seat], colours().seat(seat))
    own = strong(name) if seat == sight.you else name
    return [(strong(pointer), 1), (token(seat), 2), (own, max(0, width - 3))]


def _figures(player: Player) -> list[Words]:
    theme = colours()
    return [
        "✓" if player.finished else str(player.month),
        str(player.event_cards) if player.event_cards else muted("–"),
        strong(money(player.cash)),
        Content.styled(money(player.debt), theme.danger) if player.debt else muted("–"),
        Content.styled(money(player.bills_due), theme.warning) if player.bills else muted("–"),
        money(player.worth),
    ]


def _belongings(player: Player, rows: int, width: int) -> list[Words]:
    """By name if they fit, or else by number."""
    if player.finished:
        return [muted(_("Finished with {amount}").format(amount=money(player.money)))]
    extras = [_cover(player)] if player.insurance else []
    if boosts := len(player.boosts):
        extras.append(ngettext("{count} boost", "{count} boosts", boosts).format(count=boosts))
    if player.event_cards and width < _WIDE_FROM - 3:
        cards = player.event_cards
        extras.insert(0, ngettext("{count} card", "{count} cards", cards).format(count=cards))
    count = len(player.items)
    resales = [isolate(money(DEALS[item].resale)) for item in player.items]
    named = [
        f"{card_name(one)} {resale}" for one, resale in zip(player.items, resales, strict=True)
    ]
    counted = ngettext("{count} item", "{count} items", count).format(count=count)
    total = isolate(money(sum(DEALS[item].resale for item in player.items)))
    summary = [f"{counted} {total}" if count else _("No items")]
    for parts in (named or summary, summary):
        lines = _flow([*parts, *extras], width)
        if len(lines) <= rows:
            return [muted(line) for line in lines]
    first, *left_out = _flow([counted, *extras] if count else extras or summary, width - 2)
    return [muted(f"{first} …" if left_out else first)]


def _flow(parts: list[str], width: int) -> list[str]:
    lines = parts[:1]
    for part in parts[1:]:
        if Content(longer := f"{lines[-1]} · {part}").cell_length <= width:
            lines[-1] = longer
        else:
            lines.append(part)
    return lines


def _cover(player: Player) -> str:
    kinds = listed(risk_name(MAIL[policy].kind) for policy in player.insurance)
    return _("{kinds} cover").format(kinds=kinds)


def bill_entry(player: Player, bill: str) -> Entry:
    label = f"{card_name(bill)} ({risk_name(MAIL[bill].kind)})"
    if player.covers(bill):
        return muted(label), Content.styled(_("insured"), colours().good)
    return label, Content.styled(money(-MAIL[bill].amount), colours().warning)


def holdings(player: Player) -> list[Entry]:
    """Each card on the table in front of a player, with what it will bring or cost."""
    good = colours().good
    return [
        *((card_name(one), strong(money(DEALS[one].resale), good)) for one in player.items),
        *((card_name(one), f"+{money(MAIL[one].bonus)}") for one in player.boosts),
        *(bill_entry(player, bill) for bill in player.bills),
        *(
            (card_name(one), muted(_("{kinds} cover").format(kinds=risk_name(MAIL[one].kind))))
            for one in player.insurance
        ),
    ]


def dossier(sight: PaySight, seat: Seat) -> Content:
    """All that is public of a player, with help on each card."""
    table = sight.state.table
    player = table.players[seat]
    lines: list[Words] = [
        _("Month {month} of {months}").format(month=player.month, months=table.months),
        _("Cash {cash}, debt {debt}, bills due {bills}.").format(
            cash=money(player.cash), debt=money(player.debt), bills=money(player.bills_due)
        ),
        _("Worth {amount}, if every item sells for its resale value.").format(
            amount=money(player.worth)
        ),
        ngettext(
            "{count} event card in hand.", "{count} event cards in hand.", player.event_cards
        ).format(count=player.event_cards),
    ]
    shown = [EVENT_CARDS[card].id for card in player.shown]
    for card in (*player.items, *player.boosts, *player.bills, *player.insurance, *shown):
        lines += ["", strong(card_name(card)), muted(card_help(card))]
    return Content("\n").join(lines)


def paint_hand(sight: PaySight, width: int, height: int) -> list[Content]:
    if sight.view is None:
        return []
    hand = hand_of(sight.state.table.players[sight.view.seat], sight.view.secrets)
    names = [card_name(card.id) for card in hand]
    if len(names) >= height:
        label = ngettext("Your {count} card:", "Your {count} cards:", len(hand))
        counted = strong(label.format(count=len(hand)), colours().accent)
        text = Content.assemble(counted, " ", " · ".join(names))
        return [cell(text, width)] if height == 1 else lines_of(text, width)
    lines = [heading(_("Your cards"), width)]
    if not hand:
        where = lines_of(muted(_("Land on an Event day to get one.")), width)
        return lines + where if height > 1 else []
    explained = [
        line
        for name, card in zip(names, hand, strict=True)
        for line in (cell(name, width), *lines_of(muted(card_help(card.id)), width))
    ]
    return lines + (explained if len(explained) < height else [cell(one, width) for one in names])
