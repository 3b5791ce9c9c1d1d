"""What refereeing a film costs, beside the baseline, and how late its calls come."""

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path

import cv2

from benchmarks.loopback import loopback
from benchmarks.referees import checkout_of
from benchmarks.scores import film_score
from benchmarks.shared import COMMAND, SHARED, films, truth, use_the_natural_voice
from companion.folders import data_folder
from datasets.folders import ROOT

SPOKEN_FILMS = ("plain", "laptop")
QUIET_SECONDS = 0.25  # longer than a gap between words
LAUNCHES = 5
RELEASE, COMPARED_FILMS = "430c527", ("laptop", "multiply", "quick", "restless", "three")


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _baseline(*on: Path) -> subprocess.Popen[str]:
    return subprocess.Popen([sys.executable, "-m", "benchmarks.baseline", *on], stdout=subprocess.PIPE, text=True)


def cpu_and_delay() -> Iterator[str]:
    delays, costs = [], {}
    for film in films():
        before, result, capture = _children_cpu_seconds(), film_score(film), cv2.VideoCapture(str(film))
        delays += result.delays
        seconds, frames = _children_cpu_seconds() - before, capture.get(cv2.CAP_PROP_FRAME_COUNT)
        if capture.get(cv2.CAP_PROP_FRAME_HEIGHT) == 720:
            costs[film] = (seconds, frames)
        yield f"{result}, {1000 * seconds / frames:.1f} ms of CPU a frame"
    seconds, frames = map(sum, zip(*costs.values(), strict=True))
    ours, theirs = 1000 * seconds / frames, 1000 * float(_baseline(*costs).communicate()[0].split()[-1])
    yield f"CPU a 720p frame: {ours:.1f} ms; baseline {theirs:.0f} ms; {theirs / ours:.1f} times less"
    median, slow = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    yield f"hand to call, {len(delays)} calls: median {median:.2f} s, 95th percentile {slow:.2f} s"


def _cost(checkout: Path, film: Path) -> tuple[float, float]:
    """CPU seconds, and the most megabytes resident."""
    command = [*COMMAND, "referee", str(film), *truth(film)["flags"], "--json", "--mute"]
    with tempfile.TemporaryDirectory() as home:  # each release has a journal of its own
        environment = os.environ | {"PYTHONPATH": str(checkout), "WAR_COMPANION_HOME": home}
        with subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"The referee in {checkout} failed on {film}.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def against_the_release() -> Iterator[str]:
    costs = []
    for name in COMPARED_FILMS:
        costs.append([_cost(checkout, SHARED / f"games/{name}.mp4") for checkout in (ROOT, checkout_of(RELEASE))])
        (ours, memory), (theirs, _) = costs[-1]
        yield f"{name}: {ours:.1f} s of CPU and {memory:.0f} MB; {RELEASE} took {theirs:.1f} s"
    yield f"in all, {sum(ours[0] for ours, _ in costs) / sum(theirs[0] for _, theirs in costs):.2f} of the CPU time"


def start_up() -> Iterator[str]:
    """Ours includes a second frame and leaving, so it errs against us."""
    film, ours, theirs = SHARED / "games/plain.mp4", [], []
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(folder) / "clip.mp4"
        subprocess.run(["ffmpeg", "-v", "error", "-i", film, "-frames:v", "2", clip], check=True)
        for _ in range(LAUNCHES):
            began = time.monotonic()
            subprocess.run([*COMMAND, "referee", clip, "--mute"], check=True, stdout=subprocess.DEVNULL)
            ours.append(time.monotonic() - began)
            began = time.monotonic()
            with _baseline(film) as process:
                assert process.stdout
                next(line for line in process.stdout if line.startswith("first prediction"))
                theirs.append(time.monotonic() - began)
                process.kill()
    us, them = statistics.median(ours), statistics.median(theirs)
    yield f"launch to first frame: {us:.2f} s; baseline {them:.2f} s; {them / us:.1f} times quicker"


def _speech_delays(film: Path, loud_at: list[float]) -> Iterator[float]:
    """For the calls that broke a silence. The film's clock starts after the first line is printed."""
    story = truth(film)
    for cache in data_folder().glob("speech-*"):
        shutil.rmtree(cache)
    command = [*COMMAND, "referee", str(film), *story["flags"], "--json", "--realtime"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        heard = [(time.monotonic(), json.loads(line)) for line in process.stdout or ()]
    calls = [when for when, event in heard if event["event"] in ("battle", "war")]
    for called, true in zip(calls, (event for event in story["events"] if "cards" in event), strict=True):
        first = bisect(loud_at, called)
        if called - loud_at[first - 1] > QUIET_SECONDS:
            yield loud_at[first] - heard[0][0] - true["t"]


def speech() -> Iterator[str]:
    """With the natural voice, and nothing in the cache as each film begins."""
    use_the_natural_voice()
    with loopback() as loud_at:
        delays = [delay for name in SPOKEN_FILMS for delay in _speech_delays(SHARED / f"games/{name}.mp4", loud_at)]
    median = statistics.median(delays)
    yield f"hand to first sound, {len(delays)} calls: median {median:.2f} s, worst {max(delays):.2f} s"
