"""Fetches the pinned packages through pip and npm, as they are configured, and checks their checksums."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

PINS = Path(__file__).with_name("packages.txt")
FOR_PYODIDE = ("--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--no-deps")


class BuildError(Exception):
    pass


class Package(NamedTuple):
    client: str
    name: str
    version: str
    checksum: str


def pinned() -> list[Package]:
    return [Package(*line.split()) for line in PINS.read_text().splitlines() if not line.startswith("#")]


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(f"Building the app needs {name}, which comes with Node.js. Install Node.js 20 or later.")
    return found


def _command(client: str, packages: list[Package]) -> list[str]:
    if client == "npm":
        return [program("npm"), "pack", "--ignore-scripts", *(f"{one.name}@{one.version}" for one in packages)]
    return [sys.executable, "-m", "pip", "download", *FOR_PYODIDE, *(f"{one.name}=={one.version}" for one in packages)]


def _download(client: str, packages: list[Package], cache: Path) -> None:
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        done = subprocess.run(_command(client, packages), cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            reason = "\n".join(done.stderr.strip().splitlines()[-4:])
            raise BuildError(f"{reason}\n{client} could not fetch the app's packages. Check {client} and the network.")
        for file in Path(folder).iterdir():
            file.replace(cache / checksum(file.read_bytes()))


def fetched(packages: list[Package], cache: Path) -> dict[str, Path]:
    """Each package's archive, by its name."""

    def is_here(package: Package) -> bool:
        file = cache / package.checksum
        return file.is_file() and checksum(file.read_bytes()) == package.checksum

    cache.mkdir(parents=True, exist_ok=True)
    for client in ("pip", "npm"):
        missing = [package for package in packages if package.client == client and not is_here(package)]
        if missing:
            _download(client, missing, cache)
        for package in missing:
            if not is_here(package):
                raise BuildError(
                    f"The {package.name} {package.version} that {client} fetched is not the one that was tested. "
                    f"Check which registry {client} is set to use."
                )
    return {package.name: cache / package.checksum for package in packages}
