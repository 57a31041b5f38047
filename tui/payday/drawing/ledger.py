"""Everyone's money, with a bar for comparing it at a glance, and what they own and owe."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from textual.content import Content

from core.flow import Decision, Seat
from core.payday.components import DEALS, MAIL, SpaceKind
from core.payday.queries import worth
from core.payday.tabletop import Player
from tui.app.art.shapes import chip, muted, strong
from tui.app.look import colours, glyph
from tui.app.widgets.choices import pointer
from tui.app.widgets.text import cell, joined, row
from tui.payday.drawing.days import hue
from tui.payday.drawing.marks import look, on_seat, signed, tint
from tui.payday.drawing.shown import Shown
from tui.payday.words.names import card_name, cover_name
from tui.text import _, money, ngettext

_WIDE_FROM: Final = 60
_LEAST_NAME: Final = 11
_INDENT: Final = 2


class _Tag(NamedTuple):
    words: str
    colour: str


def rows_each(players: int, height: int) -> int:
    return max(1, min(4, (height - 1) // players))


def paint_ledger(shown: Shown, width: int, height: int) -> list[Content]:
    table, theme = shown.table, colours()
    seats = range(len(table.players))
    worths = [worth(table, seat) for seat in seats]
    names = min(
        max(_LEAST_NAME, *(shown.badge(seat).cell_length for seat in seats)), max(5, width // 3 - 1)
    )
    amounts = [*worths, *(player.cash for player in table.players)]
    digits = max(len(each) for each in (_("Cash"), _("Worth"), "$1,000", *map(money, amounts)))
    bars = max(0, width - names - 2 * digits - 5)
    months = {"month": table.players[table.turn].month, "months": table.months}
    month = strong(_("Month {month}/{months}").format(**months))
    legend = _legend() if width >= _WIDE_FROM else ""
    players, cash = row([("", 1), (month, names)]), _figure(muted(_("Cash")), digits)
    top = joined(
        [players, " ", cash, " ", cell(legend, bars + 2), _figure(muted(_("Worth")), digits)]
    )
    lines = [top.stylize_before(f"on {theme.panel}")]

    awaited, rows = shown.sight.state.awaiting(), rows_each(len(seats), height)
    acting = awaited.seat if isinstance(awaited, Decision) else table.turn
    for seat, player in enumerate(table.players):
        leads = worths[seat] == max(worths) > min(worths)
        name = cell(shown.badge(seat), names).stylize(on_seat(seat))
        parts: list[Content | str] = [
            cell(strong(pointer() if seat == acting and not player.finished else ""), 1),
            name,
            " ",
            _figure(strong(money(player.cash)), digits),
            " ",
            _bar(seat, worths, worths[seat] - player.money + player.bills_due, bars),
            cell(strong("★" if leads else "", theme.yellow), 2),
            _figure(strong(money(worths[seat]), theme.seat(seat)), digits),
        ]
        lines += [joined(parts), *_below(shown, seat, width, rows - 1)]
    return lines


def _figure(words: Content, width: int) -> Content:
    """Digits line up on the right in every language."""
    return cell(words, words.cell_length).pad_left(width - words.cell_length)


def _fills(colour: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """The mark and the colour for money, and those for items."""
    return (glyph("▆", "#"), colour), (glyph("▃", "="), tint(colour, 0.75))


def _legend() -> Content:
    solid, low = _fills(colours().muted)
    return muted(
        Content.assemble("     ", solid, " ", _("Cash less debt"), "    ", low, " ", _("Items"))
    )


def _bar(seat: Seat, worths: Sequence[int], goods: int, width: int) -> Content:
    """From a zero that all share: solid for money, low for items, and backward for a deficit."""
    low, high = min(0, *worths), max(1, *worths)

    def cells(amount: int) -> int:
        return round(amount * width / (high - low))

    zero, theme = cells(-low), colours()
    length = min(max(cells(abs(worths[seat])), 1), width - zero if worths[seat] > 0 else zero)
    if worths[seat] <= 0:
        parts = [(" " * (zero - length), ""), (glyph("▒", "-") * length, theme.danger)]
    else:
        items = min(length, cells(goods))
        (solid, bright), (thin, soft) = _fills(theme.seat(seat))
        parts = [(" " * zero, ""), (solid * (length - items), bright), (thin * items, soft)]
    parts.append((" " * (width - sum(len(text) for text, _style in parts)), ""))
    return joined([Content.styled(*part) for part in parts])


def _below(shown: Shown, seat: Seat, width: int, rows: int) -> Sequence[Content]:
    players = shown.table.players
    month = players[shown.table.turn].month
    accounts = tuple(tuple(_tags(players[seat], month, by_name)) for by_name in (True, False))
    return _account(accounts, shown.changes.get(seat, 0), width, rows, look())


@lru_cache(maxsize=32)
def _account(
    accounts: tuple[tuple[_Tag, ...], ...], change: int, width: int, rows: int, look: Hashable
) -> Sequence[Content]:
    """The fullest account that fits. Whatever does not is left out whole."""
    theme, roomy = colours(), width >= _WIDE_FROM
    first = [chip(signed(change), theme.good if change > 0 else theme.danger)] if change else []
    lines: list[list[Content]] = []
    for account in accounts:
        tags = [_drawn(tag, roomy) for tag in account]
        lines = _flow([*first, *tags], width - _INDENT - 1, 3 if roomy else 2)
        if len(lines) <= rows:
            break
    if len(lines) > rows > 0:
        lines[rows - 1].append(muted("…"))
    drawn = []
    for line in [*lines, *[[]] * rows][:rows]:
        cells = [(part, part.cell_length) for part in line]
        rest = width - _INDENT - sum(length for _part, length in cells)
        drawn.append(row([("", _INDENT), *cells, ("", rest)]))
    return drawn


def _drawn(tag: _Tag, roomy: bool) -> Content:
    """Where they are crowded, only what is owed keeps its colour."""
    theme = colours()
    owed = tag.colour in (theme.danger, theme.warning)
    return Content.styled(tag.words, tag.colour if roomy or owed else theme.muted)


def _flow(parts: Sequence[Content], width: int, gap: int) -> list[list[Content]]:
    lines: list[list[Content]] = []
    for part in parts:
        if lines and sum(each.cell_length for each in lines[-1]) + gap + part.cell_length <= width:
            lines[-1] += [Content(" " * gap), part]
        else:
            lines.append([part.truncate(max(1, width), ellipsis=True)])
    return lines


def _tags(player: Player, month: int, by_name: bool) -> Iterator[_Tag]:
    """`month` is the one that the heading names."""
    theme = colours()
    if player.finished:
        yield _Tag(_("Finished with {amount}").format(amount=money(player.money)), theme.muted)
    elif player.month != month:
        yield _Tag(_("Month {month}").format(month=player.month), theme.muted)
    if player.debt:
        yield _Tag(_("loan {amount}").format(amount=money(player.debt)), theme.warning)
    if player.bills_due:
        yield _Tag(_("bills {amount}").format(amount=money(player.bills_due)), theme.danger)
    green, count = hue(SpaceKind.DEAL), len(player.items)
    if by_name:
        for item in player.items:
            terms = {"name": card_name(item), "amount": money(DEALS[item].resale)}
            yield _Tag(_("{name}: {amount}").format(**terms), green)
    elif count:
        yield _Tag(ngettext("{count} item", "{count} items", count).format(count=count), green)
    if count := player.event_cards:
        yield _Tag(ngettext("{count} card", "{count} cards", count).format(count=count), theme.blue)
    if player.insurance:
        yield _Tag(cover_name([MAIL[policy].kind for policy in player.insurance]), theme.accent)
    if count := len(player.boosts):
        boosts = ngettext("{count} boost", "{count} boosts", count).format(count=count)
        yield _Tag(boosts, theme.accent)
