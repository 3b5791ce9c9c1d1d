"""Plays lines aloud, on threads of its own so that the game never waits for it."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress

from companion.voice.lines import Line
from companion.voice.mixer import Mixer
from companion.voice.output import NO_SPEAKER, Devices, NoSpeakerError, Output, output_devices
from companion.voice.speech import Samples, Speech, VoiceError

RETRY_SECONDS = 3.0
LOOK_AGAIN_SECONDS = 5.0
LAST_WORDS_SECONDS = 20.0
SPEAKER_GONE = "The speaker has gone, so the game goes on in text. Connect it again to hear the calls."


class Renderer:
    """Renders in the background, so that the sound device is never left waiting."""

    def __init__(self, speech: Speech, sample_rate: int) -> None:
        self._speech, self._sample_rate = speech, sample_rate
        self._worker = ThreadPoolExecutor(1)
        self._job: tuple[Line, Future[Samples]] | None = None

    def samples_of(self, line: Line) -> Samples | None:
        cached = self._speech.cached(line, self._sample_rate)
        if cached is not None or (self._job and not self._job[1].done()):
            return cached
        if self._job and self._job[0] == line:
            return self._job[1].result()  # the cache can't be written, or this raises why there is no voice
        self._job = (line, self._worker.submit(self._speech.samples, line, self._sample_rate))
        return None

    def close(self) -> None:
        self._worker.shutdown(wait=False)


class DeviceWatch:
    """Notices that another device should be used, since a stream stays on the one that it opened."""

    def __init__(self, in_use: Devices, wanted: str) -> None:
        self.has_moved = False
        self._closed = threading.Event()
        # ALSA's default is a sound server, which moves the stream itself. And ALSA hides a device that is in use.
        if in_use.system != "ALSA" and not (wanted and in_use.has_wanted):
            threading.Thread(target=self._watch, args=(in_use.chosen_name, wanted), daemon=True).start()

    def _watch(self, name: str | None, wanted: str) -> None:
        with suppress(VoiceError):
            while not self._closed.wait(LOOK_AGAIN_SECONDS):
                self.has_moved = output_devices(wanted).chosen_name not in (name, None)

    def close(self) -> None:
        self._closed.set()


def missing_device(wanted: str, devices: Devices) -> str:
    names = ", ".join(dict.fromkeys(devices.names.values()))
    return f"There is no output device {wanted!r}, so the usual one is used. There are: {names}."


class Speaker:
    """Follows the speakers as they come and go. Any thread may set `muted`."""

    def __init__(self, speech: Speech, warn: Callable[[str], None]) -> None:
        self._speech, self._warn = speech, warn
        self._inbox: queue.SimpleQueue[Sequence[Line] | None] = queue.SimpleQueue()
        self._likely_lines: deque[Line] = deque()
        self._unfinished: Sequence[Line] = ()
        self.muted = False
        self._closing, self._hushed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def expect(self, lines: Sequence[Line]) -> None:
        self._likely_lines.extend(lines)

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        if self._thread.is_alive():
            self._inbox.put(lines)

    def hush(self) -> None:
        self._inbox.put(None)

    def close(self, finish: bool) -> None:
        self._closing.set()
        try:
            self._thread.join(LAST_WORDS_SECONDS if finish else 0)
        finally:
            self._hushed.set()
            self._thread.join(1)

    def _run(self) -> None:
        try:
            output = self._wait_for_a_speaker(NO_SPEAKER)
            while output:
                with closing(output), suppress(NoSpeakerError):
                    self._play(output)
                    output.finish()
                output = None if self._is_over() else self._wait_for_a_speaker(SPEAKER_GONE)
        except VoiceError as error:
            self._warn(str(error))

    def _is_over(self) -> bool:
        return self._hushed.is_set() or (self._closing.is_set() and self._inbox.empty() and not self._unfinished)

    def _wait_for_a_speaker(self, complaint: str) -> Output | None:
        while True:
            with suppress(NoSpeakerError):
                return Output(self._speech.style.device)
            if complaint:
                self._warn(complaint)
            if self._closing.wait(RETRY_SECONDS):
                return None
            complaint, self._unfinished = "", ()
            while not self._inbox.empty():  # old news by the time that it could be heard
                self._inbox.get()

    def _play(self, output: Output) -> None:
        """Until the end, or a quiet moment to move to another device."""
        wanted = self._speech.style.device
        if not output.devices.has_wanted:
            self._warn(missing_device(wanted, output.devices))
        with (
            closing(Renderer(self._speech, output.sample_rate)) as renderer,
            closing(DeviceWatch(output.devices, wanted)) as watch,
        ):
            mixer = Mixer(renderer.samples_of, output.sample_rate)
            mixer.say(self._unfinished)  # what the last speaker was cut off in
            while not self._is_over():
                self._take_orders(mixer)
                if len(block := mixer.read(output.block_samples)):
                    output.write(block, more=len(block) == output.block_samples and mixer.busy)
                    continue
                if not mixer.busy:
                    self._unfinished = ()
                    if watch.has_moved or self._speech.style.device != wanted:
                        return
                    if not self.muted and self._likely_lines and renderer.samples_of(self._likely_lines[0]) is not None:
                        self._likely_lines.popleft()
                output.wait()

    def _take_orders(self, mixer: Mixer) -> None:
        while not self._inbox.empty():
            lines = self._inbox.get()
            mixer.hush() if lines is None else mixer.say(lines)
            self._unfinished = lines or self._unfinished
        if self.muted:
            mixer.hush()
