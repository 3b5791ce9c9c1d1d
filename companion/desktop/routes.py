"""The page's addresses. Commands and frames are plain requests: iOS may refuse a WebSocket to a self-signed server."""

import asyncio
import contextlib
import mimetypes
from collections.abc import Callable
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.desktop.broadcast import Broadcast
from companion.desktop.desktop import Desktop
from companion.errors import BadMessage, CompanionError, Message
from companion.folders import shipped_file
from companion.store.journal import Journal
from companion.vision.geometry import Array
from companion.vision.photos import decoded
from companion.web import queries
from companion.web.page import STATIC, Page, Reply, longest_body

LARGEST_FRAME_BYTES, LARGEST_FRAME_PIXELS = 2_000_000, 9_000_000
SHORTEST_FRAME_SIDE = 64
ANSWER_SECONDS = 30.0  # a camera may be slow to open
# Windows' registry can call any of these plain text, which a browser then refuses.
FILE_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _too_large(most: int) -> HTTPException:
    return HTTPException(413, Message.of("error-message-too-large", most=str(most)), {"connection": "close"})


async def read_body(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise _too_large(most)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise _too_large(most)
    return bytes(body)


def response(reply: Reply) -> Response:
    return Response(reply.content, reply.status, media_type=reply.kind)


def refusal(page: Page, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": page.worded(error.detail)}, error.status_code, error.headers)
    return response(page.refusal(error))


async def tell_states(socket: WebSocket, broadcast: Broadcast) -> None:
    async def tell() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            async for state in broadcast.states():
                await socket.send_text(state)

    await socket.accept()
    telling = asyncio.create_task(tell())
    try:
        await socket.receive()  # pages only listen, so whatever comes is the end
    finally:
        telling.cancel()


def phone_picture(jpeg: bytes) -> Array:
    image = decoded(jpeg, Message.of("error-phones-frame"), LARGEST_FRAME_PIXELS)
    if min(image.shape[:2]) < SHORTEST_FRAME_SIDE:
        raise BadMessage(f"The phone's frame is under {SHORTEST_FRAME_SIDE} pixels a side.")
    return image


def page_files() -> list[BaseRoute]:
    for suffix, kind in FILE_KINDS.items():
        mimetypes.add_type(kind, suffix)
    return [
        Mount("/calibration", StaticFiles(directory=shipped_file("calibration/mat.svg").parent)),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]


class Routes:
    """`open_to_phones` gives the codes that a phone can scan."""

    def __init__(
        self, desktop: Desktop, broadcast: Broadcast, open_to_phones: Callable[[], list[dict[str, Any]]]
    ) -> None:
        self._desktop, self._broadcast, self._open_to_phones = desktop, broadcast, open_to_phones
        self.wants_a_class = False
        self._page = Page(
            core := desktop.core,
            lambda command, at: desktop.send(command, at).result(ANSWER_SECONDS),
            lambda: contextlib.closing(Journal(core.folder, core.warn)),
        )

    def refused(self, _: Request, error: Exception) -> Response:
        return refusal(self._page, error)

    async def state(self, request: Request) -> Response:
        return Response(self._broadcast.latest(), media_type="application/json")

    async def states(self, socket: WebSocket) -> None:
        await tell_states(socket, self._broadcast)

    async def page(self, request: Request) -> Response:
        path, is_remote = request.path_params["path"], request.scope["is_remote"]
        body = await read_body(request, longest_body(path)) if request.method == "POST" else None
        if path == "command":
            self._broadcast.note_visit()
        elif path == "choices" and is_remote:
            self._broadcast.note_phone(has_come=True)
        return response(await run_in_threadpool(self._page.answer, path, body, is_remote))

    def speech(self, request: Request) -> Response:
        voice = self._desktop.voice
        sound = voice.wav(request.path_params["id"]) if voice else None
        return Response(sound, 200 if sound else 204, media_type="audio/wav")

    async def frame(self, request: Request) -> Response:
        jpeg = await read_body(request, LARGEST_FRAME_BYTES)
        if feed := self._desktop.camera.feed_for(request.headers.get("x-camera", "")[:64]):
            feed.put(await run_in_threadpool(phone_picture, jpeg))
        return JSONResponse({"wanted": bool(feed)})

    async def phone(self, request: Request) -> Response:
        return JSONResponse({"codes": await run_in_threadpool(self._open_to_phones)})

    def report(self, _: Request) -> Response:
        core = self._desktop.core
        file, has_video = self._desktop.camera.black_box.save(core.folder, queries.log(core))
        return JSONResponse({"file": str(file), "has_video": has_video})

    async def begin_class(self, _: Request) -> Response:
        self.wants_a_class = True
        return JSONResponse({})

    def _app(self, others: list[BaseRoute]) -> Starlette:
        routes = [
            Route("/api/state", self.state),
            WebSocketRoute("/api/states", self.states),
            Route("/api/speech/{id:int}", self.speech),
            Route("/api/frame", self.frame, methods=["POST"]),
            *others,
            Route("/api/{path:path}", self.page, methods=["GET", "POST"]),
            *page_files(),
        ]
        return Starlette(routes=routes, exception_handlers={CompanionError: self.refused, HTTPException: self.refused})

    def for_phones(self) -> Starlette:
        return self._app([])

    def for_the_computer(self) -> Starlette:
        own = {"phone": self.phone, "report": self.report, "class": self.begin_class}
        return self._app([Route(f"/api/{name}", answer, methods=["POST"]) for name, answer in own.items()])
