"""A sound card with a real clock and no speaker: a private PulseAudio server, and a record of when it is loud."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO
from unittest import mock

import numpy as np

RATE, CHUNK_SAMPLES = 16000, 80
AUDIBLE = 100  # of 32768


def _listen(samples: IO[bytes], loud_at: list[float]) -> None:
    while chunk := samples.read(2 * CHUNK_SAMPLES):
        if np.frombuffer(chunk, "<i2").max() > AUDIBLE:
            loud_at.append(time.monotonic())


@contextmanager
def loopback(listening: bool = True) -> Iterator[list[float]]:
    """While it lasts, it is the default device of new processes. The list fills with the moments that had sound."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        socket, config = folder / "socket", folder / "alsa.conf"
        config.write_text("pcm.!default { type pulse }")
        server = {"PULSE_SERVER": f"unix:{socket}", "ALSA_CONFIG_PATH": str(config)}
        stack.enter_context(mock.patch.dict(os.environ, server))

        def start(*command: str) -> subprocess.Popen[bytes]:
            private = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=private)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        protocol = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
        start("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink norewinds=1", "-L", protocol)
        time.sleep(2)
        loud_at: list[float] = []
        if listening:
            recorder = start("parec", "-d", "null.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=10")
            listener = threading.Thread(target=_listen, args=(recorder.stdout, loud_at), daemon=True)
            listener.start()
            stack.callback(listener.join)  # before its pipe is closed under it
            stack.callback(recorder.terminate)
        yield loud_at
