"""Plays lines aloud, on threads of its own so that the game never waits for it."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial

from companion.errors import Message
from companion.sound.mixer import Mixer
from companion.sound.output import Devices, NoSpeakerError, Output, open_output, output_devices
from companion.sound.sounds import Samples
from companion.sound.speech import Speech, VoiceError
from companion.voice.lines import Line, OnSpoken, ignore_spoken

RETRY_SECONDS = 3.0
LOOK_AGAIN_SECONDS = 5.0
LAST_WORDS_SECONDS = 20.0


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

    def prepare(self, likely: deque[Line]) -> None:
        """Takes one up, if it has nothing else to do."""
        if likely and not (self._job and not self._job[1].done()):
            line = likely.popleft()
            self._job = (line, self._worker.submit(self._speech.samples, line, self._sample_rate))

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


class Speaker:
    """Follows the speakers as they come and go. Any thread may set `muted`, and any may be the one to `report`."""

    def __init__(self, speech: Speech, warn: Callable[[str], None], report: OnSpoken = ignore_spoken) -> None:
        self._speech, self._warn, self._report = speech, warn, report
        self._inbox: queue.SimpleQueue[Sequence[Line] | None] = queue.SimpleQueue()
        self._likely_lines: Sequence[Line] = ()
        self._unfinished: Sequence[Line] = ()
        self._unreported: dict[int, Line] = {}
        self._reporting = threading.Lock()
        self.muted = self._is_textual = False
        self._closing, self._hushed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def expect(self, lines: Sequence[Line]) -> None:
        """The likeliest first. They are rendered whenever nothing else is."""
        self._likely_lines = lines

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        with self._reporting:
            self._unreported |= {id(line): line for line in lines}
        if self._thread.is_alive():
            self._inbox.put(lines)
        if self._is_textual or self.muted:
            self._show_the_rest()

    def _report_once(self, line: Line, was_said: bool) -> None:
        with self._reporting:
            if self._unreported.pop(id(line), None):
                self._report(line, was_said)

    def _show_the_rest(self) -> None:
        for line in self._unreported.copy().values():
            self._report_once(line, True)

    def _go_on_in_text(self) -> None:
        self._is_textual = True
        self._show_the_rest()

    def hush(self) -> None:
        self._inbox.put(None)

    def close(self, finish: bool) -> None:
        self._closing.set()
        try:
            self._thread.join(LAST_WORDS_SECONDS if finish else 0)
        finally:
            self._hushed.set()
            self._thread.join(1)
            self._go_on_in_text()

    def _run(self) -> None:
        try:
            output = self._wait_for_a_speaker("error-no-speaker")
            while output:
                with closing(output), suppress(NoSpeakerError):
                    self._play(output)
                    output.finish()
                output = None if self._is_over() else self._wait_for_a_speaker("error-speaker-gone")
        except VoiceError as error:
            self._warn(error.message)
        finally:
            self._go_on_in_text()

    def _is_over(self) -> bool:
        return self._hushed.is_set() or (self._closing.is_set() and self._inbox.empty() and not self._unfinished)

    def _wait_for_a_speaker(self, complaint: str) -> Output | None:
        while True:
            with suppress(NoSpeakerError):
                output = open_output(self._speech.style.device)
                self._is_textual = False
                return output
            self._go_on_in_text()
            if complaint:
                self._warn(Message.of(complaint))
            if self._closing.wait(RETRY_SECONDS):
                return None
            complaint, self._unfinished = "", ()
            while not self._inbox.empty():  # old news by the time that it could be heard
                self._inbox.get()

    def _play(self, output: Output) -> None:
        """Until the end, or a quiet moment to move to another device."""
        wanted = self._speech.style.device
        if complaint := output.complaint(wanted):
            self._warn(complaint)
        with (
            closing(Renderer(self._speech, output.sample_rate)) as renderer,
            closing(DeviceWatch(output.devices, "" if output.is_a_stand_in else wanted)) as watch,
        ):
            sound_of = partial(self._speech.sound, sample_rate=output.sample_rate)
            mixer = Mixer(renderer.samples_of, sound_of, output.sample_rate, self._report_once)
            mixer.say(self._unfinished)  # what the last speaker was cut off in
            likely, prepared_for = deque[Line](), None
            while not self._is_over():
                self._take_orders(mixer)
                block = mixer.read(output.block_samples)
                if prepared_for != (prepared_for := (self._likely_lines, self._speech.voice)):
                    likely = deque(self._likely_lines)
                if not self.muted and not mixer.lacks_a_sentence:
                    renderer.prepare(likely)
                if len(block):
                    output.write(block, more=mixer.is_sounding)
                    continue
                if not mixer.busy:
                    self._unfinished = ()
                    if watch.has_moved or self._speech.style.device != wanted:
                        return
                output.wait()

    def _take_orders(self, mixer: Mixer) -> None:
        while not self._inbox.empty():
            lines = self._inbox.get()
            mixer.hush() if lines is None else mixer.say(lines)
            self._unfinished = lines or self._unfinished
        if self.muted:
            mixer.hush()
