"""What a still table, a long game and an hour of play cost."""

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
from benchmarks.shared import COMMAND, SHARED, truth
from companion.cli.playing import open_session, voices
from companion.folders import data_folder
from companion.live.loop import Lookout, Loop
from companion.live.referee import Referee
from companion.rules.cards import RANKS
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.feeds import Feed
from companion.vision.films import open_film
from companion.web import commands
from companion.web.room import Room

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

    with loopback(listening=False), open_session("referee", {"json": True}) as session, voices(session, aloud=True):
        del session.listeners[0]  # the printer
        loop, began = Loop(Referee(session)), time.monotonic()
        loop.watch(Lookout(feed, Eyes(Deck()), paced=True))
        threading.Thread(target=film, daemon=True).start()
        cpu_at_start: list[float] = []
        threading.Timer(WARM_UP_SECONDS, lambda: cpu_at_start.append(time.process_time())).start()
        loop.run(until=lambda: time.monotonic() - began > WARM_UP_SECONDS + STILL_SECONDS)
        yield f"a still table: {(time.process_time() - cpu_at_start[0]) / STILL_SECONDS:.1%} of one core"


def _milliseconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - began)


def long_game() -> Iterator[str]:
    """By the page's commands, so each cost includes the journal and the next state."""
    room, dice = Room(data_folder(), {"mute": True}, {}, lambda *_: None, print), Random(0)

    def do(command: str, **details: Any) -> None:
        commands.carry_out(room, {"do": command, **details})
        room.tick(0)

    def update_page() -> None:
        room.publish()
        room.hub.latest()

    do("start", options={"time_limit": "off"})
    assert room.referee
    game = room.referee.session.game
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
    room.close(False)


def _be_a_page(url: str) -> None:
    with suppress(ConnectionClosed), connect(f"ws{url[4:]}api/states", proxy=None) as states:
        for _ in states:
            pass


def hour() -> Iterator[str]:
    """`play` in real time on one film over and over, with the voice on and a page listening."""
    with tempfile.TemporaryDirectory() as folder, loopback(listening=False):
        film, log = Path(folder) / "hour.mp4", Path(folder) / "log"
        repeats = str(int(3700 / truth(FILM)["seconds"]))
        subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", repeats, "-i", FILM, "-c", "copy", film], check=True)
        flags = [*truth(FILM)["flags"], "--best-of", "99", "--json", "--no-browser", "--port", "0"]
        with log.open("w") as out:
            process = psutil.Popen([*COMMAND, "play", str(film), *flags], stdout=out, stderr=out)
        try:
            time.sleep(10)
            threading.Thread(target=_be_a_page, args=re.findall(r"http://\S+", log.read_text()), daemon=True).start()
            began, sizes = time.monotonic(), []
            while time.monotonic() - began < 3600:
                time.sleep(1)
                with suppress(psutil.NoSuchProcess):
                    sizes.append(sum(one.memory_info().rss for one in [process, *process.children()]) / 1e6)
        finally:
            process.kill()
        minutes = [float(np.median(minute)) for minute in np.array_split(sizes, 60)]
        along = ", ".join(f"{minutes[minute - 1]:.0f} MB in minute {minute}" for minute in (6, 20, 40, 60))
        battles = log.read_text().count('"battle"')
        yield f"memory over {battles} battles: {along}; {max(sizes):.0f} MB at most"
