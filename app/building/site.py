"""Puts the app's files together. They work from any folder of any host, with no special headers."""

from __future__ import annotations

import gzip
import json
import struct
from pathlib import Path

from app.building import markup, python
from app.building.engines import engines
from app.building.fetching import BuildError, checksum, fetched, pinned
from app.building.python import ROOT

CACHE = ROOT / ".cache" / "site"
LISTING = "site.json"


def _zipped(content: bytes, cache: Path) -> bytes:
    """Not every host compresses what it serves, so the worker unzips the large files itself."""
    kept = cache / "zipped" / checksum(content)
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        zipped = gzip.compress(content, 7)
        kept.with_suffix(".part").write_bytes(zipped[:4] + bytes(4) + zipped[8:])  # without its date
        kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()


def _bundle(files: dict[str, bytes]) -> bytes:
    """The length of a list of names and sizes, that list, and the files."""
    listing = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    return b"".join([struct.pack("<I", len(listing)), listing, *files.values()])


def _files_in(folder: Path, pattern: str = "**/*.*") -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in sorted(folder.glob(pattern))}


def _page(made: dict[str, bytes]) -> dict[str, bytes]:
    """The computer's own page, with the app's files around it."""
    files = {**_files_in(ROOT / "companion/web/static"), **_files_in(ROOT / "app/static"), **made}
    catalogues = [json.loads(content) for name, content in made.items() if name.startswith("words/")]
    files["index.html"] = markup.index(files["index.html"].decode(), catalogues).encode()
    files["report.html"] = markup.report(files["report.html"].decode()).encode()
    files["demo.mp4"] = (ROOT / "datasets/demo.mp4").read_bytes()
    files["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    return {**files, **_files_in(ROOT, "calibration/*.svg")}


def site_files(cache: Path = CACHE) -> dict[str, bytes]:
    packages = pinned()
    archives = fetched(packages, cache / "packages")
    parts, ours = engines(archives), python.ours()
    languages = {Path(name).name.partition(".")[0] for name in ours if name.endswith(".ftl")}
    wheels = [archives[package.name].read_bytes() for package in packages if package.client == "pip"]
    libraries = python.libraries([parts["python_stdlib.zip"], *wheels], languages)
    made = python.prepared({**libraries, **ours}, parts, cache)
    files = _page(_files_in(made / "site"))
    ours.update(_files_in(made, "app/host/*"))
    del parts["python_stdlib.zip"]
    parts["libraries"], parts["companion"] = (_bundle(python.compiled(part, cache)) for part in (libraries, ours))
    for name, content in parts.items():
        if name.endswith((".js", ".txt")):
            files[f"engines/{name}"] = content
        else:
            files[f"engines/{name}.bin"] = _zipped(content, cache)
    listed = {name: {"size": len(content), "checksum": checksum(content)} for name, content in sorted(files.items())}
    files[LISTING] = json.dumps({"version": checksum(json.dumps(listed).encode())[:12], "files": listed}).encode()
    return files


def _former_files(folder: Path) -> list[Path]:
    """Those of the last build there. Nobody's own files are written over."""
    try:
        names = {LISTING, *json.loads((folder / LISTING).read_bytes())["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        names = set()
    held = [file for file in folder.rglob("*") if file.is_file()]
    if not names and any(not file.relative_to(folder).parts[0].startswith(".") for file in held):
        raise BuildError(f"{folder} holds other files. Give a new or empty folder, or one that holds the app.")
    return [file for file in held if file.relative_to(folder).as_posix() in names]


def build(folder: Path, cache: Path = CACHE) -> int:
    """Gives the size in bytes."""
    try:
        former = _former_files(folder)
        folder.mkdir(parents=True, exist_ok=True)
        files = site_files(cache)
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        for file in former:
            if file.relative_to(folder).as_posix() not in files:
                file.unlink()
    except OSError as error:
        raise BuildError(f"Can't build the app in {folder}: {error}. Give a folder that you may write to.") from error
    return sum(map(len, files.values()))
