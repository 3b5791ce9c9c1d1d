"""Runs the Windows build under Wine, as a new user would: `python -m launcher.wine [ARGUMENTS FOR PYTEST]`.

It needs Linux, Wine, micromamba, the `platforms` extra and the network. What it fetches is kept in .cache/wine. The
Python that the launcher downloads is conda-forge's, served on loopback under a checksum of its own.
"""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import time
import urllib.request
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache/wine"
PYTHON, WHEELS, PREFIX = CACHE / "python", CACHE / "wheels", CACHE / "prefix"
FOLDER = PREFIX / "drive_c/Jeux de Zoë Álvarez/War Companion"
VERSION = "3.11"  # the oldest that works, and the least forgiving of accents
OUTPUT = PREFIX / "drive_c/output.txt"
# Wine has no Chromium, camera or voice, and some tests are of the training code.
TESTS = ["tests", "--ignore=tests/web/test_page.py", "--ignore=tests/test_training.py", "--ignore=tests/test_scores.py"]


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "HOME": str(CACHE),
    "LANG": "C.UTF-8",
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;ucrtbase,certutil.exe=n,b",
    "WINEPATH": on_windows(PYTHON / "Library/bin"),
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": on_windows(WHEELS),
    "HF_HUB_OFFLINE": "1",
}


def start(*command: str) -> subprocess.Popen[bytes]:
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=ENVIRONMENT, cwd=FOLDER)


def launch(*arguments: str) -> subprocess.Popen[bytes]:
    """cmd redirects the output itself, since Windows' Python can't write to a Linux file that Wine hands it."""
    OUTPUT.write_bytes(b"")
    return start("wine", "cmd", "/c", "call", "Start on Windows.bat", *arguments, "<nul", r">C:\output.txt", "2>&1")


def output() -> str:
    return OUTPUT.read_text(encoding="cp1252", errors="replace")


def run(*arguments: str) -> tuple[int, str]:
    return launch(*arguments).wait(3600), output()


def check(what: str, holds: object, detail: object) -> None:
    print(f"{'ok' if holds else 'FAILS':<6} {what}", flush=True)
    if not holds:
        sys.exit(str(detail))


def fetch() -> None:
    if not (PYTHON / "python.exe").exists():
        conda = ["micromamba", "create", "-qy", "-p", str(PYTHON), "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*conda, f"python={VERSION}"], check=True)
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # laid out for Linux, and to Wine the same name as Lib
    resolve = ["uv", "pip", "compile", str(ROOT / "pyproject.toml"), "-", "--extra=test", "--only-binary=:all:"]
    resolve += ["--constraints", str(ROOT / "launcher/tested.txt")]
    resolve += ["--python-platform=windows", f"--python-version={VERSION}", "-qo", str(CACHE / "pins.txt")]
    subprocess.run([sys.executable, "-m", *resolve], input=b"hatchling\neditables\n", check=True)
    download = ["pip", "download", "-qq", "--no-deps", "--only-binary=:all:", "--platform=win_amd64"]
    download += [f"--python-version={VERSION}", "-r", str(CACHE / "pins.txt"), "-d", str(WHEELS)]
    subprocess.run([sys.executable, "-m", *download], check=True)


def new_windows() -> None:
    """With a copy of the checkout, as a download would leave it."""
    shutil.rmtree(PREFIX, ignore_errors=True)
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, FOLDER / name)
    (PREFIX / "dosdevices").mkdir()
    (PREFIX / "dosdevices/c:").symlink_to("../drive_c")
    (PREFIX / "dosdevices/z:").symlink_to("/")
    if (ROOT.parent / "shared").is_dir():
        (FOLDER.parent / "shared").symlink_to(ROOT.parent / "shared")
    start("wine", "winecfg", "-v", "win10").wait()
    # pip's own way to make a script into an .exe: a stub, the interpreter's path, and a ZIP file.
    with zipfile.ZipFile(script := io.BytesIO(), "w") as packed:
        packed.write(ROOT / "launcher/windows_tools.py", "__main__.py")
    stub = resources.files("pip._vendor.distlib").joinpath("t64.exe").read_bytes()
    program = stub + f'#!"{on_windows(PYTHON / "python.exe")}"\n'.encode() + script.getvalue()
    for tool in ("curl", "certutil", "tar"):
        (PREFIX / f"drive_c/windows/system32/{tool}.exe").write_bytes(program)


@contextmanager
def python_on_loopback() -> Iterator[str]:
    """Gives its checksum."""
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz", compresslevel=1, dereference=True) as archive:
        archive.add(PYTHON, "python", filter=lambda entry: None if entry.name.endswith(".pdb") else entry)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            is_right = re.fullmatch(r"/(\d+)/cpython-[\d.]+\+\1-x86_64-pc-windows-msvc-\w+\.tar\.gz", self.path)
            self.send_response(200 if is_right else 404)
            self.end_headers()
            self.wfile.write(packed.getvalue())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        ENVIRONMENT["WAR_COMPANION_PYTHON_MIRROR"] = f"http://127.0.0.1:{server.server_port}"
        yield hashlib.sha256(packed.getvalue()).hexdigest()
        server.shutdown()


def first_start() -> None:
    with python_on_loopback() as checksum:
        status, said = run("--version")
        is_refused = status and "wrong checksum" in said and not any(FOLDER.glob(".python*"))
        check("a Python with the wrong checksum is refused", is_refused, said)
        pins = FOLDER / "launcher/python.txt"
        pins.write_text(re.sub("[0-9a-f]{64}", checksum, pins.read_text()))
        status, said = run("demo", "--mute")
    check("the launcher fetches Python and installs", "Ready." in said, said)
    check("the demo is called", not status and "WAR!" in said and "with 14 cards" in said, said)
    status, said = run("doctor", "--json")
    checks = {found["check"]: found for found in map(json.loads, re.findall(r"^\{.*", said, re.MULTILINE))}
    check("doctor finishes, with nothing installed again", len(checks) >= 5 and "Setting up" not in said, said)
    check("the models and saving work", checks["models"]["ok"] and checks["saving"]["ok"], said)
    for found in checks.values():
        print(f"         {found['check']}: {found['text']}")


def ask(url: str, **command: object) -> Any:
    with urllib.request.urlopen(url, json.dumps(command).encode() if command else None, 60) as answer:
        return json.load(answer)


def table_page(*flags: str) -> tuple[str, subprocess.Popen[bytes]]:
    game = launch("--no-browser", "--port", "0", *flags)
    deadline = time.monotonic() + 300
    while not (url := re.search(r"http://\S+/", output())):
        if game.poll() is not None or time.monotonic() > deadline:
            check("the page is served", False, output())
        time.sleep(0.5)
    return url[0], game


def kill_windows() -> None:
    """Every program of this prefix, with no chance to tidy up."""
    subprocess.run(["wineserver", "-k"], env=ENVIRONMENT, check=False)
    subprocess.run(["wineserver", "-w"], env=ENVIRONMENT, check=False)


def page_and_resume() -> None:
    url, game = table_page("--setup")
    with urllib.request.urlopen(url + "main.js", timeout=60) as script:
        check("the page's scripts are served as such", "javascript" in script.headers["content-type"], script.headers)
    ask(url + "api/command", do="camera", choice="none")
    ask(url + "api/command", do="start", options={"names": "Zoë,Ben"})
    ask(url + "api/command", do="flip", cards=[["K"], ["2"]])
    shown = ask(url + "api/state")["game"]
    check("a flip is tapped in", (shown["names"], shown["counts"]) == (["Zoë", "Ben"], [27, 25]), shown)
    kill_windows()
    game.wait()

    url, game = table_page("--resume")
    shown = ask(url + "api/state")["game"]
    check("the game is resumed after a kill", (shown["names"], shown["counts"]) == (["Zoë", "Ben"], [27, 25]), shown)
    ask(url + "api/command", do="quit")
    check("Quit ends the launcher", game.wait(120) == 0, output())


def main(tests: list[str]) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    fetch()
    try:
        new_windows()
        first_start()
        page_and_resume()
        status, said = run("--test", "-q", "-n0", "--tb=short", *(tests or TESTS))
        check(f"the tests pass: {said.strip().splitlines()[-1]}", not status, said)
    finally:
        kill_windows()


if __name__ == "__main__":
    main(sys.argv[1:])
