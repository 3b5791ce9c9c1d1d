"""What a still table, a long game and an hour of play cost."""

import json
import math
import re
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.loopback import loopback
from benchmarks.shared import COMMAND, SHARED, truth, use_the_natural_voice
from companion.cli.play import page_desktop
from companion.cli.playing import voice_if
from companion.core import commands
from companion.core.camera_choices import GIVEN
from companion.core.core import Core
from companion.core.warnings import Warnings
from companion.desktop.camera import CameraChoices
from companion.desktop.desktop import Desktop
from companion.desktop.feeds import Feed
from companion.errors import Message
from companion.rules.cards import RANKS
from companion.setup.plan import new_plan
from companion.setup.request import Request
from companion.setup.style import Style
from companion.vision.films import open_film
from companion.web.messages import command_in
from companion.web.state import page_state

FILM = SHARED / "games/plain.mp4"
WARM_UP_SECONDS, STILL_SECONDS = 15, 30
SENSOR_NOISE = 3  # of 255
TIMED_BATTLES = 30


def still_table() -> Iterator[str]:
    """Two cards lie there, under fresh noise 15 times a second, and the speaker is open."""
    image = next(frame.image for frame in open_film(FILM).frames() if frame.t > truth(FILM)["events"][0]["t"] + 0.2)
    noises = np.random.default_rng(0).normal(0, SENSOR_NOISE, (8, *image.shape))
    pictures, feed = [cv2.convertScaleAbs(image + noise) for noise in noises], Feed("still")

    def film() -> None:
        for picture in islice(cycle(pictures), 15 * (WARM_UP_SECONDS + STILL_SECONDS + 2)):
            feed.put(picture)
            time.sleep(1 / 15)

    warn, camera = Warnings(print), CameraChoices({GIVEN: lambda: feed})
    with (
        loopback(listening=False),
        Desktop("referee", warn, camera, voice_if(True, warn)) as desktop,
    ):
        desktop.core.do(commands.start(new_plan({}), GIVEN))
        began = time.monotonic()
        threading.Thread(target=film, daemon=True).start()
        cpu_at_start: list[float] = []
        threading.Timer(WARM_UP_SECONDS, lambda: cpu_at_start.append(time.process_time())).start()
        desktop.run(until=lambda: time.monotonic() - began > WARM_UP_SECONDS + STILL_SECONDS)
        yield f"a still table: {(time.process_time() - cpu_at_start[0]) / STILL_SECONDS:.1%} of one core"


def _milliseconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - began)


def long_game() -> Iterator[str]:
    """By the page's commands, so each cost includes the journal and the next state."""
    with page_desktop(None, Request(mute=True)) as desktop:
        yield from _long_game(desktop.core, Random(0))


def _long_game(core: Core, dice: Random) -> Iterator[str]:

    def do(command: str, **details: Any) -> None:
        core.do(command_in({"do": command, **details}, Style()))
        core.keeper.tick(0)

    def update_page() -> None:
        json.dumps(page_state(core.snapshot))

    do("start", options={"time_limit": "off"})
    game = core.keeper.session.game
    for battles in (300, 3000):
        costs: dict[str, list[float]] = {"battle": [], "correction": [], "correction 100 back": [], "page update": []}
        while game.position.battles < battles:
            ranks = sorted(dice.sample(RANKS, 2), key=RANKS.index, reverse=game.position.counts[0] < 26)
            costs["battle"].append(_milliseconds(partial(do, "flip", cards=[[rank] for rank in ranks])))
            if game.position.battles > battles - TIMED_BATTLES:
                for name, step in (("correction", game.steps[-2]), ("correction 100 back", game.steps[-100])):
                    cards = [[play[0].rank] for play in getattr(step.entry, "plays", ())]
                    costs[name].append(_milliseconds(partial(do, "amend", game=1, step=step.number, cards=cards)))
                costs["page update"].append(_milliseconds(update_page))
        medians = (f"{name} {statistics.median(times[-TIMED_BATTLES:]):.1f} ms" for name, times in costs.items())
        yield f"at battle {battles}: {', '.join(medians)}"


def _be_a_page(url: str) -> None:
    with suppress(ConnectionClosed), connect(f"ws{url[4:]}api/states", proxy=None) as states:
        for _ in states:
            pass


def _peak_megabytes(process: psutil.Process) -> float:
    return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def hour(minutes: int = 60) -> Iterator[str]:
    """`play` in real time on one film over and over, with the natural voice on and a page listening."""
    use_the_natural_voice()
    with tempfile.TemporaryDirectory() as folder, loopback(listening=False):
        film, log = Path(folder) / "hour.mp4", Path(folder) / "log"
        repeats = str(int((60 * minutes + 100) / truth(FILM)["seconds"]))
        subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", repeats, "-i", FILM, "-c", "copy", film], check=True)
        flags = [*truth(FILM)["flags"], "--best-of", "99", "--json", "--no-browser", "--port", "0"]
        with log.open("w") as out:
            process = psutil.Popen([*COMMAND, "play", str(film), *flags], stdout=out, stderr=out)
        try:
            while not (urls := re.findall(r"http://\S+", log.read_text())) and process.poll() is None:
                time.sleep(1)
            threading.Thread(target=_be_a_page, args=urls, daemon=True).start()
            began, sizes, peaks = time.monotonic(), [], 0.0
            while time.monotonic() - began < 60 * minutes:
                time.sleep(1)
                with suppress(psutil.NoSuchProcess, OSError, IndexError):  # a child has just ended
                    # Until a new child has started its own program, it shows its parent's memory a second time.
                    children = [child for child in process.children() if child.cmdline() != process.cmdline()]
                    sizes.append(sum(one.memory_info().rss for one in [process, *children]) / 1e6)
                    peaks = max(peaks, sum(map(_peak_megabytes, [process, *children])))
        finally:
            process.kill()
        medians = [float(np.median(minute)) for minute in np.array_split(sizes, minutes)]
        shown = sorted({math.ceil(minutes * share) for share in (1 / 10, 1 / 3, 2 / 3, 1)})
        along = ", ".join(f"{medians[minute - 1]:.0f} MB in minute {minute}" for minute in shown)
        if Message.of("error-voice-damaged") in log.read_text():
            yield "the natural voice gave way to the system's, so this is not its figure"
        battles = log.read_text().count('"battle"')
        yield f"memory over {battles} battles: {along}; {max(sizes):.0f} MB at most"
        yield f"had the processes all peaked at once, between two readings: {peaks:.0f} MB"
