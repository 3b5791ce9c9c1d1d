"""Shows that the tested versions give wheels alone on every machine in the manual: `python -m launcher.wheels`.

With `--write` it first takes the versions that are installed beside it as the tested ones. It needs the network and uv,
which unlike pip can judge the dependencies' markers for another machine.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from importlib import metadata

from launcher.installing import TESTED
from launcher.pythons import HERE, MACHINES, Machine

TELLING = ("cryptography", "onnxruntime", "opencv-python", "piper-tts")
HEADING = """\
# The newest version of each library that start.py installs. A computer that has no wheel of it gets an older one.
# `python -m launcher.wheels --write` writes this file.
"""


class Unresolved(Exception):
    pass


def _limits() -> dict[str, str]:
    return dict(re.findall(r"^([\w.-]+)<=(\S+)", TESTED.read_text(encoding="utf-8"), re.MULTILINE))


def _write(limits: dict[str, str]) -> None:
    TESTED.write_text(HEADING + "".join(f"{name}<={limits[name]}\n" for name in sorted(limits)), encoding="utf-8")


def resolve(machine: Machine, python: str) -> dict[str, str]:
    """PyObjC's many frameworks are left out, since they go by the version of its core."""
    command = [sys.executable, "-m", "uv", "pip", "compile", str(HERE.parent / "pyproject.toml"), "-c", str(TESTED)]
    command += ["--only-binary=:all:", f"--python-platform={machine.target}", f"--python-version={python}"]
    command += ["--python", sys.executable, "--no-python-downloads"]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{machine.macos or 13}.0"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    if done.returncode:
        raise Unresolved(" ".join(done.stderr.split())[:300])
    return dict(re.findall(r"^(?!pyobjc-framework)([\w.-]+)==(\S+)", done.stdout, re.MULTILINE))


def take_the_installed_versions() -> None:
    """A library that only another system needs gets the version that resolves there today."""
    installed = {re.sub(r"[_.]", "-", one.name.lower()): one.version for one in metadata.distributions()}
    _write(installed)
    resolved = [resolve(machine, python) for machine in MACHINES for python in machine.pythons]
    needed = {name: version for versions in resolved for name, version in versions.items()}
    _write({name: installed.get(name, version) for name, version in needed.items()})


def _verdict(machine: Machine, python: str) -> tuple[bool, str]:
    try:
        versions = resolve(machine, python)
    except Unresolved as error:
        return False, str(error)
    if unlimited := sorted(versions.keys() - _limits().keys()):
        return False, f"{TESTED.name} lacks {', '.join(unlimited)}"
    return True, ", ".join(f"{name} {versions.get(name, 'left out')}" for name in TELLING)


def main() -> int:
    if "--write" in sys.argv:
        take_the_installed_versions()
    failures = 0
    for machine in MACHINES:
        print(machine.name)
        for python in machine.pythons:
            is_fine, text = _verdict(machine, python)
            failures += not is_fine
            print(f"  {python:<5} {'ok' if is_fine else 'FAILS':<6} {text}", flush=True)
    print(f"{failures} of {sum(len(machine.pythons) for machine in MACHINES)} fail.")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
