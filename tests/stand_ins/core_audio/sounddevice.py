"""PortAudio 19.7 on macOS, with speakers that a test connects and takes away.

Each NAME.speaker file in the folder $SPEAKERS is a device, and the last by name is the default. What it plays goes to
NAME.heard. As in pa_mac_core.c, the devices are listed only at the start and a stream stays on the one that it opened.
Once that has gone nothing raises: the callback is not called again, and write and stop never return. A speaker whose
file says "loose" goes at its first sound, and one that says "busy" can't be opened.
"""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

FOLDER, RATE = Path(os.environ["SPEAKERS"]), 22050
default, _speakers = SimpleNamespace(device=[-1, -1]), []


class PortAudioError(Exception):
    pass


def _initialize():
    _speakers[:] = sorted(FOLDER.glob("*.speaker"))
    default.device[1] = len(_speakers) - 1


def _terminate():
    _speakers.clear()


def query_devices():
    facts = {"max_output_channels": 2, "default_samplerate": float(RATE), "hostapi": 0}
    return [{"index": index, "name": file.stem, **facts} for index, file in enumerate(_speakers)]


def query_hostapis(index):
    return {"name": "Core Audio"}


class RawOutputStream:
    def __init__(self, samplerate=None, blocksize=None, device=None, callback=None, **_):
        if not _speakers:
            raise PortAudioError("Error querying device -1")
        self.samplerate, self._size, self._callback = RATE, blocksize, callback
        self._speaker, self._running = _speakers[default.device[1] if device is None else device], False
        if self._speaker.read_text() == "busy":
            raise PortAudioError("Device unavailable")

    def _hang_if_gone(self):
        if not self._speaker.exists():
            threading.Event().wait()

    def write(self, samples):
        self._hang_if_gone()
        with self._speaker.with_suffix(".heard").open("ab") as heard:
            heard.write(bytes(samples))
        with suppress(FileNotFoundError):
            if any(bytes(samples)) and self._speaker.read_text() == "loose":
                self._speaker.unlink()
        time.sleep(len(bytes(samples)) / 4 / RATE)

    def _pull(self):
        while self._running:
            self._hang_if_gone()
            buffer = bytearray(4 * self._size)
            self._callback(buffer, self._size, None, None)
            self.write(buffer)

    def start(self):
        self._running = True
        if self._callback:
            threading.Thread(target=self._pull, daemon=True).start()
        return self

    def stop(self, *_):
        self._hang_if_gone()
        self._running = False

    close, __enter__, __exit__ = stop, start, stop


OutputStream = RawOutputStream
_initialize()
