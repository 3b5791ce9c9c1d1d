"""The films in ../shared as they are, and as other cameras would give them: `python -m benchmarks.forms`.

Each film is decoded once for all its forms, and their looks are stored, so a change to the table is scored in a minute.
"""

import argparse
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2

from benchmarks.looks import load_looks, save_looks, vision_version
from benchmarks.referees import plan_of, refereed
from benchmarks.scores import REENCODINGS, moved_flags
from benchmarks.shared import every_film, films, tool, truth
from companion.setup.plan import Plan
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.geometry import Array
from companion.vision.sighting import LOOK_INTERVAL_SECONDS, Frame, Look
from datasets.folders import CACHE

AS_IT_IS = "original"
CHANGES: dict[str, Callable[[Array], Array]] = {
    AS_IT_IS: lambda image: image,
    "10fps": lambda image: image,
    "480p": lambda image: cv2.resize(
        image, (round(image.shape[1] * 480 / image.shape[0]), 480), interpolation=cv2.INTER_CUBIC
    ),
    "mirrored": lambda image: cv2.flip(image, 1),
    "turned": lambda image: cv2.rotate(image, cv2.ROTATE_90_CLOCKWISE),
}


def _stored(film: Path, form: str, version: str) -> Path:
    return CACHE / "forms" / version / f"{film.stem}-{form}.pickle.gz"


def _look_at(film: Path, forms: list[str]) -> None:
    capture = cv2.VideoCapture(str(film), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
    eyes, looks = {form: Eyes(Deck()) for form in forms}, {form: list[Look]() for form in forms}
    while capture.grab():
        t, image = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000, None
        for form, seen in looks.items():
            if not seen or t - seen[-1].t >= (0.099 if form == "10fps" else LOOK_INTERVAL_SECONDS):
                image = capture.retrieve()[1] if image is None else image
                seen.append(eyes[form].look(Frame(t, CHANGES[form](image))))
    for form, seen in looks.items():
        save_looks(seen, _stored(film, form, vision_version()))


def looks_as_it_is(film: Path) -> list[Look]:
    if not (file := _stored(film, AS_IT_IS, vision_version())).exists():
        _look_at(film, [AS_IT_IS])
    return load_looks(file)


def plan_for(film: Path, form: str = AS_IT_IS) -> Plan:
    flags = moved_flags(truth(film)["flags"], REENCODINGS[form][1] if form in REENCODINGS else {})
    return plan_of(" ".join(flags).replace(" ", "=").replace("=--", " --").split())


def _scored(film: Path, form: str, version: str) -> Any:
    told = refereed(plan_for(film, form), load_looks(_stored(film, form, version)))
    with patch.object(tool("score_games"), "referee", lambda *_: told):
        return tool("score_games").score([], film, verbose=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score every film in ../shared in several forms, from stored looks.")
    parser.add_argument("--forms", nargs="+", choices=CHANGES, default=[*CHANGES])
    parser.add_argument("--films", nargs="+", metavar="NAME", help="only these")
    parser.add_argument("--version", default=vision_version(), help="use the stored looks of this earlier vision")
    options, results = parser.parse_args(), dict[tuple[Path, str], Any]()
    cv2.setNumThreads(0)
    for film in (film for film in every_film() if not options.films or film.stem in options.films):
        forms = [form for form in options.forms if form == AS_IT_IS or film.parent.name != "spoilt"]
        missing = [form for form in forms if not _stored(film, form, options.version).exists()]
        if missing and options.version == vision_version():
            _look_at(film, missing)
        for form in (form for form in forms if _stored(film, form, options.version).exists()):
            results[film, form] = result = _scored(film, form, options.version)
            print(f"{form} {str(result).rpartition(', ')[0]}", flush=True)
    for form in options.forms:
        perfect = [result.perfect for (_, each), result in results.items() if each == form]
        print(f"{form}: {sum(perfect)} of {len(perfect)} perfect")
    delays = [delay for film in films() if (film, AS_IT_IS) in results for delay in results[film, AS_IT_IS].delays]
    if len(delays) > 1:
        print(f"delay: median {statistics.median(delays):.2f} s, 95% {statistics.quantiles(delays, n=20)[-1]:.2f} s")
    sys.exit(not (results and all(result.perfect for result in results.values())))


if __name__ == "__main__":
    main()
