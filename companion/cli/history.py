"""`history`: past games."""

import argparse
import csv
import io
import sys
from contextlib import closing
from typing import Any

from companion.cli.output import clock_text, counts_text, print_json
from companion.folders import data_folder
from companion.store.journal import Journal

COLUMNS = ("id", "started", "command", "names", "finished", "winner", "reason", "counts", "battles", "wars", "seconds")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON Lines")
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")


def _cell(value: object) -> object:
    if not isinstance(value, list):
        return value
    text = "; ".join(map(str, value))
    # A spreadsheet would run these as formulas, and one set up for semicolons splits the cell at each.
    return "; ".join(f"'{part}" if part.startswith(("=", "+", "-", "@")) else part for part in text.split("; "))


def _row_text(game: dict[str, Any]) -> str:
    result = "draw" if game["winner"] is None else f"{game['names'][game['winner']]} won"
    return (
        f"{game['id']:>3}  {game['started'][:16].replace('T', ' ')}  {game['command']:<7}  "
        f"{result if game['finished'] else 'unfinished'}: {counts_text(game['names'], game['counts'])}  "
        f"(battles {game['battles']}, wars {game['wars']}, time {clock_text(game['seconds'])})"
    )


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder())) as journal:
        games = journal.history()
    if options.json:
        for game in games:
            print_json(game)
    elif options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        csv.writer(sys.stdout).writerows([COLUMNS, *([_cell(game[column]) for column in COLUMNS] for game in games)])
    else:
        print("\n".join(map(_row_text, games)) or "No games yet. Start one with: war-companion play")
