"""Makes the demo film and its true calls: `python -m datasets.demo`. Needs FFmpeg, for H.264."""

import json
from dataclasses import replace

from companion.setup.plan import DEMO_OPTIONS, new_plan
from datasets.family.films import write_film
from datasets.family.games import tidy_game
from datasets.family.manners import Manners
from datasets.family.script import scripts_telling
from datasets.family.truth import truth_of
from datasets.folders import ROOT

PLAN = new_plan(DEMO_OPTIONS)
STORY = ["battle", "battle", "war", "battle", "battle", "war", "battle", "game_over"]
DEAL_SECONDS = 13.0  # as long as the rules take to say
UNHURRIED = Manners(pause=1.6, speed=7)  # so that each line is heard to its end
ENCODING = "-c:v libx264 -preset slow -crf 24"


def main() -> None:
    """The first shuffle that gives a full war, and then one that a short player fights with a last card."""
    script = next(script for script in scripts_telling(PLAN.rules, STORY) if min(map(len, script.turns[5].left)) == 2)
    game = replace(tidy_game(PLAN, script, DEAL_SECONDS, UNHURRIED), about="The demo: an animation.")
    write_film(game, video := ROOT / "datasets" / "demo.mp4", ENCODING)
    truth = {key: truth_of(game)[key] for key in ("about", "flags", "seconds", "events")}
    for event in truth["events"]:
        for key in ("landed", "manners", "shown"):
            event.pop(key, None)
    video.with_suffix(".json").write_text(json.dumps(truth) + "\n")


if __name__ == "__main__":
    main()
