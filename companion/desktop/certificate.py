"""A certificate of this computer's own, since browsers give the camera only to HTTPS pages."""

import contextlib
import ipaddress
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion.errors import CompanionError
from companion.store.files import set_aside, write_whole

VALID = timedelta(days=390)  # Safari refuses any that lasts over 398
DAY = timedelta(days=1)


def _made(addresses: Sequence[str]) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "War Companion")])
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(address)) for address in addresses])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - DAY, now + VALID)
        .add_extension(names, critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)


def certificate_for(addresses: Sequence[str], file: Path) -> bytes:
    """With its key. It is kept, so that a phone's warning has to be accepted only once."""
    try:
        kept = file.read_bytes()
        serialization.load_pem_private_key(kept, None)
        certificate = x509.load_pem_x509_certificate(kept)
        named = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        is_current = certificate.not_valid_before_utc < datetime.now(UTC) < certificate.not_valid_after_utc - DAY
        if is_current and set(addresses) <= set(map(str, named.get_values_for_type(x509.IPAddress))):
            return kept
    except OSError:
        pass
    except (ValueError, TypeError, x509.ExtensionNotFound):
        with contextlib.suppress(OSError):
            set_aside(file)
    made = _made(addresses)
    with contextlib.suppress(CompanionError):
        write_whole(file, made)
    return made
