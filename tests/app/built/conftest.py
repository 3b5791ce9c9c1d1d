"""The app as `start.py --site` builds it, on a static host, in Chromium. These run apart from the rest."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.app.browser import Host, phone
from tests.support import ROOT

expect.set_options(timeout=60_000)
# Chromium has no voices here. The first of these would send its text to a server.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [false, true].map((localService) => ({ name: "", lang: "en-US", localService }));
speechSynthesis.speak = (utterance) => {
  said.push([utterance.voice.localService, utterance.text]);
  setTimeout(() => (utterance.onstart?.(), utterance.onend?.()), 100);
};
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "start.py", "--site", folder], check=True)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def device(host, tmp_path):
    """Starts a browser. The test fails if a page throws, or asks for anything but the app's own files."""
    errors, asked = [], []
    with sync_playwright() as playwright, ExitStack() as stack:

        def device(*flags):
            context = stack.enter_context(phone(playwright, tmp_path / "profile", flags))
            context.add_init_script(VOICES)
            context.on("weberror", lambda error: errors.append(str(error.error)))
            context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
            return context.pages[0]

        yield device
    assert errors == []
    assert [url for url in asked if not url.startswith((host.url.partition("/some")[0], "data:"))] == []
    assert [path for path in host.asked if not path.startswith("/some/folder/")] == []
