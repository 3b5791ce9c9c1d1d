"""Saves a game's video and calls side by side, so that it can be refereed again and the calls compared."""

import json
import os
import threading
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import cv2

from companion.core.scorekeeper import Scorekeeper
from companion.errors import InputError, Message
from companion.vision.geometry import Array
from companion.vision.sighting import Frame

FORMAT_VERSION = 1
FRAMES_PER_SECOND = 15
CALLS = ("battle", "war", "game_over")
ABOUT = "A recorded game. The events are the referee's own calls: mend any that were wrong."
_LABEL = b"Recorded by War Companion"
MARK = (8 + len(_LABEL)).to_bytes(4) + b"free" + _LABEL  # an MP4 box that players skip


def is_recording(video: Path) -> bool:
    """By the mark at its end, which stays if it is moved or renamed, or else by the notes beside it."""
    with suppress(OSError):
        if video.is_file():
            with video.open("rb") as file:
                file.seek(-len(MARK), os.SEEK_END)
                if file.read() == MARK:
                    return True
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return bool(json.loads(video.with_suffix(".json").read_bytes())["about"] == ABOUT)
    return False


class Recording:
    """Once it has begun, a failure only ends the recording, with a warning."""

    def __init__(self, folder: Path, keeper: Scorekeeper) -> None:
        stamp = datetime.now().strftime("game-%Y%m%d-%H%M%S")
        names = (stamp + (f"-{number}" if number > 1 else "") for number in count(1))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.video = next(file for name in names if not (file := folder / f"{name}.mp4").exists())
            self.video.touch()
        except OSError as error:
            raise InputError("error-recording-folder", folder=folder, cause=error) from error
        self._writer: cv2.VideoWriter | None = None
        self._size, self._written, self._began = (0, 0), 0, 0.0
        self._lock, self._closed = threading.Lock(), False
        self._previous: Array | None = None
        self._events: list[dict[str, object]] = []
        self._session = keeper.session
        keeper.announcer.listeners.append(lambda announcement: self._events.extend(announcement.to_json()))

    def add(self, frame: Frame) -> None:
        with self._lock:
            try:
                if not self._closed:
                    self._write(frame)
            except (OSError, cv2.error):
                self._closed = True
                self._warn()

    def _warn(self) -> None:
        self._session.warn(Message.of("error-recording-stops", file=self.video))

    def _write(self, frame: Frame) -> None:
        """Frames are repeated or left out to keep the file's even rate in step with the game's clock."""
        if not self._writer:
            self._began = frame.t
            self._size = (frame.image.shape[1] // 2 * 2, frame.image.shape[0] // 2 * 2)
            self._writer = cv2.VideoWriter(
                str(self.video), cv2.VideoWriter.fourcc(*"mp4v"), FRAMES_PER_SECOND, self._size
            )
            if not self._writer.isOpened():
                raise OSError
        image, due = cv2.resize(frame.image, self._size), round((frame.t - self._began) * FRAMES_PER_SECOND)
        while self._written <= due:
            self._writer.write(image if self._written == due or self._previous is None else self._previous)
            self._written += 1
        self._previous = image

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if not self._writer:
            self.video.unlink(missing_ok=True)
            return
        self._writer.release()
        notes = {
            "version": FORMAT_VERSION,
            "about": ABOUT,
            "flags": self._session.plan.flags,
            "seconds": round(self._written / FRAMES_PER_SECOND, 1),
            "events": [event for event in self._events if event["event"] in CALLS],
            "other_events": [event for event in self._events if event["event"] not in CALLS],
        }
        try:
            self.video.with_suffix(".json").write_text(json.dumps(notes, indent=1), encoding="utf-8")
            with self.video.open("ab") as file:
                file.write(MARK)
        except OSError:
            self._warn()
