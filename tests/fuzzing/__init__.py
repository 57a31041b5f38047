"""Every parser of bytes that Roomizi did not just write, for `scripts/fuzz.py` and the tests.

A target is a generator. Given a folder of its own, it yields a function of some bytes and sound
samples to mutate. The function answers whether the bytes were accepted. It catches only what the
parser's real caller does, so any exception is a fault.
"""

from contextlib import contextmanager

from tests.fuzzing import files, league, talk, typed, wire

TARGETS = {
    target.__name__: contextmanager(target)
    for module in (wire, league, talk, files, typed)
    for target in module.TARGETS
}
