"""The child process that runs PortAudio.

PortAudio lists the devices only as it starts, may hang on one that has gone, and with some ALSA set-ups aborts. In a
process of its own it can always be ended and started afresh.

The first line of output is JSON that describes the devices. With the argument `play`, blocks of float32 samples are
then read from the input, each after a byte that says whether more of the same sound follows. Each time that the
device takes a block, a byte of output says whether it was one of those or silence.
"""

import json
import os
import queue
import sys
import time
from contextlib import suppress
from typing import Any

BLOCK_SECONDS = 0.02
BUFFER_SECONDS = 0.06  # rides out a busy moment without a click
LATE_BLOCK_SECONDS = 1.0
SAMPLE_BYTES = 4
LONGEST_MME_NAME = 31
MORE, LAST = b"+", b"."
SOUND, SILENCE = b"s", b"-"


def block_samples(sample_rate: int) -> int:
    return round(BLOCK_SECONDS * sample_rate)


def _is_called(wanted: str, number: int, name: str) -> bool:
    is_cut_short = len(name) == LONGEST_MME_NAME and wanted.casefold().startswith(name.casefold())
    return wanted == str(number) or wanted.casefold() in name.casefold() or is_cut_short


def _describe(sounddevice: Any, wanted: str) -> dict[str, Any]:
    devices = {device["index"]: device for device in sounddevice.query_devices() if device["max_output_channels"]}
    systems = {number: sounddevice.query_hostapis(device["hostapi"])["name"] for number, device in devices.items()}
    # Windows has each speaker once for each of its four sound systems. MME is the default's, and takes any format.
    listed = [number for number in devices if systems[number] == "MME"] or devices
    names = {number: devices[number]["name"] for number in listed}
    wanted = next((device["name"] for n, device in devices.items() if wanted == str(n) and n not in names), wanted)
    fitting = [number for number, name in names.items() if wanted and _is_called(wanted, number, name)]
    number = min(fitting, default=sounddevice.default.device[1])
    found = {"names": list(names.items()), "has_wanted": bool(fitting) or not wanted}
    if number not in devices:
        return found
    rate = round(devices[number]["default_samplerate"])
    return found | {"chosen": number, "sample_rate": rate, "system": systems[number]}


def _play(sounddevice: Any, device: int, sample_rate: int, replies: int) -> None:
    blocks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    size, in_mid_sound, due = block_samples(sample_rate), False, 0.0

    def fill(buffer: Any, *_: object) -> None:
        """Silence is played too: a starved device complains, and some then clip the next word."""
        nonlocal in_mid_sound, due
        # A device with no clock, like a file, asks without pause. Only then does silence wait for its time.
        due = max(due + BLOCK_SECONDS / 2, time.monotonic() - 10 * BUFFER_SECONDS)
        try:
            block = blocks.get(timeout=LATE_BLOCK_SECONDS if in_mid_sound else max(0, due - time.monotonic()))
            due = min(due, time.monotonic())
        except queue.Empty:
            block = b""
        in_mid_sound = block[:1] == MORE
        buffer[:] = block[1:] or bytes(len(buffer))
        os.write(replies, SOUND if block else SILENCE)

    stream = sounddevice.RawOutputStream(
        sample_rate, size, device, channels=1, dtype="float32", latency=BUFFER_SECONDS, callback=fill
    )
    stream.start()
    while len(block := sys.stdin.buffer.read(1 + size * SAMPLE_BYTES)) > size * SAMPLE_BYTES:
        blocks.put(block)
    stream.stop()  # waits for what the device still holds
    stream.close()


def main(job: str, wanted: str) -> None:
    replies = os.dup(1)
    os.dup2(2, 1)  # PortAudio prints
    try:
        import sounddevice
    except OSError:
        os.write(replies, b'{"has_portaudio": false}\n')
        return
    found = _describe(sounddevice, wanted)
    os.write(replies, json.dumps(found).encode() + b"\n")
    if job == "play" and "chosen" in found:
        with suppress(sounddevice.PortAudioError):
            _play(sounddevice, found["chosen"], found["sample_rate"], replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
