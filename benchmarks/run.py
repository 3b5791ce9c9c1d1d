"""Scores every film and photo set in ../shared, with CPU time and memory: `python -m benchmarks.run`. Not on Windows."""

import resource
import shlex
import subprocess
import sys
from pathlib import Path

import cv2

SHARED = Path(__file__).resolve().parents[2] / "shared"
COMMAND = shlex.join([sys.executable, "-m", "companion"])


def cpu_seconds_of(tool: str, *arguments: Path) -> float:
    """The tools exit with 1 on any miss, which is for their output to show."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-B", SHARED / "tools" / tool, *arguments, "--command", COMMAND], check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    films = sorted(SHARED.glob("games/*.mp4"))
    if not films:
        sys.exit(f"There are no films in {SHARED / 'games'}. The benchmark needs that folder beside the checkout.")
    frames = sum(cv2.VideoCapture(str(film)).get(cv2.CAP_PROP_FRAME_COUNT) for film in films)
    seconds = cpu_seconds_of("score_games.py", *films)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"films: {1000 * seconds / frames:.1f} ms of CPU a frame, {peak:.0f} MB at most", flush=True)
    cpu_seconds_of("score_photos.py")
    cpu_seconds_of("score_photos.py", SHARED / "photos/check/cady_webcam")


if __name__ == "__main__":
    main()
