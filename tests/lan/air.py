"""Poor Wi-Fi: carries frames between two tap devices, and delays or loses those of one direction.

`python -m tests.lan.air NEAR FAR DELAY LOSS LARGEST` runs in the switch's namespace until its input
ends. Unlike `netem` it needs no kernel module, and it sees packets at the size that a radio would.
"""

import os
import random
import select
import struct
import sys
import time
from collections import deque
from contextlib import suppress

_TUNSETIFF, _BARE_ETHERNET = 0x400454CA, 0x1002
_ETHERNET_HEADER_BYTES = 14


def open_tap(name):
    import fcntl

    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _BARE_ETHERNET))
    return tap


def carry(near, far, delay, loss, largest, chance):
    """Only what goes to the near side suffers, so a packet between two laptops suffers once."""
    in_flight = deque()
    while True:
        wait = max(in_flight[0][0] - time.monotonic(), 0) if in_flight else None
        ready, _, _ = select.select([near, far, sys.stdin], [], [], wait)
        if sys.stdin in ready:
            return
        with suppress(OSError):  # A tap refuses frames until it has been set up.
            if near in ready:
                os.write(far, os.read(near, 2**16))
            if far in ready:
                frame = os.read(far, 2**16)
                if chance.random() >= loss and len(frame) <= _ETHERNET_HEADER_BYTES + largest:
                    in_flight.append((time.monotonic() + delay, frame))
            while in_flight and in_flight[0][0] <= time.monotonic():
                os.write(near, in_flight.popleft()[1])


if __name__ == "__main__":
    near, far, *faults = sys.argv[1:]
    taps = open_tap(near), open_tap(far)
    print("ready", flush=True)
    carry(*taps, *map(float, faults), random.Random(near))
