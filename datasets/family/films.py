"""Renders a set's films into .cache, but for those that are there: `python -m datasets.family.films tuning`."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

import cv2

from datasets.family.games import SETS, FamilyGame, family_game
from datasets.family.painter import Painter
from datasets.family.seating import HEIGHT, WIDTH
from datasets.family.truth import truth_of
from datasets.folders import CACHE

RAW_INPUT = f"-f rawvideo -pix_fmt yuv420p -s {WIDTH}x{HEIGHT}"
ENCODING = "-c:v libx264 -preset ultrafast -crf 26 -threads 1"


def write_film(game: FamilyGame, file: Path, encoding: str = ENCODING) -> None:
    """With its truth beside it, which is written last, so that a film with a truth is whole."""
    if not shutil.which("ffmpeg"):
        sys.exit("Rendering films needs FFmpeg. Install it, so that `ffmpeg` is on the PATH.")
    mishap = game.scene.mishap
    kept = f"select='lt(t,{mishap.start})+gte(t,{mishap.end})'" if mishap.kind == "missing" else "null"
    command = f"ffmpeg -v error -y {RAW_INPUT} -r {game.scene.rate} -i - -vf {kept} -fps_mode passthrough {encoding}"
    file.parent.mkdir(parents=True, exist_ok=True)
    with subprocess.Popen([*command.split(), str(file)], stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        for frame in Painter(game.scene, game.players).frames():
            encoder.stdin.write(frame.data)
    if encoder.returncode:
        sys.exit(f"FFmpeg could not write {file}. Check that the disk has room.")
    file.with_suffix(".part").write_text(json.dumps(truth_of(game)) + "\n")
    file.with_suffix(".part").replace(file.with_suffix(".json"))


def film_file(name: str, number: int) -> Path:
    return CACHE / "soak" / name / f"{number:03}.mp4"


def is_rendered(name: str, number: int) -> bool:
    return film_file(name, number).with_suffix(".json").exists()


def rendered(name: str, number: int) -> Path:
    if not is_rendered(name, number):
        write_film(family_game(SETS[name], number), film_file(name, number))
    return film_file(name, number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=SETS)
    cv2.setNumThreads(0)
    for name in parser.parse_args().sets:
        for number in range(SETS[name].games):
            print(rendered(name, number), flush=True)


if __name__ == "__main__":
    main()
