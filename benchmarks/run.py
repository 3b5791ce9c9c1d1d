"""Speed, delay and memory, beside the usual way of doing this job: `python -m benchmarks.run`. Linux only."""

import argparse
import os
import tempfile

import cv2

from benchmarks import endurance, films, long_game
from benchmarks.shared import tool

PARTS = {
    "cpu": films.cpu_and_delay,
    "release": films.against_the_release,
    "start-up": films.start_up,
    "speech": films.speech,
    "still": endurance.still_table,
    "long-game": endurance.long_game,
    "histories": long_game.histories,
    "hour": endurance.hour,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--minutes", type=int, default=60, help="cut the hour short")
    options = parser.parse_args()
    tool("score_games")  # says so if ../shared is missing
    cv2.setNumThreads(0)  # as the command does
    with tempfile.TemporaryDirectory() as home:
        os.environ["WAR_COMPANION_HOME"] = home
        for part in options.only:
            for line in endurance.hour(options.minutes) if part == "hour" else PARTS[part]():
                print(line, flush=True)


if __name__ == "__main__":
    main()
