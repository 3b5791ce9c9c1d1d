"""Small versioned JSON files, written whole or not at all. A damaged one is set aside, never written over."""

import contextlib
import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from companion.errors import CompanionError, Message

Loaded = TypeVar("Loaded")
Warn = Callable[[str], None]


class NewerFormat(CompanionError):
    def __init__(self, file: Path) -> None:
        super().__init__("error-newer-format", file=file)


def name_aside(file: Path) -> Path:
    return next(name for number in count(1) if not (name := Path(f"{file}.damaged-{number}")).exists())


def set_aside(file: Path) -> Path:
    return file.rename(name_aside(file))


def write_whole(file: Path, data: bytes) -> None:
    unfinished = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(unfinished, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
        unfinished.replace(file)
    except OSError as error:
        with contextlib.suppress(OSError):
            unfinished.unlink()
        raise CompanionError("error-file-unsaved", file=file, cause=error) from error


def save_json(file: Path, version: int, content: dict[str, Any]) -> None:
    load_json(file, version, dict, lambda _: None)  # sets a damaged file aside, and refuses a newer one
    write_whole(file, json.dumps({"version": version, **content}, indent=1).encode())


def load_json(file: Path, version: int, build: Callable[[dict[str, Any]], Loaded], warn: Warn) -> Loaded | None:
    """`build` may raise if the content is wrong. None if there is no usable file."""
    try:
        content = json.loads(file.read_bytes())
        if content.pop("version") > version:
            raise NewerFormat(file)
        return build(content)
    except NewerFormat:
        raise
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        warn(Message.of("error-file-unread", file=file, cause=error))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, CompanionError):
        with contextlib.suppress(OSError):
            warn(Message.of("error-set-aside", file=file, name=set_aside(file).name))
    return None
