"""Which Pythons have wheels for every dependency, and where to get one. Run by itself, it says whether its own does."""

from __future__ import annotations

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
OWN_PYTHON = HERE.parent / ".python" / ("python.exe" if os.name == "nt" else "bin/python3")
DARWIN_TO_MACOS = 9  # Darwin 22 is macOS 13. Older Pythons misreport the macOS version itself.


class Machine(NamedTuple):
    name: str
    target: str
    newest: int  # the minor version of the newest Python 3 that works
    macos: int = 0

    @property
    def pythons(self) -> list[str]:
        return [f"3.{minor}" for minor in range(11, self.newest + 1)]


MACHINES = [
    Machine("Windows 10 or 11 on x86-64", "x86_64-pc-windows-msvc", 14),
    Machine("Windows 11 on Arm", "aarch64-pc-windows-msvc", 14),
    Machine("macOS 13 on Apple silicon", "aarch64-apple-darwin", 13, macos=13),
    Machine("macOS 14 or later on Apple silicon", "aarch64-apple-darwin", 14, macos=14),
    Machine("macOS 13 on Intel", "x86_64-apple-darwin", 13, macos=13),
    Machine("macOS 14 or later on Intel", "x86_64-apple-darwin", 13, macos=14),
    Machine("Linux on x86-64, with glibc 2.28 or later", "x86_64-manylinux_2_28", 14),
    Machine("Linux on 64-bit Arm, with glibc 2.28 or later", "aarch64-manylinux_2_28", 14),
]


def this_machine() -> Machine:
    """A machine that is in no row is taken for the nearest, and pip then says if a wheel is missing."""
    system = {"Windows": "windows", "Darwin": "darwin"}.get(platform.system(), "linux")
    processor = "aarch64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
    macos = int(platform.release().split(".")[0]) - DARWIN_TO_MACOS if system == "darwin" else 0
    rows = [row for row in MACHINES if system in row.target and processor in row.target and row.macos <= macos]
    if not rows:
        sys.exit(f"War Companion needs macOS 13 or later, and this is {macos}. See Software Update, in the settings.")
    return rows[-1]


def _this_one_suits() -> bool:
    return (
        f"{sys.version_info[0]}.{sys.version_info[1]}" in this_machine().pythons
        and sys.maxsize > 2**32
        and sys.implementation.name == "cpython"
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
        and "PythonSoftwareFoundation." not in sys.base_prefix  # the Store's keeps saved games to itself
        and importlib.util.find_spec("ensurepip") is not None
    )


def suits(*python: str | Path) -> bool:
    quiet = subprocess.DEVNULL
    # Windows' py would otherwise install whatever version it is asked about.
    environment = {**os.environ, "PYTHON_MANAGER_AUTOMATIC_INSTALL": "false"}
    try:
        command = [*map(str, python), "-I", str(HERE / "pythons.py")]
        return subprocess.call(command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, timeout=60) == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _candidates() -> list[list[str]]:
    # A virtual environment can't be rebuilt by its own Python.
    running = getattr(sys, "_base_executable", "") or sys.executable
    found = [[running], [str(OWN_PYTHON)]]
    for version in reversed(this_machine().pythons):
        found.append(["py", f"-{version}"] if os.name == "nt" else [f"python{version}"])
    return [command for command in found if shutil.which(command[0])]


def find_or_fetch() -> list[str]:
    """The command that runs a Python that suits."""
    for command in _candidates():
        if suits(*command):
            return command
    script = ["cmd", "/c", r".\fetch-python.bat"] if os.name == "nt" else ["sh", "fetch-python.sh"]
    if subprocess.call(script, cwd=str(HERE), stdin=subprocess.DEVNULL, stdout=2) == 0 and suits(OWN_PYTHON):
        return [str(OWN_PYTHON)]
    versions = this_machine().pythons
    sys.exit(
        f"War Companion needs a 64-bit Python from {versions[0]} to {versions[-1]}, with venv, and this is "
        f"{platform.python_version()}. Install one from python.org, and start again."
    )


if __name__ == "__main__":
    sys.exit(not _this_one_suits())
