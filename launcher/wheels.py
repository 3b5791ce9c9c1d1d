"""Shows that pyproject.toml resolves to wheels alone on every machine in the manual: `python -m launcher.wheels`.

It needs the network and uv, which unlike pip can judge the dependencies' markers for another machine.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys

from launcher.pythons import HERE, MACHINES, Machine

TELLING = ("onnxruntime", "opencv-python", "piper-tts")


def resolve(machine: Machine, python: str) -> tuple[bool, str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", str(HERE.parent / "pyproject.toml")]
    command += ["--only-binary=:all:", f"--python-platform={machine.target}", f"--python-version={python}"]
    command += ["--python", sys.executable, "--no-python-downloads"]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{machine.macos or 13}.0"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    if done.returncode:
        return False, " ".join(done.stderr.split())[:300]
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", done.stdout, re.MULTILINE))
    return True, f"{len(pins)} wheels; " + ", ".join(f"{name} {pins.get(name, 'left out')}" for name in TELLING)


def main() -> int:
    failures = 0
    for machine in MACHINES:
        print(machine.name)
        for python in machine.pythons:
            resolves, text = resolve(machine, python)
            failures += not resolves
            print(f"  {python:<5} {'ok' if resolves else 'FAILS':<6} {text}", flush=True)
    print(f"{failures} of {sum(len(machine.pythons) for machine in MACHINES)} fail.")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
