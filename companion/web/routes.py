"""The page's addresses. Commands and frames are plain requests: iOS may refuse a WebSocket to a self-signed server."""

import asyncio
import contextlib
import json
import mimetypes
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.errors import CompanionError, InputError
from companion.folders import shipped_file
from companion.vision.photos import decoded
from companion.web import commands, queries, scoreboard
from companion.web.room import Room

STATIC = Path(__file__).with_name("static")
LONGEST_COMMAND = 8_000
LARGEST_FRAME_BYTES, LARGEST_FRAME_PIXELS = 2_000_000, 9_000_000
ANSWER_SECONDS = 30.0  # a camera may be slow to open
Result = TypeVar("Result")


async def _body(request: Request, most: int) -> bytes:
    too_large = HTTPException(413, f"That message is over {most} bytes. Send less.", {"connection": "close"})
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


async def _message(request: Request) -> dict[str, Any]:
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(await _body(request, LONGEST_COMMAND)), dict):
            return message
    raise InputError("That message is not a JSON object. Reload the page.")


def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    # Not an error status: a player's slip is an answer to show, and browsers log every such status as a fault.
    return Response(json.dumps({"error": str(error)}), media_type="application/json")


def _found(content: bytes | None, kind: str) -> Response:
    return Response(content, media_type=kind) if content else Response(status_code=204)


class Routes:
    """`open_to_phones` runs on the game's thread."""

    def __init__(self, room: Room, open_to_phones: Callable[[], None]) -> None:
        self._room, self._open_to_phones = room, open_to_phones

    async def _on_game_thread(self, job: Callable[[], Result]) -> Result:
        answer: Future[Result] = Future()

        def run() -> None:
            try:
                answer.set_result(job())
            except BrokenPipeError:
                raise
            except Exception as error:  # whatever a page sends, the game goes on
                answer.set_exception(error)

        answer.set_running_or_notify_cancel()
        await run_in_threadpool(self._room.loop.post, run)
        return await asyncio.wait_for(asyncio.wrap_future(answer), ANSWER_SECONDS)

    async def state(self, request: Request) -> Response:
        return Response(self._room.hub.latest(), media_type="application/json")

    async def states(self, socket: WebSocket) -> None:
        async def tell() -> None:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                async for state in self._room.hub.states():
                    await socket.send_text(state)

        await socket.accept()
        telling = asyncio.create_task(tell())
        try:
            await socket.receive()  # pages only listen, so whatever comes is the end
        finally:
            telling.cancel()

    async def command(self, request: Request) -> Response:
        message = await _message(request)
        self._room.hub.note_visit()
        await self._on_game_thread(lambda: commands.carry_out(self._room, message))
        return JSONResponse({})

    async def choices(self, request: Request) -> Response:
        self._room.phone_has_come |= request.scope["is_remote"]
        return JSONResponse(
            await run_in_threadpool(queries.choices, self._room) | {"is_remote": request.scope["is_remote"]}
        )

    async def estimate(self, request: Request) -> Response:
        plan = self._room.lobby.plan_from((await _message(request)).get("options"))
        return JSONResponse({"text": await run_in_threadpool(queries.usual_length, plan.rules)})

    async def flips(self, request: Request) -> Response:
        def page() -> list[dict[str, Any]]:
            referee = self._room.referee
            return scoreboard.flips(referee.session, request.path_params["before"]) if referee else []

        return JSONResponse({"flips": await self._on_game_thread(page)})

    async def frame(self, request: Request) -> Response:
        jpeg = await _body(request, LARGEST_FRAME_BYTES)
        if feed := self._room.camera.feed_for(request.headers.get("x-camera", "")[:64]):
            feed.put(await run_in_threadpool(decoded, jpeg, "The phone's frame", LARGEST_FRAME_PIXELS))
        return JSONResponse({"wanted": bool(feed)})

    async def phone(self, request: Request) -> Response:
        await self._on_game_thread(self._open_to_phones)
        return JSONResponse({"codes": self._room.phone_codes})

    async def report(self, request: Request) -> Response:
        log = await self._on_game_thread(lambda: queries.log(self._room))
        file = await run_in_threadpool(self._room.camera.black_box.save, self._room.folder, log)
        return JSONResponse({"file": str(file)})

    def app(self) -> Starlette:
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry often calls it plain text
        room, drawings = self._room, shipped_file("calibration/mat.svg").parent

        def crop(request: Request) -> Response:
            numbers = {name: min(number, 2**31) for name, number in request.path_params.items()}
            return _found(queries.crop(room, **numbers), "image/jpeg")

        routes = [
            Route("/api/state", self.state),
            WebSocketRoute("/api/states", self.states),
            Route("/api/command", self.command, methods=["POST"]),
            Route("/api/choices", self.choices),
            Route("/api/sounds", lambda _: JSONResponse(queries.sound_choices(room))),
            Route("/api/estimate", self.estimate, methods=["POST"]),
            Route("/api/view", lambda _: JSONResponse(queries.camera_view(room))),
            Route("/api/flips/{before:int}", self.flips),
            Route("/api/crop/{game:int}/{step:int}/{place:int}", crop),
            Route(
                "/api/speech/{id:int}",
                lambda request: _found(room.captions.wav(request.path_params["id"]), "audio/wav"),
            ),
            Route("/api/history", lambda _: JSONResponse(queries.history(room))),
            Route("/api/frame", self.frame, methods=["POST"]),
            Route("/api/phone", self.phone, methods=["POST"]),
            Route("/api/report", self.report, methods=["POST"]),
            Mount("/calibration", StaticFiles(directory=drawings)),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ]
        return Starlette(routes=routes, exception_handlers={CompanionError: _refused, HTTPException: _refused})
