"""`history`: past games."""

import argparse
from contextlib import closing
from typing import Any

from companion.cli.output import add_table_options, clock_text, counts_text, print_table, warn
from companion.folders import data_folder
from companion.store.journal import Journal
from companion.store.records import winners
from companion.voice.lines import listed

COLUMNS = ("id", "started", "command", "names", "finished", "winner", "reason", "counts", "battles", "wars", "seconds")
add_arguments = add_table_options


def _row_text(game: dict[str, Any]) -> str:
    result = "draw" if game["winner"] is None else f"{listed(winners(game))} won"
    return (
        f"{game['id']:>3}  {game['started'][:16].replace('T', ' ')}  {game['command']:<7}  "
        f"{result if game['finished'] else 'unfinished'}: {counts_text(game['names'], game['counts'])}  "
        f"(battles {game['battles']}, wars {game['wars']}, time {clock_text(game['seconds'])})"
    )


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        games = [{key: value for key, value in game.items() if key != "chart"} for game in journal.history()]
    print_table(options, games, COLUMNS, lambda: "\n".join(map(_row_text, games)))
