"""Hashes and signatures. Each has a purpose in it, so that none can stand in for another."""

import hashlib
import hmac
from functools import lru_cache
from typing import TypeAlias

from nacl import bindings
from nacl.exceptions import CryptoError

from net.wire import Bytes16, Bytes32

Key: TypeAlias = Bytes32
"""A peer's Ed25519 public key, which is also its name in the protocol."""
Hash: TypeAlias = Bytes32
TableId: TypeAlias = Bytes16


def _tagged(purpose: str, *parts: bytes) -> bytes:
    tagged = b""
    for field in (f"roomizi/1/{purpose}".encode(), *parts):
        tagged += len(field).to_bytes(4) + field
    return tagged


def digest(purpose: str, *parts: bytes) -> Hash:
    return hashlib.sha256(_tagged(purpose, *parts)).digest()


def table_id(founder: Key) -> TableId:
    """No one can found a table under another's id."""
    return digest("table-id", founder)[:16]


def fingerprint(key: Key) -> str:
    """Short enough to compare across a room."""
    return digest("fingerprint", key)[:4].hex()


@lru_cache(maxsize=64)
def is_valid(key: Key) -> bool:
    """Whether the key is in the prime-order subgroup, where signatures mean something."""
    return bindings.crypto_core_ed25519_is_valid_point(key)


def verify(key: Key, purpose: str, message: bytes, signature: bytes) -> bool:
    try:
        bindings.crypto_sign_open(signature + _tagged(purpose, message), key)
    except CryptoError:
        return False
    return len(signature) == bindings.crypto_sign_BYTES


class Signer:
    """The private side of a peer, all of it derived from one 32-byte seed."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self.key, self._private = bindings.crypto_sign_seed_keypair(self.derive("signing-key"))

    def sign(self, purpose: str, message: bytes) -> bytes:
        signed = bindings.crypto_sign(_tagged(purpose, message), self._private)
        return signed[: bindings.crypto_sign_BYTES]

    def derive(self, purpose: str, *parts: bytes) -> bytes:
        """A secret that this peer can work out again after a restart."""
        return hmac.digest(self._seed, _tagged(purpose, *parts), "sha256")
