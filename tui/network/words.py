"""Sentences about the network: what went wrong, its likely cause, and the cure."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final

from core.refusal import Detail, Refusal
from net.link.doctor import Finding, Sign
from net.link.faults import Fault
from net.trouble import Trouble
from tui.text import N_, _, clean, ngettext
from tui.words import trouble

_FAULTS: Final[Mapping[StrEnum, str]] = {
    Fault.NO_SUCH_INTERFACE: N_(
        "This laptop has no IPv4 address {interface}; check --interface and ROOMIZI_INTERFACE."
    ),
    Fault.ADAPTER_DOWN: N_("{adapter} is switched off or not connected."),
    Fault.NEEDS_IPV4: N_(
        "That is an IPv6 address, and Roomizi needs IPv4. Type the one that the waiting room shows."
    ),
    Fault.PORT_TAKEN: N_("Port {port} is in use; choose another, or leave out --port."),
    Fault.CANNOT_LISTEN: N_("Cannot listen on port {port}: {error}."),
    Fault.NO_ADDRESS: N_("No address is known for that table."),
    Fault.OFF_INTERFACE: N_(
        "{address} cannot be reached from {interface}, the only interface that Roomizi may use."
    ),
    Fault.UNKNOWN_HOST: N_(
        "The name in {address} is unknown here; type the numbers that the waiting room shows."
    ),
    Fault.NO_ROUTE: N_("There is no way to {address}; “roomizi doctor {address}” may say why."),
    Fault.NO_ANSWER: N_("{address} does not answer; “roomizi doctor {address}” may say why."),
    Fault.NOT_LISTENING: N_(
        "No table is open at {address}; check the address and the port in its waiting room."
    ),
    Fault.NOT_ROOMIZI: N_("What answers at {address} is not Roomizi."),
    Fault.HUNG_UP: N_("{address} closed the connection."),
    Fault.OTHER_PEER: N_("The laptop at {address} is not the one that was wanted."),
    Fault.NO_TABLE: N_("Roomizi is running at {address}, but is not at a table yet."),
    Fault.OTHER_TABLE: N_("A different table is at {address} now."),
    Fault.IMPOSTOR: N_(
        "The connection to {address} could not be authenticated; it may be intercepted."
    ),
    Fault.OVERSIZED_FRAME: N_(
        "The connection to {address} carried a message over the limit of {limit} bytes."
    ),
    Fault.TOO_SLOW: N_("Connecting to {address} took longer than the limit of {limit} seconds."),
    Fault.TOO_MANY_CALLS: N_(
        "{address} already has its limit of {limit} new connections; try again shortly."
    ),
    Fault.TOO_MANY_CALLS_FROM_HERE: N_(
        "{address} already has its limit of {limit} new connections from this laptop; "
        "try again shortly."
    ),
}

_FINDINGS: Final[Mapping[StrEnum, str]] = {
    **_FAULTS,
    Fault.NO_ROUTE: N_(
        "There is no way to {address}. If that laptop is awake and on this network, the Wi-Fi may "
        "keep its clients apart (client isolation): use a phone's hotspot. On macOS, allow your "
        "terminal under System Settings, Privacy & Security, Local Network."
    ),
    Fault.NO_ANSWER: N_(
        "{address} does not answer, most likely because of its firewall. On Windows, mark the "
        "network as Private and allow Python through the firewall. Or let someone else start the "
        "table. If no laptop can reach any other, the Wi-Fi keeps its clients apart (client "
        "isolation): use a phone's hotspot."
    ),
    Sign.CONNECTED: N_("This laptop is {host} on {adapter}."),
    Sign.KEPT_LOCAL: N_(
        "Roomizi is kept to {host}, so only this laptop can join. To play with others, leave out "
        "--interface and ROOMIZI_INTERFACE."
    ),
    Sign.NO_NETWORK: N_("This laptop is on no local network. Join the same Wi-Fi as the others."),
    Sign.SELF_ASSIGNED: N_(
        "The network gave {adapter} no address, so it made up {host}. Unless it is cabled "
        "straight to another laptop, leave the network and join it again."
    ),
    Sign.VPN: N_(
        "{adapter} looks like a VPN, which can hide the local network. If you cannot see the "
        "others, disconnect it, or turn on its setting for local network access."
    ),
    Sign.HEARD_ITSELF: N_("Programs on this laptop can find each other."),
    Sign.NO_ONE_HEARD: N_(
        "No other device was heard. If someone has a table open, the network blocks multicast: "
        "join by the address in their waiting room. If that fails too, the Wi-Fi keeps its "
        "clients apart (client isolation): use a phone's hotspot."
    ),
    Sign.MDNS_PORT_HELD: N_(
        "Another program will not share UDP port 5353, so others cannot find your table by "
        "themselves. Close that program, or give them the address in your waiting room."
    ),
    Sign.CANNOT_MULTICAST: N_(
        "This laptop blocks multicast on {adapter}. On macOS, allow your terminal under System "
        "Settings, Privacy & Security, Local Network, and restart it. Elsewhere, let UDP port "
        "5353 through the firewall, or disconnect the VPN."
    ),
    Sign.PORT_FREE: N_(
        "Roomizi can listen on TCP port {port}. If others cannot reach it, allow Python through "
        "this laptop's firewall; on Windows, also mark the network as Private."
    ),
    Sign.USUAL_PORT_TAKEN: N_(
        "Port {port} is in use, perhaps by another Roomizi, so a new table will take another. "
        "Anyone who types its address must include the port."
    ),
    Sign.REACHED: N_("The table “{title}” answers at {address}."),
    Sign.OTHER_SUBNET: N_(
        "{address} is on a different network from this laptop, which is {host}. "
        "Check that you are both on the same Wi-Fi, and that neither is on a guest network."
    ),
}


def refusal(refusal: Refusal) -> str | None:
    """None if the reason is not one of `net.link`'s."""
    if not isinstance(refusal.reason, Fault):
        return None
    return _filled(_(_FAULTS[refusal.reason]), refusal.details)


def finding(finding: Finding) -> str:
    count = int(finding.details.get("count", 0))
    match finding.reason:
        case Sign.NEIGHBOURS_HEARD:
            sentence = ngettext(
                "Multicast works: {count} other device was heard.",
                "Multicast works: {count} other devices were heard.",
                count,
            )
        case Sign.TABLES_FOUND if count == 0:
            sentence = _("No table is in sight.")
        case Sign.TABLES_FOUND:
            sentence = ngettext("{count} table is in sight.", "{count} tables are in sight.", count)
        case Sign() | Fault():
            sentence = _(_FINDINGS[finding.reason])
        case reason:
            return trouble.refusal(Trouble(reason, **finding.details)) or str(reason)
    return _filled(sentence, finding.details)


def _filled(sentence: str, details: Mapping[str, Detail]) -> str:
    return sentence.format(**{name: clean(str(value)) for name, value in details.items()})
