"""`calibrate`: check the camera's view, and save the table."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import asdict
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.output import print_json, warn
from companion.cli.playing import teller
from companion.errors import CompanionError
from companion.folders import data_folder, shipped_file
from companion.language.catalogue import catalogue
from companion.setup.config import PLACEMENTS, read_config
from companion.setup.options import LOOKING
from companion.setup.plan import Plan
from companion.setup.values import keyword
from companion.store.saved_table import SavedTable

if TYPE_CHECKING:
    from companion.desktop.sources import Source
    from companion.table.calibration import Calibration

PATIENCE_SECONDS = 120.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="as for referee (default: the first camera)")
    parser.add_argument("--placement", type=keyword, choices=PLACEMENTS, help="start from that placement's play area")
    flags.add_options(parser, ("json", "mute", *LOOKING))
    flags.add_game_options(parser)


def _watch(source: "Source", plan: Plan, tell: Callable[[str], None]) -> "Calibration":
    from companion.decks.teacher import open_deck
    from companion.table.calibration import Calibration
    from companion.vision.eyes import Eyes

    eyes, told = Eyes(open_deck(data_folder(), plan.deck, warn), plan.area), ""
    calibration = Calibration(plan.names, source.live, plan.style.language, may_guess=True)
    for frame in source.frames():
        calibration.see(eyes.look(frame))
        if calibration.is_settled:
            return calibration
        if calibration.prompt != told:
            tell(told := calibration.prompt)
        if frame.t > PATIENCE_SECONDS:
            break
    if calibration.is_done:
        return calibration
    cure = calibration.words_for("no cards" if calibration.advice in ("", "good") else calibration.advice)
    raise CompanionError(f"No table is saved: {len(calibration.laid)} of {len(plan.names)} cards were read. {cure}")


def run(options: argparse.Namespace) -> None:
    from companion.desktop.sources import open_source, open_usual_camera

    start = read_config(shipped_file(f"calibration/{options.placement}.toml")) if options.placement else {}
    request = flags.request(options, {name: start[name] for name in start if name == "area"})
    plan = request.options.new_plan()
    with ExitStack() as stack:
        source = stack.enter_context(closing(open_source(options.source) if options.source else open_usual_camera("")))
        tell = teller(stack, plan.style, request, source.live)
        found = _watch(source, plan, tell)
        table = SavedTable(
            plan.seats or found.seats, plan.area, source.name, found.card_pixels, found.light, found.glare, plan.names
        )
        table.save(data_folder())
        text = catalogue(plan.style.language).text
        seats = (text("table-seat", name=name, place=side) for name, side in zip(plan.names, table.seats, strict=True))
        tell(" ".join([found.prompt, *seats, text("table-saved")]))
        if request.json:
            print_json(asdict(table) | {"advice": found.advice})
        else:
            print(f"Cards are {table.card_pixels} pixels long; light {table.light:.0%}; glare {table.glare:.0%}.")
