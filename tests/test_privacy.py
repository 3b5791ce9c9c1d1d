"""Follows every system call of the real product and its children, since a C library's are hidden from Python."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support import COMMAND, PATIENCE_SECONDS, ROOT

WRITING = "openat,creat,mkdir,mkdirat,rename,renameat,renameat2,link,linkat,symlink,symlinkat"
SENDING = "connect,sendto,sendmsg,sendmmsg"
API = "import companion.api as api; from companion.vision.network import Network; Network('reader')"
PIPER = "from companion.sound import engine; import piper"


class Traced:
    """A new user's home folder, and a record of what was written and connected to."""

    def __init__(self, tmp_path):
        self.home, self.log, self.recording = tmp_path / "user", tmp_path / "calls.txt", tmp_path / "played.wav"
        self.data = self.home / ".local/share/war-companion"
        self.home.mkdir()
        kept = ("PATH", "LANG", "ALSA_CONFIG_PATH")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ}
        self.environment |= {"HOME": str(self.home), "PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
        self.environment |= {"HF_HUB_OFFLINE": "1"}  # fetching a voice is the one connection that is promised

    def start(self, *command):
        strace = ["strace", "-f", "-qq", "--seccomp-bpf", "-o", self.log, "-e", f"trace={WRITING},{SENDING}"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen([*strace, *command], **pipes, text=True, env=self.environment, cwd=self.home)

    def run(self, *command):
        with self.start(*command) as process:
            output = process.communicate(timeout=PATIENCE_SECONDS)[0]
        assert process.returncode == 0, output
        return output

    def leaks(self):
        calls = self.log.read_text().splitlines()
        writes = [
            call for call in calls if re.search(r"O_WRONLY|O_RDWR|O_CREAT| (creat|mkdir|rename|link|symlink)", call)
        ]
        paths = {self.home / path for call in writes for path in re.findall(r'"([^"]+)"', call)}
        files = [
            str(path)
            for path in sorted(paths | set(self.home.rglob("*")))
            if not (path.is_relative_to(self.data) or self.data.is_relative_to(path))
            and not (path.is_relative_to("/dev") or path == self.recording)
        ]
        addresses = {found for call in calls for found in re.findall(r'inet_(?:addr|pton)\([^"]*"([^"]+)"', call)}
        asks_for_a_name = any("sin_port=htons(53)" in call for call in calls)
        return files + sorted(addresses - {"127.0.0.1", "::1"}) + ["DNS"] * asks_for_a_name


@pytest.fixture
def traced(tmp_path, sound_card):
    if not shutil.which("strace"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs strace")
    return Traced(tmp_path)


def test_the_tracing_sees_a_stray_file_and_another_address(traced):
    program = "import socket; open('stray', 'w'); s = socket.create_server(('127.0.0.2', 0)); "
    traced.run(sys.executable, "-c", program + "socket.create_connection(s.getsockname())")
    assert traced.leaks() == [str(traced.home / "stray"), "127.0.0.2"]


def test_the_demo_writes_only_in_the_data_folder_and_connects_to_nothing(traced):
    assert "WAR!" in traced.run(*COMMAND, "demo", "--mute")
    assert traced.leaks() == []


@pytest.mark.parametrize("program", [API, PIPER], ids=["api", "piper"])
def test_the_other_ways_to_onnx_runtime_leave_no_trace(traced, program):
    traced.run(sys.executable, "-c", program)
    assert traced.leaks() == []


def test_a_spoken_game_on_the_page_writes_only_in_the_data_folder_and_stays_on_loopback(traced, short_war):
    film, flags, _ = short_war
    with traced.start(*COMMAND, "play", film, *flags, "--json", "--no-browser", "--port", "0") as game:
        try:
            url = next(found[0] for line in game.stdout if (found := re.search(r"http://\S+", line)))
            assert b"<title>" in urllib.request.urlopen(url, timeout=30).read()
            with connect(url.replace("http", "ws") + "api/states", proxy=None, max_queue=None):  # or it would close
                assert any('"game_over"' in line for line in game.stdout)
                assert json.load(urllib.request.urlopen(f"{url}api/state", timeout=30))["game"]
                deadline = time.monotonic() + 60
                while not any(traced.data.glob("speech-*/*.wav")):
                    assert time.monotonic() < deadline
                    time.sleep(0.1)
        finally:
            for child in Path(f"/proc/{game.pid}/task/{game.pid}/children").read_text().split():
                os.kill(int(child), 15)
            game.communicate(timeout=60)
    assert traced.leaks() == []
