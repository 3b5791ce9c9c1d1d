"""The way in for phones. Nothing listens to the network until this is opened."""

import ipaddress
import secrets
import tempfile
from pathlib import Path
from typing import Any

import ifaddr
import segno
from starlette.types import ASGIApp

from companion.desktop.certificate import certificate_for
from companion.desktop.guard import Guard
from companion.desktop.server import MOST_CONNECTIONS, Server, bound
from companion.errors import CompanionError, InputError

EVERY_ADDRESS = "0.0.0.0"
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v", "virtual", "vmware")


def own_addresses() -> list[str]:
    """From the interfaces, without asking any other host. The likeliest to be the home's Wi-Fi comes first."""
    ranked = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(ranked)]


class PhoneDoor:
    """`address` is the one to listen on, or empty for all of this computer's. With no `token` it makes one."""

    def __init__(
        self, app: ASGIApp, address: str, port: int, folder: Path, token: str = "", connections: int = MOST_CONNECTIONS
    ) -> None:
        try:
            self._only = [str(ipaddress.IPv4Address(address))] if address not in ("", EVERY_ADDRESS) else []
        except ValueError:
            raise InputError("error-address", value=repr(address)) from None
        self._token = token or secrets.token_urlsafe(16)
        self.look_for_addresses()
        listener = bound(address or EVERY_ADDRESS, port % 65536, or_any=True)
        self.port = listener.getsockname()[1]
        guard = Guard(app, lambda: [f"{address}:{self.port}" for address in self._addresses], self._token)
        try:
            with tempfile.TemporaryDirectory() as private:
                file = Path(private) / "phone.pem"
                file.write_bytes(certificate_for(self._addresses, folder / "phone.pem"))
                self._server = Server(guard, listener, file, connections)
        except OSError as error:
            listener.close()
            raise CompanionError("error-certificate", cause=error) from error

    def look_for_addresses(self) -> None:
        """They change when the computer joins a phone's hotspot."""
        self._addresses = self._only or own_addresses()
        if not self._addresses:
            raise CompanionError("error-no-network")

    @property
    def urls(self) -> list[str]:
        return [f"https://{address}:{self.port}/?token={self._token}" for address in self._addresses]

    def codes(self) -> list[dict[str, Any]]:
        return [
            {"url": url, "qr": segno.make(url).svg_data_uri(border=3, light="#fff", omitsize=True)} for url in self.urls
        ]

    def close(self) -> None:
        self._server.close()
