"""Scores on the photos and films in ../shared: `python -m benchmarks.scores`. CI holds them to scores.json."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.shared import COMMAND, SHARED, every_film, tool, truth

RECORDED = Path(__file__).with_suffix(".json")
# An FFmpeg filter, and where it moves each side of the picture.
REENCODINGS: dict[str, tuple[str, dict[str, str]]] = {
    "10fps": ("fps=10", {}),
    "480p": ("scale=-2:480", {}),
    "mirrored": ("hflip", {"left": "right", "right": "left"}),
    "turned": ("transpose=clock", {"left": "top", "top": "right", "right": "bottom", "bottom": "left"}),
}


def photo_score(name: str) -> dict[str, int]:
    tally = tool("score_photos").score(COMMAND, SHARED / "photos/check" / name)
    return {key: tally[key] for key in ("cards", "found", "wrong", "suited", "suit")}


def _moved(seat: str, sides: dict[str, str]) -> str:
    words = [sides.get(word, word) for word in seat.split("-")]
    return "-".join(sorted(words, key=lambda word: word in ("left", "right")))


def moved_flags(flags: list[str], sides: dict[str, str]) -> list[str]:
    place = flags.index("--seats") + 1
    return [*flags[:place], ",".join(_moved(seat, sides) for seat in flags[place].split(",")), *flags[place + 1 :]]


def reencoded(film: Path, how: str, folder: Path) -> Path:
    (change, sides), story, copy = REENCODINGS[how], truth(film), folder / f"{film.stem}-{how}.mp4"
    encoding = ["-an", "-preset", "veryfast", "-crf", "23", "-threads", "1"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", film, "-vf", change, *encoding, copy], check=True)
    story["flags"] = moved_flags(story["flags"], sides)
    copy.with_suffix(".json").write_text(json.dumps(story))
    return copy


def film_score(film: Path, how: str = "") -> Any:
    with tempfile.TemporaryDirectory() as folder:
        return tool("score_games").score(COMMAND, reencoded(film, how, Path(folder)) if how else film, verbose=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ["photos", "films", *REENCODINGS]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    for part in parser.parse_args().only:
        if part == "photos":
            for name in json.loads(RECORDED.read_text())["photos"]:
                print(f"{name}: {json.dumps(photo_score(name))}", flush=True)
        else:
            for film in every_film():
                if part == "films" or film.parent.name != "spoilt":
                    print(film_score(film, part if part in REENCODINGS else ""), flush=True)


if __name__ == "__main__":
    main()
