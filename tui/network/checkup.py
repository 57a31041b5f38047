"""The doctor's findings, on screen."""

import re
from collections.abc import Callable, Iterable
from typing import Final

from textual.content import Content

from net.link.addresses import is_ipv6, parse_address
from net.link.doctor import Finding, examine
from net.link.faults import Fault
from net.listing import Address
from net.trouble import Trouble
from tui.app.background import spawn
from tui.app.keys import Command
from tui.app.look import colours
from tui.app.openings import Laptop
from tui.app.widgets.dialog import Note
from tui.app.widgets.entry import Entry, Unacceptable
from tui.app.widgets.text import Words
from tui.network import words
from tui.text import _, clean, latin_digits
from tui.words import explain

_INVITED: Final = re.compile(r"\bjoin (\S+:\d+)")


def _address_in(text: str) -> str:
    """The address in a pasted invitation, or else the text. The last, since a title comes first."""
    return [text, *_INVITED.findall(clean(text))][-1]


class _AddressEntry(Entry[Address]):
    def paste(self, text: str) -> None:
        super().paste(_address_in(text))


def address_entry(title: str, then: Callable[[Address], object]) -> Entry[Address]:
    def read(typed: str) -> Address:
        if address := parse_address(_address_in(latin_digits(typed))):
            return address
        if is_ipv6(typed):
            raise Unacceptable(explain(Trouble(Fault.NEEDS_IPV4)))
        raise Unacceptable(
            _("That is not an address. One looks like {example}.").format(example="192.168.1.20")
        )

    note = _("Type the address that the table's waiting room shows.")
    return _AddressEntry(title, read, then, note=note, limit=260)


class Checkup(Note):
    def __init__(self, laptop: Laptop) -> None:
        super().__init__(_("Check the network"), self._report)
        self.add_class("wide")
        self._laptop = laptop
        self._findings: list[Finding] | None = None

    def on_mount(self) -> None:
        self._examine(None)

    def commands(self) -> Iterable[Command]:
        def ask_address() -> None:
            self.app.push_screen(address_entry(_("Check an address"), self._examine))

        yield Command("a", _("Check an address"), ask_address)
        yield Command("r", _("Check again"), lambda: self._examine(None))
        yield from super().commands()

    def _examine(self, target: Address | None) -> None:
        async def run() -> None:
            self._findings = await examine(self._laptop.interface, self._laptop.port, target)
            self.redraw()

        self._findings = None
        self.redraw()
        spawn(self, run, replacing="checkup")

    def _report(self) -> Words:
        if self._findings is None:
            return _("Checking…")
        return Content("\n\n").join(map(_paragraph, self._findings))


def _paragraph(finding: Finding) -> Content:
    mark = ("✓ ", colours().good) if finding.ok else ("✗ ", colours().danger)
    return Content.assemble(mark, words.finding(finding))
