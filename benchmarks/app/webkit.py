"""One film in WebKitGTK, the nearest thing to Safari on Linux. It takes no file as a camera, so this plays the demo."""

import socket
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import requests
from requests.adapters import HTTPAdapter, Retry

from benchmarks.app.browser import LISTEN, Host, by_rank, calls_in, running
from benchmarks.app.live import PACE, referees_calls
from companion.folders import DEMO_FILM, shipped_file

PATIENCE_SECONDS = 180


class Driver:
    def __init__(self, port: int) -> None:
        self._client, self._url = requests.Session(), f"http://127.0.0.1:{port}/session"
        self._client.mount("http://", HTTPAdapter(max_retries=Retry(connect=8, backoff_factor=0.2)))
        self._client.trust_env = False
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = self.send("", capabilities={"alwaysMatch": options})
        self._url, self.version = f"{self._url}/{session['sessionId']}", session["capabilities"]["browserVersion"]

    def send(self, path: str, **body: object) -> Any:
        return self._client.post(self._url + path, json=body, timeout=PATIENCE_SECONDS).json()["value"]

    def run(self, script: str) -> Any:
        return self.send("/execute/sync", script=script, args=[])

    def until(self, condition: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.run(f"return Boolean({condition})") is not True:
            if time.monotonic() > deadline:
                raise TimeoutError(
                    f"{condition} never held. The page says: {self.run('return document.body.innerText')}"
                )
            time.sleep(1)


def demo(site: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Host(site) as host, running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]):
        driver = Driver(port)
        driver.send("/url", url=host.url)
        driver.until("document.querySelector('.setup')")
        host.is_up = False
        driver.send("/refresh")
        driver.until("document.querySelector('.setup, .home:not(.starting, p)')")
        driver.run(LISTEN + "return askReferee('demo', { body: '{}' }).then(() => {})")
        driver.until("heard.some(({ event }) => event === 'battle')")
        pace = driver.run(f"return {PACE}")
        driver.until("document.querySelector('video').ended")
        calls = calls_in(driver.run("return heard"))
    verdict = "as" if by_rank(calls) == by_rank(referees_calls(shipped_file(DEMO_FILM))) else "NOT AS"
    yield f"WebKitGTK {driver.version}: {len(calls)} calls, {verdict} from referee; {pace:.1f} looks a second"
