#!/usr/bin/env python3
"""Sets War Companion up, the first time, and runs it.

python3 start.py [ARGS]                   runs `war-companion ARGS`
python3 start.py --natural-voice [ARGS]   the same, with Piper installed
python3 start.py --test [ARGS]            runs the tests, passing ARGS to pytest

Set-up talks on standard error only, so that standard output stays the command's own.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
# Each library, with Debian's package for it. Without the sound ones the game goes on in text.
NEEDED_LIBRARIES = {"libGL.so.1": "libgl1", "libglib-2.0.so.0": "libglib2.0-0"}
SOUND_LIBRARIES = {"libportaudio.so.2": "libportaudio2", "libespeak-ng.so.1": "espeak-ng"}
TEST_PROGRAMS = ("chromium", "ffmpeg")  # without them, some tests are skipped


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode == 0
    except OSError:
        return False


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(testing: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    missing = [package for library, package in (NEEDED_LIBRARIES | SOUND_LIBRARIES).items() if not loads(library)]
    if not importlib.util.find_spec("ensurepip"):
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing + [program for program in TEST_PROGRAMS if testing and not shutil.which(program)]


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().lower().rstrip(" ") in ("\n", "y\n", "yes\n")


def install_system_packages(testing: bool = False) -> None:
    missing = missing_packages(testing)
    if not missing:
        return
    listed, cure = " ".join(missing), "Install your system's equivalents of these Debian packages:"
    if shutil.which("apt-get"):
        cure, is_root = "Run: sudo apt-get install", os.geteuid() == 0
        if is_root or agrees(f"War Companion needs these system packages: {listed}. Install them with sudo?"):
            say(f"Installing {listed} ...")
            apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            succeeds(*apt, "update")  # one broken source fails this, yet the packages may still be there
            if succeeds(*apt, "install", "-y", "--no-install-recommends", *missing):
                return
    if set(missing) <= {*SOUND_LIBRARIES.values(), *TEST_PROGRAMS}:
        loss = "Some tests can't run" if testing else "There will be no sound"
        say(f"{loss} without more system packages. {cure} {listed}")
    else:
        sys.exit(f"Some system packages are missing. {cure} {listed}")


def fingerprint() -> str:
    """Changes when the dependencies do, or when the folder is moved, which breaks a virtual environment."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()


def set_up(extras: set[str]) -> None:
    stamped, *installed = STAMP.read_text().split() or [""] if STAMP.exists() and PYTHON.exists() else [""]
    if stamped == fingerprint() and extras <= set(installed):
        return
    install_system_packages("test" in extras)
    extras = extras | set(installed)
    say("Setting up War Companion. This takes a minute, and only once.")
    if not succeeds(PYTHON, "-c", "import pip") and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Can't make {VENV}. Move this folder somewhere that you may write to, and try again.")
    project = f"{ROOT}[{','.join(sorted(extras))}]" if extras else str(ROOT)
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project):
        sys.exit("Installing failed, for the reason above. Check the network connection and free space, and try again.")
    STAMP.write_text(" ".join([fingerprint(), *sorted(extras)]))


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python the user has
        sys.exit(f"War Companion needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org.")
    testing = sys.argv[1:2] == ["--test"]
    arguments = [argument for argument in sys.argv[1:] if argument != "--natural-voice"]
    try:
        set_up({"test"} if testing else {"natural-voice"} if "--natural-voice" in sys.argv else set())
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. Run the same command to go on with it.")
    if testing:
        os.chdir(ROOT)
    # -P keeps files in the user's folder from standing in for modules.
    command = [str(PYTHON), "-P", "-m", *(["pytest", *arguments[1:]] if testing else ["companion", *arguments])]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and Ctrl-C is the child's to handle
    sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    main()
