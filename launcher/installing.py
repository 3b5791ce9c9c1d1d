"""Runs pip, shows how far it has got, and says why it failed."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

TESTED = Path(__file__).resolve().with_name("tested.txt")
ABOUT_ITSELF = "import pip, sysconfig; print(sysconfig.get_platform(), pip.__version__)"
# In order: pip goes on to report a missing wheel after any failure to reach the index.
CAUSES = {
    r"No space left|Errno 28|WinError 112|Disk quota": "The disk is full. Free 1 GB",
    r"WinError 206|Long Path|File name too long": "This folder's path is too long. Move it nearer the top of the disk",
    r"WinError 4551": "Windows blocks a file. Turn Smart App Control off, in Windows Security",
    r"WinError 32": "A file is in use. Close any other War Companion window",
    r"Permission denied|WinError 5\]|Read-only file": "A file can't be written. Move this folder to your Documents",
    r"DO NOT MATCH THE HASHES": "A download was damaged on its way. Check the connection",
    r"CERTIFICATE_VERIFY_FAILED|SSLError": (
        "The secure connection was refused. Check the computer's date, and sign in if this Wi-Fi has a sign-in page"
    ),
    r"ProxyError": "The proxy does not answer. Check the network's proxy settings",
    r"NewConnectionError|NameResolutionError|Timeout|timed out|ConnectionResetError|IncompleteRead|Connection broken": (
        "The packages can't be reached. The first start needs the internet, so connect to it"
    ),
    r"HTTP error [45]\d\d|too many 5\d\d": "The package server refuses. Wait a while, or use another network",
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def cause_of_failure(output: str) -> str:
    errors = re.findall(r"^\s*(?:ERROR|error|HINT|[\w.]+Error): .*", output, re.MULTILINE)
    # A warning may be of a hiccup that pip got over, so it counts only if there may have been no list of versions.
    telling = (
        output if re.search("from versions: none|ResolutionImpossible", output) or not errors else "\n".join(errors)
    )
    for pattern, cause in CAUSES.items():
        if re.search(pattern, telling):
            return f"{cause}, and start again."
    missing = re.search(r"No matching distribution found for ([\w.-]+)|\(constraint\) ([\w.-]+)", output)
    if missing:
        name = missing[1] or missing[2]
        return f"{name} has no ready-made build for this computer. docs/install.md lists those that work."
    return f"pip says: {(errors or output.strip().splitlines() or ['nothing'])[-1].strip()}"


def _progress(line: str) -> str:
    fetched = re.match(r"\s*(?:Downloading|Using cached) (?:\S*/)?([\w.]+)-\S+\.whl \(([\d.]+ MB)\)", line)
    if fetched:
        return f"  fetching {fetched[1]} ({fetched[2]})"
    return "  unpacking" if line.startswith("Installing collected packages") else ""


def extra_arguments(built_for: str, pip_version: str) -> list[str]:
    # On Windows on Arm even an x86-64 Python tells pip that it is ARM64, for which pyproject.toml leaves Piper out.
    piper = ["piper-tts"] if built_for == "win-amd64" else []
    # A school's network signs with a certificate that only the system knows. Later pips trust those unasked.
    version = tuple(map(int, re.findall(r"\d+", pip_version)[:2]))
    return piper + (["--use-feature=truststore"] if (23, 3) <= version < (24, 2) else [])


def install(python: Path, project: str, log: Path) -> None:
    """From wheels alone, since a laptop has no compiler."""
    command = [str(python), "-I", "-X", "utf8", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    command += ["--only-binary=:all:", "--no-compile", "--constraint", str(TESTED), "--editable", project]
    about = subprocess.check_output([str(python), "-I", "-c", ABOUT_ITSELF], text=True)
    command += extra_arguments(*about.split()[-2:])
    environment = {**os.environ, "PIP_USER": "0", "PIP_QUIET": "0", "PYTHONUTF8": "1"}
    output = ""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            output += line
            if _progress(line):
                say(_progress(line))
    if pip.returncode:
        try:
            log.write_text(output, encoding="utf-8")
        except OSError:
            sys.exit(f"Installing failed. {cause_of_failure(output)}")
        sys.exit(f"Installing failed. {cause_of_failure(output)}\nThe whole story is in {log}.")
