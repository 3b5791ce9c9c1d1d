"""The choices that the page keeps from one start to the next, whether or not a game was set up with them."""

from contextlib import suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.setup.options import parsed_all
from companion.setup.plan import Given
from companion.store.files import Warn, load_json, save_json

FORMAT_VERSION = 1
FILE = "preferences.json"
KEPT = ("language", "sounds")


def preferences(folder: Path, warn: Warn) -> Given:
    """As options, which flags outrank."""
    return load_json(folder / FILE, FORMAT_VERSION, lambda content: parsed_all(content, KEPT), warn) or {}


def save_preferences(folder: Path, chosen: Given) -> None:
    with suppress(CompanionError):  # the journal warns of a full disk, with the first flip
        save_json(folder / FILE, FORMAT_VERSION, {**preferences(folder, lambda _: None), **chosen})
