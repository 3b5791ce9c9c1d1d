"""Makes the demo film and its true calls: `python -m datasets.demo`. Needs ffmpeg, for H.264."""

import json
import subprocess
from itertools import count

import numpy as np

from companion.setup.plan import DEMO_OPTIONS, new_plan
from datasets import film
from datasets.folders import ROOT
from datasets.habits import Habits
from datasets.staging import Staging

PLAN = new_plan(DEMO_OPTIONS)
STORY = ["battle", "battle", "war", "battle", "battle", "war", "battle", "game_over"]
DEAL_SECONDS = 13.0  # as long as the rules take to say


def staged() -> Staging:
    """The first shuffle that gives a full war, and then one that a short player fights with a last card."""
    games = (Staging(np.random.default_rng(seed), PLAN.rules, PLAN.seats, Habits(), DEAL_SECONDS) for seed in count())
    return next(
        game
        for game in (game.play(len(STORY)) for game in games)
        if [event["event"] for event in game.events] == STORY and min(game.events[5]["counts"]) == 2
    )


def main() -> None:
    staging, video = staged(), ROOT / "datasets" / "demo.mp4"
    raw_input = f"-f rawvideo -pix_fmt bgr24 -s {film.WIDTH}x{film.HEIGHT} -r {film.FRAMES_PER_SECOND} -i -"
    command = ["ffmpeg", "-v", "error", "-y", *raw_input.split(), "-pix_fmt", "yuv420p", "-crf", "24", str(video)]
    pictures = b"".join(picture.tobytes() for picture in film.frames(film.drawn_set(np.random.default_rng(1)), staging))
    subprocess.run(command, input=pictures, check=True)
    truth = {
        "about": "The demo: an animation, drawn by datasets/demo.py.",
        "flags": PLAN.flags,
        "seconds": round(staging.t, 1),
        "events": staging.events,
    }
    video.with_suffix(".json").write_text(json.dumps(truth) + "\n")


if __name__ == "__main__":
    main()
