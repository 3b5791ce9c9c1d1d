"""Gathers the Python that the worker runs, and has Pyodide compile it, or a phone would at each start."""

from __future__ import annotations

import io
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from app.building.fetching import BuildError, program

ROOT = Path(__file__).resolve().parents[2]
OURS = (
    "companion/**/*.py",
    "companion/**/*.ftl",
    "companion/**/*.json",
    "app/__init__.py",
    "app/host/*.py",
    "app/stand_ins/*.py",
    "models/*.int8.onnx",
    "models/fusion.json",
    "calibration/*.toml",
)
FOR_A_COMPUTER = ("companion/classroom/", "companion/cli/", "companion/desktop/")
UNUSED = re.compile(
    r"""(_pyrepl|multiprocessing|unittest|xml|xmlrpc|wsgiref|dbm|http|pydoc_data|pytz/zoneinfo|email|babel/messages)/
    | (pdb|pydoc|doctest|tarfile|mailbox|imaplib|pickletools|optparse|smtplib|ftplib|_pydatetime|trace|bdb)\.py
    | encodings/(iso2022|euc|shift|gb|big5|mac_(?!roman)|cp(?!125|437|874))
    | numpy/(f2py|polynomial|linalg/lapack_lite|testing|_pyinstaller|_core/include|(_core|random)/(lib|_examples))/
    | .*(/tests/|_tests\.|\.(pyi|pxd|h|a)$|\.dist-info/(RECORD|WHEEL|METADATA|sboms))""",
    re.VERBOSE,
)


def _is_used(name: str, languages: set[str]) -> bool:
    if name.startswith("babel/locale-data/"):
        return Path(name).stem in {"root", "en_US", "en_US_POSIX", *languages}
    return not (name.endswith("/") or UNUSED.match(name))


def libraries(archives: list[bytes], languages: set[str]) -> dict[str, bytes]:
    files = {}
    for archive in archives:
        with zipfile.ZipFile(io.BytesIO(archive)) as opened:
            files.update({name: opened.read(name) for name in opened.namelist() if _is_used(name, languages)})
    return files


def ours() -> dict[str, bytes]:
    files = (file for pattern in OURS for file in sorted(ROOT.glob(pattern)))
    named = {file.relative_to(ROOT).as_posix(): file for file in files}
    return {name: file.read_bytes() for name, file in named.items() if not name.startswith(FOR_A_COMPUTER)}


def lay_out(files: dict[str, bytes], folder: Path) -> bool:
    """Gives whether anything changed. What is as it was is not touched, so what was compiled of it stays good."""
    stale = {file for file in folder.rglob("*") if file.is_file() and file.parent.name != "__pycache__"}
    has_changed = False
    for name, content in files.items():
        file = folder / name
        if file not in stale or file.read_bytes() != content:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            has_changed = True
            for old in file.parent.glob(f"__pycache__/{file.stem}.*"):
                old.unlink()
        stale.discard(file)
    for file in stale:
        file.unlink()
    return has_changed or bool(stale)


def prepared(files: dict[str, bytes], engines: dict[str, bytes], folder: Path) -> Path:
    """Imports the host once, unless nothing has changed. Gives the folder of what app/host/preparing.py made."""
    pyodide = {name.replace(".js", ".mjs"): content for name, content in engines.items() if name.startswith("py")}
    script, made, making = Path(__file__).with_name("prepare.mjs"), folder / "made", folder / "making"
    pyodide[script.name] = script.read_bytes()
    if any([lay_out(files, folder / "python"), lay_out(pyodide, folder / "pyodide")]):
        shutil.rmtree(made, ignore_errors=True)
    if not made.exists():
        making.mkdir(exist_ok=True)
        command = [program("node"), str(folder / "pyodide" / script.name), str(folder / "python"), str(making)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise BuildError(f"{done.stderr[-2000:]}\nPyodide did not start under Node.js. It needs 20 or later.")
        making.rename(made)
    return made


def compiled(files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """Each module that was imported, in place of its source. The others are seldom needed, and smaller as they are."""
    result = {}
    for name, content in files.items():
        source = folder / "python" / name
        cached = source.parent / "__pycache__" / f"{source.stem}.cpython-314.pyc"
        if name.endswith(".py") and cached.exists():
            code = cached.read_bytes()
            result[name + "c"] = code[:8] + bytes(8) + code[16:]  # without the source's date, so that builds are alike
        else:
            result[name] = content
    return result
