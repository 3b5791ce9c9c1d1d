"""A static host on loopback, Chromium as a phone, and what that costs."""

import json
import os
import queue
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or "/usr/bin/chromium"
FOLDER = "/some/folder/"
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
QUIET += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,HttpsUpgrades"]
LISTEN = "window.heard = []; addEventListener('war-companion', ({ detail }) => heard.push(detail));"
CALLS = ("battle", "war", "game_over", "correction")
Event = dict[str, Any]


class Host(ThreadingHTTPServer):
    """Serves `site` from a folder, with no special headers. `made` has further addresses. `asked` has every request."""

    def __init__(self, site: Path) -> None:
        self.site, self.is_up, self.asked = site, True, list[str]()
        self.made: dict[str, Callable[[], bytes]] = {}
        self.posted: queue.SimpleQueue[Any] = queue.SimpleQueue()
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://localhost:{self.server_port}{FOLDER}"

    def __enter__(self) -> "Host":
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def verify_request(self, *_: object) -> bool:
        return self.is_up

    def handle_error(self, *_: object) -> None:
        """A page that is closed hangs up in mid-file."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request: Any, address: Any, host: Host) -> None:
        self._host = host
        super().__init__(request, address, host, directory=str(host.site))

    def do_GET(self) -> None:
        self._host.asked.append(self.path)
        self.path = self.path.removeprefix(FOLDER[:-1]) if self.path.startswith(FOLDER) else "/elsewhere"
        if not (make := self._host.made.get(self.path[1:])):
            super().do_GET()
            return
        content = make()
        self.send_response(200)
        self.send_header("content-type", self.guess_type(self.path))
        self.send_header("content-length", str(len(content)))
        self.send_header("cache-control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self) -> None:
        self._host.posted.put(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def phone(playwright: Playwright, profile: Path, flags: Sequence[str] = ()) -> Iterator[BrowserContext]:
    """Each of its pages keeps the app's events in `heard`. With no GPU, the animals would take the referee's CPU."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=[*QUIET, *flags], reduced_motion="reduce", **PHONE
    ) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(LISTEN)
        yield context


@contextmanager
def running(command: Sequence[str]) -> Iterator[None]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, process_group=0) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def bare_chromium(profile: Path, url: str) -> AbstractContextManager[None]:
    """With no debugger attached, which would keep a copy of everything that the page fetches."""
    flags = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={profile}", *QUIET]  # the port keeps it open
    return running([CHROMIUM, *flags, *([] if os.geteuid() else ["--no-sandbox"]), url])


def camera_flags(film: Path) -> list[str]:
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    return [*fake, f"--use-file-for-fake-video-capture={film}"]


def until(page: Page, condition: str, seconds: float = 120) -> Any:
    """Playwright's own way of waiting needs eval, which the app's policy forbids."""
    deadline = time.monotonic() + seconds
    while not (result := page.evaluate(condition)):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} never held. The page says: {page.inner_text('body')}")
        page.wait_for_timeout(200)
    return result


def as_a_camera(film: Path, to: Path, start: float = 0, end: float = 1e6, still_seconds: float = 15) -> None:
    """As a .y4m file. Chromium plays that in a loop, so it ends with the table at rest."""
    change = f"trim={start}:{end},setpts=PTS-STARTPTS,fps=15,tpad=stop_mode=clone:stop_duration={still_seconds}"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", film, "-vf", change, "-pix_fmt", "yuv420p", to], check=True)


def query_of(flags: Sequence[str]) -> str:
    named = " ".join(["", *flags]).replace("=", " ").split(" --")[1:]
    return "?" + urlencode([flag.partition(" ")[::2] for flag in named], safe=",")


def calls_in(events: Sequence[Event]) -> list[Event]:
    kept = ("event", "cards", "winner", "won", "counts")
    return [{key: event[key] for key in kept if key in event} for event in events if event["event"] in CALLS]


def by_rank(calls: list[Event]) -> list[Event]:
    """A suit may be left unsaid."""
    return [
        call | {"cards": [card.rstrip("CDHS") for play in call.get("cards", ()) for card in play]} for call in calls
    ]


def processes(profile: Path) -> list[psutil.Process]:
    """Those of the Chromium that uses this profile."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if f"--user-data-dir={profile}" in process.cmdline():
                return [process, *process.children(recursive=True)]
    return []


def cpu_seconds(profile: Path) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(profile))


def largest(profile: Path) -> psutil.Process:
    """But for the one that has the camera's file in its memory."""
    others = (process for process in processes(profile) if "video_capture" not in " ".join(process.cmdline()))
    return max(others, key=lambda process: process.memory_info().rss)


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
