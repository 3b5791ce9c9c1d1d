"""The page's addresses. Commands and frames are plain requests: iOS may refuse a WebSocket to a self-signed server."""

import asyncio
import contextlib
import json
import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.errors import CompanionError, InputError
from companion.folders import shipped_file
from companion.language import LANGUAGES
from companion.language.catalogue import catalogue
from companion.language.page import for_page
from companion.live.runner import Runner
from companion.store.tournaments import WouldUndo
from companion.vision.photos import decoded
from companion.web import messages, name_preview, people_queries, phone_rights, queries, scoreboard
from companion.web.broadcast import Broadcast
from companion.web.state import style_of
from companion.web.troubles import worded

STATIC = Path(__file__).with_name("static")
LONGEST_COMMAND, LONGEST_LIST = 8_000, 100_000
LARGEST_FRAME_BYTES, LARGEST_FRAME_PIXELS = 2_000_000, 9_000_000
SHORTEST_FRAME_SIDE = 64
ANSWER_SECONDS = 30.0  # a camera may be slow to open
# Windows' registry can call any of these plain text, which a browser then refuses.
FILE_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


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


async def _message(request: Request, most: int = LONGEST_COMMAND) -> dict[str, Any]:
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(await _body(request, most)), dict):
            return message
    raise InputError("That message is not a JSON object. Reload the page.")


def _found(content: bytes | None, kind: str) -> Response:
    return Response(content, media_type=kind) if content else Response(status_code=204)


class Routes:
    """`open_to_phones` gives the codes that a phone can scan."""

    def __init__(
        self, runner: Runner, broadcast: Broadcast, open_to_phones: Callable[[], list[dict[str, Any]]]
    ) -> None:
        self._runner, self._broadcast, self._open_to_phones = runner, broadcast, open_to_phones

    def refused(self, _: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        # Not an error status: a player's slip is an answer to show, and browsers log every such status as a fault.
        text = worded(error, style_of(self._runner.snapshot).language)
        question = {"can_confirm": True} if isinstance(error, WouldUndo) else {}
        return Response(json.dumps({"error": text} | question), media_type="application/json")

    def not_for_phones(self, _: Request) -> Response:
        text = catalogue(style_of(self._runner.snapshot).language).text("page-refused-phone")
        return JSONResponse({"error": text}, 403)

    def words(self, request: Request) -> Response:
        if (language := request.path_params["language"]) not in LANGUAGES:
            raise HTTPException(404, f"There is no such language. Use one of: {', '.join(LANGUAGES)}.")
        return JSONResponse(for_page(language))

    async def state(self, request: Request) -> Response:
        return Response(self._broadcast.latest(), media_type="application/json")

    async def states(self, socket: WebSocket) -> None:
        async def tell() -> None:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                async for state in self._broadcast.states():
                    await socket.send_text(state)

        await socket.accept()
        telling = asyncio.create_task(tell())
        try:
            await socket.receive()  # pages only listen, so whatever comes is the end
        finally:
            telling.cancel()

    async def command(self, request: Request) -> Response:
        message = await _message(request)
        if request.scope["is_remote"] and not phone_rights.may_send(message, self._runner.snapshot):
            return self.not_for_phones(request)
        self._broadcast.note_visit()
        command = messages.command_in(message, queries.usual_plan(self._runner).style)
        at = None if message.get("at") is None else str(message["at"])
        answer = await run_in_threadpool(self._runner.send, command, at)
        await asyncio.wait_for(asyncio.wrap_future(answer), ANSWER_SECONDS)
        return JSONResponse({})

    async def choices(self, request: Request) -> Response:
        if is_remote := request.scope["is_remote"]:
            self._broadcast.note_phone(has_come=True)
        return JSONResponse(await run_in_threadpool(queries.choices, self._runner) | {"is_remote": is_remote})

    async def estimate(self, request: Request) -> Response:
        plan = messages.plan_from((await _message(request)).get("options"), queries.usual_plan(self._runner).style)
        language = style_of(self._runner.snapshot).language
        return JSONResponse({"text": await run_in_threadpool(queries.usual_length, plan.rules, language)})

    async def names(self, request: Request) -> Response:
        message = await _message(request, LONGEST_LIST)
        roster = await run_in_threadpool(queries.players_names, self._runner)
        found = name_preview.preview(str(message.get("text", "")), message.get("layout"), roster)
        return Response(json.dumps(found), media_type="application/json")

    async def flips(self, request: Request) -> Response:
        game = self._runner.snapshot.game
        return JSONResponse({"flips": scoreboard.flips(game, request.path_params["before"]) if game else []})

    async def frame(self, request: Request) -> Response:
        jpeg = await _body(request, LARGEST_FRAME_BYTES)
        if feed := self._runner.camera.feed_for(request.headers.get("x-camera", "")[:64]):
            image = await run_in_threadpool(decoded, jpeg, "The phone's frame", LARGEST_FRAME_PIXELS)
            if min(image.shape[:2]) < SHORTEST_FRAME_SIDE:
                raise InputError(f"The phone's frame is under {SHORTEST_FRAME_SIDE} pixels a side. Reload the page.")
            feed.put(image)
        return JSONResponse({"wanted": bool(feed)})

    async def phone(self, request: Request) -> Response:
        return JSONResponse({"codes": await run_in_threadpool(self._open_to_phones)})

    async def report(self, request: Request) -> Response:
        runner = self._runner
        file, has_video = await run_in_threadpool(runner.camera.black_box.save, runner.folder, queries.log(runner))
        return JSONResponse({"file": str(file), "has_video": has_video})

    def _of_the_game(self) -> list[BaseRoute]:
        """Any phone that has the QR code can reach these."""
        runner = self._runner

        def crop(request: Request) -> Response:
            numbers = {name: min(number, 2**31) for name, number in request.path_params.items()}
            return _found(queries.crop(runner, **numbers), "image/jpeg")

        def speech(request: Request) -> Response:
            return _found(runner.voice.wav(request.path_params["id"]) if runner.voice else None, "audio/wav")

        return [
            Route("/api/state", self.state),
            WebSocketRoute("/api/states", self.states),
            Route("/api/command", self.command, methods=["POST"]),
            Route("/api/choices", self.choices),
            Route("/api/words/{language}", self.words),
            Route("/api/view", lambda _: JSONResponse(queries.camera_view(runner))),
            Route("/api/flips/{before:int}", self.flips),
            Route("/api/crop/{game:int}/{step:int}/{place:int}", crop),
            Route("/api/speech/{id:int}", speech),
            Route("/api/frame", self.frame, methods=["POST"]),
        ]

    def _app(self, others: list[BaseRoute]) -> Starlette:
        for suffix, kind in FILE_KINDS.items():
            mimetypes.add_type(kind, suffix)
        files = [
            Mount("/calibration", StaticFiles(directory=shipped_file("calibration/mat.svg").parent)),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ]
        refusals = {CompanionError: self.refused, HTTPException: self.refused}
        return Starlette(routes=[*self._of_the_game(), *others, *files], exception_handlers=refusals)

    def for_phones(self) -> Starlette:
        return self._app([Route("/api/{rest:path}", self.not_for_phones, methods=["GET", "POST"])])

    def for_the_computer(self) -> Starlette:
        return self._app(
            [
                Route("/api/sounds", lambda _: JSONResponse(queries.sound_choices(self._runner))),
                Route("/api/estimate", self.estimate, methods=["POST"]),
                Route("/api/names", self.names, methods=["POST"]),
                *people_queries.routes(self._runner),
                Route("/api/phone", self.phone, methods=["POST"]),
                Route("/api/report", self.report, methods=["POST"]),
            ]
        )
