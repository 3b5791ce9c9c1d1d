"""The addresses of the board and of the tablets. A tablet's have no table in them: its cookie alone says which."""

import asyncio
import hmac
import secrets
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from companion.classroom import board, messages, report
from companion.classroom.room import Room
from companion.classroom.table import Table
from companion.core.camera_choices import PHONE
from companion.desktop import routes
from companion.desktop.broadcast import Broadcast
from companion.desktop.routes import ANSWER_SECONDS, LARGEST_FRAME_BYTES, read_body, response, tell_states
from companion.errors import CompanionError, Message
from companion.store.journal import Journal
from companion.web.page import Page, longest_body, message_in
from companion.web.queries import cards_in_view

STATIC = Path(__file__).with_name("static")
COOKIE, COOKIE_SECONDS = "war-table", 24 * 3600


def _file(name: str) -> Callable[[Request], Response]:
    return lambda _: FileResponse(STATIC / name, media_type="text/html")


class Routes:
    """Make it on the room's thread. `codes` gives those that a tablet can scan."""

    def __init__(self, room: Room, codes: Callable[[], list[dict[str, Any]]]) -> None:
        self._room, self._codes, self._run = room, codes, secrets.token_hex(4)
        self._page = Page(room.desk, open_journal=lambda: closing(Journal(room.folder, room.warn)))
        self._broadcast = Broadcast(room.desk.snapshot)
        room.desk.subscribers.append(self._broadcast.publish)
        room.watchers.append(self._publish)

    def _publish(self) -> None:
        self._broadcast.note({"class": board.for_the_teacher(self._room)})
        for table in self._room.tables.values():  # its pupils are not offered the games that others left there
            own = board.for_a_tablet(self._room, table)
            table.broadcast.note({"class": own, "unfinished": None, "also_unfinished": []})

    async def _in_the_room(self, job: Callable[[], Any]) -> Any:
        return await run_in_threadpool(lambda: self._room.send(job).result(ANSWER_SECONDS))

    async def _obey(self, request: Request, obey: Callable[[dict[str, Any]], None]) -> Response:
        await self._in_the_room(partial(obey, message_in(await read_body(request, longest_body("command")))))
        return JSONResponse({})

    def _refused(self, _: Request, error: Exception) -> Response:
        return routes.refusal(self._page, error)

    async def _board_state(self, _: Request) -> Response:
        return Response(self._broadcast.latest(), media_type="application/json")

    async def _board_states(self, socket: WebSocket) -> None:
        await tell_states(socket, self._broadcast)

    async def _board_page(self, request: Request) -> Response:
        path = request.path_params["path"]
        if request.method == "GET":
            return response(await run_in_threadpool(self._page.answer, path))
        if path == "command":
            return await self._obey(request, partial(messages.obey_teacher, self._room))
        return response(await run_in_threadpool(self._page.answer, path, await read_body(request, longest_body(path))))

    def _report(self, request: Request) -> Response:
        lesson, of_all = self._room.lesson, request.query_params.get("of") == "all"
        with closing(Journal(self._room.folder, self._room.warn)) as journal:
            told = journal.read(report.class_report, lesson.pupils, lesson.after_match, of_all)
        if "csv" in request.query_params:
            return Response(report.spreadsheet(told), media_type="text/csv")
        return JSONResponse(told)

    def _known(self, request: HTTPConnection) -> Table | None:
        key = request.cookies.get(COOKIE, "").encode(errors="replace")
        for table in self._room.tables.values():
            if hmac.compare_digest(key, table.place.key.encode()):
                table.heard_at = self._room.clock()
                return table
        return None

    def _table(self, request: HTTPConnection) -> Table:
        if not (table := self._known(request)):
            raise HTTPException(403, Message.of("class-not-a-table"))
        return table

    async def _join(self, request: Request) -> Response:
        table = self._known(request) or await self._in_the_room(self._room.join)
        reply = JSONResponse({"number": table.number})
        reply.set_cookie(COOKIE, table.place.key, COOKIE_SECONDS, secure=True, httponly=True)
        return reply

    async def _here(self, request: Request) -> Response:
        """`run` differs after a restart, of which a tablet's WebSocket may never hear."""
        self._table(request)
        return JSONResponse({"run": self._run})

    async def _state(self, request: Request) -> Response:
        return Response(self._table(request).broadcast.latest(), media_type="application/json")

    async def _states(self, socket: WebSocket) -> None:
        await (tell_states(socket, table.broadcast) if (table := self._known(socket)) else socket.close(1008))

    async def _frame(self, request: Request) -> Response:
        table = self._table(request)
        jpeg, is_wanted = await read_body(request, LARGEST_FRAME_BYTES), table.core.snapshot.camera.choice == PHONE
        look = self._room.seeing.take(table, jpeg) if is_wanted else None
        return JSONResponse(
            {"wanted": is_wanted} | (cards_in_view(await asyncio.shield(asyncio.wrap_future(look))) if look else {})
        )

    def _speech(self, request: Request) -> Response:
        voice = self._table(request).voice
        sound = voice.wav(request.path_params["id"]) if self._room.lesson.speaks else None
        return Response(sound, 200 if sound else 204, media_type="audio/wav")

    async def _command(self, request: Request) -> Response:
        return await self._obey(request, partial(messages.obey_tablet, self._room, self._table(request)))

    def _query(self, request: Request) -> Response:
        """A phone's rights are all that it has: its own game, and nothing of the roster, the history or reports."""
        return response(self._table(request).page.answer(request.path_params["path"], is_remote=True))

    def _app(self, home: str, own: list[BaseRoute]) -> Starlette:
        files = [Route("/", _file(home)), Mount("/class", StaticFiles(directory=STATIC)), *routes.page_files()]
        refusals = {CompanionError: self._refused, HTTPException: self._refused}
        return Starlette(routes=[*own, *files], exception_handlers={**refusals})

    def for_the_teacher(self) -> Starlette:
        own: list[BaseRoute] = [
            Route("/api/state", self._board_state),
            WebSocketRoute("/api/states", self._board_states),
            Route("/api/codes", lambda _: JSONResponse({"codes": self._codes()}), methods=["POST"]),
            Route("/api/class-report", self._report),
            Route("/api/{path:path}", self._board_page, methods=["GET", "POST"]),
            Route("/class-report", _file("report.html")),
        ]
        return self._app("board.html", own)

    def for_tablets(self) -> Starlette:
        own: list[BaseRoute] = [
            Route("/api/join", self._join, methods=["POST"]),
            Route("/api/here", self._here),
            Route("/api/state", self._state),
            WebSocketRoute("/api/states", self._states),
            Route("/api/frame", self._frame, methods=["POST"]),
            Route("/api/command", self._command, methods=["POST"]),
            Route("/api/speech/{id:int}", self._speech),
            Route("/api/{path:path}", self._query),
        ]
        return self._app("tablet.html", own)
