"""The long-lived key that stands for a person. It is one line of text, to be easy to carry."""

import os
from json import detect_encoding
from pathlib import Path
from typing import Final

from filelock import FileLock

from net import keys
from net.keys import Signer
from net.league.store.files import write_whole
from net.storage import read_file
from net.trouble import Trouble, Why

_LOCK_SECONDS: Final = 5


def read_key(path: Path) -> Signer | None:
    """None if there is no file. Raises `Trouble` if it is damaged or cannot be read."""
    if not os.path.lexists(path):
        return None
    content = read_file(path)
    words = content.decode(detect_encoding(content), "replace").split()
    try:
        seed = bytes.fromhex(words[1])
    except (IndexError, ValueError):
        seed = b""
    if len(seed) != 32 or words != line_for(seed).split():
        raise Trouble(Why.KEYS_DAMAGED, path=str(path))
    return Signer(seed)


def own_key(path: Path) -> Signer:
    """Made on first use. A file that is there is never replaced, whatever is wrong with it."""
    if signer := read_key(path):
        return signer
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            if signer := read_key(path):  # Another terminal was quicker.
                return signer
            seed = os.urandom(32)
            write_whole(path, line_for(seed).encode(), durable=True)
    except OSError as error:
        raise Trouble(Why.CANNOT_WRITE, path=str(path), error=error.strerror or "") from None
    return Signer(seed)


def line_for(seed: bytes) -> str:
    """Any 32 bytes are a key, so without the checksum a changed digit would be a new person."""
    return f"roomizi-person-1 {seed.hex()} {keys.digest('person-seed', seed)[:4].hex()}\n"
