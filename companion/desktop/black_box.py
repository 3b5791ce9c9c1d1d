"""Holds the last 20 seconds of pictures in memory, and saves them only when asked to report a problem."""

import json
import platform
import tempfile
import time
import zipfile
from collections import deque
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from companion import __version__
from companion.errors import CompanionError
from companion.vision.photos import as_jpeg
from companion.vision.sighting import Frame, Look

KEPT_SECONDS = 20.0
RATE = 8
WIDTH = 960


class BlackBox:
    def __init__(self) -> None:
        self._pictures: deque[tuple[float, bytes]] = deque(maxlen=int(KEPT_SECONDS * RATE))

    def add(self, frame: Frame, look: Look) -> None:
        """A still table costs a picture only now and then."""
        now = time.monotonic()
        if not (look.is_quiet or (self._pictures and now - self._pictures[-1][0] < 1 / RATE)):
            scale = min(1.0, WIDTH / max(look.size))
            self._pictures.append((now, as_jpeg(cv2.resize(frame.image, None, fx=scale, fy=scale), 70)))

    def _write_film(self, file: Path) -> None:
        now, writer, size, written = time.monotonic(), None, (0, 0), 0
        recent = [picture for picture in self._pictures.copy() if now - picture[0] <= KEPT_SECONDS]
        for (_, jpeg), (until, _) in pairwise([*recent, (now, b"")]):
            image = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
            if not writer:
                size = (image.shape[1] // 2 * 2, image.shape[0] // 2 * 2)
                writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), RATE, size)
            while written < (until - recent[0][0]) * RATE:
                writer.write(cv2.resize(image, size))
                written += 1
        if writer:
            writer.release()

    def save(self, folder: Path, log: dict[str, Any]) -> tuple[Path, bool]:
        """The report's file, and whether there was any video to put in it."""
        file = folder / "reports" / datetime.now().strftime("problem-%Y%m%d-%H%M%S.zip")
        about = {"version": 1, "release": __version__, "system": platform.platform(), **log}
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(file, "w") as archive:
                archive.writestr("log.json", json.dumps(about, indent=1))
                self._write_film(film := Path(scratch) / "last-20-seconds.mp4")
                if has_video := film.exists():
                    archive.write(film, film.name)
        except OSError as error:
            raise CompanionError("error-report", folder=file.parent, cause=error) from error
        return file, has_video
