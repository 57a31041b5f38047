"""`tables` and `doctor`: what is on the network, and why nothing seems to be."""

import asyncio
from typing import Final

from core.refusal import Refusal
from net.link.addresses import is_ipv6, parse_address
from net.link.discovery import Radar
from net.link.doctor import examine
from net.link.faults import Fault
from net.listing import Nearby
from net.trouble import Trouble
from tui.cli import lines
from tui.cli.call import Call
from tui.cli.output import WrongCall
from tui.cli.tables.finding import blind_spot, short_id
from tui.loop import run_loop
from tui.network import words
from tui.text import _, clean, pgettext
from tui.words import explain
from tui.words import table as table_words
from tui.words.game import game_title

_OVERTIME_SECONDS: Final = 10
"""For a busy machine to hear from every table that it knows of."""


def tables(call: Call, wait: float) -> None:
    async def listen() -> tuple[tuple[Nearby, ...], Refusal | None]:
        async with Radar(call.network()) as radar:
            await asyncio.sleep(wait)
            await radar.settle(_OVERTIME_SECONDS)
            return radar.tables, blind_spot(radar, call.network())

    found, unseen = run_loop(listen())
    for table in sorted(found, key=lambda table: (table.listing.title, table.listing.id)):
        call.output.tell(lines.nearby(table), _describe(table))
    if unseen:
        call.output.remark(explain(unseen))
    elif not found:
        call.output.say(_("No table was found. If there should be one, run “roomizi doctor”."))


def _describe(table: Nearby) -> str:
    listing = table.listing
    return _("{title}: {game}, {stage}, people {taken}/{seats}, at {address}, id {id}").format(
        title=clean(listing.title),
        game=game_title(listing.game),
        stage=table_words.stage(listing.stage),
        taken=len(listing.people),
        seats=listing.seats,
        address=table.addresses[0],
        id=short_id(listing),
    )


def doctor(call: Call, typed: str | None) -> int:
    target = None if typed is None else parse_address(typed)
    if typed is not None and is_ipv6(typed):
        raise WrongCall(explain(Trouble(Fault.NEEDS_IPV4)))
    if typed is not None and target is None:
        raise WrongCall(
            _("“{value}” is not an address such as 192.168.1.20 or host:port.").format(
                value=clean(typed)
            )
        )
    findings = run_loop(examine(call.network(), call.port, target))
    for finding in findings:
        sentence = words.finding(finding)
        verdict = pgettext("a check", "OK") if finding.ok else pgettext("a check", "Problem")
        call.output.tell(
            {
                "type": "finding",
                "check": finding.check,
                "ok": finding.ok,
                "reason": finding.reason,
                "message": clean(sentence),
            },
            f"{verdict}: {sentence}",
        )
    return 0 if all(finding.ok for finding in findings) else 1
