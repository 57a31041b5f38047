"""Why a connection could not be made or kept. Each is raised as the reason of a `Trouble`."""

from enum import StrEnum, auto


class Fault(StrEnum):
    """The comments name each reason's details."""

    NO_SUCH_INTERFACE = auto()  # interface
    ADAPTER_DOWN = auto()  # adapter
    NEEDS_IPV4 = auto()
    PORT_TAKEN = auto()  # port
    CANNOT_LISTEN = auto()  # port, error

    # From here on, the most telling come last: of several failed calls, that one is reported.
    NO_ADDRESS = auto()
    OFF_INTERFACE = auto()  # address, interface
    UNKNOWN_HOST = auto()  # address
    NO_ROUTE = auto()  # address
    NO_ANSWER = auto()  # address
    NOT_LISTENING = auto()  # address
    NOT_ROOMIZI = auto()  # address
    HUNG_UP = auto()  # address
    OTHER_PEER = auto()  # address
    NO_TABLE = auto()  # address
    OTHER_TABLE = auto()  # address
    IMPOSTOR = auto()  # address
    OVERSIZED_FRAME = auto()  # address, limit
    TOO_SLOW = auto()  # address, limit
    TOO_MANY_CALLS = auto()  # address, limit
    TOO_MANY_CALLS_FROM_HERE = auto()  # address, limit
