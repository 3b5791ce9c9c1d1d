"""The page's two doors: one for this computer, and one for phones."""

import threading
from typing import TYPE_CHECKING, Any

from companion.desktop.broadcast import Broadcast
from companion.desktop.desktop import Desktop
from companion.desktop.guard import Guard
from companion.desktop.routes import Routes
from companion.desktop.server import Server, bound

if TYPE_CHECKING:
    from companion.desktop.phone import PhoneDoor

USUAL_PORT = 8352
LOOPBACK = "127.0.0.1"


class Site:
    def __init__(self, desktop: Desktop, port: int | None, phone_address: str) -> None:
        self._folder, self._phone_address, self._opening = desktop.core.folder, phone_address, threading.Lock()
        self._door: PhoneDoor | None = None
        self._broadcast = Broadcast(desktop.snapshot)
        desktop.core.subscribers.append(self._broadcast.publish)
        listener = bound(LOOPBACK, USUAL_PORT if port is None else port, or_any=port is None)
        self.port = listener.getsockname()[1]
        self._routes = Routes(desktop, self._broadcast, self.open_to_phones)
        hosts = [f"{host}:{self.port}" for host in (LOOPBACK, "localhost")]
        self._server = Server(Guard(self._routes.for_the_computer(), lambda: hosts), listener)
        self.url = f"http://{LOOPBACK}:{self.port}/"

    @property
    def is_in_use(self) -> bool:
        """A page is open, or a phone may yet come."""
        return self._broadcast.is_watched or self._door is not None

    @property
    def wants_a_class(self) -> bool:
        """The page has asked for the board in its place."""
        return self._routes.wants_a_class

    def open_to_phones(self) -> list[dict[str, Any]]:
        from companion.desktop.phone import PhoneDoor  # here, so that play starts without the cryptography

        with self._opening:
            if not self._door:
                self._door = PhoneDoor(self._routes.for_phones(), self._phone_address, self.port + 1, self._folder)
            self._door.look_for_addresses()
            self._broadcast.note_phone(is_open=True)
            return self._door.codes()

    def close(self) -> None:
        self._server.close()
        if self._door:
            self._door.close()
