"""Fetches a language's Piper voice. This is the only use that the program makes of the internet."""

import hashlib
import importlib.util
import json
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import NoReturn

from tqdm import tqdm

from companion.errors import CompanionError, Message
from companion.folders import data_folder
from companion.language.catalogue import catalogue

HUB = "https://huggingface.co"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
CHECKSUMS = {
    "en_US-ljspeech-medium.onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    "en_US-ljspeech-medium.onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
}
ABANDONED_SECONDS = 24 * 3600
Progress = Callable[[int, int], None]


def voice_file(language: str) -> Path:
    return data_folder() / "voices" / f"{catalogue(language).text('language-voice')}.onnx"


@cache
def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def installed(language: str) -> Path | None:
    """The model is the last file to be put in place, so one that is there is whole."""
    return file if (file := voice_file(language)).is_file() and has_piper() else None


def is_forbidden() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on")


def _addresses(file: Path) -> list[str]:
    """The second is for a mirror that keeps no revisions."""
    dialect, speaker, quality = file.name.partition(".")[0].split("-")
    path = f"{dialect.partition('_')[0]}/{dialect}/{speaker}/{quality}/{file.name}"
    hub = os.environ.get("HF_ENDPOINT", HUB).rstrip("/")
    return [f"{hub}/rhasspy/piper-voices/resolve/{revision}/{path}" for revision in (REVISION, "main")]


def _fetch(file: Path, progress: Progress) -> None:
    from companion.sound.fetching import chunks_of  # here, since its libraries are slow to load

    checksum = hashlib.sha256()
    with file.open("wb") as saved:
        for chunk, due in chunks_of(_addresses(file)):
            saved.write(chunk)
            checksum.update(chunk)
            progress(saved.tell(), due)
    if CHECKSUMS.get(file.name) not in (None, checksum.hexdigest()):
        raise CompanionError("error-voice-wrong")


def install(language: str, progress: Progress) -> Path:
    """`progress` is given the bytes that have come, and those that are due. A failure leaves nothing behind."""
    if not has_piper():
        raise CompanionError("error-no-piper")
    if is_forbidden():
        raise CompanionError("error-voice-forbidden")
    model = voice_file(language)
    try:
        model.parent.mkdir(parents=True, exist_ok=True)
        for left in model.parent.glob("partial-*"):
            if time.time() - left.stat().st_mtime > ABANDONED_SECONDS:  # by a program that was killed
                shutil.rmtree(left, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=model.parent, prefix="partial-", ignore_cleanup_errors=True) as folder:
            new_config, new_model = Path(folder, f"{model.name}.json"), Path(folder, model.name)
            _fetch(new_config, lambda *_: None)
            json.loads(new_config.read_bytes())  # a hotel's Wi-Fi answers everything with its own page
            _fetch(new_model, progress)
            new_config.replace(model.with_name(new_config.name))
            return new_model.replace(model)
    except ValueError:
        raise CompanionError("error-voice-wrong") from None
    except OSError as error:
        raise CompanionError("error-voice-unsaved", folder=model.parent, cause=error) from None


class ProgressBar:
    """On standard error, from the first bytes on."""

    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None

    def show(self, done: int, due: int) -> None:
        if self._bar is None:
            self._bar = tqdm(desc="Fetching the natural voice", total=due, unit="B", unit_scale=True, mininterval=0.5)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


class Download:
    """An install that nothing waits for. `percent` is how much has come."""

    def __init__(self, language: str, warn: Callable[[str], None]) -> None:
        self.percent, self.is_running = 0, True
        self._language, self._warn, self._cancelled = language, warn, False
        self._bar = ProgressBar()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _progress(self, done: int, due: int) -> None:
        if self._cancelled:
            raise CompanionError
        self._bar.show(done, due)
        self.percent = min(100, 100 * done // due) if due else 0

    def _run(self) -> None:
        try:
            with closing(self._bar):
                install(self._language, self._progress)
        except CompanionError as error:
            if not self._cancelled:
                self._warn(Message.of("error-voice-instead", error=error))
        finally:
            self.is_running = False

    def cancel(self) -> None:
        self._cancelled = True
        self._thread.join(1)
