"""Who may talk to the page's server, and how much. Any web site can aim a browser at localhost."""

import hmac
import html
import time
from collections.abc import Callable, Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.language import ENGLISH, LANGUAGES
from companion.language.catalogue import catalogue

COOKIE = "war-token"
REQUESTS_A_SECOND, BURST = 60, 400  # a phone's frames and a history of crops fit well within these
MOST_CLIENTS = 256
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' {socket}; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)
REFUSAL_PAGE = (
    '<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width"><title>War Companion</title>'
    '<link rel="icon" href="data:,"><main style="font: 1.4rem sans-serif; margin: 2rem">'
    "<h1>War Companion</h1><p>{}</p></main></html>"
)


def _browsers_language(request: HTTPConnection) -> str:
    """Browsers list the one that is liked best first. A stranger is told nothing of the game, not even its language."""
    asked = (tag.strip()[:2].lower() for tag in request.headers.get("accept-language", "").split(","))
    return next((code for code in asked if code in LANGUAGES), ENGLISH)


class Allowance:
    def __init__(self) -> None:
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, client: str) -> bool:
        now = time.monotonic()
        left, since = self._left.pop(client, (BURST, now))
        left = min(BURST, left + (now - since) * REQUESTS_A_SECOND)
        self._left[client] = (max(left - 1, 0), now)
        if len(self._left) > MOST_CLIENTS:
            del self._left[next(iter(self._left))]
        return left >= 1


class Guard:
    """`hosts` gives the names that the server goes by. With a `token`, every request must carry it."""

    def __init__(self, app: ASGIApp, hosts: Callable[[], Collection[str]], token: str = "") -> None:
        self._app, self._hosts, self._token, self._allowance = app, hosts, token, Allowance()
        self._scheme = "https" if token else "http"

    def _has_token(self, offered: str) -> bool:
        return hmac.compare_digest(offered.encode(errors="replace"), self._token.encode())

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        is_a_visit = request.headers.get("sec-fetch-mode") == "navigate" and request.scope["path"] == "/"
        is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_a_visit
        if host not in self._hosts():
            return 403, "page-refused-address"
        if is_foreign or origin not in (None, f"{self._scheme}://{host}"):
            return 403, "page-refused-site"
        offered = (request.query_params.get("token", ""), request.cookies.get(COOKIE, ""))
        if self._token and not any(map(self._has_token, offered)):
            return 403, "page-refused-link"
        if not self._allowance.take(request.client.host if request.client else ""):
            return 429, "page-refused-flood"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            language = _browsers_language(request)
            status, reason = refusal[0], catalogue(language).text(refusal[1])
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            elif "text/html" in request.headers.get("accept", ""):  # a person, not the page's script
                page = REFUSAL_PAGE.format(language, html.escape(reason))
                await HTMLResponse(page, status, {"connection": "close"})(scope, receive, send)
            else:
                await JSONResponse({"error": reason}, status, {"connection": "close"})(scope, receive, send)
            return
        scope["is_remote"] = bool(self._token)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), request)
            await send(message)

        await self._app(scope, receive, send_guarded)

    def _add_headers(self, headers: MutableHeaders, request: HTTPConnection) -> None:
        socket = f"{self._scheme.replace('http', 'ws')}://{request.headers['host']}"
        headers["content-security-policy"] = POLICY.format(socket=socket)
        headers["cross-origin-resource-policy"] = "same-origin"
        headers["x-content-type-options"] = "nosniff"
        headers["referrer-policy"] = "same-origin"
        headers["cache-control"] = "no-store"
        if self._token and "token" in request.query_params:
            headers.append("set-cookie", f"{COOKIE}={self._token}; Path=/; Secure; HttpOnly; SameSite=Lax")
