"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

_MAY_BE_A_FORMULA = re.compile(r"(?:^|; )[-=+@]")


def _cell(value: object) -> object:
    if not isinstance(value, list | str):
        return value
    text = value if isinstance(value, str) else "; ".join(map(str, value))
    # A spreadsheet would run these as formulas, and one set up for semicolons splits the cell at each.
    if not _MAY_BE_A_FORMULA.search(text):
        return text
    return "; ".join(f"'{part}" if part.startswith(("=", "+", "-", "@")) else part for part in text.split("; "))


def as_csv(rows: Sequence[dict[str, Any]], columns: Sequence[str]) -> str:
    csv.writer(table := io.StringIO()).writerows([columns, *([_cell(row.get(key)) for key in columns] for row in rows)])
    text = table.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # without the mark, Excel reads the local code page
