"""The real command, served on loopback, and real Chromium."""

import argparse
import json
import os
import re
import shutil
import threading
import time
import urllib.request
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from companion.cli import play as play_command
from companion.core import commands
from tests.support import COMMAND, PATIENCE_SECONDS, started

FLAGS = ["--json", "--mute", "--no-browser", "--port", "0", "--address", "127.0.0.1"]
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
BROWSERS = ["chromium-headless-shell", "chromium", "google-chrome"]  # the first takes far less CPU
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# The address bar's pop-ups cost a second of CPU in each window. This flag replaces Playwright's, which has the others.
UNWANTED = "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup AimEnabled HttpsUpgrades MediaRouter"
UNWANTED += " DestroyProfileOnBrowserClose NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"
QUIET += [f"--disable-features={','.join(UNWANTED.split())}"]
expect.set_options(timeout=30_000)


class Served:
    """A running `play`, on a thread of this process. `events` fills as they are announced."""

    def __init__(self, *arguments):
        self.events, self._stopped, opened = [], False, Future()
        play_command.add_arguments(parser := argparse.ArgumentParser())
        options = parser.parse_args([*FLAGS, *map(str, arguments)])
        self._thread = threading.Thread(target=self._serve, args=(options, opened), daemon=True)
        self._thread.start()
        self.desktop, self.url, self.phone_url = opened.result(PATIENCE_SECONDS)

    def _serve(self, options, opened):
        def listen(keeper, _):
            keeper.announcer.listeners.append(lambda told: self.events.extend(json.loads(json.dumps(told.to_json()))))

        try:
            request = play_command.page_request(options)
            with play_command.page_desktop(options.source, request) as desktop:
                desktop.core.with_each_game.append(listen)
                with play_command.serving(desktop, options.source, request) as site:
                    opened.set_result((desktop, site.url, site.open_to_phones()[0]["url"] if request.phone else ""))
                    desktop.run(until=lambda: self._stopped)
        except Exception as error:
            if opened.done():
                raise
            opened.set_exception(error)

    def kill(self):
        self._stopped = True
        self.desktop.send(commands.stop_checking())  # which wakes it
        self._thread.join()

    def ask(self, path, body=None):
        with urllib.request.urlopen(
            f"{self.url}api/{path}", None if body is None else json.dumps(body).encode(), 30
        ) as answer:
            return json.load(answer)

    def do(self, command, **details):
        return self.ask("command", {"do": command, **details})

    def wait_for(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition(state := self.ask("state")):
            assert time.monotonic() < deadline, state
            time.sleep(0.05)
        return state


class ServedByProcess(Served):
    """The whole program, for what it prints, how it ends, and what a kill leaves."""

    def __init__(self, *arguments, program=COMMAND):
        self.process = started("play", *FLAGS, *arguments, program=program)
        self.events, self.told = [], ""
        self._reader = threading.Thread(target=lambda: self.events.extend(map(json.loads, self.process.stdout)))
        self._reader.start()
        while "table page" not in self.told:
            self.told += (line := self.process.stderr.readline())
            assert line, self.told
        self.url = re.search(r"http://\S+", self.told)[0]
        self.phone_url = "".join(re.findall(r"https://\S+", self.told))

    def kill(self):
        self.process.kill()
        self._reader.join()
        with self.process:
            self.told += self.process.stderr.read() if not self.process.stderr.closed else ""


@pytest.fixture
def play():
    with ExitStack() as stack:

        def play(*arguments, program=None):
            served = ServedByProcess(*arguments, program=program) if program else Served(*arguments)
            stack.callback(served.kill)
            return served

        yield play


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on the PATH, or named by CHROMIUM")
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


@pytest.fixture(scope="session")
def usual_browser(chromium):
    with chromium() as browser:
        yield browser


@pytest.fixture
def browse(chromium, usual_browser):
    """Opens pages, and fails the test if any of them logged an error. With `may_lose_touch`, failed requests pass."""
    errors = []
    with ExitStack() as stack:

        def browse(url, device=LAPTOP, flags=(), may_lose_touch=False, **options):
            def note(message):
                is_lost_touch = message.text.startswith(("Failed to load resource", "WebSocket connection"))
                if message.type == "error" and not (may_lose_touch and is_lost_touch):
                    errors.append(message.text)

            browser = stack.enter_context(chromium(*flags)) if flags else usual_browser
            usual = {"ignore_https_errors": True, "reduced_motion": "reduce"}  # motion is dear with no graphics card
            page = stack.enter_context(browser.new_context(**usual | device | options)).new_page()
            page.on("console", note)
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.goto(url)
            return page

        yield browse
    assert errors == []


@contextmanager
def _sized(page, size):
    usual = page.viewport_size
    page.set_viewport_size(size)
    yield
    page.set_viewport_size(usual)


@pytest.fixture
def inspect():
    """Checks a screen for accessibility and overflow at both sizes. SCREENSHOTS names a folder to save it in."""

    def inspect(page, name):
        for size, device in (("laptop", LAPTOP), ("phone", PHONE)):
            with _sized(page, device["viewport"]):
                assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} overflows a {size}"
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=Path(folder) / f"{name}-{size}.png", animations="disabled")
        found = Axe().run(page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []

    return inspect
