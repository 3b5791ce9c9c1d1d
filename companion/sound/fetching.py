"""Downloads a file, trusting the system's certificates too: a school's network may sign with its own."""

import ssl
from collections.abc import Iterator, Sequence
from typing import Any

import requests
import truststore
from requests.adapters import HTTPAdapter

from companion.errors import CompanionError

TIMEOUT_SECONDS = 20
CHUNK_BYTES = 1 << 18


class SystemsTrust(HTTPAdapter):
    def build_connection_pool_key_attributes(self, *arguments: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **named)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def chunks_of(addresses: Sequence[str]) -> Iterator[tuple[bytes, int]]:
    """From the first address that has the file, each with the length of the whole."""
    try:
        with requests.Session() as session:
            session.mount("https://", SystemsTrust())
            for address in addresses:
                with session.get(address, stream=True, timeout=TIMEOUT_SECONDS) as reply:
                    if reply.status_code == 404 and address != addresses[-1]:
                        continue
                    if not reply.ok:
                        raise CompanionError("error-voice-site", status=str(reply.status_code))
                    due = int(reply.headers.get("content-length", 0))
                    yield from ((chunk, due) for chunk in reply.iter_content(CHUNK_BYTES))
                    return
    except requests.RequestException:
        raise CompanionError("error-voice-offline") from None
