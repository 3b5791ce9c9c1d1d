"""`records`: bests, and wins by player."""

import argparse
from contextlib import closing
from typing import Any

from companion.cli.output import add_table_options, print_table, warn
from companion.folders import data_folder
from companion.store.journal import Journal
from companion.store.records import RECORDS, records
from companion.voice.lines import amount

COLUMNS = ("record", "value", "unit", "names", "game", "started")
add_arguments = add_table_options


def _row_text(row: dict[str, Any]) -> str:
    if row["record"] not in RECORDS:
        return f"{row['names'][0]} has won {amount(row['value'], row['unit'])}"
    title = RECORDS[row["record"]].title.capitalize()
    return f"{title}: {amount(row['value'], row['unit'])} ({', '.join(row['names'])}, {row['started'][:10]})"


def run(options: argparse.Namespace) -> None:
    with closing(Journal(data_folder(), warn)) as journal:
        rows = records(journal.history())
    print_table(options, rows, COLUMNS, lambda: "\n".join(map(_row_text, rows)))
