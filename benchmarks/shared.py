"""The films, photos and scoring tools in ../shared, and the command that is measured on them."""

import importlib
import json
import sys
from pathlib import Path
from typing import Any

from companion.language import ENGLISH
from companion.sound import natural

SHARED = Path(__file__).resolve().parents[2] / "shared"
COMMAND = [sys.executable, "-m", "companion"]


def tool(name: str) -> Any:
    if not SHARED.is_dir():
        sys.exit(f"This needs the films, photos and tools in {SHARED}. Put that folder beside the checkout.")
    sys.dont_write_bytecode = True  # the folder is not ours
    sys.path.append(str(SHARED / "tools"))
    return importlib.import_module(name)


def films() -> list[Path]:
    return sorted(SHARED.glob("games/*.mp4"))


def every_film() -> list[Path]:
    """Those too that show families' manners, and spoilt pictures."""
    return [*films(), *sorted(SHARED.glob("games/*/*.mp4"))]


def truth(film: Path) -> dict[str, Any]:
    return dict(json.loads(film.with_suffix(".json").read_text()))


def use_the_natural_voice() -> Path:
    """Fetches it into the data folder."""
    return natural.installed(ENGLISH) or natural.install(ENGLISH, lambda *_: None)
