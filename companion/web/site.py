"""The room's two doors: one for this computer, and one for phones."""

from typing import TYPE_CHECKING

from companion.web.guard import Guard
from companion.web.room import Room
from companion.web.routes import Routes
from companion.web.server import Server, bound

if TYPE_CHECKING:
    from companion.web.phone import PhoneDoor

USUAL_PORT = 8352
LOOPBACK = "127.0.0.1"


class Site:
    def __init__(self, room: Room, port: int | None, phone_address: str) -> None:
        self._room, self._phone_address = room, phone_address
        listener = bound(LOOPBACK, USUAL_PORT if port is None else port, or_any=port is None)
        self._port = listener.getsockname()[1]
        self._app = Routes(room, self.open_to_phones).app()
        self._server = Server(
            Guard(self._app, lambda: [f"{host}:{self._port}" for host in (LOOPBACK, "localhost")]), listener
        )
        self._door: PhoneDoor | None = None
        self.url = f"http://{LOOPBACK}:{self._port}/"

    def open_to_phones(self) -> None:
        from companion.web.phone import PhoneDoor  # here, so that play starts without the cryptography

        self._door = self._door or PhoneDoor(self._app, self._phone_address, self._port + 1, self._room.folder)
        self._door.look_for_addresses()
        self._room.phone_codes = self._door.codes()
        self._room.publish()

    def close(self) -> None:
        self._server.close()
        if self._door:
            self._door.close()
