"""Frames in a stream of bytes, and the refusal that may end the stream. No I/O."""

import re
from typing import Final

from net import limits
from net.link.faults import Fault
from net.trouble import Trouble

HEADER_BYTES: Final = 4
REFUSAL_MARK: Final = b"ROOM"
"""Too large for a frame's length, and no TLS record's type, so it is clear wherever it comes."""

_REFUSAL: Final = re.compile(rb"ROOMIZI REFUSES ([a-z_]{1,32}) ([0-9]{1,9})\n")
_REFUSAL_BYTES: Final = 64
_TOLD: Final = (
    Fault.NO_TABLE,
    Fault.OTHER_TABLE,
    Fault.IMPOSTOR,
    Fault.OVERSIZED_FRAME,
    Fault.TOO_SLOW,
    Fault.TOO_MANY_CALLS,
    Fault.TOO_MANY_CALLS_FROM_HERE,
)


def framed(payload: bytes) -> bytes:
    return len(payload).to_bytes(HEADER_BYTES) + payload


def refusal_line(trouble: Trouble) -> bytes:
    """What to tell the other side, which is nothing if the reason is not for it."""
    if trouble.reason not in _TOLD:
        return b""
    return f"ROOMIZI REFUSES {trouble.reason} {trouble.details.get('limit', 0)}\n".encode()


class RefusedByPeer(Trouble):
    """The other side has refused us, and needs no telling."""


class FrameReader:
    def __init__(self) -> None:
        self._buffer = bytearray()

    def __len__(self) -> int:
        return len(self._buffer)

    def feed(self, data: bytes | memoryview) -> None:
        self._buffer += data

    def next(self, limit: int = limits.FRAME_BYTES) -> bytes | None:
        """A frame, or None until more bytes come. Its length is judged before its body is due."""
        buffer = self._buffer
        if len(buffer) < HEADER_BYTES:
            return None
        end = HEADER_BYTES + int.from_bytes(buffer[:HEADER_BYTES])
        if end > HEADER_BYTES + limit:
            if not buffer.startswith(REFUSAL_MARK):
                raise Trouble(Fault.OVERSIZED_FRAME, limit=limit)
            if b"\n" in buffer or len(buffer) >= _REFUSAL_BYTES:
                raise self._refusal()
        if len(buffer) < end:
            return None
        frame = bytes(buffer[HEADER_BYTES:end])
        del buffer[:end]
        return frame

    def _refusal(self) -> RefusedByPeer:
        match = _REFUSAL.match(self._buffer)
        if match is None:
            return RefusedByPeer(Fault.NOT_ROOMIZI)
        if match[1].decode() not in _TOLD:
            return RefusedByPeer(Fault.HUNG_UP)
        return RefusedByPeer(Fault(match[1].decode()), limit=int(match[2]))
