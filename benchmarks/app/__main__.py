"""Builds the app, and measures it in real browsers."""

import argparse
import tempfile
from pathlib import Path

import cv2

from app.building.site import build
from benchmarks.app import live, same_frames, webkit
from benchmarks.shared import SHARED, every_film, films, tool

LIVE_FILMS = ("plain", "quick", "plastic", "homes/facing", "hidden/lost-war")
PARTS = ("start", "same-frames", "slow", "live", "webkit", "hour")


def _named(*names: str) -> list[Path]:
    return [SHARED / f"games/{name}.mp4" for name in names]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--films", nargs="+", default=[], help="like plain or homes/facing, in place of the usual ones")
    parser.add_argument("--minutes", type=int, default=60, help="cut the hour short")
    options = parser.parse_args()
    tool("score_games")  # says so if ../shared is missing
    cv2.setNumThreads(0)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        build(site := Path(folder))
        chosen, [plain] = _named(*options.films), _named("plain")
        parts = {
            "start": live.start(site, plain),
            "same-frames": same_frames.compared(site, chosen or every_film(), 15),
            "slow": same_frames.compared(site, chosen or films(), 5),
            "live": live.films(site, chosen or _named(*LIVE_FILMS)),
            "webkit": webkit.demo(site),
            "hour": live.hour(site, plain, options.minutes),
        }
        for part in options.only:
            for line in parts[part]:
                print(line, flush=True)


if __name__ == "__main__":
    main()
