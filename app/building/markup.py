"""Makes the computer's pages into the app's."""

from __future__ import annotations

import html
from typing import Any

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
CHARSET = '<meta charset="utf-8">'
# The address may hold the players' names, so it is no referrer.
PRIVATE = f"""{CHARSET}
    <meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="no-referrer">"""
START = """<link rel="stylesheet" href="app.css">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <script defer src="app/supported.js"></script>
    <script type="module" src="app/start.js"></script>"""


def _script(name: str) -> str:
    return f'<script type="module" src="{name}"></script>'


def index(page: str, catalogues: list[dict[str, Any]]) -> str:
    """It holds the words for a browser that is too old to fetch them."""
    languages = " ".join(catalogue["language"] for catalogue in catalogues)
    refusals = "".join(
        f'<p id="{cause}-{one["language"]}" lang="{one["language"]}" class="home" role="alert" hidden>'
        f"{html.escape(''.join(one['messages'][f'app-browser-{cause}']))}</p>"
        for one in catalogues
        for cause in ("old", "insecure")
    )
    page = page.replace(CHARSET, PRIVATE).replace(_script("main.js"), START)
    return page.replace("<html", f'<html data-languages="{languages}"').replace("</main>", refusals + "</main>")


def report(page: str) -> str:
    own = _script("report.js")
    return page.replace(CHARSET, PRIVATE).replace(own, _script("app/framed.js") + own)
