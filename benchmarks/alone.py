"""Films of children with no grown-up, played as `play` would: `python -m benchmarks.alone [NAME ...]`."""

import argparse
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

import cv2

from benchmarks.looks import looks_at
from companion.core import commands
from companion.core.announcer import Announcement
from companion.core.camera import Camera
from companion.core.camera_choices import GIVEN
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.warnings import Warnings
from companion.rules.cards import Plays
from companion.rules.events import Battle, Call, Correction, GameOver
from companion.rules.reasons import By
from companion.setup.request import GameOptions
from companion.vision.network import Network
from datasets.family.alone import SCENARIOS, Scenario
from datasets.family.films import write_film
from datasets.folders import CACHE


def film_of(name: str, scenario: Scenario) -> Path:
    film = CACHE / "alone" / f"{name}.mp4"
    if not film.with_suffix(".json").exists():
        write_film(scenario.game, film)
    return film


def played(scenario: Scenario, film: Path) -> list[Announcement]:
    with tempfile.TemporaryDirectory() as home:
        folder, warn = Path(home), Warnings(print)
        camera, lobby = Camera(folder, warn, Network), Lobby(folder, GameOptions(), warn)
        with Core("play", folder, warn, camera=camera, lobby=lobby) as core:
            told = [*core.do(commands.start(scenario.game.plan, GIVEN)).announcements]
            return told + [
                said for look in looks_at(film, scenario.game.plan.deck) for said in core.see(look).announcements
            ]


def _ranks(plays: Plays) -> str:
    return " ".join(card.rank for play in plays for card in play)


def faults(scenario: Scenario, told: list[Announcement]) -> list[str]:
    events, lines = (
        [event for said in told for event in said.events],
        [line.text for said in told for line in said.lines],
    )
    turns = [played.turn for played in scenario.game.players.played if played.turn not in scenario.hidden]
    true = Counter(_ranks(turn.plays) for turn in turns)
    called = Counter(_ranks(event.cards) for event in events if isinstance(event, Call) and any(event.cards))
    endings = tuple((end.winner, end.reason, end.counts) for end in events if isinstance(end, GameOver))
    counts = [(getattr(event, "by", None), event.counts) for event in events if isinstance(event, Battle | Correction)]
    recounts = [place for place, (by, _) in enumerate(counts) if by is By.PLAYER]
    is_put_right = any(counts[place - 1][1] != counts[place][1] for place in recounts)
    calls_back = sum(line.startswith(f"{scenario.called_back}, come back") for line in lines)
    checks = {
        f"called, but never flipped: {[*called - true]}": called - true,
        f"flipped, but never called: {[*true - called]}": true - called,
        f"ended {endings}, and not {scenario.endings}": endings != scenario.endings,
        "no recount changed the counts": scenario.is_recounted and not is_put_right,
        f"{scenario.called_back} called back {calls_back} times": scenario.called_back and calls_back != 1,
    }
    return [fault for fault, applies in checks.items() if applies]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(SCENARIOS)}")
    parser.add_argument("--rooms", type=int, nargs="+", default=[0], metavar="N", help="0 is tidy; the others vary")
    parser.add_argument("--verbose", action="store_true", help="print all that was said")
    options, failed = parser.parse_args(), False
    if unknown := set(options.names) - set(SCENARIOS):
        parser.error(f"There is no film named {min(unknown)}. Choose from {', '.join(SCENARIOS)}.")
    cv2.setNumThreads(0)
    for name, room in product(options.names or SCENARIOS, options.rooms):
        told = played(scenario := SCENARIOS[name](room), film_of(f"{name}-{room}", scenario))
        for said in told if options.verbose else ():
            print(f"{said.t or 0:7.1f}", *(line.text for line in said.lines))
        failed |= bool(found := faults(scenario, told))
        print(f"{name:22}{room:3}{scenario.game.players.t:5.0f} s  {'; '.join(found) or 'right'}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
