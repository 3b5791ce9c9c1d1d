"""A class of stand-in tablets, each with its own film: `python -m benchmarks.classroom`. Linux only.

It first runs on the films' clock, which waits for every picture, so that a busy computer gives the same calls as an
idle one. `--live` then runs that many tables in real time, which does need an idle one.
"""

import argparse
import http.client
import json
import multiprocessing
import os
import re
import socket
import ssl
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.shared import SHARED, tool, truth
from companion.__main__ import quieten_libraries, share_one_heap

TABLES, PICTURES_A_SECOND = 12, 7.5
FLAGS = ["--seats", "left,right"]
Film = list[bytes]
Call = tuple[float, str]  # its time, and its events


def _pictures(file: Path, seconds: float) -> Film:
    """As a tablet sends them."""
    from companion.vision.films import open_film
    from companion.vision.photos import as_jpeg

    pictures: Film = []
    with closing(open_film(file)) as film:
        for frame in film.frames():
            if frame.t >= seconds:
                break
            if frame.t >= len(pictures) / PICTURES_A_SECOND - 0.01:
                pictures.append(as_jpeg(frame.image, 75))
    return pictures


def _serve(home: Path, film_time: Any, pipe: Connection) -> None:
    """What `class` does, but with a clock that the benchmark may hold."""
    share_one_heap()
    from companion.classroom.room import Room
    from companion.cli.classroom import serving
    from companion.core.warnings import Warnings
    from companion.setup.request import GameOptions, Request

    clock = time.monotonic if film_time is None else lambda: film_time.value
    with Room(home, GameOptions(), Warnings(print), clock) as room:
        room.lesson.options = {"variant": "classic", "seats": FLAGS[1]}
        with serving(room, Request(port=0, address="127.0.0.1")) as (site, url):
            pipe.send((site.url, url))
            room.run()


class Device:
    """Each has a loopback address of its own, since the server limits what one may send. `heard` has each state."""

    def __init__(self, url: str, number: int, stack: ExitStack) -> None:
        self._url, self._source, self._stack = urlsplit(url), (f"127.0.0.{number + 1}", 0), stack
        self._cookies, self._trust = [f"war-{self._url.query}"], ssl.create_default_context()
        self._trust.check_hostname, self._trust.verify_mode = False, ssl.CERT_NONE
        self._link = (
            http.client.HTTPSConnection(self._url.netloc, source_address=self._source, context=self._trust)
            if number
            else http.client.HTTPConnection(self._url.netloc)
        )
        stack.callback(self._link.close)
        self.heard: list[tuple[float, str | bytes]] = []
        self._used_at = 0.0

    def post(self, path: str, body: bytes = b"") -> Any:
        if time.monotonic() - self._used_at > 3:  # the server soon drops a connection that is idle
            self._link.close()
        self._link.request("POST", f"/api/{path}", body, {"cookie": "; ".join(self._cookies)})
        reply = self._link.getresponse()
        self._cookies += re.findall("^[^;]+", reply.getheader("set-cookie", ""))
        answer, self._used_at = json.load(reply), time.monotonic()
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def do(self, command: str, **details: object) -> None:
        self.post("command", json.dumps({"do": command, **details}).encode())

    def listen(self) -> None:
        def note() -> None:
            with suppress(ConnectionClosed):
                self.heard.extend((time.monotonic(), state) for state in states)

        url, is_secure = self._url, self._url.scheme == "https"
        link = socket.create_connection((url.hostname, url.port or 0), source_address=self._source)
        states = connect(
            f"{url.scheme.replace('http', 'ws')}://{url.netloc}/api/states",
            sock=link,
            ssl=self._trust if is_secure else None,
            additional_headers={"cookie": "; ".join(self._cookies)},
        )
        self._stack.enter_context(states)
        threading.Thread(target=note, daemon=True).start()


@dataclass
class Run:
    """`began`, `cpu` and `megabytes` are of the lesson, from the teacher's start."""

    board: Device
    tablets: list[Device]
    calls: list[list[Call]]
    began: float = 0.0
    cpu: float = 0.0
    megabytes: float = 0.0


def _calls(home: Path, table: int) -> list[Call]:
    from companion.store.journal import Journal

    query = "SELECT data, events FROM inputs JOIN owners USING (match) WHERE table_number = ? AND kind = 'flip'"
    with closing(Journal(home)) as journal:
        rows = journal.read(lambda database: database.execute(f"{query} ORDER BY match, number", (table,)).fetchall())
    return [(json.loads(data)["t"], events) for data, events in rows]


@contextmanager
def _lesson(films: Sequence[Film], film_time: Any) -> Iterator[Run]:
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        ours, theirs = multiprocessing.Pipe()
        server = multiprocessing.get_context("spawn").Process(target=_serve, args=(Path(home), film_time, theirs))
        server.start()
        stack.callback(server.join)
        stack.callback(server.kill)
        (board_url, url), process = ours.recv(), psutil.Process(server.pid)
        run = Run(Device(board_url, 0, stack), [Device(url, number + 1, stack) for number in range(len(films))], [])
        run.board.do("class_list", names=[f"Pupil {number}" for number in range(2 * len(films))])
        run.board.listen()
        for number, (tablet, film) in enumerate(zip(run.tablets, films, strict=True)):
            tablet.post("join")
            tablet.do("sit", pupils=[2 * number + 1, 2 * number + 2])
            tablet.post("frame", film[0])
            tablet.listen()
        run.board.do("class_start")
        run.began, before = time.monotonic(), sum(process.cpu_times()[:2])
        yield run
        run.board.do("class_pause", paused=True)  # which is answered after the last picture has been dealt with
        run.cpu = sum(process.cpu_times()[:2]) - before
        run.megabytes = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) / 1024
        run.calls = [_calls(Path(home), number + 1) for number in range(len(films))]


def on_film_time(films: Sequence[Film]) -> Run:
    film_time = multiprocessing.get_context("spawn").RawValue("d", 0.0)
    with _lesson(films, film_time) as run, ThreadPoolExecutor(len(films)) as senders:
        for number, pictures in enumerate(zip(*films, strict=False), start=1):
            film_time.value = number / PICTURES_A_SECOND
            [*senders.map(Device.post, run.tablets, ["frame"] * len(films), pictures)]
    return run


def _alike(calls: Sequence[Call], alone: Sequence[Call]) -> bool:
    return [events for _, events in calls] == [events for _, events in alone]


def _heard_at(tablet: Device) -> list[float]:
    """When each flip was first shown."""
    flips = ((when, (json.loads(state)["game"] or {}).get("flip")) for when, state in reversed(tablet.heard))
    return sorted({flip["step"]: when for when, flip in flips if flip}.values())


def in_real_time(films: Sequence[Film], alone: Sequence[list[Call]]) -> str:
    """A call is late by the time between its picture's moment, when alone, and the tablet's showing it."""

    def send(tablet: Device, film: Film) -> float:
        sent = 0
        while (place := int((time.monotonic() - run.began) * PICTURES_A_SECOND)) < len(film):
            tablet.post("frame", film[place])
            time.sleep(max(run.began + (place + 1) / PICTURES_A_SECOND - time.monotonic(), 0))
            sent += 1
        return sent / len(film) * PICTURES_A_SECOND

    load = os.getloadavg()[0]
    with _lesson(films, None) as run, ThreadPoolExecutor(len(films)) as senders:
        rates = [*senders.map(send, run.tablets, films)]
    alike = [
        (tablet, own) for tablet, ours, own in zip(run.tablets, run.calls, alone, strict=True) if _alike(ours, own)
    ]
    late = [
        when - run.began - (t - 1 / PICTURES_A_SECOND)
        for tablet, own in alike
        for when, (t, _) in zip(_heard_at(tablet), own, strict=False)
    ] or [float("nan")]
    was_told = any(json.loads(state)["class"]["slowed_to"] for _, state in run.board.heard)
    return (
        f"{len(films)} live, at load {load:.1f}: {min(rates):.1f} to {max(rates):.1f} pictures a second; "
        f"{len(alike)} tables call as alone, late by a median of {statistics.median(late):.2f} s and at most "
        f"{max(late):.2f} s; {run.cpu:.1f} s of CPU; {run.megabytes:.0f} MB; teacher told: {was_told}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of each film")
    parser.add_argument("--live", type=int, nargs="*", default=(), metavar="TABLES")
    options = parser.parse_args()
    tool("score_games")  # says so if ../shared is missing
    quieten_libraries()
    files = [SHARED / "games/plain.mp4", *sorted(SHARED.glob("games/family/*.mp4"))]
    films = [_pictures(file, options.seconds) for file in files if truth(file)["flags"] == FLAGS][:TABLES]
    films = [film[: min(map(len, films))] for film in films]
    singles, together = [on_film_time([film]) for film in films], on_film_time(films)
    alone, seconds = [single.calls[0] for single in singles], len(films[0]) / PICTURES_A_SECOND
    same, cpu_alone = sum(map(_alike, together.calls, alone)), sum(single.cpu for single in singles)
    print(f"{same} of {len(films)} tables call as they do alone: {[*map(len, alone)]} calls in {seconds:.0f} s")
    print(f"memory: {together.megabytes:.0f} MB; alone, at most {max(single.megabytes for single in singles):.0f} MB")
    print(f"CPU: {together.cpu:.1f} s, which is {together.cpu / cpu_alone:.2f} times the {cpu_alone:.1f} s alone")
    print(f"a table takes {together.cpu / seconds / len(films):.3f} of a core", flush=True)
    for tables in options.live:
        print(in_real_time([*islice(cycle(films), tables)], [*islice(cycle(alone), tables)]), flush=True)
    if same < len(films) or not all(alone):
        raise SystemExit("A table made no call, or other calls than it does alone.")


if __name__ == "__main__":
    main()
