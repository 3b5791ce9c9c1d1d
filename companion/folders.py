"""Where shipped files and the user's files are."""

import os
from pathlib import Path

import platformdirs

from companion.errors import CompanionError

PACKAGE = Path(__file__).resolve().parent
JOURNAL = "games.sqlite3"
DEMO_FILM = "datasets/demo.mp4"


def shipped_file(path_in_checkout: str) -> Path:
    """Find a file in an installed wheel or in a checkout."""
    for root in (PACKAGE.parent, PACKAGE / "bundled"):
        if (root / path_in_checkout).is_file():
            return root / path_in_checkout
    raise CompanionError("error-file-missing", file=path_in_checkout)


def data_folder() -> Path:
    chosen = os.environ.get("WAR_COMPANION_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()  # child processes work in other folders
    usual = platformdirs.user_data_path("war-companion", appauthor=False)
    # Windows redirects what the Microsoft Store's Python saves. Any other Python must look for those games there.
    kept = usual.parent.glob(f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{usual.name}/{JOURNAL}")
    newest = None if (usual / JOURNAL).exists() else max(kept, key=lambda file: file.stat().st_mtime, default=None)
    return newest.parent if newest else usual
