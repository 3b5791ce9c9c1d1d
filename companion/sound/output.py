"""The sound devices, and a watched stream to one of them, by way of the player's process."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, Self

import numpy as np

from companion.errors import Message
from companion.folders import PACKAGE
from companion.sound import player
from companion.sound.sounds import Samples
from companion.sound.speech import VoiceError

START_SECONDS = 20.0
STALL_SECONDS = 3.0  # a device that has gone raises nothing: it only stops asking for samples
BLOCKS_AHEAD = 3  # how soon "WAR!" can cut in


class NoSpeakerError(VoiceError):
    def __init__(self) -> None:
        super().__init__("error-no-speaker")


@dataclass(frozen=True)
class Devices:
    """`chosen` is the wanted device if it is there, and otherwise the system's default."""

    names: dict[int, str] = field(default_factory=dict)
    chosen: int = -1
    has_wanted: bool = True
    sample_rate: int = 0
    system: str = ""

    @classmethod
    def parse(cls, line: bytes) -> Self:
        found = json.loads(line or "{}")
        if not found.pop("has_portaudio", True):
            raise VoiceError("error-no-portaudio", system=sys.platform)
        return cls(dict(found.pop("names", ())), **found)

    @property
    def chosen_name(self) -> str | None:
        return self.names.get(self.chosen)


def _start_player(job: str, wanted: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-m", "companion.sound.player", job, wanted],
        cwd=PACKAGE.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C is for the referee, which then closes this
    )


def open_output(wanted: str) -> "Output":
    """The default device stands in for a wanted one that is there, but can't be opened."""
    if wanted:
        with suppress(NoSpeakerError):
            return Output(wanted)
    output = Output("")
    output.is_a_stand_in = bool(wanted)
    return output


def output_devices(wanted: str = "") -> Devices:
    """As they are now, with any that were connected a moment ago."""
    with _start_player("list", wanted) as process:
        try:
            return Devices.parse(process.communicate(timeout=START_SECONDS)[0])
        except subprocess.TimeoutExpired:
            process.kill()
            return Devices()


class Output:
    """Raises NoSpeakerError if the device can't be opened, and whenever it is found to have stopped."""

    def __init__(self, wanted: str) -> None:
        self._process = _start_player("play", wanted)
        self._changed = threading.Condition()
        self._description = b""
        self._ended = self.is_a_stand_in = False
        self._asked = self._unplayed = 0
        threading.Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()
        try:
            with self._changed:
                self._changed.wait_for(lambda: self._asked or self._ended, START_SECONDS)
            self.devices = Devices.parse(self._description)
            if not self._asked:
                raise NoSpeakerError
        except VoiceError:
            self.close()
            raise
        self.sample_rate = self.devices.sample_rate
        self.block_samples = player.block_samples(self.sample_rate)

    def complaint(self, wanted: str) -> str:
        """Empty if this is the device that was wanted."""
        if self.is_a_stand_in:
            return Message.of("error-device-busy", name=repr(wanted))
        names = ", ".join(dict.fromkeys(self.devices.names.values()))
        return "" if self.devices.has_wanted else Message.of("error-no-device", name=repr(wanted), names=names)

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            self._description = pipe.readline()
            while not self._ended:
                taken = pipe.read(1)
                with self._changed:
                    self._ended = not taken
                    self._asked += len(taken)
                    self._unplayed -= taken == player.SOUND
                    self._changed.notify_all()

    def wait(self) -> None:
        """Until the device takes its next block."""
        with self._changed:
            asked = self._asked
            if not self._changed.wait_for(lambda: self._asked > asked or self._ended, STALL_SECONDS) or self._ended:
                raise NoSpeakerError

    def write(self, samples: Samples, more: bool = False) -> None:
        """`more` promises the rest of this sound at once."""
        assert self._process.stdin
        for start in range(0, len(samples), self.block_samples):
            block = np.zeros(self.block_samples, np.float32)
            part = samples[start : start + len(block)]
            block[: len(part)] = part
            with self._changed:
                self._unplayed += 1
            try:
                flag = player.MORE if more or start + len(block) < len(samples) else player.LAST
                self._process.stdin.write(flag + block.tobytes())
                self._process.stdin.flush()
            except OSError:
                raise NoSpeakerError from None
            while self._unplayed >= BLOCKS_AHEAD:
                self.wait()

    def finish(self) -> None:
        """Lets all that was written be heard."""
        while self._unplayed:
            self.wait()
        with suppress(subprocess.TimeoutExpired, OSError):
            assert self._process.stdin
            self._process.stdin.close()
            self._process.wait(STALL_SECONDS)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
