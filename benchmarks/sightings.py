"""Counts how often the networks miss or misread a card in one picture, which the made-up soak then imitates."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from companion.vision.geometry import centre_of
from companion.vision.sighting import Look
from datasets import film, made_up
from datasets.actors import on_stage
from datasets.staging import Staging

NEAR_LENGTHS = 0.3
IN_VIEW_LENGTHS = 0.4  # from the picture's edge
EVERY = 3  # looks


def counted(looks: Iterable[Look], staging: Staging, set_: film.Set, tally: Counter[str]) -> Iterator[Look]:
    """Passes the looks on. For `clear` and `covered` cards, it tallies those `seen`, `dropped` and `misread`."""
    pixels = set_.camera.card_pixels
    for number, (look, (t, lying)) in enumerate(zip(looks, on_stage(staging.cards, staging.t, set_.rate), strict=True)):
        for card, pose, shown in made_up.faces_showing(staging, t, lying) if number % EVERY == 0 else ():
            x, y = centre_of(film.quad_in_picture(set_, t, pose))
            if min(x, y, film.WIDTH - x, film.HEIGHT - y) < IN_VIEW_LENGTHS * pixels:
                continue
            ranks = [
                seen.reading.card.rank
                for seen in look.sightings
                if seen.reading.confidence >= made_up.MISREAD_CONFIDENCE[0]
                and math.dist(centre_of(seen.quad), (x, y)) < NEAR_LENGTHS * pixels
            ]
            kind = "covered" if shown < made_up.CLEAR_SHOWN else "clear"
            tally[f"{kind} {'seen' if card.rank in ranks else 'misread' if ranks else 'dropped'}"] += 1
        yield look


def errors_in(tally: Counter[str]) -> made_up.Errors:
    def share(kind: str, part: str, *rest: str) -> float:
        return round(tally[f"{kind} {part}"] / max(sum(tally[f"{kind} {name}"] for name in (part, *rest)), 1), 4)

    return made_up.Errors(
        drop_out=(share("clear", "dropped", "seen", "misread"), share("covered", "dropped", "seen", "misread")),
        misread=(share("clear", "misread", "seen"), share("covered", "misread", "seen")),
    )
