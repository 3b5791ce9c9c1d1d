"""Has a film refereed with nobody touching the computer: by this checkout on its looks, or by an earlier commit."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from benchmarks.marking import Json
from companion.core.organiser import Organiser
from companion.core.session import Session
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import Plan, new_plan
from companion.store.journal import Log
from companion.vision.sighting import Look
from datasets.folders import CACHE, ROOT


def plan_of(flags: list[str]) -> Plan:
    """From flags such as `--single-pass` and `--cards=26`."""
    parts = (flag.removeprefix("--").partition("=") for flag in flags)
    return new_plan(parsed_all({name.replace("-", "_"): value or True for name, _, value in parts}, OPTIONS))


def refereed(plan: Plan, looks: Iterable[Look]) -> list[Json]:
    session, told = Session(Log("referee", plan), None, print), list[Json]()
    referee = Organiser(session)
    referee.announcer.listeners.append(lambda announcement: told.extend(announcement.to_json()))
    for look in looks:
        referee.see(look)
        if referee.is_done:
            break
    referee.finish()
    return told


def checkout_of(commit: str) -> Path:
    folder = CACHE / "commits" / commit
    if not folder.exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"There is no commit {commit} here. Give one that `git log` lists.")
        part = folder.with_name(f"{commit}.part")
        part.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=part, input=archive.stdout, check=True)
        part.replace(folder)
    return folder


def refereed_by_commit(commit: str, film: Path, flags: list[str]) -> list[Json]:
    """Through its command line, in this Python environment."""
    folder = checkout_of(commit)
    command = [sys.executable, "-m", "companion", "referee", str(film.resolve()), *flags, "--json", "--mute"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(folder), "WAR_COMPANION_HOME": home}
        done = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]
