"""TLS 1.3 under a throw-away certificate, which the signed handshake then vouches for."""

import datetime
import errno
import hashlib
import secrets
import ssl
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from net.trouble import Trouble, Why

EXTRAS_PROTOCOL: Final = "roomizi-extras"
"""Offered by ALPN, which release 1.0.0 ignores. If it is chosen, both sides list their extras."""


@dataclass(frozen=True, slots=True)
class Credentials:
    context: ssl.SSLContext
    fingerprint: bytes


def fingerprint(certificate: bytes) -> bytes:
    return hashlib.sha256(certificate).digest()


@cache
def client_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # No authority knows these certificates, and their dates must not matter.
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.set_alpn_protocols([EXTRAS_PROTOCOL])
    return context


def new_credentials() -> Credentials:
    password = secrets.token_hex(32).encode()
    certificate, encrypted_key = _self_signed(password)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    context.set_alpn_protocols([EXTRAS_PROTOCOL])
    try:
        # `ssl` loads keys from files alone, so this one touches the disk, but never in the clear.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "link.pem")
            path.write_bytes(encrypted_key + ssl.DER_cert_to_PEM_cert(certificate).encode())
            context.load_cert_chain(path, password=password)
    except OSError as error:
        where = str(error.filename or tempfile.tempdir or "TMPDIR")
        if error.errno == errno.ENOSPC:
            raise Trouble(Why.DISK_FULL, path=where) from None
        raise Trouble(Why.CANNOT_WRITE, path=where, error=error.strerror or "") from None
    return Credentials(context, fingerprint(certificate))


def _self_signed(password: bytes) -> tuple[bytes, bytes]:
    # These are slow to import, and only a laptop that listens needs them.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "roomizi")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime.datetime(2000, 1, 1))
        .not_valid_after(datetime.datetime(9999, 12, 31))
        .sign(key, hashes.SHA256())
    )
    return certificate.public_bytes(serialization.Encoding.DER), key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(password),
    )
