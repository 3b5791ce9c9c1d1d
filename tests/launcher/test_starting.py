"""The launcher and start.py, run for real in a copy of their folder. Python's download comes from loopback."""

import hashlib
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import tomllib
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher import pythons
from launcher.installing import TESTED, cause_of_failure, extra_arguments
from tests.support import ROOT

LAUNCHER = "Start on Mac or Linux.command"
TOOLS = "sh uname dirname basename sed tr mktemp rm mv tar gzip curl wget sha256sum shasum".split()
posix_only = pytest.mark.skipif(os.name == "nt", reason="launcher.wine runs the launcher for Windows")
# A project with no dependencies that builds itself, so that the real pip installs it with no network.
BACKEND = """
import shutil
def build_editable(folder, *_, **__):
    shutil.copy("war_companion-1-py3-none-any.whl", folder)
    return "war_companion-1-py3-none-any.whl"
"""


def write_project(folder, needs=""):
    (folder / "pyproject.toml").write_text(
        f'# {needs}\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    (folder / "backend.py").write_text(BACKEND)
    with zipfile.ZipFile(folder / "war_companion-1-py3-none-any.whl", "w") as wheel:
        about = "Metadata-Version: 2.1\nName: war-companion\nVersion: 1\n" + (needs and f"Requires-Dist: {needs}\n")
        wheel.writestr("war_companion-1.dist-info/METADATA", about)
        wheel.writestr("war_companion-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("war_companion-1.dist-info/RECORD", "")
    # Nothing in the environment points at it, as when iCloud has hidden the .pth file.
    (folder / "companion.py").write_text("import sys; print('started', *sys.argv[1:])")


def write_library(folder, version):
    with zipfile.ZipFile(folder / f"opencv_python-{version}-py3-none-any.whl", "w") as wheel:
        about = f"opencv_python-{version}.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: opencv-python\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")


class Download:
    """A fresh copy on a machine with no Python on its PATH."""

    def __init__(self, tmp_path, address):
        self.folder, self.path, self.address = tmp_path / "Zoë's war companion", tmp_path / "bin", address
        shutil.copytree(ROOT / "launcher", self.folder / "launcher")
        for name in ("start.py", LAUNCHER):
            shutil.copy(ROOT / name, self.folder)
        write_project(self.folder)
        self.path.mkdir()
        for tool in filter(None, map(shutil.which, TOOLS)):
            (self.path / Path(tool).name).symlink_to(tool)

    def pin(self, archive):
        pins = self.folder / "launcher/python.txt"
        pins.write_text(re.sub("[0-9a-f]{64}", hashlib.sha256(archive).hexdigest(), pins.read_text()))

    def run(self, *command):
        environment = {"PATH": str(self.path), "WAR_COMPANION_PYTHON_MIRROR": self.address, "LANG": "C.UTF-8"}
        environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.folder.as_uri()}
        environment |= {"PIP_NO_CACHE_DIR": "1"}
        return subprocess.run(command, input="", capture_output=True, encoding="utf-8", env=environment, timeout=300)

    def double_click(self, *arguments):
        return self.run(self.folder / LAUNCHER, *arguments)


def python_archive():
    """Laid out as python-build-standalone's are. Its python3 hands over to the one that runs the tests."""
    script, packed = f'#!/bin/sh\nexec "{sys._base_executable}" "$@"\n'.encode(), io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        entry = tarfile.TarInfo("python/bin/python3")
        entry.size, entry.mode = len(script), 0o755
        archive.addfile(entry, io.BytesIO(script))
    return packed.getvalue()


@pytest.fixture
def download(tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            download.asked.append(self.path)
            self.send_response(200 if download.served else 404)
            self.end_headers()
            self.wfile.write(download.served)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        download = Download(tmp_path, f"http://127.0.0.1:{server.server_port}")
        download.asked, download.served = [], python_archive()
        yield download
        server.shutdown()


@posix_only
def test_with_no_python_a_double_click_fetches_one_once_and_rebuilds_a_venv_of_the_wrong_one(download):
    download.pin(download.served)
    wrong = download.folder / ".venv/bin/python"
    wrong.parent.mkdir(parents=True)
    wrong.write_text('#!/bin/sh\ncase "$*" in *pip*) exit 0 ;; *) exit 1 ;; esac\n')  # it has pip, but does not suit
    wrong.chmod(0o755)
    first, second = download.double_click(), download.double_click("demo", "two words")
    assert (first.returncode, first.stdout) == (0, "started\n"), first.stderr
    assert re.search("Fetching Python.*Setting up.*unpacking.*Ready", first.stderr, re.DOTALL)
    assert (second.stdout, "Setting up" in second.stderr) == ("started demo two words\n", False)
    (asked,) = download.asked
    assert re.fullmatch(r"/(\d{8})/cpython-3\.\d+\.\d+\+\1-\w+-[\w-]+-install_only_stripped\.tar\.gz", asked)

    # A dependency that comes only as source is not compiled, and is named.
    write_project(download.folder, needs="needs-rust")
    (download.folder / "needs_rust-1.0.tar.gz").write_bytes(download.served)
    failed = download.double_click()
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "needs-rust has no ready-made build for this computer" in failed.stderr

    # Next year's library is never taken, and an older one is where the tested one has no wheel.
    write_project(download.folder, needs="opencv-python")
    write_library(download.folder, "99.0")
    assert "opencv-python has no ready-made build" in download.double_click().stderr
    write_library(download.folder, "4.11")
    assert (older := download.double_click()).stdout == "started\n", older.stderr
    assert [found.name for found in download.folder.glob(".venv/**/opencv*")] == ["opencv_python-4.11.dist-info"]


def test_every_dependency_has_a_tested_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    tested = dict(line.split("<=") for line in TESTED.read_text().splitlines() if not line.startswith("#"))
    for needed in map(Requirement, project["dependencies"]):
        assert tested[canonicalize_name(needed.name)] in needed.specifier


@pytest.mark.parametrize(
    ("built_for", "pip", "arguments"),
    [
        ("win-amd64", "25.1", ["piper-tts"]),
        ("win-arm64", "24.2", []),
        ("linux-x86_64", "23.0.1", []),
        ("macosx-13.0-arm64", "24.0", ["--use-feature=truststore"]),
    ],
)
def test_pip_is_told_what_it_would_not_find_out(built_for, pip, arguments):
    assert extra_arguments(built_for, pip) == arguments


def test_the_microsoft_stores_python_is_not_chosen(monkeypatch):
    assert pythons._this_one_suits()
    package = "PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
    monkeypatch.setattr(sys, "base_prefix", rf"C:\Program Files\WindowsApps\{package}")
    assert not pythons._this_one_suits()


@posix_only
@pytest.mark.parametrize(
    ("served", "phrase"), [(python_archive(), "wrong checksum"), (b"", "could not be fetched")], ids=["other", "none"]
)
def test_a_download_that_is_not_the_pinned_one_is_never_unpacked(download, served, phrase):
    download.served = served
    done = download.double_click()
    assert (done.returncode, done.stdout) == (1, "")
    assert phrase in done.stderr
    assert not list(download.folder.glob(".python*"))


# Stands in for another version in the process that runs start.py, and in that Python when it is asked about itself.
OTHER_VERSION = """
import runpy, sys, collections
sys.version_info = collections.namedtuple("v", "major minor micro")(3, {minor}, 0)
sys.executable = sys._base_executable = "{python}"
sys.path.insert(0, sys.argv[1])
from launcher import pythons
print(pythons._this_one_suits(), *pythons.find_or_fetch())
"""


@posix_only
@pytest.mark.parametrize("minor", [9, 15])
def test_too_old_or_too_new_a_python_uses_another_or_names_those_that_work(download, minor):
    download.served = b""
    command = [sys.executable, "-c", OTHER_VERSION.format(minor=minor, python=shutil.which("false")), download.folder]
    assert re.search(r"needs a 64-bit Python from 3.11 to 3.1\d", download.run(*command).stderr)
    (download.path / "python3.12").symlink_to(sys._base_executable)
    assert download.run(*command).stdout == "False python3.12\n"


@pytest.mark.parametrize(
    ("system", "processor", "release", "newest"),
    [
        ("Darwin", "arm64", "22.6.0", "3.13"),
        ("Darwin", "arm64", "25.0.0", "3.14"),
        ("Darwin", "x86_64", "24.1.0", "3.13"),
        ("Windows", "AMD64", "11", "3.14"),
        ("Linux", "aarch64", "6.1.0-rpi", "3.14"),
        ("Darwin", "x86_64", "21.6.0", None),
    ],
)
def test_each_machine_knows_its_pythons(monkeypatch, system, processor, release, newest):
    for name, value in {"system": system, "machine": processor, "release": release}.items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    if newest:
        assert pythons.this_machine().pythons[-1] == newest
    else:
        with pytest.raises(SystemExit, match="needs macOS 13 or later, and this is 12"):
            pythons.this_machine()


def test_the_manual_has_the_table_that_the_launcher_goes_by():
    manual = (ROOT / "docs/install.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+) \| 3\.11 to (3\.\d+) \|", manual, re.MULTILINE)
    assert rows == [(machine.name, machine.pythons[-1]) for machine in pythons.MACHINES]


RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by '{}': /simple/numpy/\n"
NO_VERSION = (
    "ERROR: Could not find a version that satisfies the requirement onnxruntime>=1.20 (from versions: {})\n"
    "ERROR: No matching distribution found for onnxruntime>=1.20\n"
)
NONE_TESTED = "    The user requested (constraint) numpy<=2.4.6\nERROR: ResolutionImpossible: for help visit\n"
OS_ERROR = "ERROR: Could not install packages due to an OSError: {}\n"


@pytest.mark.parametrize(
    ("output", "phrase"),
    [
        (RETRYING.format("NewConnectionError()") + NO_VERSION.format("none"), "needs the internet"),
        (RETRYING.format("SSLError(SSLCertVerificationError())") + NO_VERSION.format("none"), "computer's date"),
        (RETRYING.format("ProxyError('Cannot connect', NewConnectionError())") + NO_VERSION.format("none"), "proxy"),
        (RETRYING.format("NewConnectionError()") + NONE_TESTED, "needs the internet"),
        (NO_VERSION.format("none"), "onnxruntime has no ready-made build"),
        (RETRYING.format("ReadTimeoutError()") + NO_VERSION.format("1.19.2"), "onnxruntime has no ready-made build"),
        (RETRYING.format("ReadTimeoutError()") + OS_ERROR.format("[Errno 28] No space left on device"), "disk is full"),
        (OS_ERROR.format("[WinError 5] Zugriff verweigert"), "can't be written"),
        (OS_ERROR.format("[WinError 32] The process cannot access the file"), "in use"),
        (OS_ERROR.format("[Errno 2] No such file") + "HINT: does not have Windows Long Path support", "too long"),
        ("ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.", "damaged"),
        ("ERROR: Exception:\npip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.", "needs the internet"),
        ("Collecting numpy\nERROR: Something new\n", "pip says: ERROR: Something new"),
    ],
)
def test_a_failed_install_names_its_cause(output, phrase):
    assert phrase in cause_of_failure(output)
