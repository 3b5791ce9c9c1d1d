"""The class's two doors: the board for this computer alone, and one for tablets that stays the same after a restart."""

import threading
from typing import Any

from companion.classroom.room import MOST_TABLES, Room
from companion.classroom.routes import Routes
from companion.desktop.guard import Guard
from companion.desktop.phone import PhoneDoor
from companion.desktop.server import Server, bound
from companion.desktop.site import LOOPBACK, USUAL_PORT

MOST_CONNECTIONS = 9 * MOST_TABLES  # a browser opens six and a WebSocket


class ClassSite:
    """Make it on the room's thread. With no network the board still opens, for its reports."""

    def __init__(self, room: Room, port: int | None, address: str) -> None:
        self._room, self._address, self._opening = room, address, threading.Lock()
        self._door: PhoneDoor | None = None
        self._routes = Routes(room, self.codes)
        room.go_round()  # so that no tablet is told that its game has gone
        listener = bound(LOOPBACK, USUAL_PORT if port is None else port, or_any=port is None)
        self._port = listener.getsockname()[1]
        hosts = [f"{host}:{self._port}" for host in (LOOPBACK, "localhost")]
        self._server = Server(Guard(self._routes.for_the_teacher(), lambda: hosts), listener)
        self.url = f"http://{LOOPBACK}:{self._port}/"

    def codes(self) -> list[dict[str, Any]]:
        with self._opening:
            if not self._door:
                room, lesson = self._room, self._room.lesson
                port = lesson.port or self._port + 2  # the one between is a phone's
                self._door = PhoneDoor(
                    self._routes.for_tablets(), self._address, port, room.folder, lesson.token, MOST_CONNECTIONS
                )
                lesson.port = self._door.port
            self._door.look_for_addresses()
            return self._door.codes()

    def close(self) -> None:
        self._server.close()
        if self._door:
            self._door.close()
