"""What a terminal sends, and what people paste."""

from unittest.mock import patch

from textual import events

from net.link.addresses import is_ipv6, parse_address
from net.listing import Address
from net.notices import Plan
from tui.app.keys import Key
from tui.app.lobby.invitation import invitation
from tui.app.terminal.keyboard import Keyboard
from tui.network.checkup import _address_in
from tui.text import latin_digits

_NEXT_READ = b"\xff\xff"


def terminal_input(folder):
    clock = [0.0]

    def parse(data):
        keyboard = Keyboard()
        heard = [message for read in data.split(_NEXT_READ) for message in keyboard.feed(read)]
        clock[0] += 5
        heard += keyboard.tick()
        for message in heard:
            if isinstance(message, events.Key):
                Key.of(message)
        assert [message.key for message in keyboard.feed(b"\x1b[A")] == ["up"]
        return heard

    samples = [
        "nт ض\r\x7f".encode() + b"\xe9",
        b"\x1b[1;5A\x1bOP\x1b[15~\x1b[[A\x1bx\x1b" + _NEXT_READ + b"[Z",
        b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M !!",
        b"\x1b[200~pasted\x1b[201~\x1b[I\x1b[?2026;2$y\x1b]11;rgb:0/0/0\a\x1b[5;5R",
        b"\x1b[97;5u\x1b[57358;65;65u\x1b[32;;20320:22909u\x1b[48;24;80;0;0t",
    ]
    with patch("tui.app.terminal.keyboard.monotonic", lambda: clock[0]):
        yield parse, samples


def invitations(folder):
    def parse(data):
        text = data.decode(errors="ignore")
        is_ipv6(text)
        address = parse_address(_address_in(latin_digits(text)))
        assert address is None or parse_address(str(address)) == address
        return address

    lines = invitation(Plan("payday", "Lunch", 4, 0, {"months": 2}), Address("10.0.0.1", 7666))
    yield parse, [text.encode() for text in ("\n".join(lines), "۱۰٫۰٫۰٫۱", "http://desk.local:7/")]


TARGETS = (terminal_input, invitations)
