#!/usr/bin/env python3
"""Sets War Companion up, the first time, and runs it.

python3 start.py [ARGS]          runs `war-companion ARGS`
python3 start.py --test [ARGS]   runs the tests, passing ARGS to pytest
python3 start.py --site DIR      builds the app that needs no computer

Any Python from 3.7 on can run this.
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
import time
from pathlib import Path
from typing import IO

from launcher import pythons
from launcher.installing import TESTED, install, say

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
# Each library, with Debian's package for it. Without the sound ones the game goes on in text.
NEEDED_LIBRARIES = {"libGL.so.1": "libgl1", "libglib-2.0.so.0": "libglib2.0-0"}
SOUND_LIBRARIES = {"libportaudio.so.2": "libportaudio2", "libespeak-ng.so.1": "espeak-ng"}
TEST_PROGRAMS = ("chromium-headless-shell", "ffmpeg", "strace")  # without them, some tests are skipped


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.call([*map(str, command)], stdin=subprocess.DEVNULL, stdout=2) == 0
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
    missing = [package for library, package in {**NEEDED_LIBRARIES, **SOUND_LIBRARIES}.items() if not loads(library)]
    if not importlib.util.find_spec("ensurepip") and f"3.{sys.version_info.minor}" in pythons.this_machine().pythons:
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
    if all(package.endswith("-venv") for package in missing):
        return  # another Python will be found or fetched
    if not set(missing) & set(NEEDED_LIBRARIES.values()):
        loss = "Some tests can't run" if testing else "There will be no sound"
        say(f"{loss} without more system packages. {cure} {listed}")
    else:
        sys.exit(f"Some system packages are missing. {cure} {listed}")


def fingerprint() -> str:
    """Changes when the dependencies do, or when the folder is moved, which breaks a virtual environment."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + TESTED.read_bytes() + os.fsencode(ROOT)).hexdigest()


def has_pip() -> bool:
    """It has none once the Python under it is removed, or replaced by another version."""
    return succeeds(PYTHON, "-I", "-c", "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))")


def installed() -> tuple[bool, bool]:
    """Whether the environment is ready, and whether it was given what the tests need."""
    stamp = STAMP.read_text().split() if STAMP.exists() else []
    return fingerprint() in stamp and has_pip(), "test" in stamp


def take_turn(lock: IO[str]) -> None:
    """An impatient second double click must not install over the first. The lock goes when its file is closed."""
    has_told = False
    while True:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            if not has_told:
                say("Waiting for the set-up that is running in another window.")
            has_told = True
            time.sleep(0.5)
            continue
        except OSError:
            pass  # some network drives have no locks
        return


def make_environment() -> None:
    if pythons.suits(PYTHON) and has_pip():
        return
    if not succeeds(*pythons.find_or_fetch(), "-I", "-m", "venv", "--clear", VENV):
        sys.exit(f"Can't make {VENV}, for the reason above. Delete it if it is there, and start again.")


def point_at_the_checkout() -> None:
    """On Windows, older Pythons read a .pth file in the local code page. A relative path has no accent to garble."""
    for file in VENV.glob("Lib/site-packages/*war_companion*.pth"):
        file.write_text(os.path.relpath(ROOT, file.resolve().parent) + "\n", encoding="utf-8")


def set_up(testing: bool) -> None:
    def is_done() -> bool:
        is_ready, can_test = installed()
        return is_ready and (can_test or not testing)

    if is_done():
        return
    try:
        lock = VENV.with_name(".venv.lock").open("a")
    except OSError as error:
        sys.exit(f"Can't write in {ROOT}: {error.strerror}. Move this folder to your Documents, and start again.")
    with lock:
        take_turn(lock)
        if is_done():
            return
        with_tests = testing or installed()[1]
        install_system_packages(with_tests)
        say("Setting up War Companion. This takes a minute or two, and only once.")
        make_environment()
        install(PYTHON, f"{ROOT}[test]" if with_tests else str(ROOT), VENV / "install.log")
        point_at_the_checkout()
        STAMP.write_text(fingerprint() + " test" * with_tests)
        say("Ready.")


def build_site(arguments: list[str]) -> None:
    from app.building.fetching import BuildError
    from app.building.site import build

    if len(arguments) != 1 or not arguments[0] or arguments[0].startswith("-"):
        say("--site takes the folder to build the app in, like: --site site")
        sys.exit(2)
    say("Building the app. The first time, this fetches its packages and takes a minute or two.")
    try:
        size = build(Path(arguments[0]).expanduser())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("The build was stopped. Run the same command to go on with it.")
    say(f"The app is in {arguments[0]}: {size / 1e6:.1f} MB. Put that folder on any HTTPS host.")


def main() -> None:
    arguments = sys.argv[1:]
    if arguments and arguments[0].partition("=")[0] == "--site":
        build_site(arguments[0].split("=", 1)[1:] + arguments[1:])
        return
    testing = arguments[:1] == ["--test"]
    try:
        set_up(testing)
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. Run the same command to go on with it.")
    if testing:
        os.chdir(ROOT)
    # In a folder that iCloud keeps, the .pth file that points here gets hidden, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    # -P keeps files in the user's folder from standing in for modules.
    command = [str(PYTHON), "-P", "-m", *(["pytest", *arguments[1:]] if testing else ["companion", *arguments])]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and Ctrl-C is the child's to handle
    sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    main()
